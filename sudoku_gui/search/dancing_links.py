"""Knuth's Algorithm X on a linked matrix: a row for each move, a column for each constraint.

    node 0-323    the column headers, in a ring with ROOT through `left` and `right`
    node 324      ROOT
    node 328 on   four to a row, in a ring with their column's header through `up` and `down`

A row's four nodes lie side by side and are never unlinked from each other, so the others of a
node's row are `node ^ 1`, `node ^ 2` and `node ^ 3`.
"""

import cython

from sudoku_gui.puzzle.constraints import POSITIONS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
    from cython.cimports.sudoku_gui.search.sizes import CONSTRAINTS, DIGITS, MOVES
else:
    from sudoku_gui.search.machine import Machine
    from sudoku_gui.search.sizes import CONSTRAINTS, DIGITS, MOVES

LISTING = """\
def solve(matrix):  # call
  if not matrix.columns:  # full?
    return True  # solved
  column = fewest_rows(matrix)  # choose
  if not column.rows:  # stuck?
    return False  # stuck
  for row in column.rows:  # loop
    matrix.cover(row)  # place
    if solve(matrix):  # recurse
      return True  # succeed
    matrix.uncover(row)  # undo
  return False  # fail
"""

ROOT = cython.declare(cython.int, CONSTRAINTS)
FIRST = cython.declare(cython.int, CONSTRAINTS + 4)
NODES = FIRST + MOVES * 4

# Each node's column, and which of that constraint's nine options its row is.
COLUMN = list(range(FIRST)) + [at // DIGITS for at in POSITIONS]
OPTION = zeros(FIRST) + [at % DIGITS for at in POSITIONS]


class DancingLinks(Machine):
    def __init__(self, puzzle: Grid, all_solutions: bool) -> None:
        self.left = [ROOT, *range(ROOT)]
        self.right = [*range(1, ROOT + 1), 0]
        self.size = [DIGITS for _column in range(CONSTRAINTS)]
        self.up = list(range(NODES))
        self.down = list(range(NODES))
        node: cython.int
        for node in range(FIRST, NODES):
            column: cython.int = COLUMN[node]
            self.up[node] = self.up[column]
            self.down[node] = column
            self.down[self.up[node]] = node
            self.up[column] = node
        Machine.__init__(self, puzzle, all_solutions, range(1, DIGITS + 1), rejects=False)

    def _choose(self) -> cython.void:
        best: cython.int = self.right[ROOT]
        fewest: cython.int = self.size[best]
        column: cython.int = self.right[best]
        while column != ROOT and fewest > 0:
            if self.size[column] < fewest:
                best = column
                fewest = self.size[column]
            column = self.right[column]
        options: cython.int = 0
        node: cython.int = self.down[best]
        while node != best:
            options |= 1 << OPTION[node]
            node = self.down[node]
        self.choice[self.depth] = best
        self.options[self.depth] = options

    def _write(self, move: cython.int) -> cython.void:
        index: cython.int
        for index in range(4):
            self._cover(COLUMN[FIRST + move * 4 + index])

    def _erase(self, move: cython.int) -> cython.void:
        index: cython.int
        for index in reversed(range(4)):
            self._uncover(COLUMN[FIRST + move * 4 + index])

    def _cover(self, column: cython.int) -> cython.void:
        """Unlink a column, and its rows from all other columns. Nodes keep their own links."""
        self.right[self.left[column]] = self.right[column]
        self.left[self.right[column]] = self.left[column]
        other: cython.int
        row: cython.int = self.down[column]
        while row != column:
            for other in range(1, 4):
                node: cython.int = row ^ other
                self.down[self.up[node]] = self.down[node]
                self.up[self.down[node]] = self.up[node]
                self.size[COLUMN[node]] -= 1
            row = self.down[row]

    def _uncover(self, column: cython.int) -> cython.void:
        """Reverse `_cover`. Each node's own links say where it goes back."""
        other: cython.int
        row: cython.int = self.up[column]
        while row != column:
            for other in reversed(range(1, 4)):
                node: cython.int = row ^ other
                self.size[COLUMN[node]] += 1
                self.up[self.down[node]] = node
                self.down[self.up[node]] = node
            row = self.up[row]
        self.left[self.right[column]] = column
        self.right[self.left[column]] = column
