"""Carrying out an export's work off the GUI thread."""

from collections.abc import Callable
from functools import partial
from threading import Event
from time import perf_counter

from PySide6.QtCore import QObject, Qt, Signal, Slot

from sudoku_gui.formats.cancellation import unless_abandoned
from sudoku_gui.ui.draw.pages.work import Refusal, Result, Work, carry_out
from sudoku_gui.ui.kit.job import Display, Job
from sudoku_gui.ui.kit.worker import Progress, Worker

_SLOW_MS = 120
# How long the work goes on between two looks at the window, and waits at most for a busy one.
_BURST_SECONDS, _WAIT_SECONDS = 0.001, 0.05
# A window that is always busy still leaves the work this much time for each second of waiting.
_LEAST_SHARE = 0.3


class Tasks(QObject):
    """Does pieces of work in order. It shows the progress only of those that take a while."""

    # It carries the reason.
    refused = Signal(str)
    _asked = Signal()

    def __init__(self, parent: QObject, display: Display, *, awaited: bool = False) -> None:
        super().__init__(parent)
        self._worker = Worker(self, awaited=awaited)
        self._job = Job(self, display, self._worker, _SLOW_MS)
        # Said in place of the work's own words, if it is set.
        self._warning = ""
        # The latest, which the worker's thread sets.
        self._progress: Progress | None = None
        self._answered, self._burst_ends = Event(), 0.0
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def start(self, work: Work[Result], done: Callable[[Result], object]) -> None:
        def conclude(result: Result | Refusal | None) -> None:
            self._progress = None
            if isinstance(result, Refusal):
                self.refused.emit(str(result))
            elif result is not None:
                done(result)

        self._progress, self._warning = None, ""
        self._job.run(partial(self._carry_out, work), conclude, self._report, queued=True)

    def cancel(self) -> None:
        self._job.cancel()

    def close(self) -> None:
        """Cancel the work, wait until its thread has let go of it, and take no more."""
        self._worker.close()

    def warn_once(self, warning: str) -> bool:
        """Show a warning as the progress of work under way. Return whether that is news."""
        if self._warning or not self.busy:
            return False
        self._warning = warning
        self._job.refresh()
        return True

    def _carry_out(
        self, work: Work[Result], cancelled: Callable[[], bool]
    ) -> Result | Refusal | None:
        def between_slices() -> bool:
            if not cancelled() and perf_counter() > self._burst_ends:
                self._give_way()
            return cancelled()

        # A long slice, such as the making of a puzzle, can then ask whether it is cancelled.
        return unless_abandoned(partial(carry_out, work, self._note, between_slices), cancelled)

    def _give_way(self) -> None:
        """Wait until the GUI thread has dealt with its events so far.

        Painting holds the GIL, which a frame of the window would have to win back a hundred times.
        """
        began = perf_counter()
        self._answered.clear()
        self._asked.emit()
        self._answered.wait(_WAIT_SECONDS)
        now = perf_counter()
        self._burst_ends = now + max(_BURST_SECONDS, (now - began) * _LEAST_SHARE)

    @Slot()
    def _answer(self) -> None:
        self._answered.set()

    def _note(self, progress: Progress) -> None:
        self._progress = progress

    def _report(self) -> Progress | None:
        if self._warning:
            return Progress(self._warning, self._progress.share if self._progress else 0)
        return self._progress
