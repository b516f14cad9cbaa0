"""`sudoku-cli generate`, which prints new puzzles of a chosen grade, or gentle ones."""

import argparse

from sudoku_gui.cli.console import ProgressLine, Status
from sudoku_gui.cli.source import Commands
from sudoku_gui.logic.grade import KINDS, Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number

_KINDS = {str(kind): kind for kind in KINDS}


def register(commands: Commands) -> None:
    summary = _("print new puzzles, each unique and symmetric")
    parser = commands.add_parser("generate", help=summary, description=summary)
    parser.add_argument(
        "--grade",
        choices=list(_KINDS),
        default=Grade.MEDIUM.value,
        help=_("how hard; gentle is easy, with 36 clues or more (default: medium)"),
    )
    parser.add_argument(
        "--count", type=_count, default=1, metavar="N", help=_("how many (default: 1)")
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help=_("the same seed gives the same puzzles")
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    # Loaded only now, so that the other commands start sooner.
    from random import Random

    from sudoku_gui.logic.generator import generate

    def describe(done: int) -> str:
        return _("Made {done} of {total}").format(done=number(done), total=number(arguments.count))

    rng = Random(arguments.seed)
    with ProgressLine(describe) as progress:
        for done in range(1, arguments.count + 1):
            puzzle = generate(_KINDS[arguments.grade], rng)
            progress.wipe()
            print(puzzle, flush=True)
            progress.update(done)
    return Status.DONE


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(_("expected a whole number, 0 or more"))
    return int(text)
