"""Place forced digits while there are any, and only then guess, in the tightest cell.

In order: a cell with no candidate or a digit with no place (stuck); a naked single; a hidden
single; the cell with the fewest candidates.
"""

import cython

from sudoku_gui.puzzle.geometry import UNITS

if cython.compiled:
    from cython.cimports.sudoku_gui.search.chooser import Chooser
else:
    from sudoku_gui.search.chooser import Chooser

LISTING = """\
def solve(board):  # start
  if is_full(board):
    return True  # solved
  if contradiction(board):
    return False  # stuck
  moves = (single(board)
           or guesses(board))
  for cell, digit in moves:
    board[cell] = digit  # place
    if solve(board):
      return True
    board[cell] = EMPTY  # undo
  return False  # exhausted
"""

# At unit*9: the unit's nine cells.
CELL = cython.declare(cython.short[243], [cell for unit in UNITS for cell in unit])


@cython.final
@cython.cclass
class Propagation(Chooser):
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self) -> cython.void:
        fewest: cython.int = self._choose_cell()
        if fewest == 0:
            return
        unit: cython.int
        at: cython.int
        for unit in range(27):
            once: cython.int = 0
            twice: cython.int = 0
            for at in range(unit * 9, unit * 9 + 9):
                twice |= once & self.candidates[CELL[at]]
                once |= self.candidates[CELL[at]]
            homeless: cython.int = 511 & ~(once | self.used[unit])
            if homeless:
                self._choose_in_unit(unit, homeless)
                return
            if fewest > 1 and once != twice:
                self._choose_in_unit(unit, once & ~twice)
                fewest = 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose_in_unit(self, unit: cython.int, digits: cython.int) -> cython.void:
        """Choose to find a place in the unit for the lowest of these digits."""
        index: cython.int = 0
        while not digits >> index & 1:
            index += 1
        places: cython.int = 0
        option: cython.int
        for option in range(9):
            places |= (self.candidates[CELL[unit * 9 + option]] >> index & 1) << option
        self.choice[self.depth], self.options[self.depth] = 81 + unit * 9 + index, places
