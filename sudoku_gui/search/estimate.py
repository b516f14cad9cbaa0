"""Where a search will end and roughly when, without running it.

The verdict solver tells, level by level, which option is the first with a solution under it. That
is the path that the strategy will keep. Each earlier option is a dead branch, whose steps are
estimated by random probes.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from sudoku_gui.puzzle.geometry import DIGITS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT, count_solutions, solutions
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.machine import Machine
from sudoku_gui.search.probe import Probe
from sudoku_gui.search.recipe import CellOrder
from sudoku_gui.search.strategies import STRATEGIES, Strategy
from sudoku_gui.search.timeline import Sliced, finish_unless

_FEWEST_BATCHES, _MOST_BATCHES = 4, 50
_LARGEST_BATCH = 2000
# A branch is probed until its standard error is this share of all the steps so far.
_TOLERANCE, _ROUGH_TOLERANCE = 0.03, 0.2
# How far a search is run while someone waits, in slices: to its end, and to a step that is given.
_TO_THE_END, _TO_A_STEP = 20_000, 1_000_000
# After a change of strategy, a search is counted for so many slices, and then estimated.
COUNTED_SLICES = 300


class Totals(NamedTuple):
    """How long a whole search is. With no pruning the numbers pass 64 bits."""

    steps: int
    placed: int
    exact: bool


def reached_solution(strategy: Strategy, puzzle: Grid) -> Grid | None:
    """Return the first solution that a strategy reaches, or None if there is none."""
    if not count_solutions(puzzle, 1):
        return None
    board = puzzle
    for _dead, _option, after in _solution_path(_probe(strategy, puzzle), puzzle):
        board = after
    return board


def solutions_for(puzzle: Grid, strategy: Strategy) -> list[Grid]:
    """List up to COUNT_LIMIT solutions, beginning with the one that the strategy reaches."""
    found = solutions(puzzle, COUNT_LIMIT)
    if len(found) > 1 and (reached := reached_solution(strategy, puzzle)):
        return [reached, *(other for other in found if other != reached)][:COUNT_LIMIT]
    return found


def estimate_totals(
    strategy: Strategy, puzzle: Grid, slices: int = 1, *, rough: bool = False
) -> Sliced[Totals]:
    """Count a search that ends within so many slices, and estimate any other, always alike.

    A `rough` estimate takes far fewer probes, and is good enough for a log scale.
    """
    if not (strategy.prunes or puzzle.clashes()):
        return unpruned_totals(strategy, puzzle)
    machine = strategy.start(puzzle)
    machine.advance(strategy.slice)
    if machine.finished:
        return totals_at(machine.frame())
    steps, placed = yield from _probe_whole(strategy, puzzle, rough)
    # With room for an estimate that is too high.
    for _slice in range(1, slices if steps < 2 * slices * strategy.slice else 0):
        machine.advance(strategy.slice)
        if machine.finished:
            return totals_at(machine.frame())
        yield None
    run = totals_at(machine.frame())
    return Totals(max(round(steps), run.steps + 1), max(round(placed), run.placed), exact=False)


def totals_of_both(
    before: Strategy, now: Strategy, puzzle: Grid, cancelled: Callable[[], bool]
) -> tuple[Totals, Totals] | None:
    """Count or estimate the searches before and after a change, unless that is cancelled."""
    old, new = (
        finish_unless(cancelled, estimate_totals(it, puzzle, COUNTED_SLICES))
        for it in (before, now)
    )
    return (old, new) if old and new else None


def _probe_whole(strategy: Strategy, puzzle: Grid, rough: bool) -> Sliced[tuple[float, float]]:
    """Return the likely steps and digits placed of a whole search."""
    probe = _probe(strategy, puzzle)
    batch = min(max(strategy.slice // 64, 1), _LARGEST_BATCH)
    if rough:
        # Filling the loosest cell first makes a tree so even that very few probes will do.
        loosest = strategy.recipe and strategy.recipe.cells is CellOrder.MOST
        batch = max(batch // (128 if loosest and not strategy.looks_ahead else 4), 1)
    below = partial(_probe_below, probe, batch, _ROUGH_TOLERANCE if rough else _TOLERANCE)
    steps = placed = 0.0
    if strategy.all_solutions or not count_solutions(puzzle, 1):
        steps, placed = yield from below(steps)
    else:
        for dead, rank, _after in _solution_path(probe, puzzle):
            # Ranks count from 0, so `rank` options came before: the dead and the misfits.
            rejects = rank - len(dead) if strategy.rejects_digits else 0
            # A place and an undo for each dead option, and a place for this one.
            steps += rejects + 2 * len(dead) + 1
            placed += len(dead) + 1
            for earlier in dead:
                probe.descend(earlier)
                more_steps, more_placed = yield from below(steps)
                steps, placed = steps + more_steps, placed + more_placed
                probe.ascend()
            yield None
    return steps, placed


def is_out_of_reach(strategy: Strategy, steps: int, *, to_the_end: bool) -> bool:
    """Tell whether so many steps would take too long to wait for."""
    return steps > (_TO_THE_END if to_the_end else _TO_A_STEP) * strategy.slice


def totals_at(frame: Frame) -> Totals:
    return Totals(frame.number, frame.counters.placed, exact=frame.finished)


def unpruned_totals(strategy: Strategy, puzzle: Grid) -> Totals:
    """Count a search that does not prune. Every branch of its tree is full, so the sum is exact."""
    boards = boards_checked(strategy, puzzle)
    # It counts like an odometer. The last cell turns for every board, the one before for every
    # ninth, and so on.
    blanks = puzzle.count(0)
    placed = sum(-(-boards // len(DIGITS) ** level) for level in range(blanks))
    solved = not strategy.all_solutions and count_solutions(puzzle, 1) > 0
    # A board takes a step of its own, unless the search ends on it.
    undone = placed - blanks * solved
    return Totals(placed + undone + boards - solved, placed, exact=True)


def boards_checked(strategy: Strategy, puzzle: Grid) -> int:
    """Count the full boards that a search with no pruning checks, the last one included."""
    recipe, boards = strategy.recipe, 0
    assert recipe
    solution = None if strategy.all_solutions else reached_solution(strategy, puzzle)
    for cell in recipe.blanks_of(puzzle):
        last = recipe.digit_list.index(solution[cell]) if solution else len(DIGITS) - 1
        boards = boards * len(DIGITS) + last
    return boards + 1


def quickest_strategy(like: Strategy, puzzle: Grid, most_slices: float) -> Sliced[Strategy | None]:
    """Find the named strategy that should end soonest, if one should within so many slices."""
    slices = {}
    for other in STRATEGIES.values():
        if other.name != like.name:
            other = other._replace(all_solutions=like.all_solutions)
            slices[other] = (yield from estimate_totals(other, puzzle)).steps / other.slice
    quickest = min(slices, key=slices.__getitem__)
    return quickest if slices[quickest] <= most_slices else None


def _probe(strategy: Strategy, puzzle: Grid) -> Probe:
    machine = strategy.start(puzzle)
    assert isinstance(machine, Machine), "a recording cannot be probed"
    return Probe(machine)


def _solution_path(probe: Probe, board: Grid) -> Iterator[tuple[list[int], int, Grid]]:
    """Lead the probe down to the first solution.

    On each level, yield the ranks of the dead options and of the next, and the board that it makes.
    """
    while not all(board):
        boards = {rank: board.with_digit(*move) for rank, move in probe.moves().items()}
        rank = next(rank for rank, after in boards.items() if count_solutions(after, 1))
        board = boards[rank]
        yield [earlier for earlier in boards if earlier < rank], rank, board
        probe.descend(rank)


def _probe_below(
    probe: Probe, batch: int, tolerance: float, so_far: float
) -> Sliced[tuple[float, float]]:
    """Return the likely steps and digits placed from the probe's level down."""
    total = squares = all_placed = 0.0
    for count in range(1, _MOST_BATCHES + 1):
        steps, placed = probe.estimate(batch)
        yield None
        total += steps
        squares += steps**2
        all_placed += placed
        mean = total / count
        variance = (squares / count - mean**2) / count
        if count >= _FEWEST_BATCHES and variance <= (tolerance * (so_far + mean)) ** 2:
            break
    return mean, all_placed / count
