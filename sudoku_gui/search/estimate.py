"""Where a search will end and roughly when, without running it.

The verdict solver tells, level by level, which option is the first with a solution under it. That
is the path that the strategy will keep. Each earlier option is a dead branch, whose steps are
estimated by random probes.
"""

from collections.abc import Iterator

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT, count_solutions, solutions
from sudoku_gui.search.machine import Machine
from sudoku_gui.search.probe import Probe
from sudoku_gui.search.strategies import STRATEGIES, Strategy
from sudoku_gui.search.timeline import Sliced

_FEWEST_BATCHES, _MOST_BATCHES = 4, 50
_LARGEST_BATCH = 2000
# A branch is probed until its standard error is this share of all the steps so far.
_TOLERANCE = 0.03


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


def estimate_length(strategy: Strategy, puzzle: Grid) -> Sliced[int]:
    """Estimate the steps of a search, always alike. For a short search the number is exact."""
    machine = strategy.start(puzzle)
    machine.advance(strategy.slice)
    if machine.finished:
        return int(machine.step)
    probe = _probe(strategy, puzzle)
    batch = min(max(strategy.slice // 64, 1), _LARGEST_BATCH)
    steps = 0.0
    if strategy.all_solutions or not count_solutions(puzzle, 1):
        steps = yield from _probe_below(probe, batch, steps)
    else:
        for dead, option, _after in _solution_path(probe, puzzle):
            # Options count from 0, so `option` of them came before: the dead and the misfits.
            rejects = option - len(dead) if strategy.rejects_digits else 0
            # A place and an undo for each dead option, and a place for this one.
            steps += rejects + 2 * len(dead) + 1
            for earlier in dead:
                probe.descend(earlier)
                steps += yield from _probe_below(probe, batch, steps)
                probe.ascend()
    return max(round(steps), strategy.slice + 1)


def quickest_strategy(like: Strategy, puzzle: Grid, most_slices: float) -> Sliced[Strategy | None]:
    """Find the other strategy that should end soonest, if one should within so many slices."""
    slices = {}
    for other in STRATEGIES.values():
        if other.name != like.name:
            other = other._replace(all_solutions=like.all_solutions)
            slices[other] = (yield from estimate_length(other, puzzle)) / other.slice
    quickest = min(slices, key=slices.__getitem__)
    return quickest if slices[quickest] <= most_slices else None


def _probe(strategy: Strategy, puzzle: Grid) -> Probe:
    machine = strategy.start(puzzle)
    assert isinstance(machine, Machine), "a recording cannot be probed"
    return Probe(machine)


def _solution_path(probe: Probe, board: Grid) -> Iterator[tuple[list[int], int, Grid]]:
    """Lead the probe down to the first solution.

    On each level, yield the dead options, the option after them, and the board that it makes.
    """
    while not all(board):
        boards = {option: board.with_digit(*move) for option, move in probe.moves().items()}
        option = next(option for option, after in boards.items() if count_solutions(after, 1))
        board = boards[option]
        yield [earlier for earlier in boards if earlier < option], option, board
        probe.descend(option)


def _probe_below(probe: Probe, batch: int, so_far: float) -> Sliced[float]:
    total = squares = 0.0
    for count in range(1, _MOST_BATCHES + 1):
        steps = probe.estimate(batch)
        yield None
        total += steps
        squares += steps**2
        mean = total / count
        variance = (squares / count - mean**2) / count
        if count >= _FEWEST_BATCHES and variance <= (_TOLERANCE * (so_far + mean)) ** 2:
            break
    return mean
