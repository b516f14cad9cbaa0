"""Place forced digits while there are any, and only then guess, in the tightest cell.

In order: a cell with no candidate or a digit with no place (stuck); a naked single; a hidden
single; the cell with the fewest candidates.
"""

import cython

from sudoku_gui.puzzle import geometry

if cython.compiled:
    from cython.cimports.sudoku_gui.search.chooser import Chooser
    from cython.cimports.sudoku_gui.search.sizes import ALL_DIGITS, CELLS, DIGITS, UNITS
else:
    from sudoku_gui.search.chooser import Chooser
    from sudoku_gui.search.sizes import ALL_DIGITS, CELLS, DIGITS, UNITS

LISTING = """\
def solve(board):  # call
  if is_full(board):  # full?
    return True  # solved
  if contradiction(board):  # stuck?
    return False  # stuck
  moves = single(board) or guesses(board)  # choose
  for cell, digit in moves:  # loop
    board[cell] = digit  # place
    if solve(board):  # recurse
      return True  # succeed
    board[cell] = EMPTY  # undo
  return False  # fail
"""

# At unit*9: the unit's nine cells.
CELL = [cell for unit in geometry.UNITS for cell in unit]


class Propagation(Chooser):
    def _choose(self) -> cython.void:
        fewest: cython.int = self._choose_cell()
        if fewest == 0:
            return
        unit: cython.int
        at: cython.int
        for unit in range(UNITS):
            once: cython.int = 0
            twice: cython.int = 0
            for at in range(unit * DIGITS, (unit + 1) * DIGITS):
                twice |= once & self.candidates[CELL[at]]
                once |= self.candidates[CELL[at]]
            placeless: cython.int = ALL_DIGITS & ~(once | self.used[unit])
            if placeless:
                self._choose_in_unit(unit, placeless)
                return
            if fewest > 1 and once != twice:
                self._choose_in_unit(unit, once & ~twice)
                fewest = 1

    def _choose_in_unit(self, unit: cython.int, digits: cython.int) -> cython.void:
        """Choose to find a place in the unit for the lowest of these digits."""
        index: cython.int = 0
        while not digits >> index & 1:
            index += 1
        places: cython.int = 0
        option: cython.int
        for option in range(DIGITS):
            places |= (self.candidates[CELL[unit * DIGITS + option]] >> index & 1) << option
        self.choice[self.depth] = CELLS + unit * DIGITS + index
        self.options[self.depth] = places
