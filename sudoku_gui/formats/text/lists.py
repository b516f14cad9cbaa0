"""Reads lists with one puzzle to a line, of any length, in constant memory."""

import re
from collections.abc import Iterable, Iterator

from sudoku_gui.formats.cells import CELL_CLASS, COMMENT, as_title
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import LINES_WITHOUT_PUZZLE
from sudoku_gui.formats.parsed import NumberedLine, ParsedPuzzle, ReadResult
from sudoku_gui.formats.text.oneline import puzzles_in_line
from sudoku_gui.formats.text.repeats import is_respelled, solves, without_repeats

_WORDS = re.compile(r"[^\W_]")
_FRAGMENT = re.compile(rf"\s*[{CELL_CLASS}]{{12,}}\s*")
_PROPERTY = re.compile(r"""[\s{]*["']?[^\W\d][\w ]{0,40}["']?\s*:(?:\s|$|["\[{])""")


def read_list(lines: Iterable[NumberedLine], head: list[NumberedLine]) -> Iterator[ReadResult]:
    """Yield the puzzles of a list.

    `head` is a copy of the first lines. It shows what to make of those without a puzzle.
    """
    sample = list(_results(head, titled=False))
    puzzles = [result for result in sample if isinstance(result, ParsedPuzzle)]
    prose = sum(isinstance(r, ReadError) and r.cause is Cause.NOT_A_PUZZLE for r in sample)
    in_prose = _each_follows_words(puzzles, head)
    # Words between puzzles are mistakes, unless there is only one puzzle or each has its title.
    results = _results(lines, titled=len(sample) - prose == 1 or (prose > 0 and in_prose))
    # Puzzles are joined only if all come in pairs: with a solution, or said twice amid words.
    has_words = in_prose or (len(puzzles) == 2 and puzzles[0].title != puzzles[1].title)
    pairs = zip(puzzles[::2], puzzles[1::2], strict=False)
    joins = (solves(a, b) or solves(b, a) or (has_words and is_respelled(a, b)) for a, b in pairs)
    return without_repeats(results) if len(puzzles) > 1 and all(joins) else results


def _each_follows_words(puzzles: list[ParsedPuzzle], head: list[NumberedLine]) -> bool:
    lines = [number for number, text in head if _WORDS.search(text)]
    previous = dict(zip(lines[1:], lines, strict=False))
    starts = {parsed.line for parsed in puzzles}
    return all(previous.get(e.line, e.line) not in starts for e in puzzles if 0 in e.puzzle)


def _results(lines: Iterable[NumberedLine], titled: bool) -> Iterator[ReadResult]:
    title, last_result_line, headed, after_gap = "", 0, False, False
    for number, text in lines:
        if results := puzzles_in_line(number, text):
            for result in results:
                if titled and isinstance(result, ParsedPuzzle):
                    result = result._replace(title=result.title or title)
                yield result
            title, last_result_line = "", number
        elif number - last_result_line > LINES_WITHOUT_PUZZLE:
            raise ReadError(Cause.TOO_MANY_LINES, number, number=LINES_WITHOUT_PUZZLE)
        elif _WORDS.search(text) and not _PROPERTY.match(text):
            is_remark = COMMENT.match(text) or re.match(r"\s*#[0-9]", text)
            # A list that starts with a heading may have more, each below an empty line.
            headed = headed or not (last_result_line or is_remark)
            expected = titled or not last_result_line or (headed and after_gap) or is_remark
            if not expected or _FRAGMENT.fullmatch(text):
                yield ReadError(Cause.NOT_A_PUZZLE, number, text=text.strip())
            title = as_title(text)
        after_gap = not text.strip()
