# The constants of sizes.py, for the compiler.

cdef enum:
    DIGITS = 9
    CELLS = DIGITS * DIGITS
    UNITS = 3 * DIGITS
    PEERS = 20
    MOVES = CELLS * DIGITS
    CONSTRAINTS = CELLS + UNITS * DIGITS
    LEVELS = CELLS + 1
    MASKS = 1 << DIGITS
    ALL_DIGITS = MASKS - 1
