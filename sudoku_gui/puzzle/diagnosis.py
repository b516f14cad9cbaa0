"""What is wrong with a puzzle, and in which cells one change would help."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from sudoku_gui.puzzle.geometry import CELLS, COLUMNS, DIGITS, DIGITS_IN, ROWS, UNITS
from sudoku_gui.puzzle.grid import FEWEST_CLUES, Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT, Verdict, count_solutions, solutions, verdict_of

# Counting further would take longer and hardly change the order of the suspects.
_RANKING_LIMIT = 20
# A pattern is taken to be symmetric if this many clues have a partner for each that lacks one.
_PAIRED_PER_GAP = 7


class Symmetry(Enum):
    """The patterns that setters give their clues, commonest first."""

    HALF_TURN = auto()
    LEFT_RIGHT = auto()
    TOP_BOTTOM = auto()
    DIAGONAL = auto()
    ANTI_DIAGONAL = auto()

    def partner(self, cell: int) -> int:
        row, column = divmod(cell, 9)
        row, column = {
            Symmetry.HALF_TURN: (8 - row, 8 - column),
            Symmetry.LEFT_RIGHT: (row, 8 - column),
            Symmetry.TOP_BOTTOM: (8 - row, column),
            Symmetry.DIAGONAL: (column, row),
            Symmetry.ANTI_DIAGONAL: (8 - column, 8 - row),
        }[self]
        return row * 9 + column

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        return [(cell, self.partner(cell)) for cell in CELLS]

    def gaps(self, puzzle: Grid) -> list[int]:
        """Return the empty cells whose partner holds a clue."""
        return [cell for cell, partner in self._pairs if puzzle[partner] and not puzzle[cell]]


@dataclass(frozen=True)
class Examination:
    puzzle: Grid
    clashes: list[tuple[int, int]]
    count: int  # of solutions; COUNT_LIMIT means that many or more
    solutions: list[Grid]  # the first two

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.count)


class Repair(NamedTuple):
    cell: int
    digit: int  # 0 takes the clue away
    verdict: Verdict  # of the puzzle so repaired


class Suspect(NamedTuple):
    """A clue that may be mistyped, or an empty cell that may have lost its clue."""

    cell: int
    repairs: list[Repair]  # best first, never none
    symmetry: Symmetry | None = None  # the pattern that this cell breaks

    @property
    def curable(self) -> bool:
        return self.repairs[0].verdict is Verdict.UNIQUE


def examine(puzzle: Grid) -> Examination:
    """Find a puzzle's clashes and count its solutions, quickly enough for every keystroke."""
    found = solutions(puzzle)
    count = count_solutions(puzzle) if len(found) > 1 else len(found)
    return Examination(puzzle, [] if found else puzzle.clashes(), count, found)


def find_suspects(puzzle: Grid) -> list[Suspect]:
    """Return the cells in which one change would help, likeliest first."""
    found = solutions(puzzle, COUNT_LIMIT)
    return _missing_clues(puzzle, found) if found else _mistyped_clues(puzzle)


def looks_finished(puzzle: Grid) -> bool:
    """Tell whether copying, be it by rows, by columns or by digits, seems to have reached its end.

    Patterns are mostly symmetric, so an empty line counts as reached if its opposite is empty too.
    """
    for lines in (ROWS, COLUMNS):
        reached = [any(puzzle[cell] for cell in UNITS[line]) for line in lines]
        if reached != reached[::-1]:
            return False
    filled, gaps = puzzle.filled_cells(), Symmetry.HALF_TURN.gaps(puzzle)
    # One gap may be a clue that was missed. Several after the last clue are still to come.
    if len(gaps) > 1 and gaps[0] > filled[-1]:
        return False
    return len(filled) >= FEWEST_CLUES and set(DIGITS) <= set(puzzle)


