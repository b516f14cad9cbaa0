"""The stretch of steps that the tree shows."""

from typing import NamedTuple

NARROWEST = 8


class Span(NamedTuple):
    """The steps after `start`, up to `stop`."""

    start: int
    stop: int

    @property
    def steps(self) -> int:
        return max(self.stop - self.start, 1)

    def holds(self, step: int) -> bool:
        return self.start <= step <= self.stop

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.stop <= self.stop

    def share(self, step: int) -> float:
        return (step - self.start) / self.steps

    def step_at(self, share: float) -> int:
        return self.start + round(min(max(share, 0), 1) * self.steps)

    def zoomed(self, factor: float, anchor: int, length: int) -> "Span":
        """Return `factor` times fewer steps, with `anchor` staying where it is."""
        steps = min(max(round(self.steps / factor), NARROWEST), length)
        return span_within(anchor - round(self.share(anchor) * steps), steps, length)

    def panned(self, share: float, length: int) -> "Span":
        return span_within(self.start + round(share * self.steps), self.steps, length)

    def showing(self, step: int, length: int) -> "Span":
        """Turn the page if the step is off it."""
        if self.holds(step):
            return self
        lead = self.steps // 10 if step > self.stop else self.steps - self.steps // 10 - 1
        return span_within(step - lead, self.steps, length)


def span_within(start: int, steps: int, length: int) -> Span:
    """Return a span of so many steps, moved if need be to lie within the search."""
    start = max(min(start, length - steps), 0)
    return Span(start, start + steps)
