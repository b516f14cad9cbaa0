"""How hard a puzzle is: as hard as the hardest deduction on its simplest path."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.finders import GRADING, PATTERNS, deductions
from sudoku_gui.logic.grade import Grade
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions

# That of a puzzle which chains do not finish, though a finned fish, say, is all that it lacks.
_LOWEST_EXTREME_RATING = 7.0
# Grading and the hints both try these first, and in the same order.
_SHARED_WITH_HINTS = {each for finder in PATTERNS for each in (finder.technique, finder.variant)}


class Difficulty(NamedTuple):
    """How hard a technique is."""

    grade: Grade
    rating: float  # Near Sudoku Explainer's scale, which many players know.
    # Long reasoning rates higher by this much for each link, up to a limit.
    per_link: float = 0
    highest: float = 9.0


DIFFICULTY_OF = {
    Technique.FULL_HOUSE: Difficulty(Grade.EASY, 1.0),
    Technique.HIDDEN_SINGLE: Difficulty(Grade.EASY, 1.5),
    Technique.NAKED_SINGLE: Difficulty(Grade.EASY, 2.3),
    Technique.POINTING: Difficulty(Grade.MEDIUM, 2.6),
    Technique.CLAIMING: Difficulty(Grade.MEDIUM, 2.8),
    Technique.NAKED_PAIR: Difficulty(Grade.MEDIUM, 3.0),
    Technique.HIDDEN_PAIR: Difficulty(Grade.MEDIUM, 3.2),
    Technique.X_WING: Difficulty(Grade.HARD, 3.4),
    Technique.NAKED_TRIPLE: Difficulty(Grade.HARD, 3.6),
    Technique.HIDDEN_TRIPLE: Difficulty(Grade.HARD, 3.8),
    Technique.SWORDFISH: Difficulty(Grade.HARD, 3.9),
    Technique.SKYSCRAPER: Difficulty(Grade.HARD, 4.0),
    Technique.TWO_STRING_KITE: Difficulty(Grade.HARD, 4.1),
    Technique.XY_WING: Difficulty(Grade.HARD, 4.2),
    Technique.EMPTY_RECTANGLE: Difficulty(Grade.HARD, 4.3),
    Technique.XYZ_WING: Difficulty(Grade.HARD, 4.4),
    Technique.UNIQUE_RECTANGLE_1: Difficulty(Grade.HARD, 4.5),
    Technique.UNIQUE_RECTANGLE_2: Difficulty(Grade.HARD, 4.6),
    Technique.UNIQUE_RECTANGLE_5: Difficulty(Grade.HARD, 4.6),
    Technique.UNIQUE_RECTANGLE_4: Difficulty(Grade.HARD, 4.6),
    Technique.UNIQUE_RECTANGLE_3: Difficulty(Grade.HARD, 4.7),
    Technique.W_WING: Difficulty(Grade.HARD, 4.8),
    Technique.NAKED_QUAD: Difficulty(Grade.HARD, 5.0),
    Technique.JELLYFISH: Difficulty(Grade.HARD, 5.2),
    Technique.HIDDEN_QUAD: Difficulty(Grade.HARD, 5.4),
    Technique.BUG_PLUS_ONE: Difficulty(Grade.HARD, 5.6),
    Technique.FINNED_X_WING: Difficulty(Grade.EXPERT, 5.7),
    Technique.SASHIMI_X_WING: Difficulty(Grade.EXPERT, 5.7),
    Technique.UNIQUE_RECTANGLE_6: Difficulty(Grade.EXPERT, 5.7),
    Technique.HIDDEN_RECTANGLE: Difficulty(Grade.EXPERT, 5.7),
    Technique.FINNED_SWORDFISH: Difficulty(Grade.EXPERT, 5.8),
    Technique.SASHIMI_SWORDFISH: Difficulty(Grade.EXPERT, 5.8),
    Technique.FINNED_JELLYFISH: Difficulty(Grade.EXPERT, 5.9),
    Technique.SASHIMI_JELLYFISH: Difficulty(Grade.EXPERT, 5.9),
    Technique.LOOP: Difficulty(Grade.EXPERT, 6.0, 0.1),
    Technique.CHAIN: Difficulty(Grade.EXPERT, 6.0, 0.1),
    Technique.SUE_DE_COQ: Difficulty(Grade.EXTREME, 7.3),
    Technique.GROUPED_LOOP: Difficulty(Grade.EXTREME, 7.3, 0.04, 8.1),
    Technique.GROUPED_CHAIN: Difficulty(Grade.EXTREME, 7.3, 0.04, 8.1),
    Technique.ALS_XZ: Difficulty(Grade.EXTREME, 7.8),
    Technique.ALS_XY_WING: Difficulty(Grade.EXTREME, 8.0),
    Technique.FORCING_CHAIN: Difficulty(Grade.EXTREME, 8.1, 0.02, 8.7),
    Technique.FORCING_NET: Difficulty(Grade.EXTREME, 8.6, 0.015, 9.9),
}


@dataclass(frozen=True)
class Grading:
    grade: Grade
    rating: float
    hardest: Technique | None  # None if the techniques run out, or if there is nothing to solve.


UNSOLVED = Grading(Grade.EXTREME, 10.0, None)


def rating(deduction: Deduction) -> float:
    difficulty = DIFFICULTY_OF[deduction.technique]
    # Each inference is a strong link, and a weak one leads to the next.
    links = 2 * len(deduction.inferences) - 1
    return min(round(difficulty.rating + difficulty.per_link * links, 1), difficulty.highest)


def grade_of(deduction: Deduction) -> Grade:
    return DIFFICULTY_OF[deduction.technique].grade


def grading_of(puzzle: Grid, path: Sequence[Deduction]) -> Grading:
    """Return the grading that the puzzle's `deductions` amount to."""
    if sum(deduction.place is not None for deduction in path) < puzzle.count(0):
        return UNSOLVED
    if not path:
        return Grading(Grade.EASY, 0.0, None)
    hardest = max(path, key=rating)
    return Grading(grade_of(hardest), rating(hardest), hardest.technique)


def refined(grading: Grading, by_hints: Grading) -> Grading:
    """Name the hardest step that the hints take, and rate an extreme puzzle by it.

    The hints go on where the grading stopped, and may need less than its chains.
    """
    if grading.grade is not Grade.EXTREME:
        return replace(grading, hardest=by_hints.hardest or grading.hardest)
    return Grading(Grade.EXTREME, max(by_hints.rating, _LOWEST_EXTREME_RATING), by_hints.hardest)


def grade_puzzle(puzzle: Grid, hints: Sequence[Deduction] = ()) -> Grading | None:
    """Grade a puzzle, or return None if it is not unique. Any thread may call this.

    If the steps that the `hints` take from the clues are known, those that grading shares with
    them are not found again.
    """
    if count_solutions(puzzle, 2) != 1:
        return None
    path = list(takewhile(lambda step: step.technique in _SHARED_WITH_HINTS, hints))
    candidates = reduce(Candidates.after, path, Candidates.of(puzzle))
    return grading_of(puzzle, [*path, *deductions(GRADING, candidates, unique=True)])
