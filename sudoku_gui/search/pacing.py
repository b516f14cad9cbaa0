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
_OPENING, _BEFORE_UNDO, _AFTER_UNDO, _ENDING = 30, 48, 30, 24
# The seconds between two changes of speed, when a course is worked out beforehand.
_TICK = 0.02


class _Seconds(NamedTuple):
    """The most time that goes on each part of a quick stretch."""

    speeding_up: float
    cruising: float
    slowing_down: float

    def times(self, share: float) -> "_Seconds":
        return _Seconds(*(seconds * share for seconds in self))


_TO_FIRST_UNDO = _Seconds(1, 1, 1)
_TO_END = _Seconds(12, 10, 3)


class Pace(NamedTuple):
    # The step of the first undo; 0 if there is none.
    first_undo: int
    length: int
    # Whether the search is known to end there. If not, there is no slowing down for it.
    exact: bool
    # The share of the usual time to take. Fewer steps are then slow, but they are as slow.
    time: float = 1

    def rate(self, step: float) -> float:
        """Return the steps a second with which to go on from a step."""
        opening, near_undo = _OPENING * self.time, self.first_undo - _BEFORE_UNDO * self.time
        if step < near_undo:
            return _rate(step, opening, near_undo, _TO_FIRST_UNDO.times(self.time))
        start = max(self.first_undo + _AFTER_UNDO * self.time, opening)
        seconds = _TO_END.times(self.time)
        if self.exact:
            return _rate(step, start, self.length - _ENDING * self.time, seconds)
        return _rate(step, start, self.length, seconds._replace(slowing_down=0))

    def course(self, seconds: float, moments: int) -> list[float]:
        """Tell the search in so many seconds: list how far it has come at even moments.

        The first is at step 0, and the last at the end.
        """
        usual = len(self._ticks()) * _TICK
        ticks = self._replace(time=min(seconds / usual, 1))._ticks()
        course = []
        for moment in range(moments - 1):
            tick, share = divmod(moment / (moments - 1) * (len(ticks) - 1), 1)
            before, after = ticks[int(tick) : int(tick) + 2]
            course.append(before + (after - before) * share)
        return [*course, self.length]

    def _ticks(self) -> list[float]:
        """List the steps that playing to the end passes through."""
        steps = [0.0]
        while len(steps) < 2 or steps[-1] < self.length:
            steps.append(min(steps[-1] + self.rate(steps[-1]) * _TICK * self.time, self.length))
        return steps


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


def _rate(step: float, start: float, stop: float, seconds: _Seconds) -> float:
    """Return the speed at a step of a quick stretch.

    A speed that grows with the distance covered grows exponentially with time.
    """
    cruise = max((stop - start) / seconds.cruising, SLOW)
    growth = log(cruise / SLOW)
    rate = min(SLOW + max(step - start, 0) * growth / seconds.speeding_up, cruise)
    if seconds.slowing_down:
        return min(SLOW + max(stop - step, 0) * growth / seconds.slowing_down, rate)
    return rate
