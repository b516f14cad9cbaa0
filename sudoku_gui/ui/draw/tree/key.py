"""The tree's colours, and the key that explains its marks."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from sudoku_gui.messages.language import _
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import shows_solution
from sudoku_gui.ui.draw.tree.ruler import draw_diamond
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

_SAMPLE, _GAP = 12, 12


class TreeColours(NamedTuple):
    """The current path has the theme's accent."""

    dead: QColor
    ahead: QColor
    solution: QColor
    hatching: QColor
    # Of a node that is taken back, and of its edge.
    outline: QColor

    @staticmethod
    def of(theme: Theme) -> "TreeColours":
        good = theme.ink[Tone.GOOD]
        return TreeColours(
            dead=theme.dead,
            ahead=theme.ahead,
            solution=blend(theme.card, good, 0.3),
            hatching=blend(theme.card, good, 0.5),
            outline=blend(theme.dead, theme.ink[Tone.WARN], 0.35),
        )


class KeyMark(Enum):
    """What the key can explain."""

    PATH_NODE = auto()
    UNDONE_NODE = auto()
    DEAD_END = auto()
    FOLD = auto()
    SOLVED_NODE = auto()
    AHEAD_NODE = auto()
    PATH_BAR = auto()
    UNDONE_BAR = auto()
    SOLVED_BAR = auto()
    AHEAD_BAR = auto()
    SOLUTION = auto()
    WIDTH = auto()


def key_marks(frame: Frame, *, nodes: bool, to_come: bool, folds: bool = False) -> list[KeyMark]:
    """List the marks that a drawing of `nodes` or of bars can have at a frame."""
    solved, unsolved = to_come or frame.counters.solutions > 0, not shows_solution(frame)
    if nodes:
        marks = {
            KeyMark.PATH_NODE: unsolved,
            KeyMark.SOLVED_NODE: solved,
            KeyMark.UNDONE_NODE: True,
            KeyMark.DEAD_END: True,
            KeyMark.FOLD: folds,
            KeyMark.AHEAD_NODE: to_come,
        }
    else:
        marks = {
            KeyMark.PATH_BAR: unsolved or to_come,
            KeyMark.SOLVED_BAR: solved,
            KeyMark.UNDONE_BAR: True,
            KeyMark.AHEAD_BAR: to_come,
            KeyMark.WIDTH: True,
            KeyMark.SOLUTION: to_come or frame.counters.solutions > 1,
        }
    return [mark for mark, shown in marks.items() if shown]


def paint_key(painter: QPainter, theme: Theme, box: QRect, marks: list[KeyMark]) -> None:
    """Name some marks, or as many of them as fit."""
    left = box.left()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for mark in marks:
        text = _words_for(mark)
        right = left + _SAMPLE + 4 + painter.fontMetrics().horizontalAdvance(text)
        if right > box.right():
            return
        _paint_sample(painter, theme, mark, QPointF(left + _SAMPLE / 2, box.center().y() + 1))
        painter.setPen(theme.muted)
        words = QRect(left + _SAMPLE + 4, box.top(), right, box.height())
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
        left = right + _GAP


def _words_for(mark: KeyMark) -> str:
    match mark:
        case KeyMark.PATH_NODE | KeyMark.PATH_BAR:
            return _("on the board")
        case KeyMark.UNDONE_NODE | KeyMark.UNDONE_BAR:
            return _("taken back")
        case KeyMark.SOLVED_NODE | KeyMark.SOLVED_BAR:
            return _("way to a solution")
        case KeyMark.AHEAD_NODE | KeyMark.AHEAD_BAR:
            return _("not yet reached")
        case KeyMark.DEAD_END:
            return _("dead end")
        case KeyMark.FOLD:
            return _("folded branch")
        case KeyMark.SOLUTION:
            return _("solution")
        case KeyMark.WIDTH:
            return _("steps spent")


def _paint_sample(painter: QPainter, theme: Theme, mark: KeyMark, centre: QPointF) -> None:
    colours, box = TreeColours.of(theme), square(centre, 10)
    painter.setPen(QPen(colours.outline, 1))
    painter.setBrush(theme.tint[Tone.WARN])
    match mark:
        case KeyMark.PATH_NODE:
            painter.setPen(theme.accent)
            painter.setBrush(theme.accent)
            painter.drawEllipse(box)
        case KeyMark.UNDONE_NODE:
            painter.drawEllipse(box)
        case KeyMark.AHEAD_NODE:
            painter.setPen(theme.disabled)
            painter.setBrush(theme.card)
            painter.drawEllipse(box)
        case KeyMark.SOLVED_NODE:
            painter.setPen(theme.ink[Tone.GOOD])
            painter.setBrush(theme.tint[Tone.GOOD])
            painter.drawRoundedRect(box, 2, 2)
        case KeyMark.DEAD_END:
            draw_glyph(painter, Glyph.CROSS, box, theme.ink[Tone.BAD])
        case KeyMark.FOLD:
            painter.drawPolygon([centre - QPointF(0, 5), box.bottomLeft(), box.bottomRight()])
        case KeyMark.SOLUTION:
            draw_diamond(painter, theme, centre)
        case KeyMark.WIDTH:
            painter.setPen(QPen(theme.muted, 1.2))
            left, right, end = centre - QPointF(6, 0), centre + QPointF(6, 0), QPointF(0, 3)
            painter.drawLines([left, right, left - end, left + end, right - end, right + end])
        case KeyMark.SOLVED_BAR:
            painter.fillRect(box, colours.solution)
            painter.fillRect(box, QBrush(colours.hatching, Qt.BrushStyle.BDiagPattern))
        case KeyMark.PATH_BAR:
            painter.fillRect(box, theme.accent)
        case KeyMark.UNDONE_BAR:
            painter.fillRect(box, colours.dead)
        case KeyMark.AHEAD_BAR:
            painter.fillRect(box, colours.ahead)
