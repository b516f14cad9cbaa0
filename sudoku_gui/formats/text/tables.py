"""Tokenises grids whose cells have places, so that a blank may be left empty."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import Line
from sudoku_gui.formats.limits import SHEET_CELLS
from sudoku_gui.formats.text.cells import unquoted
from sudoku_gui.formats.text.grids import Row, are_labels

# Each delimiter, and how many of it make a line a row of fields. Four bars only frame boxes.
_DELIMITERS = {"\t": 3, ";": 3, ",": 3, "|": 8}
_RULE = re.compile(r"(?=[^0-9]*$).*?(?:--|==|__|-\+|=\+|-\|-)")


def field_rows(lines: list[Line]) -> Iterator[list[Row]]:
    """Yield each table of CSV and its like, or of cells drawn with a bar between each two.

    A line without fields ends the table once that has rows enough for a grid.
    """
    lines = _without_rules(lines)
    delimiter = max(_DELIMITERS, key=lambda d: sum(t.count(d) >= _DELIMITERS[d] for _, t in lines))
    rows: list[Row] = []
    for has_fields, group in groupby(interruptible(lines), key=lambda line: delimiter in line[1]):
        if has_fields:
            rows += [Row(number, _fields(text, delimiter)) for number, text in group]
        elif rows and len(rows) >= 9 + are_labels(rows[0].cells):
            yield _untrimmed(rows) if delimiter == "\t" else rows
            rows = []
    yield _untrimmed(rows) if delimiter == "\t" else rows


def column_rows(lines: list[Line]) -> Iterator[list[Row]]:
    """Yield the rows of digits lined up in columns, with spaces as blanks."""
    lines = _without_rules(lines)
    width = max((len(text) for _, text in lines), default=0)
    is_small = 9 <= width <= 80 and width * len(lines) <= SHEET_CELLS
    is_straight = len({text.rfind("|") for _, text in lines if "|" in text}) <= 1
    if is_small and is_straight and not any(text.strip("123456789 |!") for _, text in lines):
        rows = [Row(n, [c.strip(" |!") for c in t.ljust(width)]) for n, t in interruptible(lines)]
        columns = zip(*(row.cells for row in rows if not are_labels(row.cells)), strict=True)
        used = list(filter(any, columns))
        # Copied from a web page, rows often lose their blanks, and the digits slide to the left.
        has_gap = any("" in row[: len(row) - row.count("")] for row in zip(*used, strict=True))
        yield rows if has_gap and len(used) >= 7 else []


def _without_rules(lines: list[Line]) -> list[Line]:
    return [(number, text) for number, text in interruptible(lines) if not _RULE.match(text)]


def _fields(text: str, delimiter: str) -> list[str]:
    if delimiter == "|" and text.count("|") > 9:  # The outer bars are the frame.
        text = text.replace("||", "|") if "| " in text else text
        text = text[text.index("|") + 1 : text.rindex("|")]
    fields = []
    with suppress(csv.Error):
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    # Stray quotes, and those around the whole row, enclose no field.
    return list(map(unquoted, fields if len(fields) >= 9 else text.split(delimiter)))


def _untrimmed(rows: list[Row]) -> list[Row]:
    """Put back the tabs that editors trim from the end of every line, or of the last one."""
    if not rows or max(len(row.cells) for row in rows) != 9:
        return rows
    kept = [] if all(row.cells[-1] for row in rows) else rows[:-1]
    return kept + [
        Row(row.line, [*row.cells, *[""] * 9][:9]) if row.cells[-1] else row
        for row in rows[len(kept) :]
    ]
