"""A small tree as a textbook draws it, with nodes and edges."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone

MOST_NODES = 100
LOWEST_ROW, _HIGHEST_ROW, _LARGEST_NODE = 16, 52, 26
# Widths: the rows' names, a cell's name beside a node, a pruned digit, and a staggered one.
_GUTTER, _NAME, _PRUNED, _STAGGERED = 38, 30, 7, 3.4
_LEAST_STRETCH, _MOST_STRETCH = 0.9, 3

# The left and the right edge of a branch on each of its rows, measured from its top node.
_Contour = list[tuple[float, float]]


@dataclass(eq=False)
class _Item:
    """Something that takes up room on a row: a node, the root, or the mark under a leaf."""

    node: Node | None
    # Its room on either side of its centre.
    left: float
    right: float
    children: list["_Item"] = field(default_factory=list)
    # From its parent's centre.
    offset: float = 0


def _pack(item: _Item) -> _Contour:
    """Put parents over their children and branches close together, and return the outline."""
    below: _Contour = []
    for child in item.children:
        outline = _pack(child)
        rows = zip(below, outline, strict=False)
        child.offset = max((taken[1] - needed[0] for taken, needed in rows), default=0)
        moved = _shifted(outline, child.offset)
        below = [((old or new)[0], (new or old)[1]) for old, new in zip_longest(below, moved)]
    centre = item.children[-1].offset / 2 if item.children else 0
    for child in item.children:
        child.offset -= centre
    return [(-item.left, item.right), *_shifted(below, -centre)]


def _shifted(outline: _Contour, by: float) -> _Contour:
    return [(left + by, right + by) for left, right in outline]


class PlacedNode(NamedTuple):
    centre: QPointF
    parent: QPointF


class NodeDrawing:
    """Nodes are in the order of trying, but spread for reading rather than by their steps."""

    def __init__(self, nodes: list[Node], box: QRect, font: QFont, stagger: bool = False) -> None:
        """With `stagger`, the pruned digits go up and down by turns, and so take less room."""
        self.stagger = stagger
        self.box, self._top = box, min((node.depth for node in nodes), default=0)
        placed = [node for node in nodes if not node.pruned]
        self._has_pruned = len(placed) < len(nodes)
        cells: dict[int, set[int]] = {}
        for node in nodes:
            cells.setdefault(node.depth, set()).add(node.cell)
        # A row whose nodes all fill one cell is named once. Other nodes bear their own names.
        self._row_cells = {depth: min(row) for depth, row in cells.items() if len(row) == 1}
        # The root and the marks under the last row need little more than a row between them.
        self._row = min(box.height() / (len(cells) + 1.4), _HIGHEST_ROW)
        self._size = min(self._row * 0.82, _LARGEST_NODE)
        self._digit = Lettering(font, self._size * 0.7)
        self._small = Lettering(font, min(max(self._size * 0.55, 10), 13))
        self._tiny = Lettering(font, 9 if stagger else 10)

        root = self._items(nodes)
        outline = _pack(root)
        left, right = min(row[0] for row in outline), max(row[1] for row in outline)
        self._stretch = min((box.width() - _GUTTER) / (right - left), _MOST_STRETCH)
        self.fits = (
            0 < len(placed) <= MOST_NODES
            and self._row >= LOWEST_ROW
            and self._stretch >= _LEAST_STRETCH
        )
        middle = box.left() + (box.width() + _GUTTER) / 2
        self._root = QPointF(middle - (left + right) / 2 * self._stretch, box.top() + 4)
        self._names_x = self._root.x() + left * self._stretch - _GUTTER / 2 - 4
        self.spots: dict[Node, PlacedNode] = {}
        self._place_children(root, self._root)

    def node_at(self, point: QPoint) -> Node | None:
        def distance(node: Node) -> float:
            return QLineF(self.spots[node].centre, point.toPointF()).length()

        nearest = min(self.spots, key=distance)
        return nearest if distance(nearest) <= self._size * 0.6 else None

    def nearest_step(self, x: int) -> int:
        return min(
            self.spots, key=lambda node: (abs(self.spots[node].centre.x() - x), -node.depth)
        ).first

    def paint(self, painter: QPainter, theme: Theme, frame: Frame, pointed: Node | None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for depth, cell in self._row_cells.items():
            centre = QPointF(self._names_x, self._y(depth))
            self._small.draw(painter, centre, cell_name(cell), theme.muted)
        for node, spot in self.spots.items():
            on_path = node.is_placed_at(frame.number)
            colour = theme.line if node.pruned else _edge_colour(theme, node, frame.number)
            painter.setPen(QPen(colour, 2.4 if on_path else 1 if node.pruned else 1.4))
            if not (node.pruned and self.stagger):
                painter.drawLine(spot.parent, spot.centre - QPointF(0, 5 * node.pruned))
        painter.setPen(QPen(theme.text, 1.4))
        painter.setBrush(theme.card if self._top else theme.text)
        painter.drawEllipse(square(self._root, 6))
        for node, spot in self.spots.items():
            paint = self._paint_pruned if node.pruned else self._paint_node
            paint(painter, theme, node, spot.centre, frame.number)
        if pointed in self.spots and pointed:
            painter.setPen(QPen(theme.text, 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(
                square(self.spots[pointed].centre, 14 if pointed.pruned else self._size + 4)
            )

    def _items(self, nodes: list[Node]) -> _Item:
        """Hang each node from the latest one above it, and leave room for the marks of leaves."""
        path = [_Item(None, 4, 4)]
        items = []
        for node in nodes:
            half = (
                (_STAGGERED if self.stagger else _PRUNED) / 2 if node.pruned else self._size / 2 + 2
            )
            named = not (node.pruned or node.depth in self._row_cells)
            items.append(item := _Item(node, half, half + _NAME * named))
            del path[node.depth - self._top + 1 :]
            path[-1].children.append(item)
            path.append(item)
        for item in items:
            if item.node and not (item.children or item.node.pruned):
                item.children.append(_Item(None, item.left, item.left))
        return path[0]

    def _place_children(self, item: _Item, parent: QPointF) -> None:
        for child in item.children:
            if child.node:
                centre = QPointF(
                    parent.x() + child.offset * self._stretch, self._y(child.node.depth)
                )
                if child.node.pruned and self.stagger:
                    centre += QPointF(0, -4 if child.node.digit % 2 else 4)
                self.spots[child.node] = PlacedNode(centre, parent)
                self._place_children(child, centre)

    def _y(self, depth: int) -> float:
        return self.box.top() + (depth - self._top + 1) * self._row

    def _paint_node(
        self, painter: QPainter, theme: Theme, node: Node, centre: QPointF, step: int
    ) -> None:
        on_path, tone = node.is_placed_at(step), _tone(node, step)
        edge = _edge_colour(theme, node, step)
        # The way to a solution has square nodes, so that it is not told by its colour alone.
        radius = self._size / (5 if node.solved else 2)
        painter.setPen(QPen(edge, 2.2 if node.last == step else 1.2))
        painter.setBrush(edge if on_path else theme.card if step < node.first else theme.tint[tone])
        painter.drawRoundedRect(square(centre, self._size), radius, radius)
        self._digit.draw(
            painter, centre, str(node.digit), theme.card if on_path else theme.ink[tone]
        )
        if node.depth not in self._row_cells:
            beside = centre + QPointF((self._size + _NAME) / 2 + 1, 0)
            self._small.draw(painter, beside, cell_name(node.cell), theme.muted)
        if node.dead_end and step >= node.last - 1:
            self._paint_cross(painter, theme, centre)

    def _paint_cross(self, painter: QPainter, theme: Theme, centre: QPointF) -> None:
        """Mark a dead end below its node, or on its shoulder if pruned digits are there."""
        away = self._size / 2
        offset = QPointF(away, -away) if self._has_pruned else QPointF(0, away + 6)
        box = square(centre + offset, 10)
        draw_glyph(painter, Glyph.CROSS, box, theme.ink[Tone.BAD])

    def _paint_pruned(
        self, painter: QPainter, theme: Theme, node: Node, centre: QPointF, step: int
    ) -> None:
        ink = theme.muted if step < node.first else theme.ink[Tone.BAD]
        if step == node.first:
            painter.setPen(QPen(ink, 1.2))
            painter.setBrush(theme.tint[Tone.BAD])
            painter.drawEllipse(square(centre, 14))
        self._tiny.draw(painter, centre, str(node.digit), ink)
        if not self.stagger:
            painter.setPen(QPen(ink, 0.7))
            painter.drawLine(centre - QPointF(3, 4), centre + QPointF(3, 4))


def _tone(node: Node, step: int) -> Tone:
    if node.is_placed_at(step):
        return Tone.ACCENT
    if node.solved:
        return Tone.GOOD
    return Tone.NEUTRAL if step < node.first else Tone.WARN


def _edge_colour(theme: Theme, node: Node, step: int) -> QColor:
    tone = _tone(node, step)
    return theme.disabled if tone is Tone.NEUTRAL else theme.ink[tone]
