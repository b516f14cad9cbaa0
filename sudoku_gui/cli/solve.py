"""`sudoku-cli solve`"""

import argparse

from sudoku_gui.cli.source import Commands, add_command, for_each_puzzle
from sudoku_gui.cli.status import Status
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict, solutions


def register(commands: Commands) -> None:
    parser = add_command(commands, "solve", _("print a solution and the verdict"))
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    return for_each_puzzle(arguments.input, _solve)


def _solve(puzzle: Grid) -> Status:
    found = solutions(puzzle)
    print(found[0] if found else "-", Verdict.of(len(found)))
    return Status.DONE if found else Status.NO_SOLUTION
