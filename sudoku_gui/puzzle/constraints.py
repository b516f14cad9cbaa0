"""Sudoku as exact cover: 324 constraints, each to be met by exactly one of its nine options.

    constraint             demands                    its options 0-8 are
    cell                   a digit in this cell       the digits
    81 + unit*9 + digit-1  this digit in this unit    the unit's cells

An option is a *move*, `cell*9 + digit-1`. Each of the 729 moves meets four constraints.
"""

from sudoku_gui.puzzle.geometry import CELLS, DIGITS, UNITS

# MOVES[constraint*9 + option]
MOVES = [cell * 9 + digit - 1 for cell in CELLS for digit in DIGITS] + [
    cell * 9 + digit - 1 for unit in UNITS for digit in DIGITS for cell in unit
]
# The reverse: entries move*4 to move*4 + 3 are that move's four positions in MOVES.
POSITIONS = sorted(range(len(MOVES)), key=MOVES.__getitem__)


def cell_and_digit(constraint: int, option: int) -> tuple[int, int]:
    cell, digit_index = divmod(MOVES[constraint * 9 + option], 9)
    return cell, digit_index + 1


def unit_and_digit(constraint: int) -> tuple[int, int] | None:
    """Return the unit and digit that a constraint demands, or None for a constraint on a cell."""
    if constraint in CELLS:
        return None
    unit, digit_index = divmod(constraint - 81, 9)
    return unit, digit_index + 1
