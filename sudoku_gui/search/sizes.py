"""The sizes of the machines' arrays. sizes.pxd repeats them as constants for the compiler."""

DIGITS = 9
CELLS = DIGITS * DIGITS
UNITS = 3 * DIGITS
PEERS = 20
MOVES = CELLS * DIGITS
CONSTRAINTS = CELLS + UNITS * DIGITS
# One for each cell, and one for the full board.
LEVELS = CELLS + 1
# A set of options or digits is a mask of nine bits.
MASKS = 1 << DIGITS
ALL_DIGITS = MASKS - 1


def zeros(size: int) -> list[int]:
    """Return a list to fill a C array with. Cython refuses `[0] * size` for that."""
    return [0] * size
