import subprocess
import sys
from itertools import count
from random import Random

import pytest

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.finders import deductions
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import GENTLE, Grade, kind_of
from sudoku_gui.logic.grading import DIFFICULTY_OF, UNSOLVED, Grading, grade_puzzle
from sudoku_gui.logic.rating import rate
from sudoku_gui.logic.steps import FINDERS
from tests.logic.games import EXTREME, SOLUTION, TWINS
from tests.reference import NO_SOLUTION, all_solutions

# What the first release made of each grade and seed, and how it rated that.
RELEASED = """
easy 1 ..574..2.8....2....473...6.....7...2.23...98.4...2.....1...439....8....6.3..958.. 1.5
medium 1 9..4.21........2.7..86.3...8.2..75..1.......2..52..6.9...8.97..6.9........75.4..6 2.8
hard 1 ..9.1.......6..37.87.....4...4..1.5...14.78...8.3..6...1.....23.92..3.......5.7.. 4.0
hard 2 .8........2.58..49415...7....37....6...865...5....98....7...98415..34.7........3. 4.4
hard 3 52...789.......5...93.451...7..1.4.5.........1.9.7..8...492.65...6.......821...49 4.0
expert 1 ..126.....78...2.94......5...9..378.8...9...5.358..9...1......83.4...52.....374.. 6.7
expert 2 ..9....5..8.19....7.....2..2..31..6....6.7....3..89..4..8.....3....74.9..6....7.. 6.7
expert 3 ..6..2.93.9....1.6....4...7.6...59...3.....5...47...6.6...2....9.8....3.75.9..6.. 6.5
extreme 1 ..8.....45..1...3.3...9.76.4..8......3..7..9......9..6.15.3...9.6...2..72.....3.. 10.0
extreme 2 9..4.........8..2...5792.1..87......3...2...1......54..1.9764...6..1.........4..2 10.0
extreme 3 ..2.1...3.....3.9..3.6...144....6..5.6.....8.3..9....127...5.6..4.8.....5...6.9.. 10.0
"""


@pytest.mark.parametrize("grade", Grade)
def test_a_new_puzzle_is_unique_symmetric_and_of_its_grade(grade):
    puzzle = generate(grade, Random(3))
    assert len(list(all_solutions(puzzle))) == 1
    assert all(bool(puzzle[cell]) == bool(puzzle[80 - cell]) for cell in range(81))
    assert grade_puzzle(puzzle).grade is grade


@pytest.mark.parametrize("seed", range(10))
def test_a_gentle_puzzle_has_many_clues_and_needs_no_naked_single(seed):
    puzzle = generate(GENTLE, Random(seed))
    assert len(list(all_solutions(puzzle))) == 1
    assert all(bool(puzzle[cell]) == bool(puzzle[80 - cell]) for cell in range(81))
    assert 36 <= len(puzzle.filled_cells()) <= 40
    assert grade_puzzle(puzzle) == Grading(Grade.EASY, 1.5, Technique.HIDDEN_SINGLE)


def test_only_an_easy_puzzle_of_36_clues_or_more_counts_as_gentle():
    kinds = kind_of(Grade.EASY, 45), kind_of(Grade.EASY, 46), kind_of(Grade.HARD, 45)
    assert kinds == (GENTLE, Grade.EASY, Grade.HARD)


def test_a_rating_that_is_cancelled_gives_no_grade():
    assert rate(EXTREME.puzzle, lambda: True).grading is None


@pytest.mark.parametrize("row", RELEASED.strip().splitlines())
def test_seeds_grades_and_ratings_are_those_of_the_first_release(row):
    grade, seed, line, rating = row.split()
    puzzle = generate(Grade(grade), Random(int(seed)))
    grading = grade_puzzle(puzzle)
    assert (str(puzzle), grading.grade, grading.rating) == (line, grade, float(rating))


def test_grading_loads_none_of_the_further_techniques():
    code = "import sys, sudoku_gui.logic.generator; print('sudoku_gui.logic.steps' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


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
    graded = {grade: {t for t, e in DIFFICULTY_OF.items() if e.grade is grade} for grade in Grade}
    assert graded[Grade.EASY] == {"full-house", "hidden-single", "naked-single"}
    assert graded[Grade.MEDIUM] == {"pointing", "claiming", "naked-pair", "hidden-pair"}
    assert {"chain", "loop", "finned-x-wing"} <= graded[Grade.EXPERT]
    assert {"grouped-chain", "als-xz", "forcing-net"} <= graded[Grade.EXTREME]


def test_grading_at_the_edges():
    assert grade_puzzle(EXTREME.puzzle) == UNSOLVED
    assert grade_puzzle(SOLUTION) == Grading(Grade.EASY, 0.0, None)
    assert grade_puzzle(TWINS.puzzle) is grade_puzzle(NO_SOLUTION) is None


@pytest.mark.parametrize("family", [Family.WINGS, Family.FINNED_FISH, Family.CHAINS, Family.SETS])
def test_knowing_the_hints_changes_no_grade(family):
    puzzle = example(family).puzzle
    hints = list(deductions(FINDERS, Candidates.of(puzzle), unique=True))
    assert grade_puzzle(puzzle, hints) == grade_puzzle(puzzle)
