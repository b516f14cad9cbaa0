"""A short way to the next digit: the few eliminations that some single needs, and that single.

The simplest technique that applies is used all over the board, again and again, until there are
singles. Each single is then traced back through the steps that it rests on, and the one that takes
the least effort is kept. So a way uses no harder technique than the position calls for.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Candidate, Deduction
from sudoku_gui.logic.finders import findings, simplest
from sudoku_gui.logic.nodes import group_of, live_nodes
from sudoku_gui.logic.scope import nodes_of, scope
from sudoku_gui.logic.steps import ELIMINATING, SINGLES, finder_of, is_pattern

# In links of a chain: the effort of taking in one more step.
_STEP_EFFORT = 4


@dataclass(frozen=True)
class Way:
    """Steps that eliminate, if any are needed, and then a single."""

    steps: tuple[Deduction, ...]

    @property
    def place(self) -> Candidate:
        place = self.steps[-1].place
        assert place
        return place

    @property
    def is_short(self) -> bool:
        """Whether it is one pattern and a single, which can be taken in at a glance."""
        return len(self.steps) <= 2 and not self.steps[0].inferences

    def stops(self) -> list[tuple[int, int | None]]:
        """List (step, link) for each link of each step, and (step, None) for its conclusion."""
        steps = enumerate(self.steps)
        return [(at, link) for at, step in steps for link in (*range(len(step.inferences)), None)]


class _Found(NamedTuple):
    """A step, with the nodes that earlier steps must have removed and those that it removes."""

    step: Deduction
    needs: int
    removes: int

    @property
    def effort(self) -> int:
        return _STEP_EFFORT + len(self.step.inferences) + sum(map(len, self.step.sets))


def way_to_digit(
    start: Candidates,
    unique: bool,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    whole_steps: bool = False,
) -> Way | None:
    """Find a short way to a digit; None if the techniques run out, or after a cancel.

    Each step eliminates only what the digit needs, unless `whole_steps` are asked for.
    """
    if single := simplest(SINGLES, start, unique):
        return Way((single,))
    found: list[_Found] = []
    now, live = start, live_nodes(start)
    while not (singles := list(findings(SINGLES, now, unique))):
        if cancelled() or not (more := _simplest_steps(now, live, unique)):
            return None
        found += more
        for each in more:
            now = now.after(each.step)
    gone = live & ~live_nodes(now)
    widened = cache(lambda index: _widened(found[index], start))
    ways = []
    for single in singles:
        needs = scope(single) & gone
        steps = _fewest([*map(widened, _leading_to(needs, found))], needs)
        ways.append([*steps, _Found(single, needs, 0)])
    best = min(ways, key=lambda way: sum(each.effort for each in way))
    return Way(tuple(_retold(best, start, whole_steps)))


def _simplest_steps(now: Candidates, live_at_start: int, unique: bool) -> list[_Found]:
    """List the uses of the simplest technique that has any, but for those that others spoil."""
    gone, removed = live_at_start & ~live_nodes(now), 0
    steps = []
    for finder in ELIMINATING:
        for step in findings([finder], now, unique):
            if not (looked_at := scope(step)) & removed:
                steps.append(_Found(step, looked_at & gone, nodes_of(step.eliminate)))
                removed |= steps[-1].removes
        if steps:
            break
    return steps


def _leading_to(needs: int, found: Sequence[_Found]) -> list[int]:
    """Return the indices of the steps that remove these nodes, and of all that those rest on."""
    indices = []
    for index in reversed(range(len(found))):
        if found[index].removes & needs:
            indices.append(index)
            needs |= found[index].needs
    return indices[::-1]


def _widened(found: _Found, start: Candidates) -> _Found:
    """Give a pattern the eliminations that other steps had made before it, which may spare them."""
    step = found.step
    if not is_pattern(step.technique) or step.masks == start.masks:
        return found
    wider = start.after(replace(step, eliminate=group_of(found.needs)))
    for other in finder_of(step.technique).find(wider):
        same_pattern = replace(other, eliminate=step.eliminate, masks=step.masks) == step
        if same_pattern and set(step.eliminate) <= set(other.eliminate):
            return _Found(other, found.needs, nodes_of(other.eliminate))
    return found


def _fewest(steps: list[_Found], needs: int) -> list[_Found]:
    """Drop each step in turn, the hardest first, if the rest still remove the nodes."""
    for spare in sorted(steps, key=lambda each: each.effort)[::-1]:
        rest, removed = [each for each in steps if each is not spare], 0
        for each in rest:
            if not each.needs & ~removed:
                removed |= each.removes
        if not needs & ~removed:
            steps = rest
    return steps


def _retold(way: Sequence[_Found], now: Candidates, whole_steps: bool) -> Iterator[Deduction]:
    """Yield the steps as they are when taken from the start, with no others in between."""
    *steps, (single, wanted, _removes) = way
    for each in steps:
        wanted |= each.needs
    for step, _needs, removes in steps:
        nodes = removes & live_nodes(now) & (removes if whole_steps else wanted)
        retold = replace(step, eliminate=group_of(nodes), masks=now.masks)
        yield retold
        now = now.after(retold)
    again = findings([finder_of(single.technique)], now, unique=False)
    yield next(each for each in again if (each.place, each.units) == (single.place, single.units))
