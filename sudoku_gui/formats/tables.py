"""Grids whose cells have places, so that a blank may be left empty: fields, or fixed columns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from sudoku_gui.formats.characters import cell_value, unquoted
from sudoku_gui.formats.edges import placements
from sudoku_gui.formats.entry import Entry, Find, Line
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.grids import OTHER_SIDES, Row, are_labels, grids_in

# Each delimiter, and how many of it make a line a row of fields. Four bars only frame boxes.
_DELIMITERS = {"\t": 3, ";": 3, ",": 3, "|": 8}
_RULE = re.compile(r"[^0-9]*(?:--|==|__|-\+|=\+|-\|-)[^0-9]*")
_COLUMN_CHARACTERS = re.compile(r"[1-9 |!]*")
_NUMBER = re.compile(r"[0-9]+")


def read_fields(lines: list[Line]) -> list[Find]:
    """CSV and its like, and cells drawn with a bar between each two."""
    counts = {
        delimiter: sum(text.count(delimiter) >= least for _, text in lines)
        for delimiter, least in _DELIMITERS.items()
    }
    delimiter = max(counts, key=counts.__getitem__)
    if counts[delimiter] < 3:
        return []
    return [find for rows in _tables(lines, delimiter) for find in _rectangular(rows)]


def read_columns(lines: list[Line]) -> list[Find]:
    """Digits lined up in columns, with spaces as blanks."""
    lines = [(number, text) for number, text in lines if not _RULE.fullmatch(text)]
    if not lines or not all(_COLUMN_CHARACTERS.fullmatch(text) for _, text in lines):
        return []
    width = max(len(text) for _, text in lines)
    if width > 80:
        return []
    rows = [Row(n, [char.strip(" |!") for char in text.ljust(width)]) for n, text in lines]
    return [find for find in _located(rows) if not isinstance(find, Entry) or _lined_up(find)]


def _lined_up(entry: Entry) -> bool:
    """Copied from a web page, a row often loses its blanks and its digits slide to the left."""
    rows = [entry.puzzle[start : start + 9] for start in range(0, 81, 9)]
    columns = [entry.puzzle[start::9] for start in range(9)]
    return any(0 in row.rstrip(b"\0") for row in rows) and sum(map(any, columns)) >= 7


def _tables(lines: list[Line], delimiter: str) -> Iterator[list[Row]]:
    """Rows of fields. A line without any ends the table once that has rows enough for a grid."""
    rows: list[Row] = []
    lines = [(number, text) for number, text in lines if not _RULE.fullmatch(text)]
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


def _rectangular(rows: list[Row]) -> list[Find]:
    """A field too few or too many would shift the rest of its row, so all must agree."""
    filled = [row for row in rows if any(map(_holds_cell, row.cells))]
    if len(filled) < 3:
        return []
    width = Counter(len(row.cells) for row in filled).most_common(1)[0][0]
    for index, row in enumerate(filled, 1):
        if len(row.cells) != width:
            count = len(row.cells) - max(0, width - 9)
            error = ReadError(Cause.ROW_LENGTH, row.line, row=index, number=max(count, 0))
            return [error] if width >= 8 else []
    return _located([row if any(row.cells) else Row(row.line, [""] * width) for row in rows])


def _holds_cell(field: str) -> bool:
    return field != "" and (cell_value(field) is not None or bool(_NUMBER.fullmatch(field)))


def _located(rows: list[Row]) -> list[Find]:
    rows = _without_labels(rows)
    down = [index for index, row in enumerate(rows) if any(row.cells)]
    if len(down) < 3:
        return []
    line, width = rows[down[0]].line, len(rows[down[0]].cells)
    if any(len(rows[index].cells) != width for index in down):
        return []
    across = [i for i in range(width) if any(_holds_cell(rows[row].cells[i]) for row in down)]
    if len(across) < 3:
        return []
    bands = placements(down, len(rows), at_start=rows[0].line == 1)
    stacks = placements(across, width, at_start=True)
    height, breadth = down[-1] - down[0] + 1, across[-1] - across[0] + 1
    written_out = all(rows[row].cells[column] for row in down for column in across)
    if bands and stacks and not (written_out and min(height, breadth) < 9):
        return [
            find
            for band in bands
            for stack in stacks
            for find in grids_in([_cut(rows[index], stack) for index in band])
        ]
    if height == breadth and height in OTHER_SIDES and (written_out or height != 8):
        return [ReadError(Cause.OTHER_SIZE, line, number=height)]
    if not 7 <= breadth <= 11 and not 7 <= height <= 11:
        return []
    if not written_out and (bands is None or stacks is None):
        return [ReadError(Cause.UNCLEAR_EDGES, line)]
    if not bands or (written_out and height < 9):
        return [ReadError(Cause.ROW_COUNT, line, number=max(height, min(len(rows), 8)))]
    return [ReadError(Cause.COLUMN_COUNT, line, number=breadth)]


def _cut(row: Row, columns: list[int]) -> Row:
    return Row(row.line, [row.cells[column] for column in columns])


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop a row and a column that count from 1 or 0, where there is a grid besides."""
    top = next((index for index, row in enumerate(rows) if any(row.cells)), 0)
    if len(rows) - top > 9 and are_labels(rows[top].cells):
        rows = rows[top + 1 :]
    columns = zip(*(row.cells for row in rows), strict=False)
    left, labels = next(((i, cells) for i, cells in enumerate(columns) if any(cells)), (0, ()))
    if are_labels(labels) and len(rows[0].cells) - left > 9:
        rows = [Row(row.line, row.cells[left + 1 :]) for row in rows]
    return rows
