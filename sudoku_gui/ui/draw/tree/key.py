"""The tree's colours, and the line under it that explains them and tells which part is in view."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.tree.ruler import draw_diamond
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

_SAMPLE, _GAP, _OVERVIEW = 16, 12, 90


class TreeColours(NamedTuple):
    """The current path has the theme's accent."""

    dead: QColor
    ahead: QColor
    solution: QColor
    hatching: QColor

    @staticmethod
    def of(theme: Theme) -> "TreeColours":
        good = theme.ink[Tone.GOOD]
        return TreeColours(
            dead=theme.dead,
            ahead=theme.ahead,
            solution=blend(theme.card, good, 0.3),
            hatching=blend(theme.card, good, 0.5),
        )


def paint_key(painter: QPainter, theme: Theme, box: QRect, *, crosses: bool) -> None:
    """Name the colours and the marks, or as many of them as fit."""
    colours, left = TreeColours.of(theme), box.left()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for text, look in (
        (_("dead branch"), colours.dead),
        (_("current path"), theme.accent),
        (_("not yet reached"), colours.ahead),
        (_("way to a solution"), colours.solution),
        (_("dead end"), Glyph.CROSS) if crosses else (_("solution"), None),
    ):
        right = left + _SAMPLE + 4 + painter.fontMetrics().horizontalAdvance(text)
        if right > box.right():
            return
        sample = QRectF(left, box.center().y() - 4, _SAMPLE, 10)
        if look is None:
            draw_diamond(painter, theme, sample.center())
        elif isinstance(look, Glyph):
            draw_glyph(painter, look, square(sample.center(), 10), theme.ink[Tone.BAD])
        else:
            painter.fillRect(sample, look)
        if look is colours.solution:
            painter.fillRect(sample, QBrush(colours.hatching, Qt.BrushStyle.BDiagPattern))
        painter.setPen(theme.muted)
        words = QRect(left + _SAMPLE + 4, box.top(), right, box.height())
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, text)
        left = right + _GAP


def paint_overview(painter: QPainter, theme: Theme, box: QRect, span: Span, length: int) -> QRect:
    """Draw at the right where a span lies in the whole search, and return the room that is left."""
    whole = QRectF(box.right() - _OVERVIEW, box.center().y() - 3, _OVERVIEW, 8)
    width = max(_OVERVIEW * span.steps / length, 3)
    left = whole.left() + (_OVERVIEW - width) * span.start / max(length - span.steps, 1)
    painter.fillRect(whole, theme.line)
    painter.fillRect(QRectF(left, whole.top(), width, whole.height()), theme.text)
    return box.adjusted(0, 0, -_OVERVIEW - _GAP, 0)
