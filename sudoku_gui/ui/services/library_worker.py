"""Work on the library that a part of the window waits for."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from sudoku_gui.library.database import Library
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.autosave import Autosave

Result = TypeVar("Result")


class LibraryWorker(Worker):
    """A worker whose jobs see all that the user has done so far."""

    def __init__(self, autosave: Autosave, parent: QObject, *, awaited: bool = False) -> None:
        super().__init__(parent, awaited=awaited)
        self._autosave = autosave

    def use(
        self,
        job: Callable[[Library], Result],
        done: Callable[[Result], object],
        failed: Callable[[LibraryError], object] = lambda _error: None,
    ) -> None:
        library = self._autosave.up_to_date()

        def attempt() -> Callable[[], object]:
            try:
                return partial(done, job(library()))
            except LibraryError as error:
                return partial(failed, error)

        self.run(attempt, lambda conclude: conclude())
