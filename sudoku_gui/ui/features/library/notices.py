"""What the banner says of the library, unasked: failing writes, earlier games and best times."""

from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import Result, Stored
from sudoku_gui.library.finding import unfinished_game
from sudoku_gui.library.overview import best_times, rank, summaries
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import replaced_text, result_text, write_failure_text
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.library_worker import LibraryWorker

_SECONDS_BETWEEN_WARNINGS = 60


class LibraryNotices(QObject):
    mode_requested = Signal(object)

    def __init__(
        self, context: Context, autosave: Autosave, save_as: QAction, next_in_list: QAction
    ) -> None:
        super().__init__(context.banner)
        self._context, self._autosave = context, autosave
        self._save_as, self._next_in_list = save_as, next_in_list
        self._worker = LibraryWorker(autosave, self)
        self._warning = BannerHandle(context.banner)
        self._game_offer = BannerHandle(context.banner)
        self._warning_due = 0.0
        autosave.written.connect(self._written)
        autosave.replaced.connect(self._replaced)
        context.document.changed.connect(self._look_for_game)
        context.document.modified.connect(self._withdraw_game_offer)
        context.document.solved.connect(self._look_for_best_time)

    def _written(self) -> None:
        failure = self._autosave.failure
        if not failure:
            self._warning.withdraw()
            self._warning_due = 0
        elif monotonic() >= self._warning_due:
            self._warning_due = monotonic() + _SECONDS_BETWEEN_WARNINGS
            text = sentences(write_failure_text(failure), _("Save to a file to keep your work."))
            offer = Offer(_("Save As…"), self._save_as.trigger)
            self._warning.show_message(Message(text, Tone.WARN, [offer], lasting=True))

    def _replaced(self, aside: Path) -> None:
        self._context.banner.show_message(Message(replaced_text(aside), Tone.WARN, lasting=True))

    def _look_for_game(self, cell: int | None) -> None:
        """See if a puzzle that was just pasted or picked has a game waiting in the library."""
        self._worker.cancel()
        document = self._context.document
        entry = document.entry
        is_new = cell is None and not (entry.link.seen or entry.details.file or entry.details.place)
        if is_new and any(document.puzzle) and not document.game.has_moves:
            self._worker.use(partial(unfinished_game, puzzle=document.puzzle), self._offer_game)

    def _offer_game(self, stored: Stored | None) -> None:
        document = self._context.document

        def resume(stored: Stored) -> None:
            document.resume(document.entry_for(stored))
            self.mode_requested.emit(ModeName.PLAY)

        if stored and not self._context.banner.message.lasting:
            offer = Offer(_("Continue It"), partial(resume, stored))
            text = _("You have an unfinished game of this puzzle.")
            self._game_offer.show_message(Message(text, offers=[offer]))

    def _withdraw_game_offer(self) -> None:
        """Starting another game answers the offer."""
        if self._context.document.game.has_moves:
            self._game_offer.withdraw()

    def _look_for_best_time(self) -> None:
        document = self._context.document
        if result := document.entry.details.result:
            job = partial(_best_of_the_others, document.puzzle)
            self._worker.use(job, partial(self._congratulate, result))

    def _congratulate(self, result: Result, best: tuple[Grade, Result] | None) -> None:
        texts, offers = [], []
        timed = not self._context.document.entry.details.head_start
        if best and timed and self._context.settings.show_timer:
            from sudoku_gui.messages.techniques import grade_name  # Not needed at launch.

            grade, before = best
            if rank(result) < rank(before):
                text = _("A new best time for {grade} puzzles! It was {time}.")
            else:
                text = _("Your best time for {grade} puzzles is {time}.")
            texts.append(text.format(grade=grade_name(grade), time=result_text(before)))
        if self._next_in_list.isEnabled():
            offers.append(Offer(_("Next Puzzle"), self._next_in_list.trigger))
        if (texts or offers) and not self._context.banner.message.lasting:
            message = Message(sentences(_("Solved!"), *texts), Tone.GOOD, offers)
            self._context.banner.show_message(message)


def _best_of_the_others(puzzle: Grid, library: Library) -> tuple[Grade, Result] | None:
    from sudoku_gui.logic.grading import grade_puzzle  # Not needed at launch.

    grading, clues = grade_puzzle(puzzle), str(puzzle)
    best = best_times(entry for entry in summaries(library) if entry.puzzle != clues)
    return (grading.grade, best[grading.grade]) if grading and grading.grade in best else None
