"""How deep a search is, sample by sample, over a stretch of its steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_gui.search.depths import Depths, merged_every
from sudoku_gui.search.frame import Frame


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    """Sample i is of the `grain` steps after `start + i*grain`. The last one ends at `stop`."""

    start: int
    stop: int
    grain: int
    samples: Sequence[Depths]

    def edge(self, index: int) -> int:
        """Return the step before a sample."""
        return min(self.start + index * self.grain, self.stop)

    def edges(self) -> list[int]:
        """List the step before each sample, and then the last step."""
        return [*range(self.start, self.stop, self.grain), self.stop]

    def covers(self, start: int, stop: int) -> bool:
        return self.start <= start and stop <= self.stop

    def part(self, start: int, stop: int, factor: int) -> "Profile":
        """Merge each `factor` samples into one, and keep those that touch `start` to `stop`."""
        grain = self.grain * factor
        first = max(start - self.start, 0) // grain * factor
        last = min(-((self.start - stop) // grain) * factor, len(self.samples))
        samples = self.samples[first:last]
        if factor > 1:
            samples = merged_every(factor, samples)
        return Profile(self.edge(first), self.edge(last), grain, samples)

    def seen_by(self, frame: Frame) -> "Profile":
        """Keep the samples that hold no step after a frame's."""
        if frame.finished:
            return self
        count = max(min(frame.number, self.stop) - self.start, 0) // self.grain
        return Profile(self.start, self.edge(count), self.grain, self.samples[:count])

    def continued(self, longer: "Profile") -> "Profile":
        """Bring a merged profile up to the end of a finer and longer one with the same start."""
        kept = self.samples[:-1]
        rest = longer.part(self.edge(len(kept)), longer.stop, self.grain // longer.grain)
        return Profile(self.start, longer.stop, self.grain, [*kept, *rest.samples])


NO_STEPS = Profile(0, 0, 1, ())
