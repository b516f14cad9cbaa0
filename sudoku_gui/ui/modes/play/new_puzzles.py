"""The menus that make a puzzle to play: of a grade, or to practise one technique."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import TECHNIQUES_OF
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import KINDS, Grade, PuzzleKind, kind_of
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.practice import PracticeExercise, make_exercise
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.techniques import family_name, grade_choice, technique_name
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Progress
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.opening import open_new


class NewPuzzles(QMenu):
    def __init__(
        self,
        context: Context,
        practice: "Practice",
        next_in_list: Callable[[], QAction | None],
        parent: QWidget,
    ) -> None:
        super().__init__(_("New Puzzle"), parent)
        self._practice, self._next_in_list = practice, next_in_list
        self._context, self._job = context, Job(self, BannerHandle(context.banner))
        self.grades = {
            kind: action(self, grade_choice(kind), partial(self._make, kind)) for kind in KINDS
        }
        fill(self, self.grades.values(), [practice])
        # Whoever has gone on to another puzzle no longer wants this one on top of it.
        context.signals.outdated.connect(self._job.cancel)

    def open_next(self) -> None:
        """Go on in the list or the practice, or else make a puzzle of the same kind."""
        listed = self._next_in_list()
        if listed and listed.isVisible() and listed.isEnabled():
            listed.trigger()
        elif exercise := self._practice.exercise:
            self._practice.techniques[exercise.technique].trigger()
        else:
            work = partial(_as_hard_as, self._context.workspace.puzzle)
            self._job.run(work, self._deliver, _("Making a puzzle…"))

    def _make(self, kind: PuzzleKind) -> None:
        self._job.run(partial(generate, kind, Random()), self._deliver, _("Making a puzzle…"))

    def _deliver(self, puzzle: Grid | None) -> None:
        context, left = self._context, self._context.workspace.game
        if puzzle:
            open_new(context.workspace, Position.start(puzzle))
            context.navigator.switch(ModeName.PLAY)
            if left.has_work and not left.position.is_solved():
                kept = _("Your last game is kept under Puzzle ▸ My Puzzles.")
                context.banner.show_message(Message(kept))


def _as_hard_as(puzzle: Grid, cancelled: Callable[[], bool]) -> Grid | None:
    """Make a puzzle of the same kind. One that has no grade is followed by an easy one."""
    grading = grade_puzzle(puzzle)
    kind = kind_of(grading.grade, puzzle.count(0)) if grading else Grade.EASY
    return generate(kind, Random(), cancelled)


class Practice(QMenu):
    """Sets an exercise in one technique, and says when it is done."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(_("Practise"), parent)
        self._workspace, self._navigator = context.workspace, context.navigator
        self._banner = BannerHandle(context.banner)
        self._job = Job(self, self._banner)
        # The latest exercise, and the id of the entry in which it was set.
        self._set: tuple[PracticeExercise, str] | None = None
        self._done = False
        self.techniques = {
            each: action(self, technique_name(each), partial(self._make, each))
            for each in Technique
        }
        for family, techniques in TECHNIQUES_OF.items():
            fill(self.addMenu(family_name(family)), [self.techniques[t] for t in techniques])
        context.signals.outdated.connect(self._job.cancel)

    @property
    def exercise(self) -> PracticeExercise | None:
        """The exercise that is on the board, if one is."""
        if not self._set:
            return None
        exercise, entry_id = self._set
        same = (
            entry_id == self._workspace.link.id and exercise.start.puzzle == self._workspace.puzzle
        )
        return exercise if same else None

    def judge(self, position: Position) -> None:
        """After a move, say so if it is the one that the exercise asks for."""
        exercise = self.exercise
        was_done, self._done = self._done, bool(exercise and exercise.is_done_in(position))
        if exercise and self._done and not was_done:
            self._say(_("That is it: {technique}."), exercise.technique, Tone.GOOD)

    def _make(self, technique: Technique) -> None:
        tried = 0

        def count(so_far: int) -> None:
            nonlocal tried
            tried = so_far

        def report() -> Progress:
            making = _("Making a puzzle…")
            text = ngettext("{count} puzzle tried.", "{count} puzzles tried.", tried)
            return Progress(
                sentences(making, text.format(count=number(tried))) if tried else making
            )

        work = partial(make_exercise, technique, Random(), progress=count)
        self._job.run(work, self._deliver, report)

    def _deliver(self, exercise: PracticeExercise | None) -> None:
        if exercise:
            title = _("Practice: {technique}").format(technique=technique_name(exercise.technique))
            open_new(self._workspace, exercise.start, title)
            self._workspace.note_head_start()
            self._set, self._done = (exercise, self._workspace.link.id), False
            self._navigator.switch(ModeName.PLAY)
            text = _("The simplest step here: {technique}. Can you find it?")
            self._say(text, exercise.technique, Tone.ACCENT)

    def _say(self, template: str, technique: Technique, tone: Tone) -> None:
        another = Offer(_("Another"), partial(self._make, technique))
        text = template.format(technique=technique_name(technique))
        self._banner.show_message(Message(text, tone, [another]))
