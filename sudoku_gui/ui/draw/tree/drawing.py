"""The choice among the tree's drawings, for the window and for pages alike.

Unless the user asks for what is to come, a drawing and its scale go by the steps taken so far.
"""

from functools import cache
from itertools import pairwise

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QFontMetricsF

from sudoku_gui.messages.tree import fold_text
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.recent import Passage
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing
from sudoku_gui.ui.draw.tree.key import KeyMark, key_marks
from sudoku_gui.ui.draw.tree.node_drawing import NOTE_TEXT, NodeDrawing
from sudoku_gui.ui.draw.tree.node_layout import LOWEST_ROW, MOST_NODES, nearby_layout, whole_layout
from sudoku_gui.ui.draw.tree.span import NARROWEST, Span

TreeDrawing = BarDrawing | NodeDrawing

# Only single steps can tell whether the nodes would fit, so a span this short is not merged.
SHORT_SPAN = 1200
MOST_COLUMNS = 512
# The steps a second up to which nodes can be followed. A rejected digit moves no node.
_FOLLOWED, _FOLLOWED_WITH_REJECTS = 16, 40


def can_follow(view: StepView, rate: float) -> bool:
    """Tell whether nodes come slowly enough to be followed. `rate` is 0 during a jump."""
    most = _FOLLOWED_WITH_REJECTS if view.strategy.rejects_digits else _FOLLOWED
    return not view.fleeting or 0 < rate <= most


def span_so_far(frame: Frame, length: int | None) -> Span:
    """Return the steps that have been taken, and room to grow until the end is in sight."""
    stop = frame.number if frame.finished else max(frame.number * 5 // 4, 4 * NARROWEST)
    return Span(0, stop if length is None else min(stop, length))


def grain_until(step: int, width: int) -> int:
    """Return the power of two whose samples, from the start up to a step, are a few pixels wide."""
    return 1 << (step // min(max(width // 2, 1), MOST_COLUMNS)).bit_length()


def may_fit(profile: Profile, box: QRect) -> bool:
    """Tell whether a span's nodes are worth fetching. A coarse profile cannot tell yet."""
    lows = [sample.low for sample in profile.samples]
    if profile.grain > 1 or not lows:
        return False
    placed = sum(after > before for before, after in pairwise(lows))
    return placed <= MOST_NODES and (max(lows) - min(lows)) * LOWEST_ROW <= box.height()


def all_nodes(nodes: list[Node], box: QRect, font: QFont, pruned: bool) -> NodeDrawing | None:
    """Draw every one of some nodes, if they fit."""
    layout = whole_layout(nodes, box, pruned)
    return NodeDrawing(layout, font) if layout else None


def nearby_nodes(
    passage: Passage, frame: Frame, box: QRect, font: QFont, pruned: bool, asked: int | None = None
) -> NodeDrawing:
    """Draw the nodes around a frame's, which always fit."""
    small = QFont(font)
    small.setPixelSize(NOTE_TEXT)
    width = QFontMetricsF(small).horizontalAdvance
    note_width = cache(lambda steps: width(fold_text(steps)))
    return NodeDrawing(nearby_layout(passage, frame, box, pruned, note_width, asked), font)


def key_of(drawing: TreeDrawing, frame: Frame, to_come: bool) -> list[KeyMark]:
    nodes = isinstance(drawing, NodeDrawing)
    folds = isinstance(drawing, NodeDrawing) and any(spot.folded for spot in drawing.layout.spots)
    return key_marks(frame, nodes=nodes, to_come=to_come, folds=folds)
