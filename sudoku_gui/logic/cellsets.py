"""Sets of cells as 81-bit masks, so that "the 7s that see both cells" is two ANDs."""

from collections.abc import Iterable

from sudoku_gui.puzzle.geometry import PEERS, UNITS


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


IN_UNIT = tuple(map(cell_set, UNITS))
SEEN_BY = tuple(map(cell_set, PEERS))


def seen_by_all(cells: Iterable[int]) -> int:
    """Return the cells that are peers of every one of these."""
    seen = (1 << 81) - 1
    for cell in cells:
        seen &= SEEN_BY[cell]
    return seen
