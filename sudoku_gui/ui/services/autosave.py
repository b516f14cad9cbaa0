"""Keeps the library up to date with the workspace, and reads it for others, off the GUI thread."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sudoku_gui.library.autosaves import take_in_autosaves
from sudoku_gui.library.database import BUSY_SECONDS, Library
from sudoku_gui.library.entry import LibraryEntry
from sudoku_gui.library.errors import LibraryError, LibraryFault
from sudoku_gui.library.finding import latest
from sudoku_gui.library.keeping import Changes, keep
from sudoku_gui.library.upkeep import grade_some
from sudoku_gui.messages.library import (
    damaged_autosave_text,
    read_failure_text,
    replaced_text,
    write_failure_text,
)
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.signals import WorkspaceSignals
from sudoku_gui.workspace.state import Workspace

Result = TypeVar("Result")
_AFTER_EDIT_MS = 200
# The step changes all the time, and matters less.
_AFTER_STEP_MS = 2000
_AFTER_FAILURE_MS = 5000


class Autosave(QObject):
    # A write has ended. `failure` says how.
    written = Signal()
    graded = Signal()
    # The library was damaged, and is a new one. It carries the path of the old.
    replaced = Signal(object)

    def __init__(
        self, folder: Path, workspace: Workspace, signals: WorkspaceSignals, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.library = Library(folder, self.replaced.emit)
        self.failure: LibraryError | None = None
        self._workspace, self._owed, self._signals = workspace, workspace.owed, signals
        self._writing: Changes = {}
        self._write_ended = Event()
        self._write_ended.set()
        self._writer, self._grader = Worker(self), Worker(self)
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._write_when_free)

    def start(self) -> list[str]:
        """Put the workspace back as it was left, and save it from now on. Return any warnings."""
        set_aside: list[Path] = []
        library = Library(self.library.folder, set_aside.append)
        warnings = self._restore(library)
        if set_aside:
            warnings = [replaced_text(set_aside[0]), *self._restore(library)]
        self._signals.modified.connect(self._modified)
        self.replaced.connect(self._write_all, Qt.ConnectionType.QueuedConnection)
        return warnings

    def up_to_date(self) -> Callable[[], Library]:
        """Start writing any changes. A job calls the result to get the library that has them."""
        self._write_changes()
        ended = self._write_ended

        def library() -> Library:
            ended.wait(BUSY_SECONDS)
            return self.library

        return library

    def flush(self) -> list[LibraryEntry]:
        """Write everything and wait. Return the entries whose work is then held nowhere."""
        self._write_all()
        self._writer.finish()
        return self._owed.at_risk()

    def close(self) -> None:
        self._signals.modified.disconnect(self._modified)
        self._grader.close()
        self.flush()
        self._delay.stop()
        self._writer.close()

    def grade(self) -> None:
        """Grade, a few at a time, the entries that have no grade yet."""
        if not self._grader.busy:
            self._grader.run(partial(_grade_some, self.library), self._graded)

    def _restore(self, library: Library) -> list[str]:
        warnings: list[str] = []
        try:
            warnings += map(damaged_autosave_text, take_in_autosaves(library))
        except LibraryError as error:  # They are left in place, and the next launch tries again.
            warnings.append(write_failure_text(error))
        try:
            if stored := latest(library):
                self._workspace.begin_with(stored)
        except LibraryError as error:
            warnings.append(read_failure_text(error))
        return warnings

    def _modified(self) -> None:
        delay = _AFTER_STEP_MS if self._workspace.mode.searches else _AFTER_EDIT_MS
        if not 0 <= self._delay.remainingTime() <= delay:
            self._delay.start(delay)

    def _write_when_free(self) -> None:
        if self._writer.busy:  # On a slow disk, writes would otherwise queue up without end.
            self._delay.start(_AFTER_EDIT_MS)
        else:
            self._write_changes()

    def _write_all(self) -> None:
        """Write the open entry even if it is unchanged, so that the next launch begins with it."""
        self._write_changes(even_if_same=True)

    def _write_changes(self, *, even_if_same: bool = False) -> None:
        self._workspace.owe_open_entry(even_if_same=even_if_same)
        batch = self._owed.pending
        if batch and (self.failure or batch is not self._writing):
            self._writing, self._write_ended = batch, Event()
            job = partial(_keep, self.library, batch, self._write_ended)
            self._writer.run(job, partial(self._written, batch))

    def _written(self, batch: Changes, error: LibraryError | None) -> None:
        self.failure = error
        if error:
            self._delay.start(_AFTER_FAILURE_MS)
        else:
            self._owed.settle(batch)
            self.grade()
        self.written.emit()

    def _graded(self, any_graded: bool) -> None:
        if any_graded:
            self.graded.emit()
            self.grade()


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


def _keep(library: Library, changes: Changes, ended: Event) -> LibraryError | None:
    try:
        try:
            keep(library, changes)
        except LibraryError as error:
            if error.fault is not LibraryFault.DAMAGED:
                raise
            keep(library, changes)  # The damaged file has just been replaced.
    except LibraryError as error:
        return error
    finally:
        ended.set()
    return None


def _grade_some(library: Library) -> bool:
    with suppress(LibraryError):  # A grade can always be worked out later.
        return grade_some(library)
    return False
