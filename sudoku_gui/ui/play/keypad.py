"""The card of Play that holds the digits, the pencil, the checks and the timer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import duration
from sudoku_gui.ui.board.pad import Pad
from sudoku_gui.ui.board.pad_help import PadHelp
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import Button, Card, row


class Keypad(Card):
    def __init__(self, *rows: list[QAction]) -> None:
        self.pad, self.how = Pad(), PadHelp(lines=1)
        self.timer = Caption(1.15, align=Qt.AlignmentFlag.AlignRight)
        buttons = [row(*map(Button, commands)) for commands in rows]
        super().__init__(_("Your move"), self.how, self.pad, *buttons, beside=self.timer)
        self.body.setSpacing(6)

    def show_time(self, seconds: int | None) -> None:
        self.timer.show_text("" if seconds is None else duration(seconds))
