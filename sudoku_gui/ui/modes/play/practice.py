"""The Practise menu, which sets an exercise in one technique and says when it is done."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.library.open_entry import OpenEntry
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import TECHNIQUES_OF
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.practice import Exercise, make_exercise
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.techniques import family_name, technique_name
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.context import Context


class Practice(QMenu):
    made = Signal()
    # From the worker's thread: the number of puzzles tried so far.
    _tried = Signal(int)

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(_("Practise"), parent)
        self._document, self._worker = context.document, Worker(self, awaited=True)
        self._banner = BannerHandle(context.banner)
        # The latest exercise, and the entry in which it was set.
        self._set: tuple[Exercise, OpenEntry] | None = None
        self._done = False
        self.techniques = {
            each: action(self, technique_name(each), partial(self._make, each))
            for each in Technique
        }
        for family, techniques in TECHNIQUES_OF.items():
            fill(self.addMenu(family_name(family)), [self.techniques[t] for t in techniques])
        self._tried.connect(self._show_tried, Qt.ConnectionType.QueuedConnection)
        context.document.changed.connect(self._cancel)

    @property
    def exercise(self) -> Exercise | None:
        """The exercise that is on the board, if one is."""
        if not self._set:
            return None
        exercise, entry = self._set
        same = entry is self._document.entry and exercise.start.puzzle == self._document.puzzle
        return exercise if same else None

    def judge(self, position: Position) -> None:
        """After a move, say so if it is the one that the exercise asks for."""
        exercise = self.exercise
        was_done, self._done = self._done, bool(exercise and exercise.is_done_in(position))
        if exercise and self._done and not was_done:
            self._say(_("That is it: {technique}."), exercise.technique, Tone.GOOD)

    def _make(self, technique: Technique) -> None:
        job = partial(make_exercise, technique, Random(), progress=self._tried.emit)
        self._worker.run_cancellable(job, self._deliver)
        self._banner.show_progress(_("Making a puzzle…"), self._cancel)

    def _show_tried(self, tried: int) -> None:
        if self._worker.busy:
            text = ngettext("{count} puzzle tried.", "{count} puzzles tried.", tried)
            text = sentences(_("Making a puzzle…"), text.format(count=number(tried)))
            self._banner.show_progress(text, self._cancel)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._banner.withdraw()

    def _deliver(self, exercise: Exercise | None) -> None:
        if exercise:
            title = _("Practice: {technique}").format(technique=technique_name(exercise.technique))
            self._document.replace(exercise.start.puzzle, title)
            self._document.keep_game(Game(History((exercise.start,))))
            self._document.note_head_start()
            self._set, self._done = (exercise, self._document.entry), False
            self.made.emit()
            text = _("The simplest step here: {technique}. Can you find it?")
            self._say(text, exercise.technique, Tone.ACCENT)

    def _say(self, template: str, technique: Technique, tone: Tone) -> None:
        another = Offer(_("Another"), partial(self._make, technique))
        text = template.format(technique=technique_name(technique))
        self._banner.show_message(Message(text, tone, [another]))
