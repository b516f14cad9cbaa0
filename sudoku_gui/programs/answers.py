"""Judges the answer that a program gives once it has solved its puzzle."""

import re

from sudoku_gui.programs.execution import Execution
from sudoku_gui.programs.judging import ProgramFault, Review
from sudoku_gui.programs.printed import printed_grids
from sudoku_gui.programs.steps import Steps
from sudoku_gui.programs.writes import changed_cells
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict, verdict_of

# A full grid that differs from the solution in more cells may be about something else.
_MOST_SPOILED_CELLS = 27
# With more blanks, a solution has been made into a puzzle.
_MOST_BLANKED_CELLS = 9
# A line that ends in the denial, or nearly: not a legend, a total or a condition.
_DENIAL = re.compile(
    r"^(?!.*(\bif\b|如果|若)).{0,30}"
    r"(no solutions?|unsolvable|not solvable|solution (does ?n.?t exist|not found)"
    r"|(can|could) ?n.?t be solved|无解|没有解|無解)"
    r"( (exists?|found|was|is|possible|available|for|to|this|the|given|sudoku|puzzle|board|grid))*"
    r"[^\w\n]*$",
    re.IGNORECASE | re.MULTILINE,
)
_LINE_OF_DIGITS = re.compile(r"^(.*?\d){9}", re.MULTILINE)
_GRID_IN_SOURCE = re.compile(r"""(?:[\d.][-\s,'"\[\]{}()]*){81}""")


def judge_answer(steps: Steps, run: Execution, is_printed: bool, is_used: bool) -> Review | None:
    """Name what is wrong in what a program prints or leaves.

    `is_printed` says that the solution is in the output, and `is_used` that the program did
    something with it, after which it may leave what it likes.
    """
    if not (steps.solution and steps.first_solved):
        return None
    wrong = Review(ProgramFault.ANSWER, steps.first_solved, solutions=steps.solutions)
    printed = [] if is_printed else list(printed_grids(run.output))
    # If it holds another puzzle, what it says and leaves in the end may be about that.
    has_one_puzzle = len(_GRID_IN_SOURCE.findall(run.source)) <= 1
    left = Grid(steps.left)
    shows_board = has_one_puzzle and printed[-1:] == [left]
    for grid in printed[-1:] + ([] if is_used else [left]):
        spoiled = changed_cells(grid, steps.solution)
        is_near = 0 not in grid and len(spoiled) <= _MOST_SPOILED_CELLS
        if spoiled and (is_near or (shows_board and _is_meant_as_solution(grid, steps.puzzle))):
            return wrong._replace(cell=min(spoiled), digit=grid[min(spoiled)])
    if has_one_puzzle and _denies_solution(run.output, is_printed, steps.ends_solved):
        return wrong
    if is_used and not run.call and _answers_with_puzzle(run.output, printed, steps.puzzle):
        return wrong._replace(cell=steps.puzzle.index(0))
    if not (is_printed or run.call) and (rows := _rows_printed(run.output, steps)):
        return wrong._replace(cell=rows * 9)
    return None


def _is_meant_as_solution(grid: Grid, puzzle: Grid) -> bool:
    """A program that makes puzzles also changes a solution, but not that of a proper puzzle."""
    is_nearly_full = grid.count(0) <= _MOST_BLANKED_CELLS and grid != puzzle
    return is_nearly_full and verdict_of(puzzle) is Verdict.UNIQUE


def _denies_solution(output: str, is_printed: bool, ends_solved: bool) -> bool:
    """Tell whether a program says that there is no solution.

    What it says again and again is a report from within the search, unless it is the last word.
    What it says after printing the solution that it keeps may be about a puzzle that it derived.
    """
    if not (denials := list(_DENIAL.finditer(output))):
        return False
    after = output[denials[-1].end() :]
    if not is_printed:
        return len(denials) == 1 or not after.strip()
    return len(denials) == 1 and (not ends_solved or bool(_LINE_OF_DIGITS.search(after)))


def _answers_with_puzzle(output: str, printed: list[Grid], puzzle: Grid) -> bool:
    """Tell whether the puzzle is printed as the answer, and not just as the question."""
    other_digits = len(re.findall("[1-9]", output)) - len(printed) * len(puzzle.filled_cells())
    if set(printed) != {puzzle} or other_digits >= puzzle.count(0):
        return False
    but_last_line = re.sub(r"(?m)^.*\w\W*\Z", "", output)
    return len(printed) > 1 or not any(printed_grids(but_last_line))


def _rows_printed(output: str, steps: Steps) -> int:
    """Count the solution's rows with which the output ends, if it stops short of the last."""
    digits, solution = re.sub("[^1-9]", "", output), str(steps.solution)
    counts = (rows for rows in range(8, 0, -1) if 0 in steps.puzzle[: rows * 9])
    return next((rows for rows in counts if digits.endswith(solution[: rows * 9])), 0)
