"""Tokenises array literals of any programming language: nine groups of nine, or 81 in one."""

import io
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import Entry, Layout, Line, ReadResult
from sudoku_gui.formats.limits import GRID_CHARACTERS
from sudoku_gui.formats.text.cells import CELL_CLASS, cell_value, unquoted
from sudoku_gui.formats.text.grids import LONGEST_ROW, SHORTEST_ROW, Row, grids_in

# An innermost pair of brackets of any kinds, or else a bracket around other brackets.
_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]|[\[\]{}()]")
# A comment, something else that is no part of an array, or a stretch of `code`.
_PIECE = re.compile(
    r"""/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/ | ^[ \t]*+(?://|\#|%).*
    # A remark is short. In code that has lost its line breaks, it ends at a row's line number.
    | (?<![^\s,;\[\]{})])(?://|\#|%|--[ ]|\.\.\.(?!\S))
      (?:[^\[{\n]{0,160}+(?<=[0-9][ ])(?=[\[{])|.{0,160}+$)
    | [\\&]$ | (?<=[,{][ ])_(?=\n\s*+[0-9{])  # continuation marks
    | (?<="candidates":[ ]\[)"[^\[\]{}]*+  # a position's, which the reader of lines takes
    | (?P<code>[^-/\#%.\\&_"\n]{1,9999}|[\s\S])""",
    re.VERBOSE | re.MULTILINE,
)
_ITEM = re.compile(r"\"[^\"]*\"|'[^']*'|\S+")
_ROW_STRING = re.compile(rf"\s*([\"'])([ {CELL_CLASS}]{{7,11}})\1\s*")
# A pair of brackets, and the rows inside it.
_Group = tuple[re.Match[str], list[Row]]


def take_arrays(lines: list[Line]) -> tuple[list[ReadResult], list[Line]]:
    """Return what the arrays hold, and the lines without them."""
    text = "\n".join(text for _, text in lines)
    if not _BRACKETS.search(text):
        return [], lines
    results: list[ReadResult] = []
    rest = io.StringIO(text)
    pieces = interruptible(_PIECE.finditer(text))
    code = "".join(piece["code"] or re.sub(".", " ", piece[0]) for piece in pieces)
    for groups in _arrays(code, lines):
        found = list(grids_in([_without_index_zero([row for _, rows in groups for row in rows])]))
        results += [r._replace(layout=Layout.ARRAY) if isinstance(r, Entry) else r for r in found]
        for pair, _ in groups if found else ():
            rest.seek(pair.start(1))
            rest.write(re.sub(".", " ", pair[1]))
    numbers = (number for number, _ in lines)
    return results, list(zip(numbers, rest.getvalue().split("\n"), strict=True))


def _arrays(code: str, lines: list[Line]) -> Iterator[list[_Group]]:
    """Yield the groups of each array: one with a whole grid, or a run with a row in each."""
    line_ends = list(accumulate(len(text) + 1 for _, text in lines))
    run: list[_Group] = []
    wrapped: list[_Group] = []  # rows that each have further brackets of their own
    for pair in interruptible(_BRACKETS.finditer(code + "[")):
        if pair[1] is None:
            if len(run) > 1:
                yield from (wrapped, run)
                wrapped = []
            else:
                wrapped += run
            run = []
        elif 7 <= len(pair[1]) <= GRID_CHARACTERS:
            rows = _rows(pair[1], lines[bisect_right(line_ends, pair.start())][0])
            if len(rows) > 1:
                yield [(pair, rows)]
            elif rows:
                run.append((pair, rows))
    yield wrapped


def _rows(body: str, line: int) -> list[Row]:
    # MiniZinc has a bar between its rows, OCaml one at either end, and Fortran a slash.
    body = body.strip("|/").replace("|", ";" if body[0] == "|" else "|")
    items = _items(body.replace(";", "," if "," in body else " "))
    strings = list(map(_ROW_STRING.fullmatch, items))
    if all(strings):
        return [Row(line, list(row[2].replace(" ", "."))) for row in strings if row]
    cells = _cells(items)
    if len(cells) < SHORTEST_ROW or sum(cell_value(c) is None for c in cells) * 3 > len(cells):
        return []
    if len(cells) <= LONGEST_ROW:
        return [Row(line, cells)]
    written = [
        Row(number, _cells(_items(row)))
        for number, text in enumerate(body.split("\n"), line)
        for row in filter(str.strip, text.split(";"))
    ]
    if len(written) == 9 or (len(written), len(cells)) == (10, 100):
        return written
    # What is over goes into the last row, where it cannot pass for a caption.
    nines = [Row(line, cells[at : at + 9 if at < 72 else None]) for at in range(0, 81, 9)]
    return nines if abs(len(cells) - 81) <= 9 else []


def _items(body: str) -> list[str]:
    return body.strip().removesuffix(",").split(",") if "," in body else _ITEM.findall(body)


def _cells(items: list[str]) -> list[str]:
    return [unquoted(item) or "." for item in items]


def _without_index_zero(rows: list[Row]) -> list[Row]:
    """Drop the unused row and column of an array indexed from 1, unless its far ends are blank."""
    if any(len(row.cells) != 10 or cell_value(row.cells[0]) != 0 for row in rows):
        return rows
    has_row_zero = len(rows) == 10 and not any(map(cell_value, rows[0].cells))
    far_ends = [row.cells[-1] for row in rows] + (rows[-1].cells if has_row_zero else [])
    inner = [Row(row.line, row.cells[1:]) for row in rows[has_row_zero:]]
    return inner if any(map(cell_value, far_ends)) else rows
