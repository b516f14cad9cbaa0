"""How deep a search is during a stretch of its steps."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple


class Depths(NamedTuple):
    """A summary of the depths after each of some steps. A depth is a number of placed digits."""

    low: int
    high: int
    # The least depth up to the first full board, and from the last one on; 0 if there is none.
    # They tell which of the branches that end or begin in the stretch hold a solution.
    before_solution: int = 0
    after_solution: int = 0

    @property
    def has_solution(self) -> bool:
        return bool(self.before_solution or self.after_solution)


def merged(stretches: Sequence[Depths]) -> Depths:
    """Summarise consecutive stretches as one."""
    return merged_every(len(stretches), stretches)[0]


def merged_every(count: int, stretches: Sequence[Depths]) -> list[Depths]:
    """Summarise each so many consecutive stretches as one."""
    lows, highs = [each[0] for each in stretches], [each[1] for each in stretches]
    cuts = [slice(at, at + count) for at in range(0, len(stretches), count)]
    summaries = [Depths(min(lows[cut]), max(highs[cut])) for cut in cuts]
    # Only a stretch that is as deep as any can hold a full board.
    deepest = max(highs, default=0)
    for index, cut in enumerate(cuts):
        low, high, _before, _after = summaries[index]
        if high == deepest:
            _lows, _highs, befores, afters = zip(*stretches[cut], strict=True)
            if any(befores) or any(afters):
                reaches = _reach(lows[cut], befores), _reach(lows[cut][::-1], afters[::-1])
                summaries[index] = Depths(low, high, *reaches)
    return summaries


def _reach(lows: Sequence[int], to_solution: Sequence[int]) -> int:
    """Return the least depth on the way from the first stretch to the nearest solution."""
    on_the_way = accumulate(lows, min, initial=to_solution[0] or lows[0])
    return max(map(min, on_the_way, to_solution))
