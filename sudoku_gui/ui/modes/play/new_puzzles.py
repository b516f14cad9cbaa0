"""The New Puzzle menu."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import grade_help, grade_name
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.banner import BannerHandle, Message
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.opening import open_clues


class NewPuzzles(QMenu):
    def __init__(self, context: Context, practice: QMenu, parent: QWidget) -> None:
        super().__init__(_("New Puzzle"), parent)
        self._context, self._job = context, Job(self, BannerHandle(context.banner))
        self.grades = {
            grade: action(
                self, f"{grade_name(grade)}  —  {grade_help(grade)}", partial(self._make, grade)
            )
            for grade in Grade
        }
        fill(self, self.grades.values(), [practice])
        # Whoever has gone on to another puzzle no longer wants this one on top of it.
        context.signals.outdated.connect(self._job.cancel)

    def _make(self, grade: Grade) -> None:
        self._job.run(partial(generate, grade, Random()), self._deliver, _("Making a puzzle…"))

    def _deliver(self, puzzle: Grid | None) -> None:
        context, left = self._context, self._context.workspace.game
        if puzzle:
            open_clues(context.workspace, puzzle)
            context.navigator.switch(ModeName.PLAY)
            if left.has_moves and not left.position.is_solved():
                kept = _("Your last game is kept under Puzzle ▸ My Puzzles.")
                context.banner.show_message(Message(kept))
