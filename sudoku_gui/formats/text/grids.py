"""Finds the nine-by-nine blocks in rows of cells, among margins, labels and notes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.text.cells import cell_value
from sudoku_gui.formats.text.puzzles import puzzle_in

# A shorter line between grids gives a size, a count or an index.
SHORTEST_ROW, LONGEST_ROW = 4, 25
# Fewer rows or columns than this were not meant as a grid.
_FEWEST_LINES = 3
# Less than this is a fragment or a smaller puzzle, rather than a grid with blank edges.
_FEWEST_USED = 7
_BAND_GAPS = (3, 7)
_OTHER_SIDES = (4, 6, 8, 12, 16, 25)
NUMBER = re.compile(r"[][(){}|'+ ]*+[0-9][][(){}|'+ 0-9]*")


class Row(NamedTuple):
    line: int
    cells: list[str]  # an empty one may be a blank, a margin or a gap


def grids_in(tables: Iterable[list[Row]]) -> Iterator[ReadResult]:
    """Yield a result for each grid, and none for rows that were plainly not meant as one."""
    for rows in tables:
        # The grids of a stack are read one by one, so that a damaged one spoils no other.
        is_stack = len(rows) % 9 == 0 and all(all(row.cells) for row in rows)
        parts = [rows[at : at + 9] for at in range(0, len(rows), 9)] if is_stack else [rows]
        for part in interruptible(parts):
            is_plain = is_stack and all(len(row.cells) == 9 for row in part)
            yield from [_puzzle(part, range(9))] if is_plain else _search(part)


def are_labels(cells: Sequence[str]) -> bool:
    return "".join(cell.rstrip(".") or cell for cell in cells) in ("123456789", "012345678")


def _holds_cell(fields: Sequence[str]) -> bool:
    """Tell whether a row or column has a cell, if only a spoilt one such as `12` or `[5`."""
    return any(f and (cell_value(f) is not None or NUMBER.fullmatch(f)) for f in fields)


def _search(rows: list[Row]) -> list[ReadResult]:
    """Read the grids between the captions. A row with a cell too few or too many is refused."""
    if sum(_holds_cell(row.cells) for row in interruptible(rows)) < _FEWEST_LINES:
        return []
    for _ in range(2):  # A year may stand above the labels.
        rows = [rows[index] for index in _inside_labels([row.cells for row in rows], _is_caption)]
    used = [row for row in rows if any(row.cells)]
    width = Counter(len(row.cells) for row in used).most_common(1)[0][0]
    if all(len(row.cells) == width for row in used):
        return _blocks(rows)
    near_nine = sum(len(r.cells) >= 7 and (len(r.cells) <= 11 or not all(r.cells)) for r in used)
    index, odd = next((i, row) for i, row in enumerate(used) if len(row.cells) != max(width, 9))
    count = max(len(odd.cells) - max(width - 9, 0), 0)
    error = ReadError(Cause.ROW_LENGTH, odd.line, row=index % 9 + 1, number=count)
    return [error] if near_nine * 2 > len(used) else []


def _blocks(rows: list[Row]) -> list[ReadResult]:
    """Read the grids in rows that are empty or of one width, or tell why their shape is wrong."""
    down = [index for index, row in enumerate(rows) if any(row.cells)]
    columns = zip(*(rows[index].cells for index in down), strict=True)
    of_cells = [column if _holds_cell(column) else () for column in interruptible(columns)]
    room = _inside_labels(of_cells, are_labels)
    across = [index for index in room if of_cells[index]]
    if min(len(down), len(across)) < _FEWEST_LINES:
        return []
    line, height, width = rows[down[0]].line, down[-1] - down[0] + 1, across[-1] - across[0] + 1
    bands = _placements(down, range(len(rows)), at_start=rows[0].line == 1)
    stacks = _placements(across, room, at_start=True)
    # Where every blank is written out, an empty row or column is never part of the grid.
    written_out = all(all(of_cells[index]) for index in across)
    if written_out and min(height, width) < 9:
        bands, stacks = [down] if len(down) == 9 else [], []
    if bands and stacks:
        grids = interruptible(product(bands, stacks))
        return [_puzzle([rows[index] for index in band], stack) for band, stack in grids]
    is_square = height == width or (width > 9 and height % width == 0)
    # With empty blanks, eight by eight may be a grid with two blank edges.
    if width in _OTHER_SIDES and is_square and (written_out or width != 8):
        return [ReadError(Cause.OTHER_SIZE, line, number=width)]
    if abs(width - 9) > 2 and (bands == [] or width <= 4):
        return []
    if bands is None or stacks is None:
        return [ReadError(Cause.UNCLEAR_EDGES, line)]
    cause, count = (Cause.COLUMN_COUNT, width) if bands else (Cause.ROW_COUNT, height)
    return [ReadError(cause, line, number=count)]


def _puzzle(rows: list[Row], columns: Sequence[int]) -> ReadResult:
    cells = [row.cells[i] if i < len(row.cells) else "" for row in rows for i in columns]
    return puzzle_in(cells, *(row.line for row in rows))


def _placements(used: list[int], room: range, *, at_start: bool) -> list[list[int]] | None:
    """Return the nine rows or columns of each grid, given the `used` ones in its `room`.

    An empty one may be blanks, a gap between boxes or a margin, so the answer is None unless it is
    clear. `at_start` says that a grid which uses the room's first position must begin there.
    """
    first, span = used[0], used[-1] - used[0] + 1
    if 9 in (len(room), len(used)):
        return [list(room) if len(room) == 9 else used]
    if span < _FEWEST_USED or len(room) < 9:
        return []
    if span <= 9:
        is_clear = span == 9 or (at_start and first == room.start)
        return [list(range(first, first + 9))] if is_clear else None
    if span == 11 and not any(first + gap in used for gap in _BAND_GAPS):
        return [[first + offset for offset in range(11) if offset not in _BAND_GAPS]]
    taken = set(used)
    grids: list[list[int]] = []
    for start in used:
        if not grids or start > grids[-1][-1]:
            grids.append(list(range(start, start + 9)))
            is_whole = start + 8 in taken and len(taken.intersection(grids[-1])) >= _FEWEST_USED
            # Grids that touch are told apart by counting, which only works if all are whole.
            if not is_whole or (start + 9 in taken and len(used) % 9):
                return [] if len(used) == span else None
    return grids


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
