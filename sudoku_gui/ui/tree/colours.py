"""The colours of the tree's branches, and the key that explains them."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.theme import Theme, Tone, blend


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


def paint_key(painter: QPainter, theme: Theme, box: QRect) -> None:
    """Draw a line that names the colours, or as many of them as fit."""
    colours, left = TreeColours.of(theme), box.left()
    hatched = QBrush(colours.hatching, Qt.BrushStyle.BDiagPattern)
    painter.setPen(theme.muted)
    for text, brushes in (
        (_("dead"), [colours.dead]),
        (_("current path"), [theme.accent]),
        (_("not yet reached"), [colours.ahead]),
        (_("way to a solution"), [colours.solution, hatched]),
    ):
        right = left + 20 + painter.fontMetrics().horizontalAdvance(text)
        if right > box.right():
            return
        for brush in brushes:
            painter.fillRect(QRect(left, box.center().y() - 4, 16, 10), brush)
        painter.drawText(
            QRect(left + 20, box.top(), right, box.height()), Qt.AlignmentFlag.AlignVCenter, text
        )
        left = right + 14
