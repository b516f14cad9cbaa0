"""A puzzle's logical solution by all the techniques of the hints, and the rating that it gives."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.finders import deductions
from sudoku_gui.logic.grading import UNSOLVED, Grading, grade_puzzle, grading_of, refined
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict, verdict_of


class RatedSolution(NamedTuple):
    verdict: Verdict
    steps: list[Deduction]
    solved: bool
    # None unless the puzzle has one solution.
    grading: Grading | None


def rate(puzzle: Grid, cancelled: Callable[[], bool] = lambda: False) -> RatedSolution:
    """Take the simplest step until none is left. It may take seconds; a cancel gives no grade."""
    from sudoku_gui.logic.steps import FINDERS  # Not needed for the grade, soon after the launch.

    verdict = verdict_of(puzzle)
    if verdict is Verdict.NONE:  # Anything at all would follow from its clues.
        return RatedSolution(verdict, [], solved=False, grading=None)
    found = deductions(FINDERS, Candidates.of(puzzle), unique=verdict is Verdict.UNIQUE)
    steps = list(takewhile(lambda _step: not cancelled(), found))
    by_hints = grading_of(puzzle, steps)
    grading = None if cancelled() else grade_puzzle(puzzle, steps)
    return RatedSolution(
        verdict, steps, by_hints != UNSOLVED, grading and refined(grading, by_hints)
    )
