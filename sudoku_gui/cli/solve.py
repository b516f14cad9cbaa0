"""`sudoku-cli solve`, which prints a solution and the verdict for each puzzle."""

import argparse
import sys

from sudoku_gui.cli.console import Status, buffer_output
from sudoku_gui.cli.source import Commands, add_command, for_each_answer
from sudoku_gui.formats.writers import FORMATS
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle import solver
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict

# Enough to outweigh the handing over to a thread, yet done soon after Ctrl+C.
_BATCH_SIZE = 1000 if solver.COMPILED else 1
_VERDICTS = [Verdict.of(count).value for count in range(3)]


def register(commands: Commands) -> None:
    parser = add_command(commands, "solve", _("print a solution and the verdict"))
    parser.add_argument(
        "--grid", action="store_true", help=_("print the puzzle and its solution as 9×9 grids")
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    buffer_output()  # A system call for each line would slow a long list.
    show = _show_in_grids if arguments.grid else _show
    return for_each_answer(arguments.input, solver.solve_each, _BATCH_SIZE, show)


def _show(puzzle: Grid, answer: tuple[int, Grid]) -> Status:
    count, solution = answer
    sys.stdout.write(f"{solution if count else '-'} {_VERDICTS[count]}\n")
    return Status.DONE if count else Status.NO_SOLUTION


def _show_in_grids(puzzle: Grid, answer: tuple[int, Grid]) -> Status:
    count, solution = answer
    grids = map(FORMATS["grid"].write, [puzzle, solution] if count else [puzzle])
    print(*grids, _VERDICTS[count], sep="\n\n", end="\n\n")
    return Status.DONE if count else Status.NO_SOLUTION
