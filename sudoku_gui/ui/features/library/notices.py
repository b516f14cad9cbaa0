"""What the banner says of the library, unasked: failing writes, and an earlier game."""

from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.entry import Stored
from sudoku_gui.library.finding import unfinished_game
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import replaced_text, write_failure_text
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.kit.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.services.autosave import LibraryWorker
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.opening import open_stored

_SECONDS_BETWEEN_WARNINGS = 60


class LibraryNotices(QObject):
    def __init__(self, context: Context, save_as: QAction) -> None:
        super().__init__(context.banner)
        self._context, self._save_as = context, save_as
        self._autosave = autosave = context.autosave
        self._worker = LibraryWorker(autosave, self)
        self._warning = BannerHandle(context.banner)
        self._game_offer = BannerHandle(context.banner)
        self._warning_due = 0.0
        autosave.written.connect(self._written)
        autosave.replaced.connect(self._replaced)
        context.signals.clues_changed.connect(self._look_for_game)
        context.signals.modified.connect(self._withdraw_game_offer)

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

    def _look_for_game(self) -> None:
        """See if a puzzle that was just pasted or picked has a game waiting in the library."""
        self._worker.cancel()
        workspace = self._context.workspace
        entry = workspace.entry
        is_new = workspace.edited_cell is None and not (
            entry.link.seen or entry.file or entry.place
        )
        if is_new and any(workspace.puzzle) and not workspace.game.has_moves:
            self._worker.use(partial(unfinished_game, puzzle=workspace.puzzle), self._offer_game)

    def _offer_game(self, stored: Stored | None) -> None:
        def resume(stored: Stored) -> None:
            open_stored(self._context.workspace, stored)
            self._context.navigator.reopen(ModeName.PLAY)

        if stored:
            offer = Offer(_("Continue It"), partial(resume, stored))
            text = _("You have an unfinished game of this puzzle.")
            self._game_offer.suggest(Message(text, offers=[offer]))

    def _withdraw_game_offer(self) -> None:
        """Starting another game answers the offer."""
        if self._context.workspace.game.has_moves:
            self._game_offer.withdraw()
