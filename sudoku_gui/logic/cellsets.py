"""Sets of cells as 81-bit masks, so that "the 7s that see both cells" is two ANDs."""

from collections.abc import Iterable

from sudoku_gui.puzzle.geometry import BOXES, COLUMNS, PEERS, ROWS, UNITS


def cell_set(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def members(mask: int) -> tuple[int, ...]:
    """Return the positions of the set bits, lowest first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


ALL_CELLS = (1 << 81) - 1
IN_UNIT = tuple(map(cell_set, UNITS))
SEEN_BY = tuple(map(cell_set, PEERS))
# Each line with each box that it passes through.
CROSSINGS = [
    (line, box) for line in (*ROWS, *COLUMNS) for box in BOXES if IN_UNIT[line] & IN_UNIT[box]
]


def seen_by_all(cells: Iterable[int]) -> int:
    """Return the cells that are peers of every one of these."""
    seen = ALL_CELLS
    for cell in cells:
        seen &= SEEN_BY[cell]
    return seen
