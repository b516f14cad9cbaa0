"""One search as the GUI thread sees it."""

from PySide6.QtCore import QObject, QThread, Signal, Slot

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Extent
from sudoku_gui.ui.playback.thread import Report, Route, SolverThread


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
        self.closeup: Profile | None = None
        self.gave_up = False
        # Whether a journey is under way, and whether `frame` is one of those that it passes.
        self.travelling = self.passing = False
        self._ticket = 0
        self._open = True
        self._thread = SolverThread(strategy, puzzle, self)
        self._thread.stepped.connect(self._receive)
        self._thread.failed.connect(self._fail)
        self._thread.start(QThread.Priority.LowPriority)

    def travel(self, route: Route | None) -> None:
        """With no route, stay at the frame that is shown."""
        self._ticket += 1
        self.travelling, self.passing = route is not None, False
        self._thread.travel(self._ticket, route)

    def go_to(self, step: int) -> None:
        there = step == self.frame.number or (self.frame.finished and step > self.frame.number)
        self.travel(None if there else lambda timeline: timeline.to_step(step))

    def look_closer(self, start: int, stop: int, samples: int) -> None:
        self._thread.look_closer(start, stop, samples)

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
        if report.extent or report.closeup or report.gave_up:
            self.extent = report.extent or self.extent
            self.closeup = report.closeup or self.closeup
            self.gave_up |= report.gave_up
            self.explored.emit()
        if report.frame and report.ticket == self._ticket:
            self.frame = report.frame
            self.travelling = self.passing = not report.arrived
            self.moved.emit()

    @Slot(object)
    def _fail(self, error: Exception) -> None:
        if self._open:
            self.failed.emit(error)
