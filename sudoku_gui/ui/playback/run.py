"""One search as the GUI thread sees it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QThread, Signal, Slot

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.pacing import Pace, first_undo
from sudoku_gui.search.profile import NO_STEPS
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Extent, Sliced, Timeline
from sudoku_gui.ui.playback.thread import Forecast, Report, SeekPlan, SolverThread

Answer = TypeVar("Answer")


class Run(QObject):
    """Holds the latest that its thread has reported, and lets no stale frame through."""

    moved = Signal()
    explored = Signal()
    failed = Signal(object)

    def __init__(self, strategy: Strategy, puzzle: Grid, parent: QObject) -> None:
        super().__init__(parent)
        self.strategy = strategy
        search = strategy.start(puzzle)
        self.frame: Frame = search.frame()
        self._first_undo = first_undo(search)
        self.extent = Extent(None, NO_STEPS)
        # None until the estimate is made, and again once the length is known.
        self.forecast: Forecast | None = None
        # Whether a seek is under way, and whether `frame` is one of those that it passes.
        self.seeking = self.passing = False
        self._request = 0
        self._open = True
        self._thread = SolverThread(strategy, puzzle, self)
        self._thread.stepped.connect(self._receive)
        self._thread.failed.connect(self._fail)
        self._thread.start(QThread.Priority.LowPriority)

    @property
    def estimate(self) -> int | None:
        """The estimated length, unless the search is already known to be longer."""
        forecast = self.forecast
        return forecast.steps if forecast and forecast.steps > self.extent.known else None

    @property
    def out_of_reach(self) -> bool:
        return self.forecast is not None and self.forecast.out_of_reach

    @property
    def pace(self) -> Pace:
        return Pace(self._first_undo, self.estimate or self.extent.known, bool(self.extent.end))

    def seek(self, plan: SeekPlan | None) -> None:
        """Start a seek, or with no plan stay at the frame that is shown."""
        self._request += 1
        self.seeking, self.passing = plan is not None, False
        self._thread.seek(self._request, plan)

    def go_to(self, step: int) -> None:
        there = step == self.frame.number or (self.frame.finished and step > self.frame.number)
        self.seek(None if there else lambda timeline: timeline.to_step(step))

    def ask(
        self,
        topic: str,
        query: Callable[[Timeline], Sliced[Answer]],
        done: Callable[[Answer], object],
    ) -> None:
        """Work something out on the search's thread. A later query on the topic replaces it."""
        self._thread.ask(topic, query, done)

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
        if report.extent or report.forecast:
            self.extent = report.extent or self.extent
            self.forecast = None if self.extent.end else report.forecast or self.forecast
            self.explored.emit()
        if report.frame and report.request == self._request:
            self.frame = report.frame
            self.seeking = self.passing = not report.arrived
            self.moved.emit()
        for answer in report.answers:
            answer()

    @Slot(object)
    def _fail(self, error: Exception) -> None:
        if self._open:
            self.failed.emit(error)
