"""One search as the GUI thread sees it."""

from PySide6.QtCore import QObject, QThread, Signal, Slot

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Extent
from sudoku_gui.ui.playback.thread import Report, SeekPlan, SolverThread


class Run(QObject):
    """Holds the latest that its thread has reported, and lets no stale frame through."""

    moved = Signal()
    explored = Signal()
    failed = Signal(object)

    def __init__(self, strategy: Strategy, puzzle: Grid, parent: QObject) -> None:
        super().__init__(parent)
        self.strategy = strategy
        self.frame: Frame = strategy.start(puzzle).frame()
        self.extent = Extent(0, None, Profile.blank(0, 1, 0))
        self.detail: Profile | None = None
        self.gave_up = False
        # Whether a journey is under way, and whether `frame` is one of those that it passes.
        self.seeking = self.passing = False
        self._request = 0
        self._open = True
        self._thread = SolverThread(strategy, puzzle, self)
        self._thread.stepped.connect(self._receive)
        self._thread.failed.connect(self._fail)
        self._thread.start(QThread.Priority.LowPriority)

    def seek(self, plan: SeekPlan | None) -> None:
        """With no route, stay at the frame that is shown."""
        self._request += 1
        self.seeking, self.passing = plan is not None, False
        self._thread.seek(self._request, plan)

    def go_to(self, step: int) -> None:
        there = step == self.frame.number or (self.frame.finished and step > self.frame.number)
        self.seek(None if there else lambda timeline: timeline.to_step(step))

    def request_detail(self, start: int, stop: int, samples: int) -> None:
        self._thread.request_detail(start, stop, samples)

    def close(self) -> None:
        # Signals that are already queued still arrive after wait().
        self._open = False
        self._thread.stop()
        self._thread.wait()
        self.deleteLater()

    @Slot(object)
    def _receive(self, report: Report) -> None:
        if not self._open:
            return
        self._thread.acknowledge()
        if report.extent or report.detail or report.gave_up:
            self.extent = report.extent or self.extent
            self.detail = report.detail or self.detail
            self.gave_up |= report.gave_up
            self.explored.emit()
        if report.frame and report.request == self._request:
            self.frame = report.frame
            self.seeking = self.passing = not report.arrived
            self.moved.emit()

    @Slot(object)
    def _fail(self, error: Exception) -> None:
        if self._open:
            self.failed.emit(error)
