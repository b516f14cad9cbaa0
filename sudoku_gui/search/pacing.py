"""The speed of Auto, which tells a search of any length in under a minute.

The opening, the first dead end and the last digits go slowly. Between them the speed rises to a
cruise and falls again. It depends on the step alone, so pausing and jumping cannot upset it.
"""

from math import log
from typing import NamedTuple

from sudoku_gui.search.protocol import Search

# Steps a second at which each can be followed.
SLOW = 6
# How many steps are slow: at the start, up to the first undo, after it, and at the end.
_OPENING, _BEFORE_UNDO, _AFTER_UNDO, _ENDING = 30, 48, 6, 24


class _Seconds(NamedTuple):
    """The most time that goes on each part of a quick stretch."""

    speeding_up: float
    cruising: float
    slowing_down: float


_TO_FIRST_UNDO = _Seconds(1, 1, 1)
_TO_END = _Seconds(12, 10, 3)


class Pace(NamedTuple):
    # The step of the first undo; 0 if there is none.
    first_undo: int
    length: int
    # Whether the search is known to end there. If not, there is no slowing down for it.
    exact: bool

    def rate(self, step: int) -> float:
        """Return the steps a second with which to go on from a step."""
        if step < self.first_undo - _BEFORE_UNDO:
            return _rate(step, _OPENING, self.first_undo - _BEFORE_UNDO, _TO_FIRST_UNDO)
        start = max(self.first_undo + _AFTER_UNDO, _OPENING)
        if self.exact:
            return _rate(step, start, self.length - _ENDING, _TO_END)
        return _rate(step, start, self.length, _TO_END._replace(slowing_down=0))


def first_undo(search: Search) -> int:
    """Run a new search to its first undo, and return that step, or 0 if there is none.

    That is quick: until then it only goes down, and spends at most ten steps on a level.
    """
    deepest = 0
    while not search.finished:
        depth = search.advance(1)[0].low
        if depth < deepest:
            return search.step
        deepest = depth
    return 0


def _rate(step: int, start: int, stop: int, seconds: _Seconds) -> float:
    """Return the speed at a step of a quick stretch.

    A speed that grows with the distance covered grows exponentially with time.
    """
    cruise = max((stop - start) / seconds.cruising, SLOW)
    growth = log(cruise / SLOW)
    rate = min(SLOW + max(step - start, 0) * growth / seconds.speeding_up, cruise)
    if seconds.slowing_down:
        return min(SLOW + max(stop - step, 0) * growth / seconds.slowing_down, rate)
    return rate
