"""How deep a search is, over a stretch of its steps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

_UNSEEN = 255


@dataclass(frozen=True, slots=True)
class Profile:
    """Sample i is the least and greatest depth over the `grain` steps after `start + i*grain`.

    A machine fills it in as it goes (`Machine.survey`).
    """

    start: int
    grain: int
    lows: bytearray
    highs: bytearray

    @staticmethod
    def blank(start: int, grain: int, samples: int) -> "Profile":
        return Profile(start, grain, bytearray([_UNSEEN]) * samples, bytearray(samples))

    @property
    def stop(self) -> int:
        return self.start + self.grain * len(self.lows)

    def copy(self) -> "Profile":
        return replace(self, lows=self.lows.copy(), highs=self.highs.copy())

    def stretched(self) -> "Profile":
        """As many samples over twice the steps."""
        wider = Profile.blank(self.start, self.grain * 2, len(self.lows))
        half = len(self.lows) // 2
        wider.lows[:half] = map(min, self.lows[::2], self.lows[1::2])
        wider.highs[:half] = map(max, self.highs[::2], self.highs[1::2])
        return wider

    def depths(self, edges: Sequence[int]) -> tuple[list[int], list[int]]:
        """The least and the greatest depths of the steps after each edge, up to the next.

        The edges must lie within the profile. Where nothing has been seen, both are 0.
        """
        stretches = pairwise(edge - self.start for edge in edges)
        cuts = [slice(after // self.grain, -(-last // self.grain)) for after, last in stretches]
        highs = [max(self.highs[cut] or [0]) for cut in cuts]
        lows = [min(self.lows[cut] or [0]) for cut in cuts]
        return [0 if low == _UNSEEN else low for low in lows], highs

    def stays_until(self, depth: int, step: int) -> int:
        """How far from `step` on the samples show no step shallower than `depth`."""
        index = max((step - self.start - 1) // self.grain, 0)
        while index < len(self.lows) and depth <= self.lows[index] != _UNSEEN:
            index += 1
        return max(step, self.start + index * self.grain)
