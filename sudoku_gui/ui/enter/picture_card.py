"""The card that tells someone with an empty board that a picture will do."""

from PySide6.QtGui import QAction

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.widgets import Button, Card, label


def picture_card(open_picture: QAction) -> Card:
    text = _("Drop a photo or a screenshot on this window, or paste one, and it is read for you.")
    return Card(_("Or use a picture"), label(text, "muted", wrap=True), Button(open_picture))
