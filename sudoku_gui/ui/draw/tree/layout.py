"""Places the nodes of a small tree: parents over their children, and branches packed tight."""

from dataclasses import dataclass, field
from itertools import zip_longest

from sudoku_gui.search.tree import Node

# The left and the right edge of a branch on each of its rows, measured from its top node.
Contour = list[tuple[float, float]]


@dataclass(eq=False)
class Item:
    """Something that takes up room on a row: a node, the root, or the mark under a leaf."""

    node: Node | None
    # Its room on either side of its centre.
    left: float
    right: float
    children: list["Item"] = field(default_factory=list)
    # From its parent's centre.
    offset: float = 0


def pack(item: Item) -> Contour:
    """Set the offsets throughout a branch, and return its outline."""
    below: Contour = []
    for child in item.children:
        outline = pack(child)
        rows = zip(below, outline, strict=False)
        child.offset = max((taken[1] - needed[0] for taken, needed in rows), default=0)
        moved = _shifted(outline, child.offset)
        below = [((old or new)[0], (new or old)[1]) for old, new in zip_longest(below, moved)]
    centre = item.children[-1].offset / 2 if item.children else 0
    for child in item.children:
        child.offset -= centre
    return [(-item.left, item.right), *_shifted(below, -centre)]


def _shifted(outline: Contour, by: float) -> Contour:
    return [(left + by, right + by) for left, right in outline]
