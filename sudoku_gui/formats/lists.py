"""A puzzle to a line, for any number of lines, in flat memory."""

import re
from collections.abc import Iterable, Iterator

from sudoku_gui.formats.characters import CELL_CLASS, as_title, is_comment
from sudoku_gui.formats.entry import Entry, Find, Line
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import LINES_WITHOUT_PUZZLE
from sudoku_gui.formats.oneline import puzzles_in_line
from sudoku_gui.formats.repeats import come_in_pairs, without_repeats

_WORDS = re.compile(r"[^\W_]")
_FRAGMENT = re.compile(rf"\s*[{CELL_CLASS}]{{12,}}\s*")
_PROPERTY = re.compile(r"""[\s{]*["']?[^\W\d][\w ]{0,40}["']?\s*:(?:\s|$|["\[{])""")


def read_list(lines: Iterable[Line], head: list[Line]) -> Iterator[Find]:
    """`head` is a copy of the first lines. It shows what to make of those without a puzzle."""
    sample = list(_entries(head, titled=True))
    entries = [find for find in sample if isinstance(find, Entry)]
    headings = [find for find in _entries(head, titled=False) if _is_prose(find)]
    # Words between entries are mistakes, unless there is only one entry or each has its title.
    titled = len(sample) == 1 or (bool(headings) and _each_follows_words(entries, head))
    finds = _entries(lines, titled)
    return without_repeats(finds) if come_in_pairs(entries) else finds


def _is_prose(find: Find) -> bool:
    return isinstance(find, ReadError) and find.cause is Cause.NOT_A_PUZZLE


def _each_follows_words(entries: list[Entry], head: list[Line]) -> bool:
    lines = [number for number, text in head if _WORDS.search(text)]
    previous = dict(zip(lines[1:], lines, strict=False))
    puzzles = {entry.line for entry in entries}
    return all(
        previous.get(entry.line, entry.line) not in puzzles
        for entry in entries
        if 0 in entry.puzzle
    )


def _entries(lines: Iterable[Line], titled: bool) -> Iterator[Find]:
    title, last_find, headed, after_gap = "", 0, False, False
    for number, text in lines:
        if finds := puzzles_in_line(number, text):
            for find in finds:
                if titled and isinstance(find, Entry) and not find.title:
                    find = find._replace(title=title)
                yield find
            title, last_find = "", number
        elif number - last_find > LINES_WITHOUT_PUZZLE:
            raise ReadError(Cause.TOO_MANY_LINES, number, number=LINES_WITHOUT_PUZZLE)
        elif _WORDS.search(text) and not _PROPERTY.match(text):
            # A list that starts with a heading may have more, each below an empty line.
            headed = headed or not (last_find or is_comment(text))
            expected = titled or not last_find or (headed and after_gap) or is_comment(text)
            if not expected or _FRAGMENT.fullmatch(text):
                yield ReadError(Cause.NOT_A_PUZZLE, number, text=text.strip())
            title = as_title(text)
        after_gap = not text.strip()
