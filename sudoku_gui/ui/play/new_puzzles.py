"""The New Puzzle menu: a puzzle of a grade, or a position in which to practise a technique."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import TECHNIQUES_OF
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.practice import practice_position
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.techniques import family_name, grade_help, grade_name, technique_name
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.mode import ModeContext


class NewPuzzles(QMenu):
    made = Signal()
    # From the worker's thread: the number of puzzles tried so far.
    _tried = Signal(int)

    def __init__(self, context: ModeContext, parent: QWidget) -> None:
        super().__init__(_("New Puzzle"), parent)
        self._context, self._worker = context, Worker(self, awaited=True)
        self._banner = BannerHandle(context.banner)
        self.grades = {
            grade: action(
                self, f"{grade_name(grade)}  —  {grade_help(grade)}", partial(self._make, grade)
            )
            for grade in Grade
        }
        self.techniques = {
            each: action(self, technique_name(each), partial(self._practise, each))
            for each in Technique
        }
        self.practice = QMenu(_("Practise"), self)
        for family, techniques in TECHNIQUES_OF.items():
            fill(
                self.practice.addMenu(family_name(family)),
                map(self.techniques.__getitem__, techniques),
            )
        fill(self, self.grades.values(), [self.practice])
        self._tried.connect(self._show_tried, Qt.ConnectionType.QueuedConnection)
        # Whoever has gone on to another puzzle no longer wants this one on top of it.
        context.document.changed.connect(self._cancel)

    def _make(self, grade: Grade) -> None:
        self._worker.run_cancellable(partial(generate, grade, Random()), self._deliver)
        self._banner.show_progress(_("Making a puzzle…"), self._cancel)

    def _practise(self, technique: Technique) -> None:
        job = partial(practice_position, technique, Random(), progress=self._tried.emit)
        self._worker.run_cancellable(job, partial(self._deliver_practice, technique))
        self._banner.show_progress(_("Making a puzzle…"), self._cancel)

    def _show_tried(self, tried: int) -> None:
        if self._worker.busy:
            text = ngettext("{count} puzzle tried.", "{count} puzzles tried.", tried)
            text = sentences(_("Making a puzzle…"), text.format(count=number(tried)))
            self._banner.show_progress(text, self._cancel)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._banner.withdraw()

    def _deliver(self, puzzle: Grid | None) -> None:
        document = self._context.document
        if puzzle:
            left = document.game
            document.replace(puzzle)
            self.made.emit()
            self._banner.withdraw()
            if left.has_moves and not left.position.is_solved():
                kept = _("Your last game is kept under Puzzle ▸ My Puzzles.")
                self._banner.show_message(Message(kept))

    def _deliver_practice(self, technique: Technique, position: Position | None) -> None:
        if position:
            name = technique_name(technique)
            title = _("Practice: {technique}").format(technique=name)
            self._context.document.replace(position.puzzle, title)
            self._context.document.keep_game(Game(History((position,))))
            self._context.document.note_head_start()
            self.made.emit()
            text = _("The simplest step here: {technique}. Can you find it?").format(technique=name)
            again = Offer(_("Another"), partial(self._practise, technique))
            self._banner.show_message(Message(text, offers=[again]))
