"""Any step of a search, at any time, without storing the steps.

One instance of the search runs ahead and leaves a bounded number of checkpoints. To reach a step,
backwards too, another is restored from the checkpoint before it and advanced. All work comes in
short slices: whatever may take long is a generator, and to cancel it is to drop it.
"""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple, TypeVar

from sudoku_gui.search.depths import Depths, merged, merged_every
from sudoku_gui.search.frame import Counters, Frame
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.protocol import Search

END = 2**62
_SAMPLES_PER_CHECKPOINT, _SAMPLES_PER_SLICE = 8, 256

Result = TypeVar("Result")
# Work that yields after each slice, and returns its result.
Sliced = Generator[None, None, Result]
# After each slice it yields a search worth showing as progress, or None. It returns the last.
Seek = Generator[Search | None, None, Search]


def finish(work: Generator[object, None, Result]) -> Result:
    """Do all of some sliced work at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result


def finish_unless(cancelled: Callable[[], bool], work: Sliced[Result]) -> Result | None:
    """Do sliced work, or return None as soon as it is cancelled."""
    while not cancelled():
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
    return None


class Extent(NamedTuple):
    """What running ahead has found."""

    # The last frame of the search, once that is reached.
    end: Frame | None
    profile: Profile

    @property
    def known(self) -> int:
        return self.profile.stop


class _Kept(NamedTuple):
    checkpoint: object
    counters: Counters


class Timeline:
    def __init__(self, start: Callable[[], Search], slice_steps: int, capacity: int = 1024) -> None:
        """`start` makes an instance of the search, and `capacity` bounds the checkpoints."""
        self.start, self.slice_steps, self._capacity = start, slice_steps, capacity
        self._ahead, self.cursor = start(), start()
        self._grain = max(slice_steps // 2 // _SAMPLES_PER_CHECKPOINT, 1)
        self._samples: list[Depths] = []
        self._kept: list[_Kept] = []
        self._keep_checkpoint()

    @property
    def complete(self) -> bool:
        return self._ahead.finished

    @property
    def known(self) -> int:
        """How many steps the search is known to have."""
        return self._ahead.step

    def extent(self) -> Extent:
        end = self._ahead.frame() if self.complete else None
        return Extent(end, Profile(0, self.known, self._grain, tuple(self._samples)))

    def explore(self, limit: int = END) -> None:
        """Run ahead by one slice, but not past step `limit`."""
        limit = min(limit, self.known + self.slice_steps)
        while self.known < limit and not self.complete:
            begun = self.known % self._grain
            if begun or limit - self.known < self._grain:
                # The rest of a sample, or a part of one.
                parts = self._ahead.advance(min(self._grain - begun, limit - self.known))
                self._samples.append(merged([self._samples.pop(), *parts] if begun else parts))
            else:
                stop = min(limit, (self.known // self._spacing + 1) * self._spacing)
                self._samples += self._ahead.advance(
                    self._grain, (stop - self.known) // self._grain
                )
            if self.known % self._spacing == 0:
                self._keep_checkpoint()

    def to_step(self, step: int) -> Seek:
        """Go to a step, or to the end if that comes first."""
        while self.known < step and not self.complete:
            self.explore(step)
            yield self._ahead if self.known < step and not self.complete else None
        if self.known <= step:
            return self._ahead
        yield from self.replay(self.cursor, step)
        return self.cursor

    def replay(self, search: Search, step: int) -> Iterator[None]:
        """Bring an instance of the search to a step that is known."""
        index = step // self._spacing
        if not index * self._spacing <= search.step <= step:
            search.restore(self._kept[index].checkpoint)
        while search.step < step:
            search.advance(min(self.slice_steps, step - search.step))
            yield None

    def step_before(
        self, reached: Callable[[Counters], bool]
    ) -> Generator[Search, None, int | None]:
        """Return a step shortly before the counters first pass a test, or None if they never do."""
        while not reached(self._ahead.frame().counters):
            if self.complete:
                return None
            self.explore()
            yield self._ahead
        index = bisect_left(self._kept, True, key=lambda kept: reached(kept.counters))
        return max(index - 1, 0) * self._spacing

    def sample_end(self, step: int) -> int:
        """Return the last step of the sample that follows a step."""
        return (step // self._grain + 1) * self._grain

    def stays_until(self, depth: int, step: int) -> int:
        """Return how far from `step` the samples show no step shallower than `depth`."""
        index = step // self._grain
        while index < len(self._samples) and self._samples[index].low >= depth:
            index += 1
        return max(step, min(index * self._grain, self.known))

    def profile(self, start: int, stop: int, grain: int) -> Sliced[Profile]:
        """Replay a known stretch, for a finer profile of it than running ahead keeps."""
        stop = min(stop, self.known)
        start = min(start, stop) // grain * grain
        search = self.start()
        samples: list[Depths] = []
        yield from self.replay(search, start)
        while search.step < stop:
            if whole := min(min(self.slice_steps, stop - search.step) // grain, _SAMPLES_PER_SLICE):
                samples += search.advance(grain, whole)
                yield None
            else:
                samples.append((yield from self._sample(search, min(search.step + grain, stop))))
        return Profile(start, stop, grain, samples)

    def _sample(self, search: Search, stop: int) -> Sliced[Depths]:
        """Take a sample of any length."""
        parts = []
        while search.step < stop:
            parts += search.advance(min(self.slice_steps, stop - search.step))
            yield None
        return merged(parts)

    @property
    def _spacing(self) -> int:
        return self._grain * _SAMPLES_PER_CHECKPOINT

    def _keep_checkpoint(self) -> None:
        """Keep the step that running ahead has reached. When full, keep half as many."""
        self._kept.append(_Kept(self._ahead.checkpoint(), self._ahead.frame().counters))
        if len(self._kept) > self._capacity:
            self._samples = merged_every(2, self._samples)
            self._kept = self._kept[::2]
            self._grain *= 2
