"""The QThread in which a search runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from threading import Condition
from time import monotonic

from PySide6.QtCore import QObject, QThread, Signal

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.machine import Machine
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Extent, Seek, Timeline

SeekPlan = Callable[[Timeline], Seek]

RUN_AHEAD_SECONDS = 8.0
_PROGRESS_SECONDS = 0.013
_EXTENT_SECONDS = 0.1


@dataclass
class Report:
    """What is new since the last one. It is an object because Qt's signals cut ints to 32 bits."""

    # The request that `frame` answers, and whether it is the destination or only on the way.
    request: int = 0
    frame: Frame | None = None
    arrived: bool = False
    extent: Extent | None = None
    # Whether running ahead has used up its budget without finding the end.
    gave_up: bool = False
    detail: Profile | None = None


class SolverThread(QThread):
    """Works in slices of a few milliseconds: on a journey, else a close-up, else running ahead.

    It is steered through a condition, since a queued slot would never reach a busy thread. It
    reports only once its last report is acknowledged, so it cannot flood the window.
    """

    stepped = Signal(object)
    failed = Signal(object)

    def __init__(self, strategy: Strategy, puzzle: Grid, parent: QObject) -> None:
        super().__init__(parent)
        self._timeline = Timeline(strategy, puzzle)
        self._wake = Condition()
        # Set by the GUI thread, under `_wake`. A generator does no work until it is stepped.
        self._stopping = False
        self._acknowledged = True
        self._request = 0
        self._seek: Seek | None = None
        self._detail: Iterator[Profile | None] | None = None
        # This thread's own.
        self._budget = RUN_AHEAD_SECONDS
        self._unsent: Report | None = None
        self._known: int | None = None
        self._progress_due = self._extent_due = 0.0

    def seek(self, request: int, plan: SeekPlan | None) -> None:
        """Drop the journey under way, and start on this one if there is one."""
        with self._wake:
            self._request, self._seek = request, plan(self._timeline) if plan else None
            self._wake.notify()

    def request_detail(self, start: int, stop: int, samples: int) -> None:
        with self._wake:
            self._detail = self._timeline.zoom(start, stop, samples)
            self._wake.notify()

    def acknowledge(self) -> None:
        with self._wake:
            self._acknowledged = True
            self._wake.notify()

    def stop(self) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()

    def run(self) -> None:
        try:
            self._note_extent()
            while self._wait_for_work():
                self._work()
                self._note_extent()
                self._report()
        except Exception as error:
            self.failed.emit(error)

    def _wait_for_work(self) -> bool:
        with self._wake:
            self._wake.wait_for(lambda: self._stopping or self._has_work() or self._can_report())
            return not self._stopping

    def _has_work(self) -> bool:
        return bool(self._seek or self._detail or self._exploring())

    def _can_report(self) -> bool:
        return self._acknowledged and self._unsent is not None

    def _exploring(self) -> bool:
        return self._budget > 0 and not self._timeline.complete

    def _work(self) -> None:
        with self._wake:
            request, seek, detail = self._request, self._seek, self._detail
        if seek:
            self._continue_seek(request, seek)
        elif detail:
            self._continue_detail(detail)
        elif self._exploring():
            began = monotonic()
            self._timeline.explore()
            self._budget -= monotonic() - began
            if self._budget <= 0 and not self._timeline.complete:
                self._draft().gave_up = True

    def _continue_seek(self, request: int, seek: Seek) -> None:
        try:
            passing = next(seek)
        except StopIteration as arrival:
            with self._wake:
                if self._seek is seek:
                    self._seek = None
            self._note_frame(request, arrival.value, arrived=True)
        else:
            if passing and self._acknowledged and monotonic() >= self._progress_due:
                self._note_frame(request, passing, arrived=False)

    def _continue_detail(self, detail: Iterator[Profile | None]) -> None:
        if profile := next(detail):
            self._draft().detail = profile
            with self._wake:
                if self._detail is detail:
                    self._detail = None

    def _note_frame(self, request: int, machine: Machine, *, arrived: bool) -> None:
        report = self._draft()
        report.request, report.frame, report.arrived = request, machine.frame(), arrived
        self._progress_due = monotonic() + _PROGRESS_SECONDS

    def _note_extent(self) -> None:
        due = monotonic() >= self._extent_due or self._timeline.complete or not self._has_work()
        if due and self._timeline.known != self._known:
            self._draft().extent = self._timeline.extent()
            self._known, self._extent_due = self._timeline.known, monotonic() + _EXTENT_SECONDS

    def _draft(self) -> Report:
        self._unsent = self._unsent or Report()
        return self._unsent

    def _report(self) -> None:
        with self._wake:
            if not self._can_report():
                return
            report, self._unsent, self._acknowledged = self._unsent, None, False
        self.stepped.emit(report)
