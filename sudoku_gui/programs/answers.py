"""Judges the answer that a program gives once it has solved its puzzle."""

import re

from sudoku_gui.programs.judging import ProgramFault, Review
from sudoku_gui.programs.printed import printed_grids
from sudoku_gui.programs.steps import Steps
from sudoku_gui.programs.writes import changed_cells
from sudoku_gui.puzzle.grid import Grid

# A full grid that differs from the solution in more cells is about something else.
_MOST_SPOILED_CELLS = 27
_DENIAL = re.compile(
    r"^.{0,30}(no solutions?\b|unsolvable|not solvable|solution does ?n.?t exist"
    r"|(can|could) ?n.?t be solved|无解|没有解|無解).{0,30}$",
    re.IGNORECASE | re.MULTILINE,
)
_LINE_OF_DIGITS = re.compile(r"^(.*?\d){9}", re.MULTILINE)


def judge_answer(steps: Steps, output: str, is_printed: bool, is_used: bool) -> Review | None:
    """Name what is wrong in what a program prints or leaves.

    `is_printed` says that the solution is in the output, and `is_used` that the program did
    something with it, after which it may leave what it likes.
    """
    if not (steps.solution and steps.first_solved):
        return None
    wrong = Review(ProgramFault.ANSWER, steps.first_solved, solutions=steps.solutions)
    printed = [] if is_printed else list(printed_grids(output))
    for grid in printed[-1:] + ([] if is_used else [Grid(steps.left)]):
        spoiled = changed_cells(grid, steps.solution)
        if 0 not in grid and 0 < len(spoiled) <= _MOST_SPOILED_CELLS:
            return wrong._replace(cell=min(spoiled), digit=grid[min(spoiled)])
    if _denies_solution(output, is_printed and steps.ends_solved):
        return wrong
    # To print the puzzle once is only to show the question.
    if len(printed) > 1 and set(printed) == {steps.puzzle}:
        return wrong._replace(cell=steps.puzzle.index(0))
    return None


def _denies_solution(output: str, keeps_printed: bool) -> bool:
    """Tell whether a program says that there is no solution.

    What it says more than once is a report from within the search. What it says after printing the
    solution that it keeps may be about a second puzzle.
    """
    denials = list(_DENIAL.finditer(output))
    if len(denials) != 1 or re.search(r"\bif\b|如果|若", denials[0][0], re.IGNORECASE):
        return False
    return not keeps_printed or bool(_LINE_OF_DIGITS.search(output, denials[0].end()))
