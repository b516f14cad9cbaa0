"""Finds the nine-by-nine blocks in a table that may also have margins, labels and notes."""

from sudoku_gui.formats.characters import cell_value
from sudoku_gui.formats.edges import placements
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.grids import OTHER_SIDES, Row, are_labels, grids_in


def holds_cell(field: str) -> bool:
    return field != "" and (cell_value(field) is not None or field.isdigit())


def blocks_in(rows: list[Row]) -> list[ReadResult]:
    """Read the grids in a table whose `rows` are all of one width."""
    rows = _without_labels(rows)
    down = [index for index, row in enumerate(rows) if any(row.cells)]
    columns = list(zip(*(rows[index].cells for index in down), strict=True))
    across = [index for index, column in enumerate(columns) if any(map(holds_cell, column))]
    if min(len(down), len(across)) < 3:
        return []
    line, height, width = rows[down[0]].line, down[-1] - down[0] + 1, across[-1] - across[0] + 1
    # Where every blank is written out, an empty row is never part of the grid.
    if all(all(columns[index]) for index in across) and min(height, width) < 9:
        return grids_in([_cut(rows[index], across) for index in down])
    bands = placements(down, len(rows), at_start=rows[0].line == 1)
    stacks = placements(across, len(columns), at_start=True)
    if bands and stacks:
        grids = ([_cut(rows[index], stack) for index in band] for band in bands for stack in stacks)
        return [result for grid in grids for result in grids_in(grid)]
    if height == width != 8 and height in OTHER_SIDES:
        return [ReadError(Cause.OTHER_SIZE, line, number=height)]
    if min(abs(height - 9), abs(width - 9)) > 2:
        return []
    if bands is None or stacks is None:
        return [ReadError(Cause.UNCLEAR_EDGES, line)]
    if bands:
        return [ReadError(Cause.COLUMN_COUNT, line, number=width)]
    return [ReadError(Cause.ROW_COUNT, line, number=height)]


def _cut(row: Row, columns: list[int]) -> Row:
    return Row(row.line, [row.cells[column] for column in columns])


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drop a row and a column that count from 1 or 0, where there is a grid besides."""
    top = next((index for index, row in enumerate(rows) if any(row.cells)), 0)
    if len(rows) - top > 9 and are_labels(rows[top].cells):
        rows = rows[top + 1 :]
    columns = zip(*(row.cells for row in rows), strict=True)
    left, labels = next(((i, cells) for i, cells in enumerate(columns) if any(cells)), (0, ()))
    if are_labels(labels) and len(rows[0].cells) - left > 9:
        rows = [Row(row.line, row.cells[left + 1 :]) for row in rows]
    return rows
