"""The command that opens My Puzzles."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.library.entry import Stored
from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.library_worker import LibraryWorker

if TYPE_CHECKING:
    from sudoku_gui.ui.features.library.my_puzzles import MyPuzzles


class LibraryCommands(QObject):
    mode_requested = Signal(object)

    def __init__(self, context: Context, autosave: Autosave, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._autosave, self._window = context.document, autosave, window
        self.worker = LibraryWorker(autosave, self, awaited=True)
        self.my_puzzles = action(self, _("My Puzzles…"), lambda: self.dialog.open(), "Ctrl+L")

    @cached_property
    def dialog(self) -> "MyPuzzles":
        from sudoku_gui.ui.features.library.my_puzzles import MyPuzzles

        dialog = MyPuzzles(self._autosave, self.worker, self._window)
        dialog.chosen.connect(self._resume)
        dialog.renamed.connect(self._document.rename)
        return dialog

    def _resume(self, stored: Stored) -> None:
        self.mode_requested.emit(self._document.resume(self._document.entry_for(stored)))
