"""The gateway for slow work other than a watched search: results come back on the GUI thread."""

from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QThreadPool, Signal, Slot

Result = TypeVar("Result")


class Progress(NamedTuple):
    text: str
    # How much is done, or 0 if that is unknown.
    share: float = 0


class Worker(QObject):
    """Runs jobs one at a time, in order. An exception in a job is raised on the GUI thread."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject, *, awaited: bool = False) -> None:
        """`awaited` says that the user asks for these jobs, and would miss one that was dropped."""
        super().__init__(parent)
        self.awaited = awaited
        self._pool = QThreadPool(self, maxThreadCount=1)
        self._cancelled = Event()
        self._outstanding = 0
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._outstanding > 0

    def run(self, job: Callable[[], Result], done: Callable[[Result], object]) -> None:
        if not self._closed:
            self._outstanding += 1
            self._start(partial(self._work, job, done, self._cancelled))

    def run_latest(self, job: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """Cancel the earlier jobs, and run this one."""
        self.run_replacing(lambda _cancelled: job(), done)

    def run_replacing(
        self, job: Callable[[Callable[[], bool]], Result], done: Callable[[Result], object]
    ) -> None:
        """Cancel the earlier jobs, and run a long one that can ask whether to give up."""
        self.cancel()
        self.run_queued(job, done)

    def run_queued(
        self, job: Callable[[Callable[[], bool]], Result], done: Callable[[Result], object]
    ) -> None:
        """Run a long job after the earlier ones. It can ask whether to give up."""
        self.run(partial(job, self._cancelled.is_set), done)

    def cancel(self) -> None:
        """Skip the jobs that have not started, and drop the results of those that have."""
        self._cancelled.set()
        self._cancelled = Event()
        self._outstanding = 0

    def finish(self) -> None:
        """Wait for the jobs so far, and deliver their results."""
        self._pool.waitForDone()
        QCoreApplication.sendPostedEvents(self)

    def close(self) -> None:
        self._closed = True
        self.cancel()
        self.finish()

    def _start(self, work: Callable[[], None]) -> None:
        self._pool.start(work)

    def _work(
        self, job: Callable[[], Result], done: Callable[[Result], object], cancelled: Event
    ) -> None:
        if not cancelled.is_set():
            try:
                delivery: Callable[[], object] = partial(done, job())
            except Exception as error:
                delivery = partial(_raise, error)
            if not cancelled.is_set():
                self._finished.emit(delivery, cancelled)

    @Slot(object, object)
    def _deliver(self, delivery: Callable[[], object], cancelled: Event) -> None:
        if not cancelled.is_set():
            self._outstanding -= 1
            delivery()


class DetachedWorker(Worker):
    """A worker that never waits for its jobs, which may block for good, as on a dead share."""

    def _start(self, work: Callable[[], None]) -> None:
        Thread(target=work, daemon=True).start()


def _raise(error: Exception) -> None:
    raise error
