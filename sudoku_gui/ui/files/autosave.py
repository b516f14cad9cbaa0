"""Autosave, which lets the app reopen as it was left.

Each open window has a slot of its own, held by a lock file.
"""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import EXTENSION, Saved, dump_saved, load_saved
from sudoku_gui.messages.language import _
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.files.autosave_fields import pack, unpack
from sudoku_gui.ui.files.disk import write_whole
from sudoku_gui.ui.kit.worker import Worker

_AFTER_EDIT_MS = 200
# The step changes all the time, and matters less.
_AFTER_STEP_MS = 2000
_SECONDS_BETWEEN_WARNINGS = 60
_LARGEST = 2**20


class Autosave(QObject):
    troubled = Signal(str)

    def __init__(self, folder: Path, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        with suppress(OSError):  # The first write will say what is wrong.
            folder.mkdir(parents=True, exist_ok=True)
        self.path, self._lock = _claim_slot(folder)
        self._written: Saved | None = None
        self._writable, self._warning_due = True, 0.0
        self._worker = Worker(self)
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._write)

    def start(self) -> str:
        """Put the document back as it was left, and save it from now on. Returns any warning."""
        warning = self._restore() if self.path.exists() else ""
        self._document.modified.connect(self._modified)
        return warning

    def close(self) -> None:
        self._delay.stop()
        self._document.modified.disconnect(self._modified)
        self._write()
        self._worker.finish()
        self._worker.close()
        self._lock.unlock()

    def _restore(self) -> str:
        try:
            with self.path.open(encoding="utf-8") as file:
                unpack(load_saved(file.read(_LARGEST)), self._document)
        except (OSError, ValueError, ReadError):
            return self._set_aside()
        return ""

    def _set_aside(self) -> str:
        names = (self.path.with_name(f"unreadable-{number}{EXTENSION}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._writable = False
            text = _("The autosave {path} could not be read or moved, so autosave is off.")
            return text.format(path=self.path)
        return _("The autosave could not be read. It is kept as {path}.").format(path=aside)

    def _modified(self) -> None:
        delay = _AFTER_STEP_MS if self._document.mode.searches else _AFTER_EDIT_MS
        if not 0 <= self._delay.remainingTime() <= delay:
            self._delay.start(delay)

    def _write(self) -> None:
        saved = pack(self._document)
        if self._writable and saved != self._written:
            self._written = saved
            content = dump_saved(saved).encode()
            self._worker.run(partial(write_whole, self.path, content), self._done)

    def _done(self, reason: str | None) -> None:
        if reason:
            self._written = None
        if reason and monotonic() >= self._warning_due:
            self._warning_due = monotonic() + _SECONDS_BETWEEN_WARNINGS
            text = _("Autosave failed: {reason}. Use Save As to keep your work.")
            self.troubled.emit(text.format(reason=reason.rstrip(".")))


def _claim_slot(folder: Path) -> tuple[Path, QLockFile]:
    """Lock and return the last written slot that no running window holds, or a new one."""
    used = sorted(folder.glob(f"autosave-*{EXTENSION}"), key=_written_at, reverse=True)
    numbers = count(1)
    while True:
        path = used.pop(0) if used else folder / f"autosave-{next(numbers)}{EXTENSION}"
        lock = QLockFile(str(path.with_suffix(".lock")))
        # A lock is stale when its process is gone, however long a window stays open.
        lock.setStaleLockTime(0)
        if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            # What a kill in mid-write left behind.
            for fragment in folder.glob(f"{path.name}.??????"):
                with suppress(OSError):
                    fragment.unlink()
            return path, lock


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
