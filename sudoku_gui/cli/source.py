"""The INPUT argument that most commands share."""

import argparse
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

from sudoku_gui.cli.parallel import in_batches
from sudoku_gui.cli.progress import Progress
from sudoku_gui.cli.status import Status
from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.reader import read_argument, read_stream
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.reading import (
    describe_doubts,
    describe_error,
    describe_left_out,
    describe_notice,
    with_place,
)
from sudoku_gui.messages.words import number
from sudoku_gui.puzzle.grid import Grid

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
_Answer = TypeVar("_Answer")


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    """Add a command that takes INPUT."""
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument(
        "input", metavar="INPUT", help=_("a file, - for standard input, or the puzzle's text")
    )
    return parser


def for_each_puzzle(source: str, job: Callable[[Grid], Status]) -> Status:
    """Run `job` on the clues of each entry of INPUT, saying what that leaves out."""
    return _for_each(_results(source), lambda entry: job(entry.puzzle), describe_left_out)


def for_each_entry(source: str, job: Callable[[Entry], Status]) -> Status:
    """Run `job` on each position of INPUT: the clues, the player's digits and the candidates."""
    return _for_each(map(_with_saved_game, _results(source)), job, _describe_notice)


def for_each_answer(
    source: str,
    work: Callable[[list[Grid]], list[_Answer]],
    batch_size: int,
    job: Callable[[Grid, _Answer], Status],
) -> Status:
    """Run `work` on batches of INPUT's puzzles on every core, and `job` on its answers in order."""
    answers: deque[_Answer] = deque()

    def work_on(batch: list[ReadResult]) -> list[_Answer]:
        return work([result.puzzle for result in batch if isinstance(result, Entry)])

    def answered() -> Iterator[ReadResult]:
        for batch, done in in_batches(work_on, _results(source), batch_size):
            answers.extend(done)
            yield from batch
            sys.stdout.flush()

    return _for_each(answered(), lambda e: job(e.puzzle, answers.popleft()), describe_left_out)


def _for_each(
    results: Iterable[ReadResult], job: Callable[[Entry], Status], remark: Callable[[Entry], str]
) -> Status:
    """Run `job` on each entry, reporting the unreadable ones. The worst status wins."""
    status = Status.DONE
    # Results that scroll by on the terminal are progress enough, and would garble its line.
    with Progress(_describe_progress, wanted=not sys.stdout.isatty()) as progress:
        for done, result in enumerate(results, 1):
            if isinstance(result, ReadError):
                progress.say(describe_error(result))
                status = Status.BAD_INPUT
                continue
            if sentence := remark(result):
                progress.say(with_place(sentence, result.line))
            if result.picture and result.picture.doubtful:
                progress.say(describe_doubts(result.picture.doubtful))
            status = max(status, job(result))
            progress.update(done)
    return status


def _results(source: str) -> Iterator[ReadResult]:
    try:
        yield from read_stream(sys.stdin.buffer) if source == "-" else read_argument(source)
    except ReadError as error:
        yield error


def _with_saved_game(result: ReadResult) -> ReadResult:
    if isinstance(result, ReadError) or not (result.saved and result.saved.play):
        return result
    from sudoku_gui.logic.record import from_record

    try:
        game = from_record(result.saved.play, result.puzzle)
    except ValueError:
        return ReadError(Cause.DAMAGED_SAVE, text="play")
    return result._replace(
        board=game.board if game.player_cells() else None,
        candidates=game.fill_marks().marks if any(game.marks + game.eliminated) else None,
    )


def _describe_notice(entry: Entry) -> str:
    return describe_notice(entry.notice) if entry.notice else ""


def _describe_progress(done: int) -> str:
    template = ngettext("{number} puzzle done", "{number} puzzles done", done)
    return template.format(number=number(done))
