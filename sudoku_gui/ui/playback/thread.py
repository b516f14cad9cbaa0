"""The QThread in which a search runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from math import inf
from threading import Condition
from time import monotonic, perf_counter, sleep, thread_time
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.estimate import estimate_totals
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.protocol import Search
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Extent, Seek, Sliced, Timeline

SeekPlan = Callable[[Timeline], Seek]
Query = Callable[[Timeline], Sliced[Any]]

# How long to run ahead: usually, and if the estimate says that the end will be reached by then.
RUN_AHEAD_SECONDS = 8.0
REACH_SECONDS = 60.0
# A search that ends sooner than this needs no estimate. It is also the time over which the
# speed is measured.
_ESTIMATE_AFTER_SECONDS = 1.5
# A growing tree asks without end, so running ahead gets this much time for each second of queries.
# They may use a little before it is earned.
_AHEAD_PER_QUERY, _QUERY_SECONDS = 5, 0.02
_BURST_SECONDS = _REST_SECONDS = 0.0004
_PROGRESS_SECONDS = 0.011
_EXTENT_SECONDS = 0.1


@dataclass(frozen=True)
class Forecast:
    """What is expected of a search whose end has not been reached."""

    steps: int
    # How many steps a second this machine computes.
    rate: float
    # Whether running ahead has stopped, or will stop, short of the end.
    out_of_reach: bool


@dataclass
class Report:
    """What is new since the last one. It is an object because Qt's signals cut ints to 32 bits."""

    # The request that `frame` answers, and whether it is the destination or only on the way.
    request: int = 0
    frame: Frame | None = None
    arrived: bool = False
    extent: Extent | None = None
    forecast: Forecast | None = None
    # Calls that hand over the results of queries, to be made on the GUI thread.
    answers: list[Callable[[], object]] = field(default_factory=list)


class SolverThread(QThread):
    """Works in slices of a few milliseconds: on a seek, else on queries and running ahead.

    It is steered through a condition, since a queued slot would never reach a busy thread. It
    reports only once its last report is acknowledged, so it cannot flood the window.
    """

    stepped = Signal(object)
    failed = Signal(object)

    def __init__(self, strategy: Strategy, puzzle: Grid, parent: QObject) -> None:
        super().__init__(parent)
        self._timeline = Timeline(partial(strategy.start, puzzle), strategy.slice)
        self._wake = Condition()
        # Set by the GUI thread, under `_wake`. A generator does no work until it is stepped.
        self._stopping = False
        self._acknowledged = True
        self._request = 0
        self._seek: Seek | None = None
        self._queries: dict[str, tuple[Sliced[Any], Callable[[Any], object]]] = {}
        # This thread's own.
        self._running_ahead: Sliced[None] | None = self._run_ahead(strategy, puzzle)
        self._owed_seconds = 0.0
        self._unsent: Report | None = None
        self._known: int | None = None
        self._progress_due = self._extent_due = 0.0

    def seek(self, request: int, plan: SeekPlan | None) -> None:
        """Drop the seek under way, and start on this one if there is one."""
        with self._wake:
            self._request, self._seek = request, plan(self._timeline) if plan else None
            self._wake.notify()

    def ask(self, topic: str, query: Query, done: Callable[[Any], object]) -> None:
        """Start on a query, in place of any on the same topic. They take turns, latest first."""
        with self._wake:
            self._queries.pop(topic, None)
            self._queries[topic] = query(self._timeline), done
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
            while self._wait_for_work():
                self._work()
                self._note_extent()
                self._report()
        except Exception as error:
            self.failed.emit(error)
        finally:
            # They refer back to this thread, and would keep its checkpoints until a collection.
            self._running_ahead, self._unsent = None, None
            self._queries.clear()

    def _wait_for_work(self) -> bool:
        with self._wake:
            self._wake.wait_for(lambda: self._stopping or self._has_work() or self._can_report())
            return not self._stopping

    def _has_work(self) -> bool:
        return bool(self._seek or self._queries or self._running_ahead)

    def _can_report(self) -> bool:
        return self._acknowledged and self._unsent is not None

    def _work(self) -> None:
        with self._wake:
            request, seek = self._request, self._seek
            query = next(reversed(self._queries.items()), None)
        if seek:
            self._continue_seek(request, seek)
        elif query and not (self._running_ahead and self._owed_seconds > 0):
            began = monotonic()
            self._continue_query(query[0], *query[1])
            self._owed_seconds += (monotonic() - began) * _AHEAD_PER_QUERY
        elif self._running_ahead:
            began = monotonic()
            try:
                next(self._running_ahead)
            except StopIteration:
                self._running_ahead = None
            self._owed_seconds = max(self._owed_seconds - (monotonic() - began), -_QUERY_SECONDS)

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

    def _continue_query(self, topic: str, work: Sliced[Any], done: Callable[[Any], object]) -> None:
        """Work for a moment, then rest for one.

        A query's slices are so short that it takes the GIL back before a waiting GUI thread has
        woken, and without the rests it could keep the window waiting for a quarter of a second.
        """
        due = perf_counter() + _BURST_SECONDS
        try:
            while perf_counter() < due:
                next(work)
            with self._wake:
                # It goes behind the others, or a growing tree's queries would starve the oldest.
                self._queries = {topic: self._queries.pop(topic), **self._queries}
            sleep(_REST_SECONDS)
        except StopIteration as end:
            self._draft().answers.append(partial(done, end.value))
            with self._wake:
                if self._queries[topic][0] is work:
                    del self._queries[topic]

    def _run_ahead(self, strategy: Strategy, puzzle: Grid) -> Sliced[None]:
        """Explore a little, estimate the rest, then explore for as long as that seems useful."""
        rate = yield from self._explore_for(
            _ESTIMATE_AFTER_SECONDS if strategy.may_be_endless else inf
        )
        if self._timeline.complete:
            return
        steps = (yield from estimate_totals(strategy, puzzle)).steps
        out_of_reach = steps > rate * REACH_SECONDS
        self._draft().forecast = Forecast(steps, rate, out_of_reach)
        yield from self._explore_for(RUN_AHEAD_SECONDS if out_of_reach else REACH_SECONDS)
        if not self._timeline.complete:
            self._draft().forecast = Forecast(steps, rate, out_of_reach=True)

    def _explore_for(self, budget: float) -> Sliced[float]:
        """Spend so many seconds of processor time on exploring, and return its steps a second."""
        steps, seconds = 0, 0.0
        while seconds < budget and not self._timeline.complete:
            known, began = self._timeline.known, thread_time()
            self._timeline.explore()
            steps += self._timeline.known - known
            seconds += thread_time() - began
            yield None
        return steps / max(seconds, budget)

    def _note_frame(self, request: int, search: Search, *, arrived: bool) -> None:
        report = self._draft()
        report.request, report.frame, report.arrived = request, search.frame(), arrived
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
