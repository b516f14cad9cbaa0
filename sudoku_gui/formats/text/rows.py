"""Splits lines into rows of cells in three ways: as written out, as fields, and by column."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.cells import DIGIT, cell_value, unquoted
from sudoku_gui.formats.limits import SHEET_CELLS
from sudoku_gui.formats.parsed import NumberedLine
from sudoku_gui.formats.text.grids import LONGEST_ROW, NUMBER, SHORTEST_ROW, CellRow, are_labels

_FRAME = str.maketrans(dict.fromkeys("|!:+,;&/\\\"'`[]{}()", " "))
_EMPTY_BRACKETS = re.compile(r"\[ \]|\( \)|' '|\" \"")
# Where a frame drawn with `.`, `*` or `-` stands in a row of this many characters.
_FRAME_COLUMNS = {11: (3, 7), 13: (0, 4, 8, 12)}
# Each delimiter, and how many of it make a line a row of fields. Four bars only frame boxes.
_DELIMITERS = {"\t": 3, ";": 3, ",": 3, "|": 8}
_RULE = re.compile(r"(?=[^0-9]*$).*?(?:--|==|__|-\+|=\+|-\|-)")


def written_rows(lines: list[NumberedLine]) -> Iterator[list[CellRow]]:
    """Yield each table in which every cell is written out, amid any spacing and frames."""
    for rows in _gathered(_paragraphs(lines)):
        widths = {len(row.cells) for row in rows}
        frame = _FRAME_COLUMNS.get(widths.pop(), ()) if len(widths) == 1 else ()
        if {row.cells[index] for row in rows for index in frame} in ({"."}, {"*"}, {"-"}):
            rows = [
                CellRow(n, [c for i, c in enumerate(cells) if i not in frame]) for n, cells in rows
            ]
        yield rows


def field_rows(lines: list[NumberedLine]) -> Iterator[list[CellRow]]:
    """Yield each table of CSV and its like, or of cells drawn with a bar between each two."""
    lines = [line for line in interruptible(lines) if not _RULE.match(line[1])]
    delimiter = max(_DELIMITERS, key=lambda d: sum(t.count(d) >= _DELIMITERS[d] for _, t in lines))
    is_framed = delimiter == "|" and any(text.count("|") > 9 for _, text in lines)
    split = _between_bars if is_framed else partial(_fields, delimiter=delimiter)
    runs = groupby(interruptible(lines), key=lambda line: delimiter in line[1])
    paragraphs = ([CellRow(n, split(text)) for n, text in run] for is_row, run in runs if is_row)
    for rows in _gathered(paragraphs):
        # Editors trim the tabs from the end of every line, or of the last one.
        if delimiter == "\t" and max((len(row.cells) for row in rows), default=0) == 9:
            for row in rows if all(row.cells[-1] for row in rows) else rows[-1:]:
                row.cells.extend([""] * (9 - len(row.cells)) if row.cells[-1] else [])
        yield rows


def column_rows(lines: list[NumberedLine]) -> Iterator[list[CellRow]]:
    """Yield the table of digits lined up in columns, with spaces as blanks."""
    lines = [line for line in interruptible(lines) if not _RULE.match(line[1])]
    width = max((len(text) for _, text in lines), default=0)
    is_small = 9 <= width <= 80 and width * len(lines) <= SHEET_CELLS
    is_straight = len({text.rfind("|") for _, text in lines if "|" in text}) <= 1
    if is_small and is_straight and not any(text.strip("123456789 |!") for _, text in lines):
        rows = [
            CellRow(n, [c.strip(" |!") for c in t.ljust(width)]) for n, t in interruptible(lines)
        ]
        columns = zip(*(row.cells for row in rows if not are_labels(row.cells)), strict=True)
        used = list(filter(any, columns))
        # Copied from a web page, rows often lose their blanks, and the digits slide to the left.
        has_gap = any("" in row[: len(row) - row.count("")] for row in zip(*used, strict=True))
        yield rows if has_gap and len(used) >= 7 else []


def _gathered(paragraphs: Iterable[list[CellRow]]) -> Iterator[list[CellRow]]:
    """Join bands into grids. A grid ends only where a paragraph does, so none can slip a row."""
    rows: list[CellRow] = []
    for paragraph in paragraphs:
        labelled = bool(rows) and are_labels(rows[0].cells)
        if len(paragraph) >= 9 or (labelled and len(rows) == 1 < len(paragraph)):
            yield rows
            rows, labelled = [], False
        rows += paragraph
        # With a rule under every row, nine of them may be the column labels and only eight rows.
        if len(rows) >= 9 + (labelled and len(paragraph) == 1):
            yield rows
            rows = []
    yield rows


def _paragraphs(lines: list[NumberedLine]) -> Iterator[list[CellRow]]:
    """Yield the rows between one rule or empty line and the next."""
    in_use = set("".join(text for _, text in lines if DIGIT.search(text)) or ".")
    paragraph: list[CellRow] = []
    for number, text in interruptible(lines):
        cells = _cells(text) if DIGIT.search(text) or _is_blank_row(text, in_use) else []
        if (1 if len(paragraph) % 9 else SHORTEST_ROW) <= len(cells) <= LONGEST_ROW:
            paragraph.append(CellRow(number, cells))
        elif paragraph:
            yield paragraph
            paragraph = []
    yield paragraph


def _is_blank_row(text: str, in_use: set[str]) -> bool:
    """Tell whether a line is a row of blanks, rather than a rule drawn with the same character."""
    cells = [cell for cell in _cells(text) if not cell.isalpha() or cell_value(cell) == 0]
    if "+" in text.rstrip("+ ") or len(set(cells)) != 1 or cell_value(cells[0]) != 0:
        return False
    is_nine = len(cells) == 9 if cells[0] in "-*_" else abs(len(cells) - 9) <= 1
    return is_nine and (in_use.issuperset(cells[0]) or cells[0] not in text)


def _cells(text: str) -> list[str]:
    """Return the cells of a row: its words if there are enough of them, or else its characters."""
    words = _EMPTY_BRACKETS.sub(" . ", text).translate(_FRAME).split()
    characters = "".join(words)
    is_unspaced = (len(words) < 8 or len(characters) == 9) and "-1" not in words
    return list(characters) if is_unspaced else words


def _fields(text: str, delimiter: str) -> list[str]:
    fields = []
    with suppress(csv.Error):
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    # Stray quotes, and those around the whole row, enclose no field.
    return list(map(unquoted, fields if len(fields) >= 9 else text.split(delimiter)))


def _between_bars(text: str) -> list[str]:
    """Return the fields in a frame of bars, and any number beyond it: a label, or else a cell."""
    # Among padded cells, two bars together are one thick bar.
    left, *inner, right = _fields(text.replace("||", "|") if "| " in text else text, "|")
    return [*filter(NUMBER.fullmatch, [left]), *inner, *filter(NUMBER.fullmatch, [right])]
