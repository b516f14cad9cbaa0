"""Tokenises array literals of any programming language: nine groups of nine, or 81 in one."""

import io
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import Entry, Layout, Line, ReadResult, count_entries
from sudoku_gui.formats.limits import GRID_CHARACTERS
from sudoku_gui.formats.text.cells import CELL_CLASS, cell_value, unquoted
from sudoku_gui.formats.text.grids import LONGEST_ROW, SHORTEST_ROW, Row, grids_in

# An innermost pair of brackets of any kinds, or else a bracket around other brackets.
_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]|[\[\]{}()]")
# A comment, something else that is no part of an array, or a stretch of `code`.
_PIECE = re.compile(
    r"""/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/ | ^[ \t]*+(?://|\#|%).*
    # A remark is short. In code that has lost its line breaks, it ends at a row's line number.
    | (?:(?<![^\s,;\[\]{})])(?://|\#|%|--[ ]|\.\.\.(?!\S)) | (?<=[0-9])%)
      (?:[^\[{\n]{0,160}+(?<=[0-9][ ])(?=[\[{])|.{0,160}+$)
    | [\\&]$ | (?<=[,{][ ])_(?=\n\s*+[0-9{])  # continuation marks
    | (?<="candidates":[ ]\[)"[^\[\]{}]*+  # a position's, which the reader of lines takes
    | (?P<code>[^-/\#%.\\&_"\n]{1,9999}|[\s\S])""",
    re.VERBOSE | re.MULTILINE,
)
# Strings that a program joins, wherever they are cut. Shorter ones are read as rows.
_STRING = rf"""(?:"[{CELL_CLASS}]{{1,80}}"|'[{CELL_CLASS}]{{1,80}}')"""
_JOINED = re.compile(rf"""(?=["'][^"']{{12}})({_STRING}(?:[\s+&.\\]*+{_STRING})++)""")
# In a flat array that has lost its line breaks.
_LINE_NUMBER = re.compile(r"(?:^|,) *+[0-9]++ ++(?=[^\s,]++,)|,? [0-9]{2,}+ *+$")
_STRINGS = re.compile(rf"""(?:[\s,;]*+(["'])[ {CELL_CLASS}]{{7,11}}\1)++[\s,;]*+""")
_INDEX = re.compile("[1-9][0-9]")
_QUOTE = re.compile("[\"']")
_ITEM = re.compile(r"\"[^\"]*\"|'[^']*'|\S+")
# A pair of brackets, and the rows inside it.
_Group = tuple[re.Match[str], list[Row]]


def take_arrays(lines: list[Line]) -> tuple[list[ReadResult], list[Line]]:
    """Return what the arrays hold, and the lines without them."""
    text = "\n".join(text for _, text in lines)
    if not (_BRACKETS.search(text) or _JOINED.search(text)):
        return [], lines
    results: list[ReadResult] = []
    rest = io.StringIO(text)
    pieces = interruptible(_PIECE.finditer(re.sub(r"float\(.nan.\)", "nan".ljust(12), text)))
    code = "".join(piece["code"] or re.sub(".", " ", piece[0]) for piece in pieces)
    for groups in _arrays(code, lines):
        rows = [row for _, rows in groups for row in rows]
        found = list(grids_in([_without_index_zero(rows)]))
        # An array that is mostly numbers above 9 lists cells or boxes, and is no damaged puzzle.
        large = (1 if _INDEX.fullmatch(cell) else -1 for row in rows for cell in row.cells)
        meant = found if count_entries(found) or sum(large) <= 0 else []
        results += [r._replace(layout=Layout.ARRAY) if isinstance(r, Entry) else r for r in meant]
        for pair, _ in groups if found else ():
            rest.seek(pair.start(1))
            rest.write(re.sub(".", " ", pair[1]))
    texts = rest.getvalue().split("\n")
    return results, [(number, text) for (number, _), text in zip(lines, texts, strict=False)]


def _arrays(code: str, lines: list[Line]) -> Iterator[list[_Group]]:
    """Yield the groups of each array: one with a whole grid, or a run with a row in each."""
    line_ends = list(accumulate(len(text) + 1 for _, text in lines))

    def group(found: re.Match[str], body: str) -> _Group:
        return found, _rows(body, lines[bisect_right(line_ends, found.start())][0])

    for joined in interruptible(_JOINED.finditer(code)):
        if len(cells := "".join(_QUOTE.split(joined[1])[1::2])) == 81:
            yield [group(joined, " ".join(cells))]
    wrapped: list[_Group] = []  # rows that each have further brackets of their own
    for _, pairs in groupby(interruptible(_BRACKETS.finditer(code)), lambda pair: pair[1] is None):
        groups = [group(p, p[1]) for p in pairs if 7 <= len(p[1] or "") <= GRID_CHARACTERS]
        yield from ([(pair, rows)] for pair, rows in groups if len(rows) > 1)
        run = [(pair, rows) for pair, rows in groups if len(rows) == 1]
        if len(run) > 1:
            yield from (wrapped, run)
            wrapped, run = [], []
        wrapped += run
    yield wrapped


def _rows(body: str, line: int) -> list[Row]:
    """Return the rows in one pair of brackets: strings, a single row, or a flat grid."""
    # MiniZinc has a bar between its rows, OCaml one at either end, and Fortran a slash.
    body = body.strip("|/").replace("|", ";" if body[0] == "|" else "|")
    unnumbered, count = _LINE_NUMBER.subn(";", body)
    body = unnumbered.strip(";") if count >= 9 else body
    if _STRINGS.fullmatch(body):
        return [Row(line, list(row.replace(" ", "."))) for row in _QUOTE.split(body)[1::2]]
    cells = _cells(body.replace(";", "," if "," in body else " "))
    odd = [cell for cell in cells if cell_value(cell) is None and not _INDEX.fullmatch(cell)]
    if len(cells) < SHORTEST_ROW or len(odd) * 3 > len(cells):
        return []
    if len(cells) <= LONGEST_ROW:
        return [Row(line, cells)]
    written = [
        Row(number, _cells(row))
        for number, text in enumerate(body.split("\n"), line)
        for row in filter(str.strip, text.split(";"))
    ]
    if len(written) == 9 or (len(written), len(cells)) == (10, 100):
        return written
    # What is over goes into the last row, where it cannot pass for a caption.
    nines = [Row(line, cells[at : at + 9 if at < 72 else None]) for at in range(0, 81, 9)]
    return nines if abs(len(cells) - 81) <= 9 else []


def _cells(body: str) -> list[str]:
    items = body.strip().removesuffix(",").split(",") if "," in body else _ITEM.findall(body)
    return [unquoted(item) or "." for item in items]


def _without_index_zero(rows: list[Row]) -> list[Row]:
    """Drop the unused row and column of an array indexed from 1, unless its far ends are blank."""
    if any(len(row.cells) != 10 or cell_value(row.cells[0]) != 0 for row in rows):
        return rows
    has_row_zero = len(rows) == 10 and not any(map(cell_value, rows[0].cells))
    far_ends = [row.cells[-1] for row in rows] + (rows[-1].cells if has_row_zero else [])
    inner = [Row(row.line, row.cells[1:]) for row in rows[has_row_zero:]]
    return inner if any(map(cell_value, far_ends)) else rows
