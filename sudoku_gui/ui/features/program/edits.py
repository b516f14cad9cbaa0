"""Noticing that a program's file has been saved in an editor."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_gui.programs.parent.attempts import source_of
from sudoku_gui.ui.kit.worker import DetachedWorker

_INTERVAL_MS = 700


class EditWatcher(QObject):
    """Reads the file now and then, off the GUI thread.

    The system's notices are lost when an editor saves by renaming, and on many network shares.
    """

    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = DetachedWorker(self)
        self._timer = QTimer(self, interval=_INTERVAL_MS)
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
            self._worker.run(partial(_text_or_none, self._path), self._compare)

    def _compare(self, source: str | None) -> None:
        if source and source != self._source:
            self._source = source
            self.saved.emit()


def _text_or_none(path: Path) -> str | None:
    """Return a file's text, or None while it cannot be read, as in the middle of a save."""
    try:
        return source_of(path)
    except (OSError, SyntaxError, ValueError):
        return None
