"""Fill next the cell with the fewest candidates, so that a wrong guess fails early."""

import cython

if cython.compiled:
    from cython.cimports.sudoku_gui.search.chooser import Chooser
else:
    from sudoku_gui.search.chooser import Chooser

LISTING = """\
def solve(board):  # start
  if is_full(board):
    return True  # solved
  cell, digits = fewest(board)
  if not digits:
    return False  # stuck
  for digit in digits:
    board[cell] = digit  # place
    if solve(board):
      return True
    board[cell] = EMPTY  # undo
  return False  # exhausted
"""


@cython.final
@cython.cclass
class FewestCandidates(Chooser):
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self) -> cython.void:
        self._choose_cell()
