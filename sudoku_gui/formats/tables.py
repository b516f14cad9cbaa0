"""Grids whose cells have places, so that a blank may be left empty: fields, or fixed columns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from sudoku_gui.formats.blocks import blocks_in, holds_cell
from sudoku_gui.formats.characters import unquoted
from sudoku_gui.formats.entry import Entry, Line, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.grids import Row
from sudoku_gui.formats.limits import SHEET_CELLS

# Each delimiter, and how many of it make a line a row of fields. Four bars only frame boxes.
_DELIMITERS = {"\t": 3, ";": 3, ",": 3, "|": 8}
_RULE = re.compile(r"(?=[^0-9]*$).*?(?:--|==|__|-\+|=\+|-\|-)")
_COLUMN_CHARACTERS = re.compile(r"[1-9 |!]*")


def read_fields(lines: list[Line]) -> list[ReadResult]:
    """Read CSV and its like, and cells drawn with a bar between each two."""
    counts = {
        delimiter: sum(text.count(delimiter) >= least for _, text in lines)
        for delimiter, least in _DELIMITERS.items()
    }
    delimiter = max(counts, key=counts.__getitem__)
    if counts[delimiter] < 3:
        return []
    tables = map(_below_heading, _tables(lines, delimiter))
    if delimiter == "\t":
        tables = map(_untrimmed, tables)
    return [result for rows in tables for result in _rectangular(rows)]


def read_columns(lines: list[Line]) -> list[ReadResult]:
    """Read digits lined up in columns, with spaces as blanks."""
    lines = [(number, text) for number, text in lines if not _RULE.match(text)]
    if not lines or not all(_COLUMN_CHARACTERS.fullmatch(text) for _, text in lines):
        return []
    width = max(len(text) for _, text in lines)
    if not 9 <= width <= 80 or width * len(lines) > SHEET_CELLS:
        return []
    rows = [Row(n, [char.strip(" |!") for char in text.ljust(width)]) for n, text in lines]
    return [
        result for result in blocks_in(rows) if not isinstance(result, Entry) or _lined_up(result)
    ]


def _lined_up(entry: Entry) -> bool:
    """Tell whether a puzzle's digits seem to have kept their columns.

    Copied from a web page, a row often loses its blanks and its digits slide to the left.
    """
    rows = [entry.puzzle[start : start + 9] for start in range(0, 81, 9)]
    columns = [entry.puzzle[start::9] for start in range(9)]
    return any(0 in row.rstrip(b"\0") for row in rows) and sum(map(any, columns)) >= 7


def _tables(lines: list[Line], delimiter: str) -> Iterator[list[Row]]:
    """Yield each table as rows of fields.

    A line without fields ends the table once that has rows enough for a grid.
    """
    rows: list[Row] = []
    lines = [(number, text) for number, text in lines if not _RULE.match(text)]
    for has_fields, group in groupby(lines, key=lambda line: delimiter in line[1]):
        if has_fields:
            rows += [Row(number, _fields(text, delimiter)) for number, text in group]
        elif len(rows) >= 9:
            yield rows
            rows = []
    yield rows


def _fields(text: str, delimiter: str) -> list[str]:
    if delimiter == "|" and text.count("|") > 9:  # The outer bars are the frame.
        text = text.replace("||", "|") if "| " in text else text
        text = text[text.index("|") + 1 : text.rindex("|")]
    return [unquoted(field) for field in text.split(delimiter)]


def _below_heading(rows: list[Row]) -> list[Row]:
    """Skip a first row that holds only a number too long for a cell, such as a year."""
    fields = [field for row in rows[:1] for field in row.cells if field]
    is_heading = len(fields) == 1 and len(fields[0]) > 2 and fields[0].isdigit()
    return rows[1:] if is_heading else rows


def _untrimmed(rows: list[Row]) -> list[Row]:
    """Put back the tabs that editors trim from the end of every line, or of the last one."""
    all_trimmed = all(row.cells[-1] for row in rows)
    if not rows or max(len(row.cells) for row in rows) != 9:
        return rows
    kept = [] if all_trimmed else rows[:-1]
    return kept + [
        Row(row.line, [*row.cells, *[""] * 9][:9]) if row.cells[-1] else row
        for row in rows[len(kept) :]
    ]


def _rectangular(rows: list[Row]) -> list[ReadResult]:
    """Read the grids in a table, provided that its rows are all of one width.

    A field too few or too many would shift the rest of its row, so all must agree.
    """
    filled = [row for row in rows if any(map(holds_cell, row.cells))]
    if len(filled) < 3:
        return []
    width = Counter(len(row.cells) for row in filled).most_common(1)[0][0]
    for index, row in enumerate((row for row in rows if any(row.cells)), 1):
        if len(row.cells) != width:
            count = len(row.cells) - max(0, width - 9)
            error = ReadError(Cause.ROW_LENGTH, row.line, row=index, number=max(count, 0))
            return [error] if width >= 8 else []
    if width * len(rows) > SHEET_CELLS:
        return [ReadError(Cause.TOO_MANY_CELLS, rows[0].line, number=SHEET_CELLS)]
    return blocks_in([row if any(row.cells) else Row(row.line, [""] * width) for row in rows])
