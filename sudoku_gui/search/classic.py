"""Classic backtracking: take the next empty cell, and try each digit in it.

    def solve(board):
      cell = first_empty(board)
      if cell is None:
        return True
      for digit in range(1, 10):
        if fits(board, cell, digit):
          board[cell] = digit
          if solve(board):
            return True
          board[cell] = EMPTY
      return False

`Classic` takes the very same steps, with the recursion written out as in stack.py, so that it can
stop anywhere. Level n of the stack is the nth empty cell, and `tried[n]` is the last digit tried
in it. Another order of cells is just another list of them, and to count from 9 down is to call
the 9 "digit 1". Compiled by Cython, with classic.pxd.
"""

import cython

from sudoku_gui.puzzle.geometry import UNITS_OF
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.recipe import Recipe
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
    from cython.cimports.sudoku_gui.search.sizes import ALL_DIGITS, DIGITS, LEVELS, MASKS
else:
    from sudoku_gui.search.machine import Machine
    from sudoku_gui.search.sizes import ALL_DIGITS, DIGITS, LEVELS, MASKS

PLACE = cython.declare(cython.int, Kind.PLACE)
REJECT = cython.declare(cython.int, Kind.REJECT)
UNDO = cython.declare(cython.int, Kind.UNDO)

TRAILING_ZEROS = [(mask & -mask).bit_length() - 1 for mask in range(MASKS)]


class Classic(Machine):
    def __init__(self, recipe: Recipe, puzzle: Grid, all_solutions: bool) -> None:
        # The three units of each level's cell.
        self.row_at = zeros(LEVELS)
        self.column_at = zeros(LEVELS)
        self.box_at = zeros(LEVELS)
        cells = recipe.blanks_of(puzzle)
        for depth, cell in enumerate(cells):
            self.row_at[depth], self.column_at[depth], self.box_at[depth] = UNITS_OF[cell]
        Machine.__init__(self, puzzle, all_solutions, recipe.digit_list, rejects=True)
        for depth, cell in enumerate(cells):
            self.choice[depth] = cell

    def _choose(self) -> cython.void:
        """Find the digits that fit. The cell of every level is known from the start."""
        self.options[self.depth] = self._fitting_at(self.depth)

    def _run(self, last: cython.longlong) -> cython.void:
        """Do as `Machine` would, several times as fast."""
        depth: cython.int = self.depth
        digit: cython.int = self.tried[depth]
        while self.step < last and depth < self.goal:
            # Reject the digits up to the next one that fits. `options` already says which fit, so
            # they need only be counted: they are the zeros at the low end of what lies ahead.
            ahead: cython.int = self.options[depth] >> digit
            misfits: cython.int = TRAILING_ZEROS[ahead] if ahead else DIGITS - digit
            if self.step + misfits >= last:  # It is to stop on one of these rejects.
                digit += last - self.step
                self.step = last
                self.kind = REJECT
                break
            digit += misfits
            self.step += misfits

            if ahead:  # Place the digit that fits, and call solve for the next cell.
                digit += 1
                self._place_digit(depth, digit)
                depth += 1
                digit = 0
            elif depth > 0:  # Return False to the previous cell, and undo its digit.
                depth -= 1
                digit = self.tried[depth]
                self._undo_digit(depth, digit)
            else:  # Nothing more fits in the first cell, so the search is over.
                if misfits:
                    self.kind = REJECT
                break
        self.depth = depth
        self.tried[depth] = digit

    # Machine can place and undo too. These are several times quicker, because only a call within
    # one file is inlined. The second paragraph of each is bookkeeping for the views.

    def _place_digit(self, depth: cython.int, digit: cython.int) -> cython.void:
        self.step += 1
        self.kind = PLACE
        self.tried[depth] = digit
        self._toggle(depth, digit)
        self.options[depth + 1] = self._fitting_at(depth + 1)

        self.heat[self.choice[depth]] += 1
        self.guesses += self.options[depth] & (self.options[depth] - 1) != 0
        self.high = max(self.high, depth + 1)

    def _undo_digit(self, depth: cython.int, digit: cython.int) -> cython.void:
        self.step += 1
        self.kind = UNDO
        self._toggle(depth, digit)

        self.dead_ends += self.options[depth + 1] == 0
        self.undone_at[depth * DIGITS + digit - 1] = self.step
        self.low = min(self.low, depth)

    def _toggle(self, depth: cython.int, digit: cython.int) -> cython.void:
        """Put a digit into the three units of a level's cell, or take it out again."""
        bit: cython.int = 1 << (digit - 1)
        self.used[self.row_at[depth]] ^= bit
        self.used[self.column_at[depth]] ^= bit
        self.used[self.box_at[depth]] ^= bit

    def _fitting_at(self, depth: cython.int) -> cython.int:
        """Return the mask of the digits that fit in a level's cell."""
        held: cython.int = self.used[self.row_at[depth]] | self.used[self.column_at[depth]]
        return ALL_DIGITS & ~(held | self.used[self.box_at[depth]])
