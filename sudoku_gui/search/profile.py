"""How deep a search is, over a stretch of its steps."""

from dataclasses import dataclass, replace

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

    def depths(self, first: int, last: int) -> tuple[int, int] | None:
        """The least and greatest depth of the samples that hold these steps, if any is seen."""
        samples = slice(max(self._index(first), 0), max(self._index(last) + 1, 0))
        low = min(self.lows[samples], default=_UNSEEN)
        return None if low == _UNSEEN else (low, max(self.highs[samples]))

    def stays_until(self, depth: int, step: int) -> int:
        """How far from `step` on the samples show no step shallower than `depth`."""
        index = max(self._index(step), 0)
        while index < len(self.lows) and depth <= self.lows[index] != _UNSEEN:
            index += 1
        return max(step, self.start + index * self.grain)

    def _index(self, step: int) -> int:
        return (step - self.start - 1) // self.grain
