"""`sudoku-cli solve`, which prints a solution and the verdict for each puzzle."""

import argparse

from sudoku_gui.cli.source import Commands, add_command, for_each_puzzle
from sudoku_gui.cli.status import Status
from sudoku_gui.formats.writers import FORMATS
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict, solutions


def register(commands: Commands) -> None:
    parser = add_command(commands, "solve", _("print a solution and the verdict"))
    parser.add_argument(
        "--grid", action="store_true", help=_("print the puzzle and its solution as 9×9 grids")
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    return for_each_puzzle(arguments.input, _solve_in_grids if arguments.grid else _solve)


def _solve(puzzle: Grid) -> Status:
    found = solutions(puzzle)
    print(f"{found[0] if found else '-'} {Verdict.of(len(found))}")
    return Status.DONE if found else Status.NO_SOLUTION


def _solve_in_grids(puzzle: Grid) -> Status:
    found = solutions(puzzle)
    grids = map(FORMATS["grid"].write, [puzzle, *found[:1]])
    print(*grids, Verdict.of(len(found)), sep="\n\n", end="\n\n")
    return Status.DONE if found else Status.NO_SOLUTION
