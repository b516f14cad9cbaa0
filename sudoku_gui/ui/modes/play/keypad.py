"""The card of Play that holds the digits, the pencil, the checks and the timer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import duration
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, column, label, row, tall, widget_with
from sudoku_gui.ui.panels.board.pad import Pad


class Keypad(Card):
    def __init__(self, pad: Pad, pause: QAction, commands: list[QAction]) -> None:
        self.pad, self.how = pad, Caption()
        self.timer = Caption(1.15, align=Qt.AlignmentFlag.AlignRight)
        clock = row(self.timer, Button(pause, "link"))
        clock.setStretch(0, 1)
        buttons = row(*(Button(command, "small") for command in commands))
        super().__init__(_("Your move"), self.how, pad, buttons, beside=widget_with(clock))
        self.body.setSpacing(6)

    def show_time(self, seconds: int | None) -> None:
        self.timer.show_text("" if seconds is None else duration(seconds))

    def explain_pen(self, colours_marks: bool) -> None:
        marks = _("Click pencil marks to colour them. Esc puts the colour down.")
        cells = _("Click or drag over cells to colour them. Esc puts the colour down.")
        self.how.show_text(marks if colours_marks else cells, Tone.ACCENT)


def pause_cover(board: QWidget, resume: QAction) -> Card:
    """Put the card in the middle of a board, hidden."""
    cover = Card("", label(_("The game is paused."), size=1.3), tall(Button(resume, "primary")))
    cover.setAccessibleName(_("The game is paused."))
    cover.body.setContentsMargins(28, 22, 28, 22)
    cover.body.setSpacing(14)
    board.setLayout(column(STRETCH, row(STRETCH, cover, STRETCH), STRETCH))
    cover.hide()
    return cover
