"""The INPUT argument that most commands share."""

import argparse
import sys
from collections.abc import Callable
from typing import TypeAlias

from sudoku_gui.cli.status import Status
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    """Add a command that takes INPUT."""
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument(
        "input", metavar="INPUT", help=_("a file, - for standard input, or the puzzle's text")
    )
    return parser


def for_each_puzzle(source: str, job: Callable[[Grid], Status]) -> Status:
    """Run `job` on each puzzle of INPUT, reporting unreadable entries. The worst status wins."""
    status = Status.DONE
    for line in sys.stdin if source == "-" else [source]:
        try:
            puzzle = Grid.from_line(line.strip())
        except ValueError as error:
            print(error, file=sys.stderr)
            status = Status.BAD_INPUT
        else:
            status = max(status, job(puzzle))
    return status
