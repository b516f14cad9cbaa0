"""Fill next the cell with the fewest candidates, so that a wrong guess fails early."""

import cython

if cython.compiled:
    from cython.cimports.sudoku_gui.search.chooser import Chooser
else:
    from sudoku_gui.search.chooser import Chooser

LISTING = """\
def solve(board):  # call
  if is_full(board):  # full?
    return True  # solved
  cell, digits = fewest(board)  # choose
  if not digits:  # stuck?
    return False  # stuck
  for digit in digits:  # loop
    board[cell] = digit  # place
    if solve(board):  # recurse
      return True  # succeed
    board[cell] = EMPTY  # undo
  return False  # fail
"""


class FewestCandidates(Chooser):
    def _choose(self) -> cython.void:
        self._choose_cell()
