"""Noticing that the user has saved a program in an editor."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_gui.programs.source import source_of
from sudoku_gui.ui.kit.worker import DetachedWorker

_LOOK_FOR_EDITS_MS = 700


class EditWatcher(QObject):
    """Notices that a file is saved in an editor, by reading it now and then off the GUI thread.

    The system's notices are lost when an editor saves by renaming, and on many network shares.
    """

    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = DetachedWorker(self)
        self._timer = QTimer(self, interval=_LOOK_FOR_EDITS_MS)
        self._timer.timeout.connect(self._look)
        self._path, self._source = Path(), ""

    def watch(self, path: Path, source: str) -> None:
        self.stop()
        self._path, self._source = path, source
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.cancel()

    def _look(self) -> None:
        if not self._worker.busy:
            self._worker.run(partial(source_now, self._path), self._compare)

    def _compare(self, source: str) -> None:
        if source and source != self._source:
            self._source = source
            self.saved.emit()


def source_now(path: Path) -> str:
    """Return a file's text, or nothing while it cannot be read, as in the middle of a save."""
    try:
        return source_of(path)
    except (OSError, ValueError):
        return ""
