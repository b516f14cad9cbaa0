"""What the banner says when a game is solved: how its time compares."""

from functools import partial

from PySide6.QtCore import QObject

from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import best_times, rank, sets_time, summaries
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import result_text
from sudoku_gui.messages.techniques import grade_name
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
        """Set the game that has just been solved against the best of its grade."""
        entry, puzzle = self._context.workspace.entry, self._context.workspace.puzzle
        result, shown = entry.result, self._context.settings.show_timer
        if result and shown and sets_time(result.seconds, puzzle.count(0), entry.head_start):
            job = partial(_best_of_the_others, puzzle)
            self._worker.use(job, partial(self._congratulate, result))

    def _congratulate(self, result: Spent, best: tuple[Grade, Spent] | None) -> None:
        if not best:
            return
        grade, before = best
        if rank(result) < rank(before):
            text = _("A new best time for {grade} puzzles! It was {time}.")
        else:
            text = _("Your best time for {grade} puzzles is {time}.")
        text = text.format(grade=grade_name(grade), time=result_text(before))
        self._context.banner.suggest(Message(text, Tone.GOOD))


def _best_of_the_others(puzzle: Grid, library: Library) -> tuple[Grade, Spent] | None:
    grading, clues = grade_puzzle(puzzle), str(puzzle)
    best = best_times(entry for entry in summaries(library) if entry.puzzle != clues)
    return (grading.grade, best[grading.grade]) if grading and grading.grade in best else None
