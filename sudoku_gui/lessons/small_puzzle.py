"""A fresh puzzle that is small enough to search by hand, on paper or on the screen."""

from collections.abc import Callable
from functools import partial
from random import Random

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.exercise import FEW_LINES, TraceExercise, make_exercise
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import Sliced, finish_unless


def fresh_exercise(
    strategy: Strategy, rng: Random, few_lines: int = FEW_LINES
) -> Sliced[TraceExercise]:
    """Make one in which the strategy meets a dead end on the way to the only solution."""
    # Singles alone do not solve these, so even propagation has to guess.
    puzzles = iter(partial(generate, Grade.HARD, rng), None)
    return make_exercise(puzzles, strategy._replace(all_solutions=False), rng, few_lines)


def practice_puzzle(strategy: Strategy, rng: Random, cancelled: Callable[[], bool]) -> Grid | None:
    """Make the smallest such puzzle that a few tries give, unless it is cancelled."""
    exercise = finish_unless(cancelled, fresh_exercise(strategy, rng, few_lines=0))
    return exercise.puzzle if exercise else None
