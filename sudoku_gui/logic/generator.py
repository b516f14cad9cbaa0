"""New puzzles: unique, symmetric under a half turn, and of a chosen kind."""

from collections.abc import Callable, Iterator
from random import Random

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.finders import GRADING, deductions
from sudoku_gui.logic.grade import FEWEST_GENTLE_CLUES, Grade, PuzzleKind
from sudoku_gui.logic.grading import grade_of, grading_of
from sudoku_gui.puzzle.geometry import BOXES, DIGITS, PEERS, UNITS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions, solutions

# Each stands for itself and the cell opposite.
_HALF = range(41)
# About one random puzzle in 100 is extreme, but one in 10 of those whose estimate is this high.
_EXTREME_ESTIMATE = 160
_MUTATIONS = 40
# Each is seen on the board itself, with no need of pencil marks.
_GENTLE_TECHNIQUES = (Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE)


def generate(
    kind: PuzzleKind, rng: Random, cancelled: Callable[[], bool] = lambda: False
) -> Grid | None:
    """Try puzzles until one is of the kind.

    Return None if `cancelled`, which is asked between tries, says so.
    """
    while not cancelled():
        if isinstance(kind, Grade):
            for puzzle, estimate in _tries(rng, kind is Grade.EXTREME, cancelled):
                if _worth_grading(estimate, kind) and _has_grade(puzzle, kind):
                    return puzzle
        elif _is_gentle(puzzle := _remove_clues(_full_grid(rng), rng, FEWEST_GENTLE_CLUES)):
            return puzzle
    return None


def random_puzzle(rng: Random) -> Grid:
    """Return a unique, symmetric puzzle of any grade."""
    return _remove_clues(_full_grid(rng), rng)


def varied(puzzle: Grid, solution: Grid, rng: Random) -> Grid:
    """Return a puzzle with the same solution and mostly the same clues."""
    return _remove_clues(_add_clues(puzzle, solution, rng), rng)


def _tries(rng: Random, climb: bool, cancelled: Callable[[], bool]) -> Iterator[tuple[Grid, int]]:
    """Yield a random puzzle and, if `climb`, ever harder variations, each with its estimate."""
    solution = _full_grid(rng)
    puzzle = _remove_clues(solution, rng)
    best = _estimate_difficulty(puzzle)
    yield puzzle, best
    for _ in range(_MUTATIONS if climb and best > _EXTREME_ESTIMATE / 2 else 0):
        if cancelled():
            return
        variation = varied(puzzle, solution, rng)
        if variation != puzzle and (estimate := _estimate_difficulty(variation)) > best:
            puzzle, best = variation, estimate
            yield puzzle, best


def _full_grid(rng: Random) -> Grid:
    """Return a random solved grid.

    The boxes of a diagonal share no line, and can be completed however they are filled.
    """
    digits = bytearray(81)
    for box in BOXES[::4]:
        for cell, digit in zip(UNITS[box], rng.sample(DIGITS, 9), strict=True):
            digits[cell] = digit
    return solutions(Grid(digits), 1)[0]


def _remove_clues(puzzle: Grid, rng: Random, fewest: int = 0) -> Grid:
    """Take out each opposite pair of clues that uniqueness does not need, down to `fewest`."""
    clues = [cell for cell in _HALF if puzzle[cell]]
    for cell in rng.sample(clues, len(clues)):
        reduced = puzzle.with_digit(cell, 0).with_digit(80 - cell, 0)
        if 81 - reduced.count(0) >= fewest and count_solutions(reduced, 2) == 1:
            puzzle = reduced
    return puzzle


def _add_clues(puzzle: Grid, solution: Grid, rng: Random) -> Grid:
    """Put back a few pairs of clues, so that others can go."""
    for cell in rng.sample([cell for cell in _HALF if not puzzle[cell]], 3):
        puzzle = puzzle.with_digit(cell, solution[cell]).with_digit(80 - cell, solution[80 - cell])
    return puzzle


def _estimate_difficulty(puzzle: Grid) -> int:
    """Estimate difficulty as the number of candidates left once all singles are placed.

    This is far cheaper than grading, as it explains nothing.
    """
    masks, before = puzzle.candidates(), None
    while masks != before:
        before = masks.copy()
        for unit in UNITS:
            _place_singles(masks, unit)
    return sum(mask.bit_count() for mask in masks)


def _place_singles(masks: list[int], unit: tuple[int, ...]) -> None:
    once = twice = 0
    for cell in unit:
        twice |= once & masks[cell]
        once |= masks[cell]
    for cell in unit:
        digits = masks[cell] & ~twice or masks[cell]
        if digits.bit_count() == 1:
            masks[cell] = 0
            for peer in PEERS[cell]:
                masks[peer] &= ~digits


def _worth_grading(estimate: int, grade: Grade) -> bool:
    if grade is Grade.EASY:
        return estimate == 0
    return estimate >= (_EXTREME_ESTIMATE if grade is Grade.EXTREME else 1)


def _is_gentle(puzzle: Grid) -> bool:
    finders = [finder for finder in GRADING if finder.technique in _GENTLE_TECHNIQUES]
    return len(list(deductions(finders, Candidates.of(puzzle), unique=True))) == puzzle.count(0)


def _has_grade(puzzle: Grid, grade: Grade) -> bool:
    too_hard = list(Grade)[list(Grade).index(grade) + 1 :]
    path = []
    for deduction in deductions(GRADING, Candidates.of(puzzle), unique=True):
        if grade_of(deduction) in too_hard:
            return False
        path.append(deduction)
    return grading_of(puzzle, path).grade is grade
