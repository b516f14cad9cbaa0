"""What the banner says when a game is solved: how its time compares, and what comes next."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import FEWEST_BLANKS_FOR_BEST_TIME, best_times, rank, summaries
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import result_text
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.services.autosave import LibraryWorker
from sudoku_gui.ui.services.context import Context


class BestTimes(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.banner)
        self._context = context
        self._worker = LibraryWorker(context.autosave, self)
        context.signals.outdated.connect(self._worker.cancel)

    def compare(self, next_in_list: QAction | None) -> None:
        """Set the game that has just been solved against the best of its grade."""
        workspace = self._context.workspace
        if result := workspace.entry.result:
            job = partial(_best_of_the_others, workspace.puzzle)
            self._worker.use(job, partial(self._congratulate, result, next_in_list))

    def _congratulate(
        self, result: Spent, next_in_list: QAction | None, best: tuple[Grade, Spent] | None
    ) -> None:
        texts, offers = [], []
        workspace = self._context.workspace
        long_enough = workspace.puzzle.count(0) >= FEWEST_BLANKS_FOR_BEST_TIME
        timed = long_enough and result.seconds and not workspace.entry.head_start
        if best and timed and self._context.settings.show_timer:
            grade, before = best
            if rank(result) < rank(before):
                text = _("A new best time for {grade} puzzles! It was {time}.")
            else:
                text = _("Your best time for {grade} puzzles is {time}.")
            texts.append(text.format(grade=grade_name(grade), time=result_text(before)))
        if next_in_list and next_in_list.isEnabled():
            offers.append(Offer(_("Next Puzzle"), next_in_list.trigger))
        if texts or offers:
            self._context.banner.suggest(
                Message(sentences(_("Solved!"), *texts), Tone.GOOD, offers)
            )


def _best_of_the_others(puzzle: Grid, library: Library) -> tuple[Grade, Spent] | None:
    grading, clues = grade_puzzle(puzzle), str(puzzle)
    best = best_times(entry for entry in summaries(library) if entry.puzzle != clues)
    return (grading.grade, best[grading.grade]) if grading and grading.grade in best else None
