"""The stack that all strategies share, and the moves up and down it.

A strategy is a recursive search with its call stack written out, so the same code can take one
step or a billion. Each level of the stack fills one constraint (see puzzle/constraints.py):

    choice[depth]    the constraint
    order[depth*9]   from here on, its nine options in the order of trying
    options[depth]   a mask of those among the nine that fit, the first to be tried lowest
    tried[depth]     how many of the nine it has gone past, 0-9

On each level before `depth`, the last option gone past is on the board. Compiled by Cython, with
stack.pxd.
"""

from collections.abc import Sequence

import cython

from sudoku_gui.puzzle import constraints
from sudoku_gui.puzzle.geometry import UNITS_OF
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.sizes import ALL_DIGITS, DIGITS, LEVELS, UNITS
else:
    from sudoku_gui.search.sizes import ALL_DIGITS, DIGITS, LEVELS, UNITS

MOVE = constraints.MOVES


class Stack:
    def __init__(self, puzzle: Grid, digits: Sequence[int]) -> None:
        """`digits` is the order in which a level tries its options, unless `_choose` sets one."""
        self.puzzle = puzzle
        self.clashing = bool(puzzle.clashes())
        # The depth at which the board is solved.
        self.goal = puzzle.count(0)
        # A digit's bit is its place in that order, so a cell's candidates are its `options`.
        self.digit_order = [digit - 1 for digit in digits]
        self.bit = [1 << digits.index(digit) for digit in sorted(digits)]

        self.depth = 0
        self.choice = zeros(LEVELS)
        self.order = [digit - 1 for _level in range(LEVELS) for digit in digits]
        self.options = zeros(LEVELS)
        self.tried = zeros(LEVELS)
        # A mask of the digits in each unit, and each cell's three units.
        self.used = zeros(UNITS)
        self.row = [units[0] for units in UNITS_OF]
        self.column = [units[1] for units in UNITS_OF]
        self.box = [units[2] for units in UNITS_OF]

        if not self.clashing:
            for cell in puzzle.filled_cells():
                self._write(cell * DIGITS + puzzle[cell] - 1)
        if not self.clashing and self.goal:
            self._choose()

    def board(self) -> Grid:
        digits = bytearray(self.puzzle)
        depth: cython.int
        for depth in range(self.depth):
            move: cython.int = self._move_at(depth)
            digits[move // DIGITS] = move % DIGITS + 1
        return Grid(digits)

    def _choose(self) -> cython.void:
        """Set `choice` and `options` at the current depth, as the strategy would have them."""

    def _descend(self) -> cython.void:
        self._write(self._move_at(self.depth))
        self.depth += 1
        self.tried[self.depth] = 0
        if self.depth < self.goal:
            self._choose()

    def _ascend(self) -> cython.void:
        self.depth -= 1
        self._erase(self._move_at(self.depth))

    def _write(self, move: cython.int) -> cython.void:
        cell: cython.int = move // DIGITS
        bit: cython.int = self.bit[move % DIGITS]
        self.used[self.row[cell]] |= bit
        self.used[self.column[cell]] |= bit
        self.used[self.box[cell]] |= bit

    def _erase(self, move: cython.int) -> cython.void:
        cell: cython.int = move // DIGITS
        bit: cython.int = self.bit[move % DIGITS]
        self.used[self.box[cell]] &= ~bit
        self.used[self.column[cell]] &= ~bit
        self.used[self.row[cell]] &= ~bit

    def _move_at(self, depth: cython.int) -> cython.int:
        option: cython.int = self.order[depth * DIGITS + self.tried[depth] - 1]
        return MOVE[self.choice[depth] * DIGITS + option]

    def _fitting(self, cell: cython.int) -> cython.int:
        """Return the mask of the digits that no unit of the cell holds."""
        held: cython.int = self.used[self.row[cell]] | self.used[self.column[cell]]
        return ALL_DIGITS & ~(held | self.used[self.box[cell]])
