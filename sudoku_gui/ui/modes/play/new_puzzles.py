"""The New Puzzle menu."""

from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import grade_help, grade_name
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.banner import BannerHandle, Message
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.context import Context


class NewPuzzles(QMenu):
    made = Signal()

    def __init__(self, context: Context, practice: QMenu, parent: QWidget) -> None:
        super().__init__(_("New Puzzle"), parent)
        self._context, self._worker = context, Worker(self, awaited=True)
        self._banner = BannerHandle(context.banner)
        self.grades = {
            grade: action(
                self, f"{grade_name(grade)}  —  {grade_help(grade)}", partial(self._make, grade)
            )
            for grade in Grade
        }
        fill(self, self.grades.values(), [practice])
        # Whoever has gone on to another puzzle no longer wants this one on top of it.
        context.document.changed.connect(self._cancel)

    def _make(self, grade: Grade) -> None:
        self._worker.run_cancellable(partial(generate, grade, Random()), self._deliver)
        self._banner.show_progress(_("Making a puzzle…"), self._cancel)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._banner.withdraw()

    def _deliver(self, puzzle: Grid | None) -> None:
        document = self._context.document
        if puzzle:
            left = document.game
            self._banner.withdraw()
            document.replace(puzzle)
            self.made.emit()
            if left.has_moves and not left.position.is_solved():
                kept = _("Your last game is kept under Puzzle ▸ My Puzzles.")
                self._banner.show_message(Message(kept))
