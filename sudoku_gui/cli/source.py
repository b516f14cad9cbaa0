"""The INPUT argument that most commands share."""

import argparse
import sys
from collections.abc import Callable, Iterator
from typing import TypeAlias

from sudoku_gui.cli.progress import Progress
from sudoku_gui.cli.status import Status
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.reader import read_argument, read_stream
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.reading import describe_error, describe_notice, with_place
from sudoku_gui.messages.words import number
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
    # Results that scroll by on the terminal are progress enough, and would garble its line.
    with Progress(_describe_progress, wanted=not sys.stdout.isatty()) as progress:
        for done, result in enumerate(_results(source), 1):
            if isinstance(result, ReadError):
                progress.say(describe_error(result))
                status = Status.BAD_INPUT
                continue
            if result.notice:
                progress.say(with_place(describe_notice(result.notice), result.line))
            status = max(status, job(result.puzzle))
            progress.update(done)
    return status


def _results(source: str) -> Iterator[ReadResult]:
    try:
        yield from read_stream(sys.stdin.buffer) if source == "-" else read_argument(source)
    except ReadError as error:
        yield error


def _describe_progress(done: int) -> str:
    template = ngettext("{number} puzzle done", "{number} puzzles done", done)
    return template.format(number=number(done))
