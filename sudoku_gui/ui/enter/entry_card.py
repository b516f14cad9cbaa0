"""The card of Enter that holds the pad and the commands."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.board.pad import Pad
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, Card, row, tall


class EntryCard(Card):
    def __init__(self, solve: QAction, tools: list[QAction], solutions: QWidget) -> None:
        self.pad = Pad()
        # A caption keeps its height, so the pad never moves from under the mouse.
        self.how = Caption(lines=2)
        buttons = tall(Button(solve, "primary")), row(*map(Button, tools))
        super().__init__(_("Enter a puzzle"), self.how, self.pad, *buttons, solutions)
        self.explain(chosen=0)

    def explain(self, chosen: int) -> None:
        """Say what a click on the board will do, given the digit that is chosen on the pad."""
        if chosen:
            text = _("Click every cell that holds {digit}. A second click takes it back.")
            self.how.show_text(text.format(digit=chosen), Tone.ACCENT)
        else:
            text = _("Click a cell and then its digit, or a digit and then all its cells.")
            self.how.show_text(text, Tone.NEUTRAL)
