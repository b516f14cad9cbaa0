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
    lows, highs, befores, afters = zip(*stretches, strict=True)
    if not (any(befores) or any(afters)):
        return Depths(min(lows), max(highs))
    return Depths(min(lows), max(highs), _reach(lows, befores), _reach(lows[::-1], afters[::-1]))


def _reach(lows: Sequence[int], to_solution: Sequence[int]) -> int:
    """Return the least depth on the way from the first stretch to the nearest solution."""
    on_the_way = accumulate(lows, min, initial=to_solution[0] or lows[0])
    return max(map(min, on_the_way, to_solution))
