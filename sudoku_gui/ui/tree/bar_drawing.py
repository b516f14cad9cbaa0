"""The tree as bars: a row for each depth, and each branch as wide as the steps that it took."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import accumulate

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter

from sudoku_gui.messages.steps import node_labels
from sudoku_gui.search.bars import Bar, bars_of
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.nodes import Node
from sudoku_gui.search.profile import Profile
from sudoku_gui.ui.kit.theme import Theme, blend
from sudoku_gui.ui.tree.colours import TreeColours
from sudoku_gui.ui.tree.span import Span

# The heights of rows: the least that holds a label, the most, and the least beside labelled ones.
_LABELLED, _TALLEST, _THIN = 15, 22, 5
# Rows this high are drawn apart.
_SEPARATE = 3
# The widths that a bar needs for a label, and to earn its row the height for one.
_FOR_DIGIT, _FOR_NAME = 13, 64


class BarDrawing:
    """It is laid out once for a span, so that to paint a step costs little."""

    def __init__(self, profile: Profile, span: Span, box: QRect, font: QFont, zoomed: bool) -> None:
        """The profile should have about a sample for each pixel of the span."""
        self.span, self.box, self._profile = span, box, profile
        self._font = QFont(font)
        self._font.setPixelSize(11)
        # The levels that all of the span shares say nothing, but for the last.
        self._top = max(min((sample.low for sample in profile.samples), default=0) - 1, 0)
        deepest = max((sample.high for sample in profile.samples), default=0)
        self.bars = [bar for bar in bars_of(profile) if bar.depth >= self._top]
        self._rows: list[list[Bar]] = [[] for _depth in range(self._top, max(deepest, 1))]
        for bar in self.bars:
            self._rows[bar.depth - self._top].append(bar)
        self._ys = [box.top() + round(y) for y in accumulate(self._heights(zoomed), initial=0)]
        self.rects = {bar: self._rect(bar) for bar in self.bars}
        self._layers = {
            solved: _Layer(
                [(bar.stop, self.rects[bar]) for bar in self.bars if bar.solved == solved]
            )
            for solved in (False, True)
        }
        self._fringe = _Layer(list(self._fringe_rects()))
        # What is known exactly of the bars, and their labels.
        self.nodes: dict[Bar, Node] = {}
        self._labels: dict[Bar, str] = {}

    def x(self, step: int) -> int:
        share = min(max(self.span.share(step), 0), 1)
        return self.box.left() + round(share * self.box.width())

    def step_at(self, x: int) -> int:
        return self.span.step_at((x - self.box.left()) / max(self.box.width(), 1))

    def place_at(self, point: QPoint) -> tuple[int, int] | None:
        """Return a step and the depth of the branch that may be drawn at a point."""
        row = bisect_left(self._ys, point.y() + 1) - 1
        if not 0 <= row < len(self._rows):
            return None
        share = (point.x() + 0.5 - self.box.left()) / max(self.box.width(), 1)
        return min(
            self.span.start + int(share * self.span.steps) + 1, self.span.stop
        ), row + self._top

    def unknown_bars(self, step: int) -> list[Bar]:
        """List the bars whose look depends on a node that they lack.

        Those are the ones with room for a label, the ones that the span cuts off, and the ones
        that begin or end so near `step` that they may or may not be on the path.
        """
        profile = self._profile
        near = [bar for bar in self._beside(step) if not bar.start < step <= bar.stop]
        cut = [bar for bar in self.bars if bar.start == profile.start or bar.stop == profile.stop]
        wide = [bar for bar, rect in self.rects.items() if _has_room(rect)]
        return [bar for bar in dict.fromkeys(near + wide + cut) if bar not in self.nodes]

    def learn(self, find: Callable[[int, int], Node | None]) -> None:
        """Take from `find(step, depth)` the nodes that are known so far."""
        metrics = QFontMetrics(self._font)
        for bar, rect in self.rects.items():
            node = find(bar.start + 1, bar.depth)
            if node and node != self.nodes.get(bar):
                self.nodes[bar] = node
                texts = node_labels(node) if _has_room(rect) else []
                fitting = (
                    text for text in texts if metrics.horizontalAdvance(text) + 6 <= rect.width()
                )
                if text := next(fitting, ""):
                    self._labels[bar] = text

    def path_bars(self, step: int) -> list[Bar]:
        return [bar for bar in self._beside(step) if self._is_placed(bar, step)]

    def paint(self, painter: QPainter, theme: Theme, frame: Frame, pointed: Node | None) -> None:
        colours, step = TreeColours.of(theme), frame.number
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        pale = (blend(colour, theme.card, 0.5) for colour in (colours.dead, colours.ahead))
        self._fringe.paint(painter, step, *pale)
        self._layers[False].paint(painter, step, colours.dead, colours.ahead)
        solved = self._layers[True].rects + [
            self.rects[bar] for bar, node in self.nodes.items() if node.solved and not bar.solved
        ]
        # Hatched, so that the way to a solution is not told by its colour alone.
        _fill(painter, colours.solution, solved)
        _fill(painter, QBrush(colours.hatching, Qt.BrushStyle.BDiagPattern), solved)
        path = self.path_bars(step)
        _fill(painter, theme.accent, [self.rects[bar] for bar in path])
        self._paint_cursor(painter, theme, frame)
        painter.setFont(self._font)
        for bar, text in self._labels.items():
            painter.setPen(theme.card if bar in path else theme.text)
            box = self.rects[bar].adjusted(3, 0, 0, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
        if pointed and 0 <= pointed.depth - self._top < len(self._rows):
            painter.setPen(theme.text)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            bar = Bar(pointed.depth, pointed.first - 1, pointed.last - pointed.undone, False)
            painter.drawRect(self._rect(bar).adjusted(-1, -1, 0, 0))

    def _paint_cursor(self, painter: QPainter, theme: Theme, frame: Frame) -> None:
        """Draw a line at the step, and on it the path, whose deepest bars are too thin to see."""
        if self.span.holds(frame.number):
            x, top = self.x(frame.number), self.box.top()
            tip = self._ys[min(max(frame.counters.depth - self._top, 0), len(self._rows))]
            painter.fillRect(x - 3, top, 6, tip - top, theme.accent)
            painter.fillRect(x - 1, top, 2, self.box.height(), theme.text)

    def _heights(self, zoomed: bool) -> list[float]:
        """Share out the height. Once zoomed, the top rows get enough to be labelled."""
        count, height = len(self._rows), self.box.height()
        if height >= count * _LABELLED or not zoomed:
            return [min(height / count, _TALLEST)] * count
        wide = sum(any(self._width(bar) >= _FOR_NAME for bar in row) for row in self._rows)
        tall = max(min(wide, (height - count * _THIN) // (_LABELLED - _THIN)), 0)
        return [_LABELLED] * tall + [(height - tall * _LABELLED) / (count - tall)] * (count - tall)

    def _width(self, bar: Bar) -> int:
        return self.x(bar.stop) - self.x(bar.start)

    def _rect(self, bar: Bar) -> QRect:
        top, bottom = self._ys[bar.depth - self._top : bar.depth - self._top + 2]
        height = bottom - top
        left = self.x(bar.start)
        return QRect(left, top, max(self.x(bar.stop) - left, 1), height - (height >= _SEPARATE))

    def _fringe_rects(self) -> Iterator[tuple[int, QRect]]:
        """Cover the depths that a sample reaches only in branches too short for a bar."""
        for index, sample in enumerate(self._profile.samples):
            if sample.high > sample.low:
                stop = self._profile.edge(index + 1)
                left, top = self.x(self._profile.edge(index)), self._ys[sample.low - self._top]
                yield (
                    stop,
                    QRect(left, top, self.x(stop) - left, self._ys[sample.high - self._top] - top),
                )

    def _beside(self, step: int) -> Iterator[Bar]:
        """Yield the bars that hold a step or come within a sample of it."""
        grain = self._profile.grain
        for row in self._rows:
            index = bisect_left(row, step - grain, key=lambda bar: bar.stop)
            yield from (bar for bar in row[index : index + 2] if bar.start - grain < step)

    def _is_placed(self, bar: Bar, step: int) -> bool:
        node = self.nodes.get(bar)
        return node.is_placed_at(step) if node else bar.start < step <= bar.stop


class _Layer:
    """Rectangles in the order of their last steps, so that a step splits them in two."""

    def __init__(self, pairs: list[tuple[int, QRect]]) -> None:
        self._stops = [stop for stop, _rect in pairs]
        self.rects = [rect for _stop, rect in pairs]

    def paint(self, painter: QPainter, step: int, behind: QColor, ahead: QColor) -> None:
        split = bisect_left(self._stops, step)
        _fill(painter, behind, self.rects[:split])
        _fill(painter, ahead, self.rects[split:])


def _has_room(rect: QRect) -> bool:
    return rect.height() >= _LABELLED - 3 and rect.width() >= _FOR_DIGIT


def _fill(painter: QPainter, brush: QColor | QBrush, rects: list[QRect]) -> None:
    if rects:
        painter.setBrush(brush)
        painter.drawRects(rects)
