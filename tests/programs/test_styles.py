"""Right solvers pass in every style, and planted bugs are named."""

import random
import re

import pytest

from sudoku_gui.programs.replay import SLICE
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.jumps import to_next
from sudoku_gui.search.timeline import Timeline, finish
from tests.programs.styles import BUGS, PUZZLE, SOLVERS, write_solver

SEED = 18
OTHER = Grid.from_line(
    "8.4.6192......2.535.2...4.8......346...1.6...496......3.7...6.195.6......6193.8.5"
)


@pytest.mark.parametrize("style", SOLVERS)
def test_a_right_solver_passes(style, tmp_path):
    given = random.Random(f"{SEED}{style}").choice([None, OTHER])
    recording = review_program(write_solver(tmp_path, style), given, spare=PUZZLE)
    assert (recording.unwatched, recording.review.fault) == (None, None)
    assert recording.puzzle == (given or PUZZLE)
    timeline = Timeline(recording.start, SLICE)
    solved = finish(to_next(lambda counters: counters.solutions, timeline, 0))
    assert solved.frame().board == solutions(recording.puzzle)[0]


@pytest.mark.parametrize("style", BUGS)
def test_a_planted_bug_is_named(style, tmp_path):
    old, new, faults = random.Random(f"{SEED}{style}").choice(BUGS[style])
    recording = review_program(write_solver(tmp_path, style, old=old, new=new), spare=PUZZLE)
    assert recording.review.fault in faults.split()


@pytest.mark.parametrize("style", ["strings", "copies"])
def test_an_argument_that_is_none_hides_no_step(style, tmp_path):
    path = write_solver(tmp_path, style)
    plain = review_program(path)
    path.write_text(re.sub(r"def solve\((\w+)", r"def solve(\1, limit=None", path.read_text()))
    with_none = review_program(path)
    assert (with_none.steps, with_none.run.call) == (plain.steps, plain.run.call)
