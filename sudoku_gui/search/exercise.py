"""A search that is short enough to trace by hand, and still has to go back."""

from collections.abc import Iterator
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from sudoku_gui.puzzle.constraints import cell_and_digit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.frame import Frame, Kind
from sudoku_gui.search.pacing import first_undo
from sudoku_gui.search.recipe import Recipe
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Sliced

# The lines of a trace: so few that a puzzle is made no smaller, and as many as a page holds.
FEW_LINES, MOST_LINES = 24, 44
# So many exercises are compared. Even with singles about one puzzle in four gives one.
_CHOICES, _MOST_PUZZLES = 6, 200


class TraceLine(NamedTuple):
    """A digit that is placed or taken back, or a dead end, which is of the kind STUCK."""

    kind: Kind
    # What the call is filling, and the cell and digit of each of its options that fit.
    constraint: int
    options: list[tuple[int, int]]
    # A dead end has a digit only on a full board, where it is one that clashes.
    cell: int
    digit: int
    # How many digits are placed afterwards.
    depth: int


class TraceExercise(NamedTuple):
    puzzle: Grid
    trace: list[TraceLine]
    # The board at the end.
    board: Grid

    def count_of(self, kind: Kind) -> int:
        return sum(line.kind is kind for line in self.trace)


def exercise_of(puzzle: Grid, strategy: Strategy) -> TraceExercise | None:
    """Trace a search, if it makes an exercise. Digits that do not fit take no line."""
    if (
        puzzle.clashes()
        or not _goes_back(puzzle, strategy)
        or _lines(puzzle, strategy) > MOST_LINES
    ):
        return None
    search, trace = strategy.start(puzzle), []
    while not search.finished:
        search.advance(1)
        if line := _line(search.frame(), strategy):
            trace.append(line)
    return TraceExercise(puzzle, trace, search.frame().board)


def make_exercise(
    puzzles: Iterator[Grid], strategy: Strategy, rng: Random, few_lines: int = FEW_LINES
) -> Sliced[TraceExercise]:
    """Fill in most cells of some of these puzzles, and choose the best exercise that results.

    The puzzles must have one solution each, and need more than singles. One whose trace has
    `few_lines` is made no smaller.
    """
    made: list[TraceExercise] = []
    for puzzle in islice(puzzles, _MOST_PUZZLES):
        if strategy.recipe and not strategy.prunes:
            small = _two_blanks(solutions(puzzle)[0], strategy.recipe, rng)
        else:
            small = yield from _shrink(puzzle, strategy, rng, few_lines)
        if exercise := exercise_of(small, strategy):
            made.append(exercise)
        if len(made) == _CHOICES:
            break
    return min(made, key=lambda it: (max(len(it.trace), few_lines), -it.count_of(Kind.UNDO)))


def _two_blanks(solution: Grid, recipe: Recipe, rng: Random) -> Grid:
    """Empty two cells, so that a search with no pruning comes back to the first just once."""
    digits, cells = recipe.digit_list, recipe.blanks_of(EMPTY)
    pairs = [
        (first, second)
        for first, second in combinations(cells, 2)
        if solution[first] == digits[1] and solution[second] in digits[1:3]
    ]
    first, second = rng.choice(pairs)
    return solution.with_digit(first, 0).with_digit(second, 0)


def _shrink(puzzle: Grid, strategy: Strategy, rng: Random, few_lines: int) -> Sliced[Grid]:
    """Fill in cells at random until the trace is short, but none that would leave it no undo."""
    solution, cells = solutions(puzzle)[0], puzzle.empty_cells()
    for cell in rng.sample(cells, len(cells)):
        yield None
        if _goes_back(fuller := puzzle.with_digit(cell, solution[cell]), strategy):
            puzzle = fuller
            if _lines(puzzle, strategy) <= few_lines:
                break
    return puzzle


def _goes_back(puzzle: Grid, strategy: Strategy) -> bool:
    return first_undo(strategy.start(puzzle)) > 0


def _lines(puzzle: Grid, strategy: Strategy) -> int:
    """Count the lines of a trace, but not far beyond the most."""
    search = strategy.start(puzzle)
    # Fewer than twenty steps come between two lines.
    search.advance(MOST_LINES * 20)
    counters = search.frame().counters
    return counters.placed + counters.undone + counters.dead_ends


def _line(frame: Frame, strategy: Strategy) -> TraceLine | None:
    step = frame.step
    if step is None or (step.kind is Kind.REJECT and not frame.dead_end):
        return None
    kind = Kind.STUCK if frame.dead_end else step.kind
    before = frame.board.with_digit(step.cell, 0) if kind is Kind.PLACE else frame.board
    candidates = before.candidates()
    options = [cell_and_digit(step.constraint, option) for option in range(9)]
    if strategy.prunes:
        options = [(c, d) for c, d in options if candidates[c] >> (d - 1) & 1]
    digit = 0 if step.kind is Kind.REJECT else step.digit
    return TraceLine(kind, step.constraint, options, step.cell, digit, frame.counters.depth)
