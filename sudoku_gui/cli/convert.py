"""`sudoku-cli convert`, which prints each puzzle in another format."""

import argparse

from sudoku_gui.cli.source import Commands, add_command, for_each_puzzle
from sudoku_gui.cli.status import Status
from sudoku_gui.formats.writers import FORMATS
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid


def register(commands: Commands) -> None:
    parser = add_command(commands, "convert", _("print the clues in another form"))
    parser.add_argument("--to", choices=FORMATS, default="line", help=_("default: line"))
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    write, gap = FORMATS[arguments.to].write, ""

    def convert(puzzle: Grid) -> Status:
        nonlocal gap
        text = write(puzzle)
        print(gap + text)
        gap = "\n" if "\n" in text else ""
        return Status.DONE

    return for_each_puzzle(arguments.input, convert)
