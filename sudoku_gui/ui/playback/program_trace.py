"""Fetches what a user's program was doing around a step, by having its run repeated."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.recording import Recording
from sudoku_gui.programs.source import Language
from sudoku_gui.programs.trace import Happening, Moment
from sudoku_gui.ui.kit.worker import Worker

# One repetition serves a stretch of so many steps. Near its edge, the next is fetched too.
_STRETCH, _EDGE, _MOST_STRETCHES = 24, 8, 4
# Writes that change nothing are no steps, and there may be any number of them.
_MOST_WRITES_IN_STEP = 24

# The moments of each step of a stretch, or nothing if the run could not be repeated.
_Traced = dict[int, list[Moment]]


class ProgramTrace(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.recording: Recording | None = None
        self._worker = Worker(self)
        self._stretches: dict[range, _Traced] = {}
        self._fetching: range | None = None
        self._wanted: list[range] = []

    def set_recording(self, recording: Recording | None) -> None:
        """Forget the last one. A recording that cannot be repeated is as good as none."""
        recording = recording if recording and recording.tracer else None
        if recording is not self.recording:
            self.want(None)
            self.recording, self._stretches = recording, {}

    def moments_at(self, step: int) -> Sequence[Moment] | None:
        """List the write that took a step, and what follows it until the next.

        None means that they are not here yet, and an empty list that they cannot be had.
        """
        traced = self._stretches.get(self._stretch_of(step))
        return None if traced is None else traced.get(step, [])

    def main_moment(self, step: int, moments: Sequence[Moment]) -> int:
        """Return the place of the moment that stands for a step: its write, or else its crash."""
        recording = self.recording
        if not (recording and recording.run.ending is Ending.CRASHED and step == recording.steps):
            return 0
        lines = [it.happening is Happening.LINE and it.calls[-1].line for it in moments]
        return max((at for at, line in enumerate(lines) if line == recording.run.line), default=0)

    def step_of(self, moment: Moment) -> int:
        assert self.recording
        steps = range(self.recording.steps + 1)
        return max(bisect_right(steps, moment.writes, key=self.recording.writes_at) - 1, 0)

    def want(self, step: int | None) -> None:
        """Fetch what lies around a step, and drop any work for another."""
        self._wanted = []
        if self.recording and step is not None:
            near = (min(max(step + by, 0), self.recording.steps) for by in (0, _EDGE, -_EDGE))
            self._wanted = list(map(self._stretch_of, near))
        self._fetch()

    def _stretch_of(self, step: int) -> range:
        """After the last step a program may never end, which must not spoil the steps before it."""
        last, first = self.recording.steps if self.recording else 0, step - step % _STRETCH
        return range(last, last + 1) if step == last else range(first, min(first + _STRETCH, last))

    def _fetch(self) -> None:
        missing = [steps for steps in self._wanted if steps not in self._stretches]
        is_urgent = bool(missing) and missing[0] == self._wanted[0] != self._fetching
        if self._fetching in missing and not is_urgent:
            return
        self._worker.cancel()
        self._fetching = steps = next(iter(missing), None)
        if self.recording and steps:
            self._worker.run_queued(partial(_traced, self.recording, steps), self._keep)

    def _keep(self, traced: _Traced) -> None:
        assert self._fetching
        self._stretches[self._fetching], self._fetching = traced, None
        if len(self._stretches) > _MOST_STRETCHES:
            del self._stretches[next(it for it in self._stretches if it not in self._wanted)]
        self._fetch()
        self.arrived.emit()


def is_same_moment(first: object, second: Moment) -> bool:
    """Compare two moments, of which one may have been traced without its variables."""

    def bare(moment: Moment) -> Moment:
        return moment._replace(calls=tuple(call._replace(variables=()) for call in moment.calls))

    if not isinstance(first, Moment) or first.happening is not second.happening:
        return False
    return bare(first) == bare(second)


def _traced(recording: Recording, steps: range, cancelled: Cancelled) -> _Traced:
    assert recording.tracer
    counts = {step: _counts_in(recording, step) for step in steps}
    has_lines = recording.run.language is Language.PYTHON
    wanted = {count for writes in counts.values() for count in (writes.start, *writes)}
    moments = recording.tracer(wanted, has_lines, cancelled)
    if moments is None:
        return {}
    by_count = defaultdict(list)
    for moment in moments:
        by_count[moment.writes].append(moment)
    traced = {}
    for step, writes in counts.items():
        found = [moment for count in writes or [writes.start] for moment in by_count[count]]
        if not (found and found[0].happening is Happening.WRITE):
            found.insert(0, Moment(writes.start, Happening.WRITE, ()))
        # To overwrite a digit is two steps, and what follows belongs to the second.
        traced[step] = found if writes else found[:1]
    return traced


def _counts_in(recording: Recording, step: int) -> range:
    """Return the counts of writes from a step until the next."""
    first = recording.writes_at(step)
    most = first + _MOST_WRITES_IN_STEP
    return range(
        first, min(recording.writes_at(step + 1), most) if step < recording.steps else most
    )
