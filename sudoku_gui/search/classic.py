"""Classic backtracking: the first empty cell in reading order, digits 1 to 9.

LISTING is the algorithm as a textbook has it. `Classic` takes the very same steps, with the
recursion unrolled into a stack so that it can stop anywhere. Compiled by Cython.
"""

from itertools import pairwise

import cython

from sudoku_gui.puzzle.geometry import PEERS, UNITS_OF
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.step import Kind

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
else:
    from sudoku_gui.search.machine import Machine

LISTING = """\
def solve(board):  # start
  cell = first_empty(board)
  if cell is None:
    return True  # solved
  for digit in range(1, 10):
    if fits(board, cell, digit):  # reject
      board[cell] = digit  # place
      if solve(board):
        return True
      board[cell] = EMPTY  # undo
  return False  # exhausted
"""

PLACE = cython.declare(cython.int, Kind.PLACE)
REJECT = cython.declare(cython.int, Kind.REJECT)
UNDO = cython.declare(cython.int, Kind.UNDO)

# How many zeros a mask ends in.
ZEROS = cython.declare(cython.short[512], [(m & -m).bit_length() - 1 for m in range(512)])


@cython.final
@cython.cclass
class Classic(Machine):
    # About each level's cell: its units, and whether the next level's cell is its peer.
    row_at = cython.declare(cython.short[82])
    column_at = cython.declare(cython.short[82])
    box_at = cython.declare(cython.short[82])
    next_is_peer = cython.declare(cython.short[82])

    def __init__(self, puzzle: Grid) -> None:
        self.row_at, self.column_at, self.box_at = [0] * 82, [0] * 82, [0] * 82
        self.next_is_peer = [0] * 82
        Machine.__init__(self, puzzle, rejects=True)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self) -> cython.void:
        """Every level's cell is known from the start, so this runs once."""
        with cython.gil:
            cells = self.puzzle.empty_cells()
            for depth, cell in enumerate(cells):
                self.choice[depth] = cell
                self.row_at[depth], self.column_at[depth], self.box_at[depth] = UNITS_OF[cell]
            for depth, (cell, following) in enumerate(pairwise(cells)):
                self.next_is_peer[depth] = following in PEERS[cell]
        self.options[0] = self._fitting(self.choice[0])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _run(self, last: cython.longlong, floor: cython.int) -> cython.void:
        step: cython.longlong = self.step
        depth: cython.int = self.depth
        digit: cython.int = self.tried[depth]  # The last one tried at this level.
        options: cython.int = self.options[depth]

        while step < last and floor <= depth < self.goal:
            # Reject all the digits up to the next that fits, or all that are left, in one go.
            ahead: cython.int = options >> digit
            rejects: cython.int = ZEROS[ahead] if ahead else 9 - digit
            if step + rejects >= last:
                digit, step, self.kind = digit + last - step, last, REJECT
                break
            digit, step = digit + rejects, step + rejects

            if ahead:  # Place the digit that fits.
                digit, step, self.kind = digit + 1, step + 1, PLACE
                self.heat[self.choice[depth]] += 1
                self.guesses += options & (options - 1) != 0
                self.high = max(self.high, depth + 1)
                below: cython.int = self._fits_below(depth, digit)
                if below or step + 10 > last or depth + 1 == self.goal:  # Go down a level.
                    self._flip(depth, digit)
                    self.tried[depth], self.options[depth + 1] = digit, below
                    depth, digit, options = depth + 1, 0, below
                else:  # A short cut: nothing fits below, so nine rejects and an undo follow.
                    step, self.kind = step + 10, UNDO
                    self.undone_at[depth * 9 + digit - 1] = step
            elif depth > 0:  # Nothing more fits: go up a level, and undo its digit.
                step, self.kind = step + 1, UNDO
                depth -= 1
                digit, options = self.tried[depth], self.options[depth]
                self._flip(depth, digit)
                self.undone_at[depth * 9 + digit - 1] = step
                self.low = min(self.low, depth)
            else:  # Nothing more fits in the first cell: there is no solution.
                self.kind = REJECT if rejects else self.kind
                break

        self.step, self.depth, self.tried[depth] = step, depth, digit

    # Machine has the like of these two, but only a call within this file is inlined.

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _flip(self, depth: cython.int, digit: cython.int) -> cython.void:
        """Put the digit into the level's three units, or take it out again."""
        self.used[self.row_at[depth]] ^= 1 << (digit - 1)
        self.used[self.column_at[depth]] ^= 1 << (digit - 1)
        self.used[self.box_at[depth]] ^= 1 << (digit - 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _fits_below(self, depth: cython.int, digit: cython.int) -> cython.int:
        """The digits that would fit on the next level if `digit` were placed on this one."""
        held: cython.int = self.next_is_peer[depth] << (digit - 1)
        held |= self.used[self.row_at[depth + 1]] | self.used[self.column_at[depth + 1]]
        return 511 & ~(held | self.used[self.box_at[depth + 1]])
