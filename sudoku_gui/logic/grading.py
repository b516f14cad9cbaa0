"""How hard a puzzle is: as hard as the hardest deduction on its simplest path."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.finders import GRADING, deductions
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.repertoire import REPERTOIRE
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions

# That of a puzzle which chains do not finish, though a finned fish, say, is all that it lacks.
_LOWEST_EXTREME_RATING = 7.0


@dataclass(frozen=True)
class Grading:
    grade: Grade
    rating: float
    hardest: Technique | None  # None if the techniques run out, or if there is nothing to solve.


UNSOLVED = Grading(Grade.EXTREME, 10.0, None)


def rating(deduction: Deduction) -> float:
    entry = REPERTOIRE[deduction.technique]
    # Each inference is a strong link, and a weak one leads to the next.
    links = 2 * len(deduction.inferences) - 1
    return min(round(entry.rating + entry.per_link * links, 1), entry.highest)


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


def refined(grading: Grading, by_hints: Grading) -> Grading:
    """Rate an extreme puzzle by the steps of the hints, which go on where its grading stopped."""
    if grading.grade is not Grade.EXTREME:
        return grading
    return Grading(Grade.EXTREME, max(by_hints.rating, _LOWEST_EXTREME_RATING), by_hints.hardest)


def grade_puzzle(puzzle: Grid) -> Grading | None:
    """Grade a puzzle, or return None if it is not unique. Any thread may call this."""
    if count_solutions(puzzle, 2) != 1:
        return None
    return grading_of(puzzle, list(deductions(GRADING, Candidates.of(puzzle), unique=True)))
