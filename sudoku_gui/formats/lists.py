"""Reads lists with one puzzle to a line, of any length, in constant memory."""

import re
from collections.abc import Iterable, Iterator

from sudoku_gui.formats.characters import CELL_CLASS, as_title, is_comment
from sudoku_gui.formats.entry import Entry, Line, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import LINES_WITHOUT_PUZZLE
from sudoku_gui.formats.oneline import puzzles_in_line
from sudoku_gui.formats.repeats import come_in_pairs, without_repeats

_WORDS = re.compile(r"[^\W_]")
_FRAGMENT = re.compile(rf"\s*[{CELL_CLASS}]{{12,}}\s*")
_PROPERTY = re.compile(r"""[\s{]*["']?[^\W\d][\w ]{0,40}["']?\s*:(?:\s|$|["\[{])""")


def read_list(lines: Iterable[Line], head: list[Line]) -> Iterator[ReadResult]:
    """Yield the puzzles of a list.

    `head` is a copy of the first lines. It shows what to make of those without a puzzle.
    """
    sample = list(_entries(head, titled=True))
    entries = [result for result in sample if isinstance(result, Entry)]
    headings = [result for result in _entries(head, titled=False) if _is_prose(result)]
    # Words between entries are mistakes, unless there is only one entry or each has its title.
    titled = len(sample) == 1 or (bool(headings) and _each_follows_words(entries, head))
    results = _entries(lines, titled)
    return without_repeats(results) if come_in_pairs(entries) else results


def _is_prose(result: ReadResult) -> bool:
    return isinstance(result, ReadError) and result.cause is Cause.NOT_A_PUZZLE


def _each_follows_words(entries: list[Entry], head: list[Line]) -> bool:
    lines = [number for number, text in head if _WORDS.search(text)]
    previous = dict(zip(lines[1:], lines, strict=False))
    puzzles = {entry.line for entry in entries}
    return all(
        previous.get(entry.line, entry.line) not in puzzles
        for entry in entries
        if 0 in entry.puzzle
    )


def _entries(lines: Iterable[Line], titled: bool) -> Iterator[ReadResult]:
    title, last_result_line, headed, after_gap = "", 0, False, False
    for number, text in lines:
        if results := puzzles_in_line(number, text):
            for result in results:
                if titled and isinstance(result, Entry) and not result.title:
                    result = result._replace(title=title)
                yield result
            title, last_result_line = "", number
        elif number - last_result_line > LINES_WITHOUT_PUZZLE:
            raise ReadError(Cause.TOO_MANY_LINES, number, number=LINES_WITHOUT_PUZZLE)
        elif _WORDS.search(text) and not _PROPERTY.match(text):
            # A list that starts with a heading may have more, each below an empty line.
            headed = headed or not (last_result_line or is_comment(text))
            expected = titled or not last_result_line or (headed and after_gap) or is_comment(text)
            if not expected or _FRAGMENT.fullmatch(text):
                yield ReadError(Cause.NOT_A_PUZZLE, number, text=text.strip())
            title = as_title(text)
        after_gap = not text.strip()
