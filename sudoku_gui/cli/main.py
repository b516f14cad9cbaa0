"""`sudoku-cli`: picks the command, and turns the ways it can end into exit codes."""

import argparse
import os
import sys

from sudoku_gui.cli import explain, generate, solve, trace
from sudoku_gui.cli.status import Status
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import version_line

# Each has `register(commands)`, which adds its parser and sets `run` as a default on it.
COMMANDS = (solve, trace, explain, generate)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sudoku-cli",
        description=_("Solve, trace, check, explain, convert and generate sudoku puzzles."),
        epilog=_("Exit status: 0 done, 1 a puzzle has no solution, 2 bad input or usage."),
    )
    parser.add_argument("--version", action="version", version=version_line())
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.register(commands)
    return parser


def main(argv: list[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
        status: Status = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.DONE
    return status
