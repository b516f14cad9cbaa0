"""The line above Play's keys, with the grade and the timer, and the cover of a paused board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.logic.grade import PuzzleKind
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.messages.words import duration
from sudoku_gui.ui.kit.glyphs import Disclosure, Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, column, label, row, styled, tall


class ClockLine(QWidget):
    """It also holds the ways to more tools and to another puzzle."""

    def __init__(self, pause: QAction, more_tools: QAction, new_puzzles: QMenu) -> None:
        super().__init__()
        self.grade, self.timer = label(look="title", size=1.2), label(look="muted", size=1.2)
        self.grade.setContentsMargins(0, 0, 10, 0)
        self.timer.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._pause = GlyphButton(pause, Glyph.PAUSE, "quiet")
        ways = Disclosure(more_tools), Disclosure(new_puzzles)
        self.setLayout(row(self.grade, self.timer, self._pause, STRETCH, *ways, gap=3))

    def show_grade(self, grade: PuzzleKind | None) -> None:
        self.grade.setText(grade_name(grade) if grade else "")
        self.grade.setVisible(grade is not None)

    def show_time(self, seconds: int | None) -> None:
        self.timer.setText("" if seconds is None else duration(seconds))

    def show_paused(self, paused: bool) -> None:
        self._pause.show_glyph(Glyph.RESUME if paused else Glyph.PAUSE)


def pause_cover(board: QWidget, resume: QAction) -> Card:
    """Put the card in the middle of a board, hidden."""
    cover = Card("", label(_("The game is paused."), size=1.3), tall(Button(resume, "primary")))
    styled(cover, "question").setAccessibleName(_("The game is paused."))
    cover.body.setContentsMargins(28, 22, 28, 22)
    cover.body.setSpacing(14)
    board.setLayout(column(STRETCH, row(STRETCH, cover, STRETCH), STRETCH))
    cover.hide()
    return cover