def differing_cells(grids: list[Grid]) -> list[int]:
    joined = b"".join(grids)
    return [cell for cell in CELLS if len(set(joined[cell::81])) > 1]


def _mistyped_clues(puzzle: Grid) -> list[Suspect]:
    """Return the clues without which there is a solution; failing those, the ones that clash."""
    clashes = Counter(cell for pair in puzzle.clashes() for cell in pair)
    counts_without = {
        cell: count_solutions(puzzle.with_digit(cell, 0), _RANKING_LIMIT)
        for cell in clashes or puzzle.filled_cells()
    }
    if not any(counts_without.values()):
        return [Suspect(cell, [Repair(cell, 0, Verdict.NONE)]) for cell, _ in clashes.most_common()]
    symmetry = _broken_symmetry(puzzle)
    unpaired = [symmetry.partner(gap) for gap in symmetry.gaps(puzzle)] if symmetry else []
    suspects = [
        Suspect(cell, _corrections(puzzle, cell, count), symmetry if cell in unpaired else None)
        for cell, count in counts_without.items()
        if count
    ]
    return sorted(
        suspects, key=lambda it: (not it.symmetry, not it.curable, counts_without[it.cell])
    )


def _corrections(puzzle: Grid, cell: int, count_without: int) -> list[Repair]:
    """Return the digits that make the solution unique, then the blank."""
    without = puzzle.with_digit(cell, 0)
    digits = [digit for digit in DIGITS_IN[without.candidates()[cell]] if digit != puzzle[cell]]
    repairs = [_tried(puzzle, cell, digit) for digit in digits]
    unique_repairs = [repair for repair in repairs if repair.verdict is Verdict.UNIQUE]
    return [*unique_repairs, Repair(cell, 0, Verdict.of(count_without))]


def _missing_clues(puzzle: Grid, found: list[Grid]) -> list[Suspect]:
    """Return the gaps in the pattern, then the cells where one digit makes the solution unique."""
    if len(found) == 1:
        return []
    symmetry = _broken_symmetry(puzzle)
    gaps = symmetry.gaps(puzzle) if symmetry else []
    suspects = [Suspect(gap, _additions(puzzle, gap), symmetry) for gap in gaps]
    # A list that was cut short cannot tell which digits belong to one solution only.
    if len(found) < COUNT_LIMIT:
        for cell in differing_cells(found):
            uses = Counter(solution[cell] for solution in found)
            unique_repairs = [Repair(cell, d, Verdict.UNIQUE) for d in sorted(uses) if uses[d] == 1]
            if unique_repairs and cell not in gaps:
                suspects.append(Suspect(cell, unique_repairs))
    return sorted(suspects, key=lambda it: (not it.symmetry, not it.curable, len(it.repairs)))


def _additions(puzzle: Grid, cell: int) -> list[Repair]:
    """Return the digits that make the solution unique; failing those, all that leave a solution."""
    repairs = [_tried(puzzle, cell, digit) for digit in DIGITS_IN[puzzle.candidates()[cell]]]
    unique_repairs = [repair for repair in repairs if repair.verdict is Verdict.UNIQUE]
    return unique_repairs or [repair for repair in repairs if repair.verdict is Verdict.MULTIPLE]


def _tried(puzzle: Grid, cell: int, digit: int) -> Repair:
    return Repair(cell, digit, verdict_of(puzzle.with_digit(cell, digit)))


def _broken_symmetry(puzzle: Grid) -> Symmetry | None:
    """Return the symmetry that the pattern of clues most nearly has, if it only just misses it."""
    gaps = {symmetry: len(symmetry.gaps(puzzle)) for symmetry in Symmetry}
    if not gaps[Symmetry.HALF_TURN]:
        return None
    most = min(2, len(puzzle.filled_cells()) // (_PAIRED_PER_GAP + 1))
    near = [symmetry for symmetry, count in gaps.items() if 0 < count <= most]
    return min(near, key=gaps.__getitem__, default=None)
