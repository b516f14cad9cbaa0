"""A fresh puzzle that is small enough to search by hand, on paper or on the screen."""

from functools import partial
from random import Random

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.search.exercise import TraceExercise, make_exercise
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Sliced


def fresh_exercise(strategy: Strategy, rng: Random) -> Sliced[TraceExercise]:
    """Make one in which the strategy meets a dead end on the way to the only solution."""
    # Singles alone do not solve these, so even propagation has to guess.
    puzzles = iter(partial(generate, Grade.HARD, rng), None)
    return make_exercise(puzzles, strategy._replace(all_solutions=False), rng)
