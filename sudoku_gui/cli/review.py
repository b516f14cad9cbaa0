"""`sudoku-cli review`"""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sudoku_gui.cli.console import Status
from sudoku_gui.cli.source import Commands, for_each_puzzle
from sudoku_gui.messages.language import _
from sudoku_gui.programs.source import Language, language_of
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.puzzle.grid import Grid

if TYPE_CHECKING:
    from sudoku_gui.programs.recording import Recording

_FAULT = Status.NO_SOLUTION


def register(commands: Commands) -> None:
    summary = _("run your own solver, or read what it printed, and name its first fault")
    parser = commands.add_parser(
        "review",
        help=summary,
        description=summary,
        epilog=_(
            "A program runs with your own rights. "
            "Exit status: 0 no fault, 1 a fault, 2 nothing could be watched."
        ),
    )
    parser.add_argument(
        "file", metavar="FILE", help=_("a .py file, a program's output, or - for standard input")
    )
    parser.add_argument("--puzzle", metavar="INPUT", help=_("use this puzzle, not its own"))
    parser.add_argument(
        "--call", default="", metavar="EXPRESSION", help=_("start it so, as in solve(puzzle)")
    )
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> Status:
    if arguments.call and language_of(Path(arguments.file)) is not Language.PYTHON:
        parser.error(_("--call needs a .py file"))
    if arguments.file == arguments.puzzle == "-":
        parser.error(_("FILE and --puzzle cannot both be standard input"))
    review = partial(_review, arguments)
    return review(None) if arguments.puzzle is None else for_each_puzzle(arguments.puzzle, review)


def _review(arguments: argparse.Namespace, puzzle: Grid | None) -> Status:
    # These load on first use, so that the other commands start without them.
    from sudoku_gui.messages.programs import review_text
    from sudoku_gui.programs.printed import read_printed_file, read_printed_stream
    from sudoku_gui.programs.reviewing import review_program

    if language_of(Path(arguments.file)):
        recording = review_program(Path(arguments.file), puzzle, arguments.call)
    elif arguments.file == "-":
        recording = read_printed_stream(sys.stdin.buffer, puzzle)
    else:
        recording = read_printed_file(Path(arguments.file), puzzle)
    if recording.unwatched:
        print(f"{arguments.file}: {review_text(recording)}", file=sys.stderr)
        return Status.BAD_INPUT
    facts = _facts(recording, review_text(recording))
    print(json.dumps(facts | {"file": arguments.file}, ensure_ascii=False))
    return _FAULT if recording.review.fault else Status.DONE


def _facts(recording: "Recording", text: str) -> dict[str, object]:
    review = recording.review
    return {
        "fault": review.fault,
        "text": text,
        "step": review.step if review.fault else None,
        "line": review.line,
        "cell": None if review.cell is None else cell_name(review.cell),
        "steps": recording.steps,
        "outcome": recording.outcome,
        "call": recording.run.call or None,
    }
