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

if cython.compiled:
    from cython.cimports.sudoku_gui.search.chooser import Chooser
else:
    from sudoku_gui.search.chooser import Chooser

LISTING = """\
def solve(matrix):  # start
  if not matrix.columns:
    return True  # solved
  column = fewest_rows(matrix)
  if not column.rows:
    return False  # stuck
  for row in column.rows:
    matrix.cover(row)  # place
    if solve(matrix):
      return True
    matrix.uncover(row)  # undo
  return False  # exhausted
"""

ROOT = cython.declare(cython.int, 324)
FIRST = cython.declare(cython.int, 328)

# Each node's column, and which of that constraint's nine options its row is.
COLUMN = cython.declare(cython.short[3244], [*range(328), *[at // 9 for at in POSITIONS]])
OPTION = cython.declare(cython.short[3244], [0] * 328 + [at % 9 for at in POSITIONS])


@cython.final
@cython.cclass
class DancingLinks(Chooser):
    left = cython.declare(cython.short[325])
    right = cython.declare(cython.short[325])
    size = cython.declare(cython.short[324])
    up = cython.declare(cython.short[3244])
    down = cython.declare(cython.short[3244])

    def __init__(self, puzzle: Grid) -> None:
        self.left = [ROOT, *range(ROOT)]
        self.right = [*range(1, ROOT + 1), 0]
        self.size = [9] * 324
        self.up, self.down = list(range(3244)), list(range(3244))
        node: cython.int
        for node in range(FIRST, 3244):
            column: cython.int = COLUMN[node]
            self.up[node], self.down[node] = self.up[column], column
            self.down[self.up[node]] = self.up[column] = node
        Chooser.__init__(self, puzzle)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self) -> cython.void:
        best: cython.int = self.right[ROOT]
        fewest: cython.int = self.size[best]
        column: cython.int = self.right[best]
        while column != ROOT and fewest > 0:
            if self.size[column] < fewest:
                best, fewest = column, self.size[column]
            column = self.right[column]
        options: cython.int = 0
        node: cython.int = self.down[best]
        while node != best:
            options |= 1 << OPTION[node]
            node = self.down[node]
        self.choice[self.depth], self.options[self.depth] = best, options

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _write(self, move: cython.int) -> cython.void:
        index: cython.int
        for index in range(4):
            self._cover(COLUMN[FIRST + move * 4 + index])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _erase(self, move: cython.int) -> cython.void:
        index: cython.int
        for index in reversed(range(4)):
            self._uncover(COLUMN[FIRST + move * 4 + index])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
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

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _uncover(self, column: cython.int) -> cython.void:
        """The mirror of `_cover`: each node's own links say where it goes back."""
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
