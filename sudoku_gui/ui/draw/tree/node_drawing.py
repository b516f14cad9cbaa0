"""A tree as a textbook draws it, with nodes and edges."""

from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from sudoku_gui.messages.tree import above_text, fold_text, start_text, unseen_text
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.tree.key import TreeColours
from sudoku_gui.ui.draw.tree.node_layout import GUTTER, NAME, ROOT_RISE, NodeLayout, NodeSpot
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone

NOTE_TEXT = 11
# Nodes that are further than this from the names of the rows get lines to them.
_FAR = 150


class _Inks(NamedTuple):
    """The colours of a node of one tone."""

    outline: QColor
    fill: QColor
    text: QColor


class NodeDrawing:
    """Nodes are in the order of trying, but spread for reading rather than by their steps."""

    def __init__(self, layout: NodeLayout, font: QFont) -> None:
        self.layout = layout
        # It is the layout's own, but for a moment after a step.
        self.pose = layout.pose
        self.spots = {it.node: it for it in layout.spots if it.node.digit and not it.stands_for}
        self._parents = {spot.parent for spot in (*layout.spots, layout.rejected) if spot}
        self._size = size = layout.size
        self._digit = Lettering(font, max(size * 0.58, min(size * 0.75, 12)))
        self._bold = Lettering(font, self._digit.font.pixelSize(), QFont.Weight.Bold)
        self._small = Lettering(font, min(max(size * 0.5, 10), 12))
        self._note = Lettering(font, NOTE_TEXT)

    def centre(self, node: Node) -> QPointF:
        return QPointF(self.pose.xs[node.first], self.pose.y(node.depth))

    def continues(self, before: "NodeDrawing") -> bool:
        """Tell whether an earlier drawing shows enough of the same for its nodes to glide here."""
        old, new = before.layout, self.layout
        near = abs(old.top - new.top) <= max(len(new.row_cells), 1) + 1
        return near and old.box == new.box and not old.pose.xs.keys().isdisjoint(new.pose.xs)

    def has_moved_from(self, before: "NodeDrawing") -> bool:
        old, new = before.layout.pose, self.layout.pose
        shifted = any(old.xs.get(first, x) != x for first, x in new.xs.items())
        return shifted or (old.origin, old.row) != (new.origin, new.row)

    def ends_by(self, frame: Frame) -> bool:
        return all(node.last <= frame.number for node in self.spots)

    def node_at(self, point: QPoint) -> Node | None:
        def distance(node: Node) -> float:
            # The cross under a dead end counts as a part of it.
            drops = (0, self._size / 2 + 8) if node.dead_end else (0,)
            centres = (self.centre(node) + QPointF(0, drop) for drop in drops)
            return min(QLineF(centre, point.toPointF()).length() for centre in centres)

        rejected = self.layout.rejected
        nodes = [*self.spots, rejected.node] if rejected else self.spots
        nearest = min(nodes, key=distance, default=None)
        if not nearest or distance(nearest) > self._size * 0.6:
            return None
        if rejected and not nearest.digit:
            # So does the cross in the cell where nothing fits.
            return next((node for node in self.spots if node.first == rejected.parent), None)
        return nearest

    def nearest_step(self, x: int) -> int:
        nearest = min(
            self.spots, key=lambda node: (abs(self.centre(node).x() - x), -node.depth), default=None
        )
        return nearest.first if nearest else 0

    def paint(self, painter: QPainter, theme: Theme, frame: Frame, pointed: Node | None) -> None:
        layout, step = self.layout, frame.number
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.pose is not layout.pose:
            painter.setClipRect(layout.box.adjusted(-8, -3, 8, 3))
        self._paint_rows(painter, theme)
        spots = [*layout.spots, layout.rejected] if layout.rejected else layout.spots
        inks = _inks_of(theme)
        self._paint_edges(painter, theme, inks, spots, step)
        self._paint_root(painter, theme, frame)
        for spot in spots:
            if spot.stands_for:
                self._paint_sign(painter, theme, spot)
            elif spot.node.pruned and not spot.node.digit:
                self._paint_dead_cell(painter, theme, spot)
            elif not spot.node.digit:
                self._paint_question(painter, theme, spot)
            elif spot.node.pruned:
                self._paint_pruned(painter, theme, spot, frame)
            else:
                self._paint_node(painter, theme, inks[_tone(spot.node, step)], spot, frame)
        self._paint_crosses(painter, theme, step)
        if pointed and pointed in self.spots:
            _ring(
                painter, self.centre(pointed), 16 if pointed.pruned else self._size + 5, theme.text
            )
        painter.restore()

    def _root(self) -> QPointF:
        layout, pose = self.layout, self.pose
        return QPointF(pose.xs[layout.root], pose.y(layout.top - ROOT_RISE))

    def _paint_rows(self, painter: QPainter, theme: Theme) -> None:
        """Name the rows, and lead the eye from a name to nodes that are far from it."""
        left, reach = self.layout.box.left(), min(self.pose.xs.values()) - self._size
        for depth, cell in self.layout.row_cells.items():
            y = self.pose.y(depth)
            self._small.draw(
                painter, QPointF(left + GUTTER / 2 - 6, y), cell_name(cell), theme.muted
            )
            if reach - left > _FAR:
                painter.setPen(theme.peer)
                painter.drawLine(QLineF(left + GUTTER, int(y) + 0.5, reach, int(y) + 0.5))

    def _paint_root(self, painter: QPainter, theme: Theme, frame: Frame) -> None:
        """Draw the start of the search, or say what lies above the first row and to its left."""
        centre, top, box = self._root(), self.layout.top, self.layout.box
        painter.setPen(QPen(theme.text, 1.4))
        painter.setBrush(theme.card if top else theme.text)
        painter.drawEllipse(square(centre, 8))
        if top:
            self._note.use(painter, theme.muted)
            width_of, y = painter.fontMetrics().horizontalAdvance, centre.y() - 7
            width = width_of(text := above_text(top))
            start = centre.x() + 9
            if start + width >= box.right():
                start = max(centre.x() - width - 9, box.left())
            self._note.put(painter, QPointF(start + width / 2, y), text)
            unseen = frame.counters.undone - sum(n.undone and not n.pruned for n in self.spots)
            width = width_of(text := unseen_text(unseen))
            if self.layout.root and unseen > 0 and box.left() + width + 20 < min(start, centre.x()):
                self._note.put(painter, QPointF(box.left() + width / 2, y), text)
        elif not (self.layout.spots or self.layout.rejected):
            self._small.draw(painter, centre + QPointF(0, 24), start_text(), theme.muted)

    def _paint_edges(
        self,
        painter: QPainter,
        theme: Theme,
        inks: dict[Tone, _Inks],
        spots: list[NodeSpot],
        step: int,
    ) -> None:
        """Draw those of each look together, and the path last."""
        xs, root, row = self.pose.xs, self._root(), self.pose.row
        lines: dict[tuple[bool, Tone], list[QLineF]] = {}
        for spot in spots:
            node, parent = spot.node, spot.parent
            x, y = xs[node.first], self.pose.y(node.depth)
            if self.layout.is_cousin(spot):
                painter.setPen(QPen(inks[_tone(node, step)].outline, 1, Qt.PenStyle.DotLine))
                painter.drawLine(QLineF(x, y, x, root.y() + 4))
                continue
            # A flat edge ends at the top of its node, so as to clear the elder siblings.
            flatness = min(abs(x - xs[parent]) / row / 3, 1)
            lift = 7 if node.pruned else flatness**2 * (self._size / 2 - 1)
            line = QLineF(
                xs[parent], root.y() if parent == self.layout.root else y - row, x, y - lift
            )
            if not node.pruned:
                lines.setdefault((node.is_placed_at(step), _tone(node, step)), []).append(line)
                continue
            rejected = QPen(theme.ink[Tone.BAD], 1, Qt.PenStyle.DashLine)
            painter.setPen(rejected if node.first == step else theme.line)
            painter.drawLine(line)
        for on_path, tone in sorted(lines, key=itemgetter(0)):
            painter.setPen(QPen(inks[tone].outline, 3 if on_path else 1))
            painter.drawLines(lines[on_path, tone])

    def _paint_node(
        self, painter: QPainter, theme: Theme, inks: _Inks, spot: NodeSpot, frame: Frame
    ) -> None:
        node, centre, step = spot.node, self.centre(spot.node), frame.number
        on_path, halo = node.is_placed_at(step), square(centre, self._size + 7)
        # The way to a solution has square nodes, so that it is not told by its colour alone.
        roundness = 0.2 if node.solved else 0.5
        if on_path and node.depth == frame.counters.depth - 1:
            _shape(painter, halo, roundness, QPen(inks.outline, 1.5), theme.card)
        elif node.undone and node.last == step:
            _shape(painter, halo, roundness, QPen(inks.text, 1.5, Qt.PenStyle.DashLine), theme.card)
        fill = inks.outline if on_path else inks.fill
        _shape(painter, square(centre, self._size), roundness, QPen(inks.outline, 1), fill)
        lettering, ink = (self._bold, theme.card) if on_path else (self._digit, inks.text)
        lettering.draw(painter, centre, str(node.digit), ink)
        self._paint_name(painter, theme, spot, self._size)
        if spot.folded:
            self._paint_fold(painter, inks, spot)

    def _paint_name(self, painter: QPainter, theme: Theme, spot: NodeSpot, size: float) -> None:
        if spot.name:
            beside = self.centre(spot.node) + QPointF((size + NAME) / 2 + 2, 0)
            self._note.draw(painter, beside, spot.name, theme.muted)

    def _paint_fold(self, painter: QPainter, inks: _Inks, spot: NodeSpot) -> None:
        """Draw a triangle for a whole branch, over the steps that it took."""
        tip = self.centre(spot.node) + QPointF(0, self._size / 2 + 1)
        height = min(self.pose.row * 0.3, 14)
        painter.setPen(inks.outline)
        painter.setBrush(inks.fill)
        painter.drawPolygon([tip, tip + QPointF(9, height), tip + QPointF(-9, height)])
        if spot.noted:
            centre = tip + QPointF(0, height + 7)
            self._note.draw(painter, centre, fold_text(spot.node.cost), inks.text)

    def _paint_crosses(self, painter: QPainter, theme: Theme, step: int) -> None:
        """Mark each dead end below its node, or on its shoulder if rejected digits are there."""
        away, lines, cell = self._size / 2, [], self.layout.rejected
        marked = cell.parent if cell and not cell.node.digit else None
        for node in self.spots:
            if node.dead_end and step >= node.last - 1 and node.first != marked:
                across, down = (
                    (away + 5, -away - 3) if node.first in self._parents else (0, away + 8)
                )
                x, y = self.pose.xs[node.first] + across, self.pose.y(node.depth) + down
                lines += [QLineF(x - 3, y - 3, x + 3, y + 3), QLineF(x + 3, y - 3, x - 3, y + 3)]
        painter.setPen(QPen(theme.ink[Tone.BAD], 1.7))
        if lines:
            painter.drawLines(lines)

    def _paint_pruned(self, painter: QPainter, theme: Theme, spot: NodeSpot, frame: Frame) -> None:
        node, centre = spot.node, self.centre(spot.node)
        ink = theme.muted if frame.number < node.first else theme.ink[Tone.BAD]
        size = min(self._size * 0.8, 20) if spot is self.layout.rejected else 13
        if frame.number == node.first:
            _shape(painter, square(centre, size), 0.5, QPen(ink, 1.1), theme.tint[Tone.BAD])
        lettering = self._small if spot is self.layout.rejected else self._note
        lettering.draw(painter, centre, str(node.digit), ink)
        reach = QPointF(size, -size) * 0.33
        painter.setPen(QPen(ink, 0.8))
        painter.drawLine(centre - reach, centre + reach)
        self._paint_name(painter, theme, spot, size)

    def _paint_dead_cell(self, painter: QPainter, theme: Theme, spot: NodeSpot) -> None:
        centre, ink, size = self.centre(spot.node), theme.ink[Tone.BAD], min(self._size * 0.8, 20)
        _shape(painter, square(centre, size), 0.5, QPen(ink, 1.1), theme.tint[Tone.BAD])
        cross = square(centre, size * 0.4)
        painter.setPen(QPen(ink, 1.7))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())
        self._paint_name(painter, theme, spot, size)

    def _paint_question(self, painter: QPainter, theme: Theme, spot: NodeSpot) -> None:
        centre, ink = self.centre(spot.node), theme.ink[Tone.WARN]
        dashed = QPen(ink, 1.4, Qt.PenStyle.DashLine)
        _shape(painter, square(centre, self._size), 0.5, dashed, theme.card)
        self._digit.draw(painter, centre, "?", ink)

    def _paint_sign(self, painter: QPainter, theme: Theme, spot: NodeSpot) -> None:
        centre = self.centre(spot.node)
        dotted = QPen(theme.muted, 1, Qt.PenStyle.DotLine)
        _shape(painter, square(centre, self._size), 0.5, dotted, theme.card)
        self._note.draw(painter, centre, f"+{spot.stands_for}", theme.muted)


def _shape(painter: QPainter, box: QRectF, roundness: float, pen: QPen, fill: QColor) -> None:
    painter.setPen(pen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.width() * roundness, box.width() * roundness)


def _ring(painter: QPainter, centre: QPointF, size: float, ink: QColor) -> None:
    painter.setPen(QPen(ink, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(square(centre, size))


def _tone(node: Node, step: int) -> Tone:
    if node.is_placed_at(step):
        return Tone.GOOD if node.solved and node.last == step else Tone.ACCENT
    if node.solved:
        return Tone.GOOD
    return Tone.NEUTRAL if step < node.first and node.digit else Tone.WARN


def _inks_of(theme: Theme) -> dict[Tone, _Inks]:
    inks = {tone: _Inks(ink, theme.tint[tone], ink) for tone, ink in theme.ink.items()}
    inks[Tone.WARN] = inks[Tone.WARN]._replace(outline=TreeColours.of(theme).outline)
    return inks | {Tone.NEUTRAL: _Inks(theme.disabled, theme.card, theme.muted)}
