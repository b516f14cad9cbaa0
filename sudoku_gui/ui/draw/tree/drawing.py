"""The choice between the tree's two drawings: nodes where they fit, and bars otherwise."""

from itertools import pairwise

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont

from sudoku_gui.search.profile import Profile
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing
from sudoku_gui.ui.draw.tree.node_drawing import LOWEST_ROW, MOST_NODES, NodeDrawing
from sudoku_gui.ui.draw.tree.span import Span

TreeDrawing = BarDrawing | NodeDrawing

# Only single steps can tell whether the nodes would fit, so a span this short is not merged.
SHORT_SPAN = 1200


def may_fit(profile: Profile, box: QRect) -> bool:
    """Tell whether a span's nodes are worth fetching. A coarse profile cannot tell yet."""
    lows = [sample.low for sample in profile.samples]
    if profile.grain > 1 or not lows:
        return False
    placed = sum(after > before for before, after in pairwise(lows))
    return placed <= MOST_NODES and (max(lows) - min(lows)) * LOWEST_ROW <= box.height()


def tree_drawing(
    profile: Profile,
    nodes: list[Node],
    span: Span,
    box: QRect,
    font: QFont,
    *,
    pruned: bool,
    zoomed: bool,
) -> TreeDrawing:
    """Lay out a span. Its `nodes` are needed only if they `may_fit`."""
    return _fitting_nodes(nodes, box, font, pruned) or BarDrawing(profile, span, box, font, zoomed)


def _fitting_nodes(nodes: list[Node], box: QRect, font: QFont, pruned: bool) -> NodeDrawing | None:
    """Draw the nodes singly if they fit, with the pruned digits if those are wanted and fit too."""
    placed = [node for node in nodes if not node.pruned]
    plain = NodeDrawing(placed, box, font) if placed else None
    if not (plain and plain.fits):
        return None
    for stagger in (False, True) if pruned else ():
        if (drawing := NodeDrawing(nodes, box, font, stagger)).fits:
            return drawing
    return plain
