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
from sudoku_gui.search.timeline import Extent, Journey, Timeline

Route = Callable[[Timeline], Journey]

RUN_AHEAD_SECONDS = 8.0
_PROGRESS_SECONDS = 0.013
_EXTENT_SECONDS = 0.1


@dataclass
class Report:
    """What is new since the last one. It is an object because Qt's signals cut ints to 32 bits."""

    # The request that `frame` answers, and whether it is the destination or only on the way.
    ticket: int = 0
    frame: Frame | None = None
    arrived: bool = False
    extent: Extent | None = None
    # Whether running ahead has used up its budget without finding the end.
    gave_up: bool = False
    closeup: Profile | None = None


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
        self._ticket = 0
        self._journey: Journey | None = None
        self._closeup: Iterator[Profile | None] | None = None
        # This thread's own.
        self._budget = RUN_AHEAD_SECONDS
        self._news: Report | None = None
        self._known: int | None = None
        self._progress_due = self._extent_due = 0.0

    def travel(self, ticket: int, route: Route | None) -> None:
        """Drop the journey under way, and start on this one if there is one."""
        with self._wake:
            self._ticket, self._journey = ticket, route(self._timeline) if route else None
            self._wake.notify()

    def look_closer(self, start: int, stop: int, samples: int) -> None:
        with self._wake:
            self._closeup = self._timeline.zoom(start, stop, samples)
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
        return bool(self._journey or self._closeup or self._exploring())

    def _can_report(self) -> bool:
        return self._acknowledged and self._news is not None

    def _exploring(self) -> bool:
        return self._budget > 0 and not self._timeline.complete

    def _work(self) -> None:
        with self._wake:
            ticket, journey, closeup = self._ticket, self._journey, self._closeup
        if journey:
            self._travel_on(ticket, journey)
        elif closeup:
            self._look_on(closeup)
        elif self._exploring():
            began = monotonic()
            self._timeline.explore()
            self._budget -= monotonic() - began
            if self._budget <= 0 and not self._timeline.complete:
                self._draft().gave_up = True

    def _travel_on(self, ticket: int, journey: Journey) -> None:
        try:
            passing = next(journey)
        except StopIteration as arrival:
            with self._wake:
                if self._journey is journey:
                    self._journey = None
            self._note_frame(ticket, arrival.value, arrived=True)
        else:
            if passing and self._acknowledged and monotonic() >= self._progress_due:
                self._note_frame(ticket, passing, arrived=False)

    def _look_on(self, closeup: Iterator[Profile | None]) -> None:
        if profile := next(closeup):
            self._draft().closeup = profile
            with self._wake:
                if self._closeup is closeup:
                    self._closeup = None

    def _note_frame(self, ticket: int, machine: Machine, *, arrived: bool) -> None:
        news = self._draft()
        news.ticket, news.frame, news.arrived = ticket, machine.frame(), arrived
        self._progress_due = monotonic() + _PROGRESS_SECONDS

    def _note_extent(self) -> None:
        due = monotonic() >= self._extent_due or self._timeline.complete or not self._has_work()
        if due and self._timeline.known != self._known:
            self._draft().extent = self._timeline.extent()
            self._known, self._extent_due = self._timeline.known, monotonic() + _EXTENT_SECONDS

    def _draft(self) -> Report:
        self._news = self._news or Report()
        return self._news

    def _report(self) -> None:
        with self._wake:
            if not self._can_report():
                return
            news, self._news, self._acknowledged = self._news, None, False
        self.stepped.emit(news)
