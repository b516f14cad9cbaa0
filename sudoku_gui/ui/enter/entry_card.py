"""The card of Enter that holds the pad and the commands."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.board.pad import Pad
from sudoku_gui.ui.board.pad_help import PadHelp
from sudoku_gui.ui.kit.widgets import Button, Card, row, tall


class EntryCard(Card):
    def __init__(self, solve: QAction, tools: list[QAction], solutions: QWidget) -> None:
        self.pad = Pad()
        self.how = PadHelp()
        buttons = tall(Button(solve, "primary")), row(*map(Button, tools))
        super().__init__(_("Enter a puzzle"), self.how, self.pad, *buttons, solutions)
