"""Moving clues about the board: one clue, a line, or all that follows a cell."""

from collections.abc import Mapping, Sequence

from sudoku_gui.puzzle.geometry import CELLS, COLUMNS, ROWS, UNITS
from sudoku_gui.puzzle.grid import Grid

# Where the contents of each cell go; None is off the board. Cells that are not named stay.
Rearrangement = Mapping[int, int | None]


def rearranged(grid: Grid, moves: Rearrangement) -> Grid:
    return Grid(rearranged_values(grid, moves))


def rearranged_values(values: Sequence[int], moves: Rearrangement) -> list[int]:
    """Move a value for each cell, such as its pencil marks. A cell that is left gets 0."""
    moved = [0 if cell in moves else value for cell, value in enumerate(values)]
    for cell, to in moves.items():
        if to is not None:
            moved[to] = values[cell]
    return moved


def dropped(grid: Grid, moves: Rearrangement) -> list[int]:
    """Return the cells whose digits would leave the board."""
    return [cell for cell, to in moves.items() if to is None and grid[cell]]


def swap(cell: int, other: int) -> Rearrangement:
    return {cell: other, other: cell}


def slide(cells: Sequence[int], by: int) -> Rearrangement:
    """Move everything along some cells, backwards if `by` is negative. One end falls off."""
    return {
        cell: cells[at + by] if 0 <= at + by < len(cells) else None for at, cell in enumerate(cells)
    }


def shift_line(line: int, by: int) -> Rearrangement:
    """Move a row or a column along itself. What leaves one end comes in at the other."""
    cells = UNITS[line]
    return {cell: cells[(at + by) % 9] for at, cell in enumerate(cells)}


def insert_line(line: int) -> Rearrangement:
    """Empty a row or a column by moving it, and those after it, on by one."""
    return slide(_cells_from(line), 9)


def remove_line(line: int) -> Rearrangement:
    return slide(_cells_from(line), -9)


def insert_cell(cell: int) -> Rearrangement:
    """Empty a cell by moving it, and those after it in reading order, on by one."""
    return slide(CELLS[cell:], 1)


def remove_cell(cell: int) -> Rearrangement:
    return slide(CELLS[cell:], -1)


def _cells_from(line: int) -> list[int]:
    lines = ROWS if line in ROWS else COLUMNS
    return [cell for later in range(line, lines.stop) for cell in UNITS[later]]
