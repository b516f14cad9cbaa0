"""Cells, units and peers, computed once so that algorithms hold no index arithmetic.

A cell is 0-80 in reading order. A unit is 0-26: the rows, then the columns, then the boxes.
A set of digits is a nine-bit mask whose lowest bit stands for 1.
"""

CELLS = range(81)
DIGITS = range(1, 10)
ALL_DIGITS = 0b111_111_111

ROWS, COLUMNS, BOXES = range(9), range(9, 18), range(18, 27)

UNITS_OF = tuple(
    (ROWS[cell // 9], COLUMNS[cell % 9], BOXES[cell // 27 * 3 + cell % 9 // 3]) for cell in CELLS
)
UNITS = tuple(tuple(cell for cell in CELLS if unit in UNITS_OF[cell]) for unit in range(27))
PEERS = tuple(
    frozenset(peer for unit in UNITS_OF[cell] for peer in UNITS[unit]) - {cell} for cell in CELLS
)

DIGITS_IN = tuple(
    tuple(digit for digit in DIGITS if mask >> (digit - 1) & 1) for mask in range(ALL_DIGITS + 1)
)


def bit(digit: int) -> int:
    """Return the mask that holds just this digit; empty for a blank."""
    return 1 << digit >> 1


def digits_text(mask: int) -> str:
    """Write a set of digits as in `249`."""
    return "".join(map(str, DIGITS_IN[mask]))


def cell_name(cell: int) -> str:
    """Name a cell, from `r1c1` to `r9c9`, the same in every language."""
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def shared_unit(cell: int, peer: int) -> int:
    """Return the row that two peers share, else their column, else their box."""
    return next(unit for unit in UNITS_OF[cell] if unit in UNITS_OF[peer])


def cell_at(row: int, column: int) -> int:
    """Return the cell in a row and a column that are counted from 1, as in its name."""
    return (row - 1) * 9 + column - 1


def neighbours(cell: int) -> list[int]:
    """Return the cells above, below and to either side of a cell."""
    return [other for other in (cell - 1, cell + 1, cell - 9, cell + 9) if other in PEERS[cell]]
