from itertools import count
from random import Random

import pytest

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import UNSOLVED, Grading, grade_puzzle
from sudoku_gui.logic.repertoire import REPERTOIRE
from tests.logic.games import EXTREME, SOLUTION, TWINS
from tests.reference import NO_SOLUTION, all_solutions


@pytest.mark.parametrize("grade", Grade)
def test_a_new_puzzle_is_unique_symmetric_and_of_its_grade(grade):
    puzzle = generate(grade, Random(3))
    assert len(list(all_solutions(puzzle))) == 1
    assert all(bool(puzzle[cell]) == bool(puzzle[80 - cell]) for cell in range(81))
    assert grade_puzzle(puzzle).grade is grade


def test_the_seed_decides():
    first, again, other = (generate(Grade.EASY, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("patience", range(4))
def test_cancelling(patience):
    asked = count()
    assert generate(Grade.EXTREME, Random(3), lambda: next(asked) >= patience) is None
    assert next(asked) <= patience + 2


@pytest.mark.parametrize(
    ("family", "grade", "hardest"),
    [
        (Family.SINGLES, Grade.EASY, Technique.HIDDEN_SINGLE),
        (Family.LOCKED, Grade.HARD, Technique.SKYSCRAPER),  # Not its first step, but a later.
        (Family.WINGS, Grade.HARD, Technique.XY_WING),
        (Family.CHAINS, Grade.EXPERT, Technique.CHAIN),
    ],
)
def test_the_hardest_technique_sets_the_grade(family, grade, hardest):
    grading = grade_puzzle(example(family).puzzle)
    assert (grading.grade, grading.hardest) == (grade, hardest)
    assert grading.rating < UNSOLVED.rating


def test_medium_ends_at_locked_candidates_and_pairs():
    graded = {grade: {t for t, e in REPERTOIRE.items() if e.grade is grade} for grade in Grade}
    assert graded[Grade.EASY] == {"full-house", "hidden-single", "naked-single"}
    assert graded[Grade.MEDIUM] == {"pointing", "claiming", "naked-pair", "hidden-pair"}
    assert graded[Grade.EXPERT] == {"chain"}


def test_grading_at_the_edges():
    assert grade_puzzle(EXTREME.puzzle) == UNSOLVED
    assert grade_puzzle(SOLUTION) == Grading(Grade.EASY, 0.0, None)
    assert grade_puzzle(TWINS.puzzle) is grade_puzzle(NO_SOLUTION) is None
