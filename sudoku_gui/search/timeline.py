"""Any step of a search, at any time, without storing the steps.

A scout runs ahead and leaves a bounded number of checkpoints. To reach a step, backwards too, a
cursor is restored from the checkpoint before it and advanced. All work comes in short slices:
the methods that may take long are generators, and to cancel one is to drop it.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame, Outcome
from sudoku_gui.search.machine import Machine
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.step import Kind
from sudoku_gui.search.strategies import Strategy

END = 2**62
_SAMPLES_PER_CHECKPOINT = 8
# Between two dead ends the search goes up, then down, and spends at most ten steps on a level.
_DEAD_END_GAP = 2 * 81 * 10

# After each slice it yields a machine worth showing as progress, or None. It returns the last.
Seek = Generator[Machine | None, None, Machine]


class Extent(NamedTuple):
    """What the scout has learnt."""

    known: int
    # The last frame of the search, once the scout has reached it.
    end: Frame | None
    profile: Profile


class Timeline:
    def __init__(self, strategy: Strategy, puzzle: Grid, capacity: int = 1024) -> None:
        self._slice = strategy.slice
        self._ahead, self._cursor, self._detailer = (strategy.start(puzzle) for _ in range(3))
        self._checkpoints = [self._ahead.frame()]
        grain = max(self._slice // 2 // _SAMPLES_PER_CHECKPOINT, 1)
        self._profile = Profile.blank(0, grain, capacity * _SAMPLES_PER_CHECKPOINT)

    @property
    def complete(self) -> bool:
        return self._ahead.outcome() is not Outcome.RUNNING

    @property
    def known(self) -> int:
        """How many steps the search is known to have."""
        steps: int = self._ahead.step
        return steps

    def extent(self) -> Extent:
        end = self._ahead.frame() if self.complete else None
        return Extent(self.known, end, self._profile.copy())

    def explore(self) -> None:
        """Run ahead by one slice."""
        due = len(self._checkpoints) * self._spacing
        self._ahead.survey(min(self._slice, due - self._ahead.step), self._profile)
        if self._ahead.step == due:
            self._checkpoints.append(self._ahead.frame())
        if self._ahead.step == self._profile.stop:
            self._checkpoints = self._checkpoints[::2]
            self._profile = self._profile.stretched()

    def to_step(self, step: int) -> Seek:
        """Go to a step, or to the end if that comes first."""
        while self._ahead.step < step and not self.complete:
            self.explore()
            yield self._ahead if self._ahead.step < step and not self.complete else None
        yield from self._replay(self._cursor, min(step, self._ahead.step))
        return self._cursor

    def to_next_dead_end(self, step: int) -> Seek:
        """Or stay at `step`, if there is none."""
        yield from _quietly(self.to_step(step))
        return (yield from self.to_step(next(self._dead_ends(_DEAD_END_GAP), step)))

    def to_previous_dead_end(self, step: int) -> Seek:
        """Or stay at `step`, if there is none."""
        yield from _quietly(self.to_step(max(step - 1 - _DEAD_END_GAP, 0)))
        earlier = self._dead_ends(step - 1 - self._cursor.step)
        return (yield from self.to_step(max(earlier, default=step)))

    def past_branch(self, step: int) -> Seek:
        """Go to the undo of the last digit on the path at `step`, or to the end if it stays."""
        cursor = self._cursor
        yield from _quietly(self.to_step(step))
        depth = cursor.depth
        while cursor.depth >= depth and cursor.outcome() is Outcome.RUNNING:
            yield cursor if cursor.step > step else None
            cursor.advance(self._slice, depth)
            safe = min(self._profile.stays_until(depth, cursor.step), self._ahead.step)
            yield from _quietly(self.to_step(max(safe, cursor.step)))
        return cursor

    def zoom(self, start: int, stop: int, samples: int) -> Iterator[Profile | None]:
        """Replay a known stretch for a finer profile of it, which is the last thing yielded."""
        start, stop = min(start, self._ahead.step), min(stop, self._ahead.step)
        grain = max((stop - start) // samples, 1)
        profile = Profile.blank(start, grain, (stop - start) // grain + 1)
        yield from self._replay(self._detailer, start)
        while self._detailer.step < stop:
            self._detailer.survey(min(self._slice, stop - self._detailer.step), profile)
            yield None
        yield profile

    @property
    def _spacing(self) -> int:
        return self._profile.grain * _SAMPLES_PER_CHECKPOINT

    def _replay(self, machine: Machine, step: int) -> Iterator[None]:
        checkpoint = self._checkpoints[step // self._spacing]
        if not checkpoint.number <= machine.step <= step:
            machine.restore(checkpoint)
        while machine.step < step:
            machine.advance(min(self._slice, step - machine.step))
            yield None

    def _dead_ends(self, steps: int) -> Iterator[int]:
        """Walk the cursor on, yielding each step that is the first undo after a place."""
        cursor = self._cursor
        stack = cursor.frame().stack
        # Since the last place there has been no undo if the deepest level has had none.
        placed = cursor.depth > 0 and not stack.options[-1] & ((1 << stack.tried[-1]) - 1)
        for _ in range(steps):
            cursor.advance(1)
            if cursor.kind == Kind.UNDO and placed:
                yield cursor.step
            if cursor.kind in (Kind.PLACE, Kind.UNDO):
                placed = cursor.kind == Kind.PLACE


def _quietly(seek: Seek) -> Iterator[None]:
    """A leg of a journey whose frames would only flicker."""
    return (None for _ in seek)
