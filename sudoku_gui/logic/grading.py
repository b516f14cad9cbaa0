"""How hard a puzzle is: as hard as the hardest deduction on its simplest path."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.repertoire import REPERTOIRE, deductions
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions

_LONGEST_CHAIN_RATING = 9.0
_RATING_PER_LINK = 0.1


@dataclass(frozen=True)
class Grading:
    grade: Grade
    rating: float
    hardest: Technique | None  # None if the techniques run out, or if there is nothing to solve.


UNSOLVED = Grading(Grade.EXTREME, 10.0, None)


def rating(deduction: Deduction) -> float:
    base = REPERTOIRE[deduction.technique].rating
    if deduction.technique is not Technique.CHAIN:
        return base
    links = 2 * len(deduction.inferences) - 1
    return min(round(base + _RATING_PER_LINK * links, 1), _LONGEST_CHAIN_RATING)


def grade_of(deduction: Deduction) -> Grade:
    return REPERTOIRE[deduction.technique].grade


def grading_of(puzzle: Grid, path: Sequence[Deduction]) -> Grading:
    """Return the grading that the puzzle's `deductions` amount to."""
    if sum(deduction.place is not None for deduction in path) < puzzle.count(0):
        return UNSOLVED
    if not path:
        return Grading(Grade.EASY, 0.0, None)
    hardest = max(path, key=rating)
    return Grading(grade_of(hardest), rating(hardest), hardest.technique)


def grade_puzzle(puzzle: Grid) -> Grading | None:
    """Grade a puzzle, or return None if it is not unique. Any thread may call this."""
    if count_solutions(puzzle, 2) != 1:
        return None
    return grading_of(puzzle, list(deductions(Candidates.of(puzzle), unique=True)))
