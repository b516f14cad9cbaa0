"""An unexpected error is logged and shown, and the app goes on."""

import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import version_line

_LARGEST_LOG = 2**20


class CrashReporter(QObject):
    """Logs unexpected errors and shows them in the window.

    Set `sys.excepthook` to its `report`, which any thread may call.
    """

    _reported = Signal(str)

    def __init__(self, folder: Path, show: Callable[[str], object]) -> None:
        super().__init__()
        self.log, self._show = folder / "errors.log", show
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback  # Slow to load, and seldom needed.

        details = "".join(traceback.format_exception(error))
        # A windowed program on Windows has no standard error.
        if sys.stderr:
            sys.stderr.write(details)
        with suppress(OSError):
            if self.log.exists() and self.log.stat().st_size > _LARGEST_LOG:
                self.log.replace(self.log.with_suffix(".old.log"))
            with self.log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {version_line()}\n{details}\n")
        text = _("Something went wrong ({error}). Your puzzle is safe. The details are in {log}.")
        self._reported.emit(text.format(error=f"{kind.__name__}: {error}"[:120], log=self.log))

    def _deliver(self, text: str) -> None:
        self._show(text)
