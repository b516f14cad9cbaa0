"""A tree as a textbook draws it, with nodes and edges."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from sudoku_gui.messages.tree import above_text, fold_text, start_text
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.tree.key import TreeColours
from sudoku_gui.ui.draw.tree.node_layout import GUTTER, NAME, ROOT_RISE, NodeLayout, Spot
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone

NOTE_TEXT = 11


class NodeDrawing:
    """Nodes are in the order of trying, but spread for reading rather than by their steps."""

    def __init__(self, layout: NodeLayout, font: QFont) -> None:
        self.layout = layout
        # It is the layout's own, but for a moment after a step.
        self.pose = layout.pose
        self.spots = {spot.node: spot for spot in layout.spots if not spot.stands_for}
        self._parents = {spot.parent for spot in layout.spots}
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
            return QLineF(self.centre(node), point.toPointF()).length()

        nearest = min(self.spots, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= self._size * 0.6 else None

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
        for depth, cell in layout.row_cells.items():
            centre = QPointF(layout.box.left() + GUTTER / 2 - 6, self.pose.y(depth))
            self._small.draw(painter, centre, cell_name(cell), theme.muted)
        spots = [*layout.spots, layout.rejected] if layout.rejected else layout.spots
        for spot in spots:
            self._paint_edge(painter, theme, spot, step)
        self._paint_root(painter, theme)
        for spot in spots:
            if spot.stands_for:
                self._paint_sign(painter, theme, spot)
            elif spot.node.pruned:
                self._paint_pruned(painter, theme, spot, frame)
            else:
                self._paint_node(painter, theme, spot, frame)
        if pointed and pointed in self.spots:
            _ring(
                painter, self.centre(pointed), 16 if pointed.pruned else self._size + 5, theme.text
            )
        painter.restore()

    def _root(self) -> QPointF:
        layout, pose = self.layout, self.pose
        return QPointF(pose.xs[layout.root], pose.y(layout.top - ROOT_RISE))

    def _paint_root(self, painter: QPainter, theme: Theme) -> None:
        """Draw the start of the search, or a sign for the levels that are above the first row."""
        centre, top = self._root(), self.layout.top
        painter.setPen(QPen(theme.text, 1.4))
        painter.setBrush(theme.card if top else theme.text)
        painter.drawEllipse(square(centre, 8))
        self._note.use(painter, theme.muted)
        if top:
            width = painter.fontMetrics().horizontalAdvance(text := above_text(top))
            side = 1 if centre.x() + width + 14 < self.layout.box.right() else -1
            self._note.put(painter, centre + QPointF(side * (width / 2 + 9), -7), text)
        elif not (self.spots or self.layout.rejected):
            self._small.draw(painter, centre + QPointF(0, 24), start_text(), theme.muted)

    def _paint_edge(self, painter: QPainter, theme: Theme, spot: Spot, step: int) -> None:
        node, centre = spot.node, self.centre(spot.node)
        parent = QPointF(self.pose.xs[spot.parent], self.pose.y(node.depth - 1))
        if node.pruned:
            present = node.first == step
            style = Qt.PenStyle.DashLine if present else Qt.PenStyle.SolidLine
            painter.setPen(QPen(theme.ink[Tone.BAD] if present else theme.line, 1, style))
            centre -= QPointF(0, 7)
        else:
            painter.setPen(QPen(_outline(theme, node, step), 3 if node.is_placed_at(step) else 1.2))
            # A flat edge ends at the top of its node, so as to clear the elder siblings.
            flatness = min(abs(centre.x() - parent.x()) / self.pose.row / 3, 1)
            centre -= QPointF(0, flatness**2 * (self._size / 2 - 1))
        painter.drawLine(self._root() if spot.parent == self.layout.root else parent, centre)

    def _paint_node(self, painter: QPainter, theme: Theme, spot: Spot, frame: Frame) -> None:
        node, centre, step = spot.node, self.centre(spot.node), frame.number
        on_path, tone = node.is_placed_at(step), _tone(node, step)
        outline = _outline(theme, node, step)
        # The way to a solution has square nodes, so that it is not told by its colour alone.
        roundness = 0.2 if node.solved else 0.5
        if on_path and node.depth == frame.counters.depth - 1:
            _shape(
                painter, square(centre, self._size + 7), roundness, QPen(outline, 1.5), theme.card
            )
        elif node.undone and node.last == step:
            dashed = QPen(theme.ink[tone], 1.5, Qt.PenStyle.DashLine)
            _shape(painter, square(centre, self._size + 7), roundness, dashed, theme.card)
        fill = outline if on_path else theme.card if step < node.first else theme.tint[tone]
        _shape(painter, square(centre, self._size), roundness, QPen(outline, 1.1), fill)
        lettering, ink = (self._bold, theme.card) if on_path else (self._digit, theme.ink[tone])
        lettering.draw(painter, centre, str(node.digit), ink)
        self._paint_name(painter, theme, spot, self._size)
        if spot.folded:
            self._paint_fold(painter, theme, spot, tone, outline)
        elif node.dead_end and step >= node.last - 1:
            self._paint_cross(painter, theme, node)

    def _paint_name(self, painter: QPainter, theme: Theme, spot: Spot, size: float) -> None:
        if spot.name:
            beside = self.centre(spot.node) + QPointF((size + NAME) / 2 + 2, 0)
            self._note.draw(painter, beside, spot.name, theme.muted)

    def _paint_fold(
        self, painter: QPainter, theme: Theme, spot: Spot, tone: Tone, outline: QColor
    ) -> None:
        """Draw a triangle for a whole branch, over the steps that it took."""
        tip = self.centre(spot.node) + QPointF(0, self._size / 2 + 1)
        height = min(self.pose.row * 0.3, 14)
        painter.setPen(QPen(outline, 1.1))
        painter.setBrush(theme.tint[tone])
        painter.drawPolygon([tip, tip + QPointF(9, height), tip + QPointF(-9, height)])
        if spot.noted:
            centre = tip + QPointF(0, height + 7)
            self._note.draw(painter, centre, fold_text(spot.node.cost), theme.ink[tone])

    def _paint_cross(self, painter: QPainter, theme: Theme, node: Node) -> None:
        """Mark a dead end below its node, or on its shoulder if rejected digits are there."""
        away, rejected = self._size / 2, self.layout.rejected
        taken = node.first in self._parents or (rejected and rejected.parent == node.first)
        offset = QPointF(away + 4, -away - 2) if taken else QPointF(0, away + 8)
        box = square(self.centre(node) + offset, 10)
        draw_glyph(painter, Glyph.CROSS, box, theme.ink[Tone.BAD])

    def _paint_pruned(self, painter: QPainter, theme: Theme, spot: Spot, frame: Frame) -> None:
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

    def _paint_sign(self, painter: QPainter, theme: Theme, spot: Spot) -> None:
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
    return Tone.NEUTRAL if step < node.first else Tone.WARN


def _outline(theme: Theme, node: Node, step: int) -> QColor:
    tone = _tone(node, step)
    if tone is Tone.WARN:
        return TreeColours.of(theme).outline
    return theme.disabled if tone is Tone.NEUTRAL else theme.ink[tone]
