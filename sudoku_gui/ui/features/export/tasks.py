"""Carrying out an export's work off the GUI thread."""

from collections.abc import Callable
from functools import partial
from threading import Event
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from sudoku_gui.ui.draw.pages.work import Progress, Refusal, Result, Work, carry_out
from sudoku_gui.ui.kit.worker import Worker

_PROGRESS_MS = 120
# How long the work goes on between two looks at the window, and waits at most for a busy one.
_BURST_SECONDS, _WAIT_SECONDS = 0.001, 0.05
# A window that is always busy still leaves the work this much time for each second of waiting.
_LEAST_SHARE = 0.3


class Tasks(QObject):
    """Does pieces of work in order. It reports the progress only of those that take a while."""

    # These carry a Progress, and the reason as text.
    progressed = Signal(object)
    refused = Signal(str)
    _asked = Signal()

    def __init__(self, parent: QObject, *, awaited: bool = False) -> None:
        super().__init__(parent)
        self.worker = Worker(self, awaited=awaited)
        # The latest, which the worker's thread sets and the timer picks up.
        self._progress: Progress | None = None
        self._timer = QTimer(self, interval=_PROGRESS_MS)
        self._timer.timeout.connect(self._report)
        self._answered, self._burst_ends = Event(), 0.0
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def start(self, work: Work[Result], done: Callable[[Result], object]) -> None:
        def conclude(result: Result | Refusal | None) -> None:
            self._progress = None
            if isinstance(result, Refusal):
                self.refused.emit(str(result))
            elif result is not None:
                done(result)

        self._progress = None
        self._timer.start()
        self.worker.run_interruptible(partial(self._carry_out, work), conclude)

    def _carry_out(
        self, work: Work[Result], cancelled: Callable[[], bool]
    ) -> Result | Refusal | None:
        def between_slices() -> bool:
            if not cancelled() and perf_counter() > self._burst_ends:
                self._give_way()
            return cancelled()

        return carry_out(work, self._note, between_slices)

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

    def _report(self) -> None:
        if not self.worker.busy:
            self._timer.stop()
        elif progress := self._progress:
            self.progressed.emit(progress)
