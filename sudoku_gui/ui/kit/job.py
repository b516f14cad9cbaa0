"""Slow work that the user waits for, with its progress and a way to cancel it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.banner import Offer
from sudoku_gui.ui.kit.worker import Progress, Worker

Result = TypeVar("Result")
# Asked now and then on the GUI thread. It gives None while there is nothing to say.
AskProgress = Callable[[], Progress | None]
_REPORT_MS = 150


class Display(Protocol):
    """Where progress is shown, which is usually a `BannerHandle`."""

    def show_progress(self, progress: Progress, cancel: Offer) -> None: ...

    def end_progress(self) -> None: ...


class Job(QObject):
    ended = Signal()

    def __init__(
        self, parent: QObject, display: Display, worker: Worker | None = None, delay_ms: int = 0
    ) -> None:
        """Progress shows after `delay_ms`, so that quick work makes nothing flash."""
        super().__init__(parent)
        self.worker = worker or Worker(self, awaited=True)
        self._display, self._delay_ms = display, delay_ms
        self._ask_progress: AskProgress = lambda: None
        self._stop_offer = self._cancel_offer = Offer(_("Cancel"), self.cancel)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.refresh)

    def run(
        self,
        work: Callable[[Callable[[], bool]], Result],
        done: Callable[[Result], object],
        report: AskProgress | str,
        *,
        stop: Offer | None = None,
        queued: bool = False,
    ) -> None:
        """Do work off the GUI thread, in place of any under way unless it is `queued` behind that.

        The work is given a way to ask whether it is cancelled. `stop` takes the place of Cancel.
        """

        def finish(result: Result) -> None:
            if not self.worker.busy:
                self.end()
            done(result)

        def report_while_busy() -> Progress | None:
            if not self.worker.busy:  # It raised an error, or its window is closing.
                self.end()
                return None
            return Progress(report) if isinstance(report, str) else report()

        (self.worker.run_queued if queued else self.worker.run_replacing)(work, finish)
        self.follow(report_while_busy, stop or self._cancel_offer)

    def follow(self, report: AskProgress, stop: Offer) -> None:
        """Show the progress of work that goes on elsewhere, until `end` is called."""
        self._ask_progress, self._stop_offer = report, stop
        self._timer.start(self._delay_ms)
        if not self._delay_ms:
            self.refresh()

    def refresh(self) -> None:
        self._timer.start(_REPORT_MS)
        if progress := self._ask_progress():
            self._display.show_progress(progress, self._stop_offer)

    def end(self) -> None:
        self._timer.stop()
        self._display.end_progress()
        self.ended.emit()

    def cancel(self) -> None:
        self.worker.cancel()
        self.end()
