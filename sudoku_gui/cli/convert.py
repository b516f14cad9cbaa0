"""`sudoku-cli convert`, which prints each puzzle in another format."""

import argparse

from sudoku_gui.cli.console import Status
from sudoku_gui.cli.source import Commands, add_command, for_each_position, for_each_puzzle
from sudoku_gui.formats.writers import FORMATS, POSITION_FORMATS
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reading import describe_doubts, describe_dropped_doubts


def register(commands: Commands) -> None:
    parser = add_command(commands, "convert", _("print the clues or the position in another form"))
    choices = [*FORMATS, *POSITION_FORMATS]
    parser.add_argument("--to", choices=choices, default="line", help=_("default: line"))
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    gap = ""

    def show(text: str) -> Status:
        nonlocal gap
        print(gap + text)
        gap = "\n" if "\n" in text else ""
        return Status.DONE

    if form := POSITION_FORMATS.get(arguments.to):
        doubts = describe_doubts if form.holds_doubts else describe_dropped_doubts
        return for_each_position(arguments.input, lambda parsed: show(form.write(parsed)), doubts)
    write = FORMATS[arguments.to].write
    return for_each_puzzle(
        arguments.input, lambda puzzle: show(write(puzzle)), describe_dropped_doubts
    )
