"""Turns 81 cells into a puzzle, unless they are something else of that size."""

from collections.abc import Sequence
from itertools import combinations

from sudoku_gui.formats.cells import cell_value
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.parsed import Layout, ParsedPuzzle, ReadResult
from sudoku_gui.formats.positions.building import from_marks
from sudoku_gui.formats.positions.marks import marks_in
from sudoku_gui.puzzle.grid import FEWEST_CLUES, Grid


def puzzle_in(cells: Sequence[str], *lines: int) -> ReadResult:
    """Return the puzzle or its fault. `lines` is the one line that holds it, or each row's line."""
    values = {cell: cell_value(cell) for cell in dict.fromkeys(cells)}
    blanks = [cell for cell, value in values.items() if value == 0]
    odd = [cell for cell, value in values.items() if value is None]
    # Among as many blanks, a cell of several digits is a slip of the finger, and not pencil marks.
    if sum(map(cells.count, odd)) > 3 * sum(map(cells.count, blanks)):
        odd = [cell for cell in odd if not marks_in(cell)]
        if not odd:
            return from_marks(lines[0], [0 if cell in blanks else marks_in(cell) for cell in cells])
    if is_lookup_table(cells, blanks + odd):
        return ReadError(Cause.LOOKUP_TABLE, lines[0])
    if odd:
        return ReadError(Cause.BAD_CELL, lines[cells.index(odd[0]) * len(lines) // 81], text=odd[0])
    puzzle = Grid([values[cell] or 0 for cell in cells])
    # Of 27 clues, each given as its row, its column and its digit, no two agree in two of these.
    pairs = combinations((puzzle[0::3], puzzle[1::3], puzzle[2::3]), 2)
    if all(len(set(zip(*pair, strict=True))) == 27 for pair in pairs) and puzzle.clashes():
        return ReadError(Cause.TRIPLES, lines[0])
    layout = Layout.ROWS if len(lines) > 1 else Layout.LINE
    return ParsedPuzzle(puzzle, lines[0], layout=layout, blank="".join(blanks))


def is_lookup_table(cells: Sequence[str], blanks: Sequence[str]) -> bool:
    """Tell whether most cells repeat another of their row or column, as box numbers do."""
    filled = 81 - sum(map(cells.count, blanks))
    in_rows = sum(len(set(cells[at : at + 9]).difference(blanks)) for at in range(0, 81, 9))
    in_columns = sum(len(set(cells[at::9]).difference(blanks)) for at in range(9))
    return filled >= FEWEST_CLUES and min(in_rows, in_columns) * 2 < filled
