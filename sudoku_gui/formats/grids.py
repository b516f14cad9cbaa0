"""Turns rows of cells into puzzles, or into the reason why they make none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sudoku_gui.formats.characters import cell_value
from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.positions.building import from_marks
from sudoku_gui.formats.positions.marks import marks_in
from sudoku_gui.puzzle.grid import Grid

OTHER_SIDES = (4, 6, 8, 12, 16, 25)

_MARKS = re.compile(r"(?=..)1?2?3?4?5?6?7?8?9?")
# Fewer cells than this with several digits are slips of the finger.
_FEWEST_MARKED = 4


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def are_labels(cells: Sequence[str]) -> bool:
    return "".join(cells) in ("123456789", "012345678")


def grids_in(rows: Sequence[Row]) -> list[ReadResult]:
    """Return a result for each nine rows, or none if they were plainly not meant as a grid."""
    if len(rows) < 2:
        return []
    line, widths = rows[0].line, [len(row.cells) for row in rows]
    usual = max(set(widths), key=widths.count)
    even = widths.count(usual) == len(rows)
    if even and usual in OTHER_SIDES and (len(rows) == usual or (usual > 9 and len(rows) != 9)):
        return [ReadError(Cause.OTHER_SIZE, line, number=usual)]
    if even and usual != 9 and usual > 4 and len(rows) == 9:
        return [ReadError(Cause.COLUMN_COUNT, line, number=usual)]
    if sum(abs(width - 9) <= 2 for width in widths) * 2 <= len(rows):
        return []
    if len(rows) % 9:
        return [ReadError(Cause.ROW_COUNT, line, number=len(rows))]
    return [_grid(rows[start : start + 9]) for start in range(0, len(rows), 9)]


def _grid(rows: Sequence[Row]) -> ReadResult:
    for index, row in enumerate(rows, 1):
        if len(row.cells) != 9:
            return ReadError(Cause.ROW_LENGTH, row.line, row=index, number=len(row.cells))
    cells = [cell for row in rows for cell in row.cells]
    values = list(map(cell_value, cells))
    odd = [cell for cell, value in enumerate(values) if value is None]
    if len(odd) >= _FEWEST_MARKED and 0 not in values:
        bad = [cell for cell in odd if not _MARKS.fullmatch(cells[cell])]
    else:
        bad = odd
    if bad:
        return ReadError(Cause.BAD_CELL, rows[bad[0] // 9].line, text=cells[bad[0]])
    if odd:
        return from_marks(rows[0].line, list(map(marks_in, cells)))
    return Entry(Grid([value or 0 for value in values]), rows[0].line, in_rows=True)
