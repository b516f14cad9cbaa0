"""What stands on the emptied board while the game is paused."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, column, label, row, tall


def pause_cover(board: QWidget, resume: QAction) -> Card:
    """Put the card in the middle of a board, hidden."""
    cover = Card("", label(_("The game is paused."), size=1.3), tall(Button(resume, "primary")))
    cover.setAccessibleName(_("The game is paused."))
    cover.body.setContentsMargins(28, 22, 28, 22)
    cover.body.setSpacing(14)
    board.setLayout(column(STRETCH, row(STRETCH, cover, STRETCH), STRETCH))
    cover.hide()
    return cover
