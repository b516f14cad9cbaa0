"""The stretch of steps that the timeline shows."""

from typing import NamedTuple

NARROWEST = 20


class Span(NamedTuple):
    start: int
    stop: int

    @property
    def steps(self) -> int:
        return max(self.stop - self.start, 1)

    def share(self, step: int) -> float:
        return (step - self.start) / self.steps

    def step_at(self, share: float) -> int:
        return self.start + round(min(max(share, 0), 1) * self.steps)

    def zoomed(self, factor: float, anchor: int, length: int) -> "Span":
        """`factor` times fewer steps, with `anchor` staying where it is."""
        steps = min(max(round(self.steps / factor), NARROWEST), length)
        return _within(anchor - round(self.share(anchor) * steps), steps, length)

    def showing(self, step: int, length: int) -> "Span":
        """Turn the page if the step is off it."""
        if self.start <= step <= self.stop:
            return self
        lead = self.steps // 10 if step > self.stop else self.steps - self.steps // 10
        return _within(step - lead, self.steps, length)


def _within(start: int, steps: int, length: int) -> Span:
    start = max(min(start, length - steps), 0)
    return Span(start, start + steps)
