"""What the banner says when a game is solved: how its time compares."""

from functools import partial

from PySide6.QtCore import QObject

from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import SolvingTimes, best_times, rank, sets_time, summaries
from sudoku_gui.logic.grade import PuzzleKind, kind_of
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import result_text
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.messages.words import duration, number, sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.services.autosave import LibraryWorker
from sudoku_gui.ui.services.context import Context


class BestTimes(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.banner)
        self._context = context
        self._worker = LibraryWorker(context.autosave, self)
        context.signals.outdated.connect(self._worker.cancel)

    def compare(self) -> None:
        """Set the game that has just been solved against the others of its kind."""
        entry, puzzle = self._context.workspace.entry, self._context.workspace.puzzle
        result, shown = entry.result, self._context.settings.show_timer
        if result and shown and sets_time(result.seconds, puzzle.count(0), entry.head_start):
            job = partial(_times_of_others, puzzle)
            self._worker.use(job, partial(self._congratulate, result))

    def _congratulate(self, result: Spent, others: tuple[PuzzleKind, SolvingTimes] | None) -> None:
        if not others:
            return
        kind, before = others
        if rank(result) < rank(before.best):
            text = _("A new best time for {grade} puzzles! It was {time}.")
        else:
            text = _("Your best time for {grade} puzzles is {time}.")
        text = text.format(grade=grade_name(kind), time=result_text(before.best))
        now, so_far = before.including(result), _("You have solved {count}, in {time} on average.")
        so_far = so_far.format(count=number(now.games), time=duration(now.average))
        self._context.banner.suggest(Message(sentences(text, so_far), Tone.GOOD))


def _times_of_others(puzzle: Grid, library: Library) -> tuple[PuzzleKind, SolvingTimes] | None:
    grading, clues = grade_puzzle(puzzle), str(puzzle)
    times = best_times(entry for entry in summaries(library) if entry.puzzle != clues)
    kind = kind_of(grading.grade, puzzle.count(0)) if grading else None
    return (kind, times[kind]) if kind and kind in times else None
