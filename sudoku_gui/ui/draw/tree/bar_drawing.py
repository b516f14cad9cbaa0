"""The tree as bars: a row for each depth, and each branch as wide as the steps that it took."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice, pairwise

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QPainter

from sudoku_gui.messages.steps import node_labels
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.timeline import END
from sudoku_gui.search.tree import Bar, Node, bars_of, path_nodes, shows_solution
from sudoku_gui.ui.draw.tree.key import TreeColours
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

# Rows this high are drawn apart.
_SEPARATE = 3
# The least size of a bar with a label.
_LABEL_WIDTH, _LABEL_HEIGHT = 13, 12
# The heights of rows: enough for a label, the most, and the least beside labelled ones.
_LABELLED, _TALLEST, _THIN = 15, 44, 5
# In the whole tree, only so many rows are labelled, and the others may be thinner.
_FIRST_GUESSES, _THINNEST = 3, 3
# The most labelled rows of a tree that grows.
_MOST_LABELLED = 10
# The widths at which a bar can be made out, and at which its row is worth a label.
_VISIBLE, _WIDE = 4, 64
# In a huge tree, the few rows whose bars can be made out get this much of the height.
_TOP_SHARE = 0.6


class BarDrawing:
    """All of a span, with what is to come. It is laid out once, so a step costs little to paint."""

    def __init__(self, profile: Profile, span: Span, box: QRect, font: QFont, zoomed: bool) -> None:
        """The profile should have a sample for every few pixels of the span."""
        self.span, self.box, self._profile, self._zoomed = span, box, profile, zoomed
        self._font = QFont(font)
        self._font.setPixelSize(11)
        self._metrics = QFontMetrics(self._font)
        samples, edges = profile.samples, profile.edges()
        # The levels that all of the span shares say nothing, but for the last.
        self._top = top = max(min([sample.low for sample in samples], default=0) - 1, 0)
        deepest = self._deepest()
        self.bars = [bar for bar in bars_of(profile) if bar.depth >= top]
        self._rows: list[list[Bar]] = [[] for _depth in range(top, max(deepest, 1))]
        for bar in self.bars:
            self._rows[bar.depth - top].append(bar)

        # There may be thousands of rectangles, so their sides are worked out only once.
        xs = dict(zip(edges, self._xs(edges), strict=True))
        self._lay_out_bars(xs)
        self._lay_out_fringe(xs)
        # The bars that need their nodes: for a label, or for a solution outside the profile.
        ends = (edges[0], edges[-1]) if zoomed else ()
        cut = [bar for bar in self.bars if bar.start in ends or bar.stop in ends]
        self.wanted = list(dict.fromkeys(self._roomy + cut))
        # What is known exactly of the bars, and their labels.
        self.nodes: dict[Bar, Node] = {}
        self._labels: dict[Bar, str] = {}

    def x(self, step: int) -> int:
        return self._xs([step])[0]

    def place_at(self, point: QPoint) -> tuple[int, int] | None:
        """Return a step and the depth of the branch that may be drawn at a point."""
        depth = bisect_left(self._ys, point.y() + 1) - 1
        if not 0 <= depth - self._top < len(self._rows):
            return None
        share = (point.x() + 0.5 - self.box.left()) / max(self.box.width(), 1)
        step = self.span.start + int(share * self.span.steps) + 1
        return min(max(step, self.span.start + 1), self.span.stop), depth

    def near(self, step: int) -> list[Bar]:
        """List the bars that begin or end so near a step that only their nodes can place them."""
        return [bar for bar in self._beside(step) if not bar.start < step <= bar.stop]

    def learn(self, bars: list[Bar], find: Callable[[int, int], Node | None]) -> list[Bar]:
        """Take the nodes of these bars from `find(step, depth)`, and list the bars left without."""
        unknown = []
        for bar in bars:
            if bar in self.nodes:
                continue
            if node := find(bar.start + 1, bar.depth):
                self._label(bar, node)
            else:
                unknown.append(bar)
        return unknown

    def path_bars(self, step: int) -> list[Bar]:
        step = self._shown(step)
        return [bar for bar in self._beside(step) if self._is_placed(bar, step)]

    def step_at(self, x: int) -> int:
        return self.span.step_at((x - self.box.left()) / max(self.box.width(), 1))

    def paint(self, painter: QPainter, theme: Theme, frame: Frame, pointed: Node | None) -> None:
        colours, step = TreeColours.of(theme), self._shown(frame.number)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        pale = (blend(colour, theme.card, 0.5) for colour in (colours.dead, colours.ahead))
        self._fringe.paint(painter, self._first_ahead(step), *pale)
        self._unsolved.paint(painter, self._first_ahead(step), colours.dead, colours.ahead)
        solved = self._solved + [
            self.rects[bar] for bar, node in self.nodes.items() if node.solved and not bar.solved
        ]
        _hatch(painter, colours, solved)
        _fill(painter, colours.hatching, self._to_solutions)
        painter.setFont(self._font)
        self._paint_path(painter, theme, frame)
        if pointed and 0 <= pointed.depth - self._top < len(self._rows):
            painter.setPen(theme.text)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            left, right = self._xs([pointed.first - 1, pointed.last - pointed.undone])
            top, bottom = self._ys[pointed.depth : pointed.depth + 2]
            painter.drawRect(QRect(left - 1, top - 1, right - left + 1, bottom - top))

    def _deepest(self) -> int:
        return max([sample.high for sample in self._profile.samples], default=0)

    def _heights(self, xs: dict[int, int]) -> list[float]:
        widths = [max([xs[b.stop] - xs[b.start] for b in row], default=0) for row in self._rows]
        return _row_heights(widths, self.box.height(), self._zoomed)

    def _first_ahead(self, step: int) -> int:
        """Return the least step at which a bar that is not yet finished can end."""
        return step

    def _paint_path(self, painter: QPainter, theme: Theme, frame: Frame) -> None:
        """Draw the path, and then the labels of all bars."""
        path = self.path_bars(frame.number)
        _fill(painter, theme.accent, [self.rects[bar] for bar in path])
        self._paint_cursor(painter, theme, frame, theme.accent)
        for bar, text in self._labels.items():
            _write(painter, self.rects[bar], text, theme.card if bar in path else theme.text)

    def _paint_cursor(self, painter: QPainter, theme: Theme, frame: Frame, ink: QColor) -> None:
        """Draw a line at the step, and on it the path, whose deepest bars are too thin to see."""
        if self.span.holds(step := self._shown(frame.number)):
            x, top = self.x(step), self.box.top()
            tip = self._ys[min(max(frame.counters.depth, self._top), len(self._ys) - 1)]
            painter.fillRect(x - 3, top, 6, tip - top, ink)
            painter.fillRect(x - 1, top, 2, self.box.height(), theme.text)

    def _lay_out_bars(self, xs: dict[int, int]) -> None:
        heights = self._heights(xs)
        # By depth: where its row begins, and how high its bars are.
        self._ys = ys = [0] * self._top + [
            round(y) for y in accumulate(heights, initial=self.box.top())
        ]
        self._tall = tall = [below - y - (below - y >= _SEPARATE) for y, below in pairwise(ys)]
        self.rects = {
            bar: QRect(
                xs[bar.start], ys[bar.depth], xs[bar.stop] - xs[bar.start] or 1, tall[bar.depth]
            )
            for bar in self.bars
        }
        self._unsolved = _Layer([(bar.stop, r) for bar, r in self.rects.items() if not bar.solved])
        self._solved = [rect for bar, rect in self.rects.items() if bar.solved]
        labelled = (
            row for depth, row in enumerate(self._rows, self._top) if tall[depth] >= _LABEL_HEIGHT
        )
        self._roomy = [
            bar for row in labelled for bar in row if self.rects[bar].width() >= _LABEL_WIDTH
        ]

    def _lay_out_fringe(self, xs: dict[int, int]) -> None:
        """Cover the depths that each sample reaches only in branches too short for a bar."""
        samples, edges, ys = self._profile.samples, list(xs), self._ys
        fringe = [
            (stop, QRect(xs[start], ys[low], xs[stop] - xs[start], ys[high] - ys[low]))
            for (start, stop), (low, high, _, _) in zip(pairwise(edges), samples, strict=True)
        ]
        self._fringe = _Layer(fringe)
        self._to_solutions = [
            rect.adjusted(-1, 0, 0, 0)
            for (_stop, rect), sample in zip(fringe, samples, strict=True)
            if sample.has_solution
        ]

    def _shown(self, step: int) -> int:
        """Hold a step at the end of a whole tree, which a growing search may have passed."""
        return step if self._zoomed else min(step, self.span.stop)

    def _xs(self, steps: list[int]) -> list[int]:
        (start, stop), left, scale = self.span, self.box.left(), self.box.width() / self.span.steps
        inside = [start if step < start else stop if step > stop else step for step in steps]
        return [left + round((step - start) * scale) for step in inside]

    def _label(self, bar: Bar, node: Node) -> None:
        self.nodes[bar] = node
        if text := self._label_in(self.rects[bar], node):
            self._labels[bar] = text

    def _label_in(self, rect: QRect, node: Node) -> str:
        roomy = rect.height() >= _LABEL_HEIGHT and rect.width() >= _LABEL_WIDTH
        texts, width = node_labels(node) if roomy else (), self._metrics.horizontalAdvance
        return next((text for text in texts if width(text) + 6 <= rect.width()), "")

    def _beside(self, step: int) -> Iterator[Bar]:
        """Yield the bars that hold a step or come within a sample of it."""
        grain = self._profile.grain
        for row in self._rows:
            index = bisect_left(row, step - grain, key=lambda bar: bar.stop)
            yield from (bar for bar in row[index : index + 2] if bar.start - grain < step)

    def _is_placed(self, bar: Bar, step: int) -> bool:
        node = self.nodes.get(bar)
        return node.is_placed_at(step) if node else bar.start < step <= bar.stop


class GrownBars(BarDrawing):
    """As much of a span as has happened by a frame. It serves that frame alone."""

    def __init__(
        self, profile: Profile, span: Span, box: QRect, font: QFont, zoomed: bool, frame: Frame
    ) -> None:
        self._frame = frame
        super().__init__(profile.seen_by(frame), span, box, font, zoomed)
        self._path = list(self._visible_path())
        firsts = {node.depth: node.first for node, _rect in self._path}
        self.wanted = [bar for bar in self.wanted if bar.stop < firsts.get(bar.depth, END)]

    def place_at(self, point: QPoint) -> tuple[int, int] | None:
        place = super().place_at(point)
        return place if place and place[0] <= self._frame.number else None

    def near(self, step: int) -> list[Bar]:
        """List none, since the frame tells the path exactly."""
        return []

    def _visible_path(self) -> Iterator[tuple[Node, QRect]]:
        """Yield the nodes of the path and their bars, down to where the cursor covers them."""
        right = self.x(self._shown(self._frame.number))
        for node in islice(path_nodes(self._frame), self._top, self._top + len(self._rows)):
            left = self.x(node.first - 1)
            if right - left < 1:
                return
            yield node, QRect(left, self._ys[node.depth], right - left, self._tall[node.depth])

    def _deepest(self) -> int:
        counters = self._frame.counters
        if not self._zoomed:
            return counters.deepest
        return max(super()._deepest(), counters.depth * self.span.holds(self._frame.number))

    def _heights(self, xs: dict[int, int]) -> list[float]:
        """Unless it is zoomed, go by the depth alone, so that the rows keep still as it grows."""
        count, height = len(self._rows), self.box.height()
        if self._zoomed or height >= count * _LABELLED:
            return super()._heights(xs)
        thin = max(min(int(height * (1 - _TOP_SHARE / 2)) // count, _THIN), 2)
        return _with_labels([_WIDE] * count, height, most=_MOST_LABELLED, thin=thin)

    def _first_ahead(self, step: int) -> int:
        return END

    def _paint_path(self, painter: QPainter, theme: Theme, frame: Frame) -> None:
        solved, rects = shows_solution(frame), [rect for _node, rect in self._path]
        if solved:
            _hatch(painter, TreeColours.of(theme), rects)
        else:
            _fill(painter, theme.accent, rects)
        self._paint_cursor(painter, theme, frame, theme.ink[Tone.GOOD if solved else Tone.ACCENT])
        for bar, text in self._labels.items():
            _write(painter, self.rects[bar], text, theme.text)
        for node, rect in self._path:
            _write(painter, rect, self._label_in(rect, node), theme.text if solved else theme.card)


class _Layer:
    """Rectangles in the order of their last steps, so that a step splits them in two."""

    def __init__(self, pairs: list[tuple[int, QRect]]) -> None:
        self._stops = [stop for stop, _rect in pairs]
        self.rects = [rect for _stop, rect in pairs]

    def paint(self, painter: QPainter, step: int, behind: QColor, ahead: QColor) -> None:
        split = bisect_left(self._stops, step)
        _fill(painter, behind, self.rects[:split])
        _fill(painter, ahead, self.rects[split:])


def _row_heights(widths: Sequence[int], height: int, zoomed: bool) -> list[float]:
    """Return a height for each row, given the width of its widest bar.

    The top rows get more where that lets them be labelled, or saves them from being lost among
    many that show little.
    """
    count = len(widths)
    visible = sum(width >= _VISIBLE for width in widths)
    if height >= count * _LABELLED:
        return [min(height / count, _TALLEST)] * count
    if 0 < visible < count / 2:
        top = _with_labels(widths[:visible], min(height * _TOP_SHARE, visible * _TALLEST))
        return top + [(height - sum(top)) / (count - visible)] * (count - visible)
    if zoomed:
        return _with_labels(widths, height)
    return _with_labels(widths, height, most=_FIRST_GUESSES, thin=_THINNEST)


def _with_labels(
    widths: Sequence[int], height: float, most: int = 81, thin: int = _THIN
) -> list[float]:
    """Make as many of the top rows high enough for a label as the others can spare."""
    count = len(widths)
    if height >= count * _LABELLED:
        return [height / count] * count
    spare = int(height - count * thin) // (_LABELLED - thin)
    tall = max(min(sum(width >= _WIDE for width in widths), spare, most), 0)
    return [_LABELLED] * tall + [(height - tall * _LABELLED) / (count - tall)] * (count - tall)


def _write(painter: QPainter, bar: QRect, text: str, ink: QColor) -> None:
    if text:
        painter.setPen(ink)
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(bar.adjusted(3, 0, 0, 0), flags, text)


def _hatch(painter: QPainter, colours: TreeColours, rects: list[QRect]) -> None:
    """Draw the way to a solution, so that it is not told by its colour alone."""
    _fill(painter, colours.solution, rects)
    _fill(painter, QBrush(colours.hatching, Qt.BrushStyle.BDiagPattern), rects)


def _fill(painter: QPainter, brush: QColor | QBrush, rects: list[QRect]) -> None:
    if rects:
        painter.setBrush(brush)
        painter.drawRects(rects)
