"""Finds the nine-by-nine blocks in rows of cells, among margins, labels and notes."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import Layout, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import SHEET_CELLS
from sudoku_gui.formats.text.cells import cell_value
from sudoku_gui.formats.text.edges import placements
from sudoku_gui.formats.text.puzzles import puzzle_in

# A shorter line between grids gives a size, a count or an index.
SHORTEST_ROW, LONGEST_ROW = 4, 25
_NUMBER = re.compile(r"[][(){}|'+ ]*+[0-9][][(){}|'+ 0-9]*")
_OTHER_SIDES = (4, 6, 8, 12, 16, 25)
# Fewer rows or columns than this were not meant as a grid.
_FEWEST_LINES = 3


class Row(NamedTuple):
    line: int
    cells: Sequence[str]  # an empty one may be a blank, a margin or a gap


def are_labels(cells: Sequence[str]) -> bool:
    return "".join(cell.rstrip(".") or cell for cell in cells) in ("123456789", "012345678")


def grids_in(rows: Sequence[Row]) -> list[ReadResult]:
    """Return a result for each grid, or none if the rows were plainly not meant as one."""
    if len(rows) % 9 or not all(all(row.cells) for row in rows):
        return _search(rows)
    results: list[ReadResult] = []
    for start in interruptible(range(0, len(rows), 9)):
        nine = rows[start : start + 9]
        results += _search(nine) if any(len(r.cells) != 9 for r in nine) else [_cut(nine, range(9))]
    return results


def _search(rows: Sequence[Row]) -> list[ReadResult]:
    if sum(_holds_cell(row.cells) for row in interruptible(rows)) < _FEWEST_LINES:
        return []
    for _ in range(2):  # A year may stand above the labels.
        rows = [rows[index] for index in _inside_labels([row.cells for row in rows], _is_caption)]
    used = [row for row in rows if any(row.cells)]
    width = Counter(len(row.cells) for row in used).most_common(1)[0][0]
    if any(len(row.cells) != width for row in used):
        return _uneven(used, max(width, 9))
    if width * len(rows) > SHEET_CELLS:
        return [ReadError(Cause.TOO_MANY_CELLS, rows[0].line, number=SHEET_CELLS)]
    return _blocks([row if any(row.cells) else Row(row.line, [""] * width) for row in rows])


def _uneven(rows: list[Row], width: int) -> list[ReadResult]:
    """Point at the first row with a cell too few or too many, which would shift the others."""
    fitting = sum(len(r.cells) >= 7 and (len(r.cells) <= 11 or not all(r.cells)) for r in rows)
    index, row = next((i, row) for i, row in enumerate(rows) if len(row.cells) != width)
    count = max(len(row.cells) - (width - 9), 0)
    error = ReadError(Cause.ROW_LENGTH, row.line, row=index % 9 + 1, number=count)
    return [error] if fitting * 2 > len(rows) else []


def _blocks(rows: list[Row]) -> list[ReadResult]:
    """Read the grids in rows that are all of one width."""
    down = [index for index, row in enumerate(rows) if any(row.cells)]
    columns = zip(*(rows[index].cells for index in down), strict=True)
    of_cells = [column if _holds_cell(column) else () for column in interruptible(columns)]
    room = _inside_labels(of_cells, are_labels)
    across = [index for index in room if of_cells[index]]
    if min(len(down), len(across)) < _FEWEST_LINES:
        return []
    line, height, width = rows[down[0]].line, down[-1] - down[0] + 1, across[-1] - across[0] + 1
    # Where every blank is written out, an empty row or column is never part of the grid.
    written_out = all(all(of_cells[index]) for index in across)
    bands = placements(down, range(len(rows)), at_start=rows[0].line == 1)
    stacks = placements(across, room, at_start=True)
    if written_out and min(height, width) < 9:
        bands, stacks = [down] if len(down) == 9 else [], [across] if len(across) == 9 else []
    if bands and stacks:
        grids = (([rows[i] for i in band], stack) for band in bands for stack in stacks)
        return [_cut(*grid) for grid in interruptible(grids)]
    is_square = height == width or (width > 9 and height % width == 0)
    # With empty blanks, eight by eight may be a grid with two blank edges.
    if width in _OTHER_SIDES and is_square and (written_out or width != 8):
        return [ReadError(Cause.OTHER_SIZE, line, number=width)]
    if abs(width - 9) > 2 and (bands == [] or width <= 4):
        return []
    if bands is None or stacks is None:
        return [ReadError(Cause.UNCLEAR_EDGES, line)]
    if bands:
        return [ReadError(Cause.COLUMN_COUNT, line, number=width)]
    return [ReadError(Cause.ROW_COUNT, line, number=height)]


def _cut(rows: Sequence[Row], columns: Sequence[int]) -> ReadResult:
    cells = [row.cells[column] for row in rows for column in columns]
    return puzzle_in(cells, [row.line for row in rows], Layout.ROWS)


def _holds_cell(fields: Sequence[str]) -> bool:
    """Tell whether a row or column has a cell, if only a spoilt one such as `12` or `[5`."""
    return any(f and (cell_value(f) is not None or _NUMBER.fullmatch(f)) for f in fields)


def _inside_labels(lines: Sequence[Sequence[str]], is_label: Callable[..., bool]) -> range:
    """Return the rows or columns that lie within the labels, where there is a grid besides."""
    start, stop = 0, len(lines)
    first = next((index for index, cells in enumerate(lines) if any(cells)), 0)
    if stop - first > 9 and (stop % 9 or not all(map(any, lines))) and is_label(lines[first]):
        start = first + 1
    if stop - start > 9 and (stop - start) % 9 == 1 and all(lines[-1]) and is_label(lines[-1]):
        stop -= 1
    return range(start, stop)


def _is_caption(cells: Sequence[str]) -> bool:
    """Tell whether a row holds column labels, or a number such as a year."""
    text = "".join(cells)
    is_number = len(cells) < 7 or (len(text) > 2 and text in cells)
    return is_number or are_labels(cells) or (all(cells) and not _holds_cell(cells))
