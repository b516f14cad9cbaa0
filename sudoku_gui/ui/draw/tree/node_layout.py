"""Where the nodes of a tree go: all of a small one, or those around the present step."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRect

from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.search.frame import Frame, Kind
from sudoku_gui.search.recent import MOST_LEVELS, Passage
from sudoku_gui.search.tree import Node

MOST_NODES = 100
# The heights of a row: the least for a whole tree, the least around a step, the usual, the most.
LOWEST_ROW, _LOW_ROW, _USUAL_ROW, _HIGHEST_ROW = 16, 23, 38, 60
_LARGEST_NODE = 26
# Rows are made lower than usual for the sake of having so many.
_FEW_ROWS = 4
# How many rows the root is above the first, and the pixels above it and under the last marks.
ROOT_RISE, _OVER_ROOT, _UNDER_MARKS = 0.8, 12, 11
# Widths: the rows' names, a cell's name beside a node, and a pruned digit.
GUTTER, NAME, _PRUNED = 40, 30, 12
_LEAST_STRETCH, _MOST_STRETCH = 0.9, 2.2
# No more finished branches than this are ever open, or a frame would take too long to paint.
_MOST_OPEN = 36

# The left and the right edge of a branch on each of its rows, measured from its top node.
_Contour = list[tuple[float, float]]


class NodeSpot(NamedTuple):
    """A node as it is drawn."""

    node: Node
    # The first step of its parent. In the first row, that of the layout's root.
    parent: int
    # Its cell's name, unless its row has that name.
    name: str = ""
    # Whether its branch is folded away, and whether there is room to write the steps of that.
    folded: bool = False
    noted: bool = False
    # If it is only a sign for itself and its elder siblings, how many those are.
    stands_for: int = 0


class Pose(NamedTuple):
    """The part of a layout that moves from one step to the next."""

    # By the first step of each node.
    xs: dict[int, float]
    # Where depth 0 would be, and the height of a row.
    origin: float
    row: float

    def y(self, depth: float) -> float:
        return self.origin + depth * self.row


class NodeLayout(NamedTuple):
    box: QRect
    # Parents come before their children.
    spots: list[NodeSpot]
    pose: Pose
    # The depth of the first row, and the first step of the path's node above that, or 0. Older
    # nodes of the first row are cousins: their own parents are out of sight.
    top: int
    root: int
    # The cell that names each row.
    row_cells: dict[int, int]
    size: float
    # A digit that the present step rejects, where pruned digits have no spots of their own. With
    # no digit, it stands for the cell in which nothing fits.
    rejected: NodeSpot | None = None

    def is_cousin(self, spot: NodeSpot) -> bool:
        return spot.node.first < spot.parent

    def moving_from(self, before: Pose, share: float) -> Pose:
        """Return the pose part of the way from an earlier one. A new node moves with its parent."""
        now, rest = self.pose, 1 - share
        shifts = {self.root: before.xs.get(self.root, now.xs[self.root]) - now.xs[self.root]}
        for node, parent, *_ in self.spots:
            known = node.first in before.xs
            shifts[node.first] = (
                before.xs[node.first] - now.xs[node.first] if known else shifts[parent]
            )
        if self.rejected:
            shifts[self.rejected.node.first] = shifts[self.rejected.parent]
        return Pose(
            {first: x + shifts[first] * rest for first, x in now.xs.items()},
            now.origin + (before.origin - now.origin) * rest,
            now.row + (before.row - now.row) * rest,
        )


class _Folding(NamedTuple):
    """How much of what is finished is left out."""

    # Branches that ended by this step are folded, or if they are cousins left out. Those that go
    # below this depth are folded too.
    until: int = -1
    bottom: int = 2**16
    # Whether there is room for the steps of each fold, and for digits pruned above the present.
    roomy: bool = True
    # How many finished children of a node are shown.
    siblings: int = 2**16


@dataclass(eq=False)
class _Item:
    """Something that takes up room on a row: a node, the root, or the mark under a leaf."""

    spot: NodeSpot | None
    # Its room on either side of its centre.
    left: float
    right: float
    children: list["_Item"] = field(default_factory=list)
    # From its parent's centre.
    offset: float = 0


def whole_layout(nodes: list[Node], box: QRect, pruned: bool) -> NodeLayout | None:
    """Lay out all of these nodes if they fit, with the `pruned` digits if those fit too."""
    placed = [node for node in nodes if not node.pruned]
    if not 0 < len(placed) <= MOST_NODES:
        return None
    height = box.height() - _OVER_ROOT - _UNDER_MARKS
    for shown in (nodes, placed) if pruned else (placed,):
        depths = [node.depth for node in shown]
        row = min(height / (max(depths) - min(depths) + ROOT_RISE + 0.5), _HIGHEST_ROW)
        arranger = _Arranger(shown, min(depths), box, row, min(row * 0.8, _LARGEST_NODE), gap=2)
        if row >= LOWEST_ROW and arranger.stretch(_Folding()) >= _LEAST_STRETCH:
            return arranger.layout(_Folding())
    return None


def nearby_layout(
    passage: Passage,
    frame: Frame,
    box: QRect,
    pruned: bool,
    note_width: Callable[[int], float],
    asked: int | None = None,
) -> NodeLayout:
    """Lay out the rows around a frame's node, folding the oldest branches until the rest fit.

    A cell that is `asked` for gets a node with no digit, where its digit will go.
    """
    depth, step = frame.counters.depth, frame.number + 1
    waiting = [] if asked is None else [Node(depth, asked, 0, step, step, undone=False)]
    height = box.height() - _OVER_ROOT - _UNDER_MARKS
    usual, low = (int(height / row - ROOT_RISE) for row in (_USUAL_ROW, _LOW_ROW))
    # A small puzzle has all its rows, if low ones allow that.
    wanted = frame.blanks if frame.blanks <= low else min(low, _FEW_ROWS)
    rows = min(max(usual, wanted, 2), MOST_LEVELS)
    top = _first_row(passage.depths_until(frame.number) + [depth + 1] * len(waiting), rows)
    deepest = max(frame.counters.deepest, depth + len(waiting))
    row = min(height / (min(deepest, rows) + ROOT_RISE), _HIGHEST_ROW)
    tried = passage.nodes_at(frame)
    nodes = [node for node in tried if pruned or not node.pruned] + waiting
    size = min(max(row * 0.68, 16), _LARGEST_NODE)
    arranger = _Arranger(nodes, top, box, row, size, gap=3, note_width=note_width)
    ends = [-1, *arranger.ends_above(top + rows)][-_MOST_OPEN:]
    foldings = [_Folding(until, top + rows) for until in ends]
    foldings += [_Folding(until, top + rows, False) for until in ends[-2:]]
    foldings += [_Folding(ends[-1], top + rows, False, siblings) for siblings in (3, 2, 1, 0)]
    least = bisect_left(foldings, True, key=lambda folding: arranger.stretch(folding) >= 1)
    layout = arranger.layout(foldings[min(least, len(foldings) - 1)])
    if pruned or waiting or not (frame.step and frame.step.kind is Kind.REJECT):
        return layout
    # As on the board, a call's last reject shows as its failure, and not as a digit.
    if frame.dead_end:
        return _with_rejected(layout, tried[-1]._replace(digit=0))
    return layout if frame.returning else _with_rejected(layout, tried[-1])


def _first_row(depths: Sequence[int], rows: int) -> int:
    """Follow some depths with a window that stays still until they leave it, and return its top."""
    stride, margin, top = max(rows // 3, 1), 1 + (rows > 3), 0
    # The first node may have children already, which need a row.
    for depth in (depths[0] + 1, *depths):
        while depth > top + rows:
            top += stride
        while top and depth < top + margin:
            top -= stride
    return top


def _with_rejected(layout: NodeLayout, node: Node) -> NodeLayout:
    """Add a rejected digit where it would have gone, without moving anything else."""
    xs = layout.pose.xs
    path = [spot.node.first for spot in layout.spots if not spot.node.undone]
    parent = path[-1] if path else layout.root
    row = [
        xs[spot.node.first] + NAME * bool(spot.name)
        for spot in layout.spots
        if spot.parent == parent
    ]
    x = min(max(row) + layout.size + 4, layout.box.right() - 9) if row else xs[parent]
    named = layout.row_cells.get(node.depth, node.cell) == node.cell
    return layout._replace(
        pose=layout.pose._replace(xs=xs | {node.first: x}),
        row_cells={node.depth: node.cell} | layout.row_cells,
        rejected=NodeSpot(node, parent, "" if named else cell_name(node.cell)),
    )


class _Arranger:
    """Packs the branches that hang from one node, in the order of trying."""

    def __init__(
        self,
        nodes: list[Node],
        top: int,
        box: QRect,
        row: float,
        size: float,
        gap: float,
        note_width: Callable[[int], float] | None = None,
    ) -> None:
        """The first row is at depth `top`. With no `note_width`, no branch is shown as folded."""
        self._top, self._box, self._row, self._size = top, box, row, size
        self._half, self._note_width = size / 2 + gap, note_width
        # The right end is kept free for a rejected digit.
        self._room = box.width() - GUTTER - (size if note_width else 0)
        above = [node.first for node in nodes if node.depth == top - 1]
        self._root = above[-1] if above else 0
        self._nodes = [node for node in nodes if node.depth >= top]
        self._children: dict[int, list[Node]] = {self._root: []}
        path = [self._root]
        for node in self._nodes:
            del path[node.depth - top + 1 :]
            self._children[path[-1]].append(node)
            self._children[node.first] = []
            path.append(node.first)
        self._present = max((n.first for n in self._nodes if not n.undone), default=self._root)
        # A row is named after its latest node, which is on the path if any is.
        self._cells = {node.depth: node.cell for node in self._nodes}

    def ends_above(self, depth: int) -> list[int]:
        """List in order the last steps of the finished branches that could be folded."""
        finished = (n for n in self._nodes if n.undone and n.depth < depth and not n.pruned)
        return sorted(
            node.last for node in finished if self._children[node.first] or node.first < self._root
        )

    def stretch(self, folding: _Folding) -> float:
        """Return how many times as wide as it needs to be the tree has room to be."""
        _root, left, right = self._packed(folding)
        return self._room / (right - left)

    def layout(self, folding: _Folding) -> NodeLayout:
        root, left, right = self._packed(folding)
        stretch = min(self._room / (right - left), _MOST_STRETCH)
        middle = self._box.left() + GUTTER + self._room / 2
        xs, spots = {self._root: middle - (left + right) / 2 * stretch}, []
        waiting = root.children[::-1]
        while waiting:
            if spot := (item := waiting.pop()).spot:
                xs[spot.node.first] = xs[spot.parent] + item.offset * stretch
                spots.append(spot)
                waiting += reversed(item.children)
        if own := [xs[s.node.first] for s in spots if s.parent == self._root < s.node.first]:
            xs[self._root] = (own[0] + own[-1]) / 2
        origin = self._box.top() + _OVER_ROOT + (ROOT_RISE - self._top) * self._row
        cells = {spot.node.depth: self._cells[spot.node.depth] for spot in spots}
        pose = Pose(xs, origin, self._row)
        return NodeLayout(self._box, spots, pose, self._top, self._root, cells, self._size)

    def _packed(self, folding: _Folding) -> tuple[_Item, float, float]:
        root = _Item(None, 4, 4, self._items_under(self._root, folding))
        outline = _pack(root)
        return root, min(row[0] for row in outline), max(row[1] for row in outline)

    def _items_under(self, parent: int, folding: _Folding) -> list[_Item]:
        nodes, items = self._children[parent], []
        if parent == self._root:
            nodes = [
                n for n in nodes if n.first > parent or (n.last > folding.until and not n.pruned)
            ]
        if not folding.roomy and parent != self._present:
            nodes = [node for node in nodes if not node.pruned]
        finished = [node for node in nodes if node.undone and not node.pruned]
        if (count := len(finished) - folding.siblings) > 1:
            sign = finished[count - 1]
            items.append(_Item(NodeSpot(sign, parent, stands_for=count), self._half, self._half))
            nodes = [node for node in nodes if node.first > sign.first]
        return items + [self._item(node, parent, folding) for node in nodes]

    def _item(self, node: Node, parent: int, folding: _Folding) -> _Item:
        if node.pruned:
            return _Item(NodeSpot(node, parent), _PRUNED / 2, _PRUNED / 2)
        shut = node.undone and (node.last <= folding.until or node.depth + 1 >= folding.bottom)
        children = [] if shut else self._items_under(node.first, folding)
        name = "" if self._cells[node.depth] == node.cell else cell_name(node.cell)
        spot, half = NodeSpot(node, parent, name), self._half
        if not children:
            if self._note_width and node.undone and not (node.dead_end or _is_last(node)):
                spot = spot._replace(folded=True, noted=folding.roomy)
                half = max(self._note_width(node.cost) / 2 + 3, half) if folding.roomy else half
            children = [_Item(None, half, half)]
        return _Item(spot, self._half, self._half + NAME * bool(name), children)


def _is_last(node: Node) -> bool:
    """Tell whether a finished node filled the board: it was placed, found and undone."""
    return node.solved and node.cost <= 3


def _pack(item: _Item) -> _Contour:
    """Put parents over their children and branches close together, and return the outline."""
    if len(item.children) < 2:
        return [(-item.left, item.right), *(_pack(item.children[0]) if item.children else ())]
    below: _Contour = []
    for child in item.children:
        outline = _pack(child)
        rows = zip(below, outline, strict=False)
        child.offset = max((taken[1] - needed[0] for taken, needed in rows), default=0)
        moved = _shifted(outline, child.offset)
        below = [((old or new)[0], (new or old)[1]) for old, new in zip_longest(below, moved)]
    centre = item.children[-1].offset / 2
    for child in item.children:
        child.offset -= centre
    return [(-item.left, item.right), *_shifted(below, -centre)]


def _shifted(outline: _Contour, by: float) -> _Contour:
    return [(left + by, right + by) for left, right in outline]
