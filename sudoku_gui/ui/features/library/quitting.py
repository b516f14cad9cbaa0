"""The question that Quit asks when work could not be kept."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from sudoku_gui.library.entry import LibraryEntry
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.library import write_failure_text
from sudoku_gui.ui.features.library.exporting import export_games
from sudoku_gui.ui.kit.banner import Banner, Message
from sudoku_gui.ui.kit.dialogs import warning_box
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.autosave import Autosave


class QuitGuard(QObject):
    def __init__(self, autosave: Autosave, banner: Banner, window: QWidget) -> None:
        super().__init__(window)
        self._autosave, self._banner, self._window = autosave, banner, window
        self._worker = Worker(self, awaited=True)
        self._unkept: list[LibraryEntry] = []
        self._answered = False

    def allows_closing(self) -> bool:
        """Make the last write. If work would be lost, ask, and close later if told to."""
        if self._answered:
            return True
        unkept, failure = self._autosave.flush(), self._autosave.failure
        if unkept and failure:
            self._ask(unkept, failure)
        return not (unkept and failure)

    def _ask(self, unkept: list[LibraryEntry], failure: LibraryError) -> None:
        loss = ngettext(
            "If you quit now, your latest work on {count} puzzle will be lost.",
            "If you quit now, your latest work on {count} puzzles will be lost.",
            len(unkept),
        )
        self._unkept = unkept
        text = f"{write_failure_text(failure)}\n\n{loss.format(count=len(unkept))}"
        ask_before_losing(self._window, text, self._save_elsewhere, self._close)

    def _save_elsewhere(self) -> None:
        sources = [source for entry in self._unkept for source in entry.sources]
        export_games(self._window, self._worker, self._unkept, sources, self._saved)

    def _saved(self, outcome: Message) -> None:
        self._banner.show_message(outcome)
        if outcome.tone is Tone.GOOD:
            self._close()

    def _close(self) -> None:
        self._answered = True
        self._answered = self._window.close()


def ask_before_losing(
    window: QWidget, text: str, save_elsewhere: Callable[[], None], quit_anyway: Callable[[], None]
) -> None:
    box = warning_box(window, _("Quit"), text)
    role = QMessageBox.ButtonRole
    save = box.addButton(_("Save Elsewhere…"), role.AcceptRole)
    lose = box.addButton(_("Quit Anyway"), role.DestructiveRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(save)
    # Later, so that the box has closed first.
    save.clicked.connect(lambda: QTimer.singleShot(0, window, save_elsewhere))
    lose.clicked.connect(lambda: QTimer.singleShot(0, window, quit_anyway))
    box.open()
