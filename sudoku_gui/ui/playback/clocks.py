"""What the player counts in: the steps of one search, or the digits placed in a race."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sudoku_gui.search.frame import Frame
from sudoku_gui.search.jumps import to_placed
from sudoku_gui.search.pacing import Pace
from sudoku_gui.search.race import placed_by_step, stored_step
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.playback.run import Run

# With more blanks than this, a search with no pruning takes hours.
_FEW_BLANKS = 12


class ClockLength(NamedTuple):
    """How far a clock goes."""

    known: int
    ended: bool
    # Both are None until there is a forecast. The rate is what this machine computes in a second.
    estimate: int | None = None
    rate: float | None = None


class SearchClock:
    """Goes by the steps of one search. With no run, it stands at 0."""

    def __init__(self, runs: list[Run], moved: Callable[[], object]) -> None:
        """`moved` is called whenever there is another moment to show."""
        self.runs, self._moved = runs, moved

    @property
    def frames(self) -> list[Frame]:
        return [run.frame for run in self.runs]

    @property
    def now(self) -> int:
        return self.runs[0].frame.number if self.runs else 0

    @property
    def seeking(self) -> bool:
        return any(run.seeking for run in self.runs)

    @property
    def passing(self) -> bool:
        """Whether the present moment is only on the way to another."""
        return any(run.passing for run in self.runs)

    @property
    def restoring(self) -> int | None:
        """The stored step whose moment is still being worked out, if there is one."""
        return None

    @property
    def length(self) -> ClockLength:
        run = self.runs[0]
        rate = run.forecast.rate if run.forecast else None
        return ClockLength(run.extent.known, bool(run.extent.end), run.estimate, rate)

    @property
    def pace(self) -> Pace:
        return self.runs[0].pace

    @property
    def explored_to(self) -> int:
        """How far running ahead has come, or END once there is no more to wait for."""
        run = self.runs[0]
        return END if run.extent.end or run.out_of_reach else run.extent.known

    def end_from(self, start: int) -> int:
        """Return the moment to which End leads from another."""
        return END

    def go_to(self, moment: int) -> None:
        for run in self.runs:
            run.go_to(moment)

    def restore(self, step: int) -> None:
        """Go to the moment that was stored as a step."""
        self.go_to(min(step, END))

    def halt(self) -> None:
        for run in self.runs:
            run.seek(None)

    def note_move(self) -> None:
        """Take in that a run has a new frame."""
        self._moved()


class RaceClock(SearchClock):
    """Goes by digits placed. A moment is shown only once every racer has reached it.

    A jump into what is not explored goes in short legs, so that it too is seen to move.
    """

    def __init__(self, runs: list[Run], moved: Callable[[], object]) -> None:
        super().__init__(runs, moved)
        self._frames = [run.frame for run in runs]
        # Where the jump under way began and ends, and the racers that are on its present leg.
        self._start = self._goal = 0
        self._moving: list[Run] = []
        self._passing = False
        self._restoring: int | None = None
        # The stored step, until it is reached or another is asked for. A pause must not lose it.
        self.unreached: int | None = None

    @property
    def frames(self) -> list[Frame]:
        return self._frames

    @property
    def now(self) -> int:
        return max(frame.counters.placed for frame in self._frames)

    @property
    def passing(self) -> bool:
        return self._passing

    @property
    def restoring(self) -> int | None:
        return self._restoring

    @property
    def stored_step(self) -> int:
        return self.unreached or stored_step(self._frames, self.now)

    @property
    def length(self) -> ClockLength:
        """The race up to where it is decided, or from there on that of its longest search."""
        if (decided := self._decided_at) is not None and self.now <= decided:
            return ClockLength(decided, ended=True)
        runs = self._contenders if decided is None and self._contenders else self.runs
        known = max(self.now, *(run.extent.placed for run in runs))
        longest = max(runs, key=lambda run: (not run.extent.end, _in_digits(run, run.pace.length)))
        if not (longest.estimate and longest.forecast):
            return ClockLength(known, bool(longest.extent.end))
        estimate, rate = (
            _in_digits(longest, it) for it in (longest.estimate, longest.forecast.rate)
        )
        return ClockLength(known, False, max(round(estimate), known), rate)

    @property
    def pace(self) -> Pace:
        length = self.length
        return Pace(0, length.estimate or length.known, length.ended)

    @property
    def explored_to(self) -> int:
        return min((it.extent.placed for it in self._contenders if not it.extent.end), default=END)

    def end_from(self, start: int) -> int:
        decided = self._decided_at
        return decided if decided is not None and start < decided else END

    def go_to(self, moment: int) -> None:
        self.come_back(None, moment)

    def come_back(self, step: int | None, moment: int) -> None:
        """Go to a moment whose stored step may be known, which is quicker than to restore that."""
        self._start, self._goal = self.now, moment
        self._begin_leg()
        self.unreached = step if self.seeking else None

    def restore(self, step: int) -> None:
        self._restoring = self.unreached = min(step, END)
        super().go_to(self._restoring)
        if not self.seeking:
            self.note_move()

    def halt(self) -> None:
        super().halt()
        self._passing, self._restoring = False, None

    def note_move(self) -> None:
        if self.seeking:
            return
        if (step := self._restoring) is not None:
            self._restoring = None
            # END would stop where the race is decided, and this moment may lie beyond that.
            moment = min(placed_by_step([run.frame for run in self.runs], step), END - 1)
            self.come_back(step, moment)
            if self.seeking:
                return
        else:
            pairs = zip(self.runs, self._frames, strict=True)
            self._frames = [run.frame if run in self._moving else frame for run, frame in pairs]
            # Before drawing, so that the threads work while the window is busy.
            self._begin_leg()
            self._passing = self.seeking
            if not self.seeking:
                self.unreached = None
        self._moved()

    @property
    def _contenders(self) -> list[Run]:
        """The racers whose ends have been found, or still may be."""
        return [run for run in self.runs if run.extent.end or not _is_hopeless(run)]

    @property
    def _decided_at(self) -> int | None:
        """The moment from which only racers that never finish are left, if there is one."""
        ended = self._contenders
        if not (0 < len(ended) < len(self.runs) and all(run.extent.end for run in ended)):
            return None
        return max(1, *(run.extent.placed for run in ended))

    def _begin_leg(self) -> None:
        goal = self.end_from(self._start) if self._goal == END else self._goal
        reach = (self._reach_of(run) for run in self.runs if not run.extent.end)
        count = min(goal, *reach, END)
        pairs = zip(self.runs, self._frames, strict=True)
        self._moving = [run for run, frame in pairs if not _stands_at(frame, count)]
        for run in self._moving:
            run.seek(partial(to_placed, count))

    def _reach_of(self, run: Run) -> int:
        """Return a moment that a racer can reach without keeping the window waiting."""
        leg = _in_digits(run, run.strategy.slice)
        return max(run.extent.placed, self.now + int(leg) + 1)


def _stands_at(frame: Frame, count: int) -> bool:
    if not count:
        return not frame.number
    return frame.counters.placed <= count if frame.finished else frame.counters.placed == count


def _is_hopeless(run: Run) -> bool:
    """Tell whether a racer will not finish. With no pruning, that needs no forecast."""
    return run.out_of_reach or (not run.strategy.prunes and run.frame.blanks > _FEW_BLANKS)


def _in_digits(run: Run, steps: float) -> float:
    """Turn steps into digits placed, as the search has spent them so far."""
    return steps * (run.extent.placed + 1) / (run.extent.known + 10)
