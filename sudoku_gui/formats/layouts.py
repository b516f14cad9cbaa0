"""Grids laid out over several lines, found among titles and prose."""

import re
from collections.abc import Iterator
from itertools import groupby

from sudoku_gui.formats.characters import as_title, cell_value, is_comment
from sudoku_gui.formats.entry import Entry, Line, ReadResult
from sudoku_gui.formats.rows import read_rows
from sudoku_gui.formats.tables import read_columns, read_fields

_LETTER = re.compile(r"[^\W\d_xX]")
# Capitals up to G are digits of the larger puzzles, which are to be refused by name.
_WORD = re.compile(r"(?![A-GXx]{2})[A-Za-z]{2}|[^\W\d\x00-\x7f]")
_TOKEN = re.compile(r"[^\s,;|\"']+")
_DIGIT = re.compile("[0-9]")
_DATE = re.compile(r"\W*(?:\d{4}([-/.])\d\d\1\d\d|\d\d([-/.])\d\d\2\d{4})(?:[ T][\d:]+)?[\s,;\"]*")
_SIMPLE_SUDOKU_MOVE = re.compile(r"[IE][0-9]+\s*")
_ROW_NAME = re.compile(r"^\s*[^\W\d]{3,6} ?[1-9]\s*:(?=(?:[^\w.]*[\w.]){9}[^\w.]*$)")
_REMARK = re.compile(r"(?<=\s)(?:#(?![A-Z])|//|<-).*")
_NUMBERING = re.compile(r"#[0-9]+\W*")


def read_layouts(lines: list[Line]) -> Iterator[ReadResult]:
    title = ""
    for is_caption, group in groupby(map(_without_remarks, lines), key=_is_caption):
        block = list(group)
        if is_caption:
            title = _title([text for _, text in block])
            continue
        for result in _best_reading(block):
            yield result._replace(title=title) if title and isinstance(result, Entry) else result
            title = ""


def _best_reading(block: list[Line]) -> list[ReadResult]:
    """Read a block in the layout that finds most puzzles, or else best explains the failure."""
    written_out = read_rows(block)
    if written_out and _puzzles(written_out) == len(written_out):
        return written_out
    readings = [read_fields(block), written_out, read_columns(block)]
    return max(readings, key=lambda results: (_puzzles(results), bool(results)))


def _puzzles(results: list[ReadResult]) -> int:
    return sum(isinstance(result, Entry) for result in results)


def _without_remarks(line: Line) -> Line:
    number, text = line
    if len(text) <= 9 or is_comment(text):
        return line
    return number, _REMARK.sub("", _ROW_NAME.sub("", text))


def _is_caption(line: Line) -> bool:
    """Tell whether a line is a title, a comment or prose.

    A row with a stray word in it is still a row, so that the word can be pointed at.
    """
    text = line[1]
    if is_comment(text) or text.startswith("```"):
        return True
    if _NUMBERING.fullmatch(text) or _DATE.fullmatch(text):
        return True
    if not _LETTER.search(text):
        return False
    if not _DIGIT.search(text):
        return len(set(_LETTER.findall(text))) > 1
    if not _WORD.search(text):
        return _SIMPLE_SUDOKU_MOVE.fullmatch(text) is not None
    is_cell = [cell_value(token) is not None for token in _TOKEN.findall(text)]
    if max(map(text.count, ",;\t")) >= 8:
        return not (is_cell[0] or sum(is_cell) >= 2)
    return sum(is_cell) < 7 or is_cell.count(False) > 2


def _title(captions: list[str]) -> str:
    """Choose a puzzle's title from the captions above it.

    Several lines of comment are a file's header, and name no puzzle.
    """
    if len(captions) > 1:
        captions = [text for text in captions if not is_comment(text)]
    return as_title(captions[0]) if captions else ""
