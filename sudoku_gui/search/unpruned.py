"""The recipes with no pruning: fill the whole board, check it, and go on to the next.

Every digit counts as fitting. A full board with a clash is one more level, which has no options
and names a cell that clashes. Compiled by Cython, with unpruned.pxd.
"""

import cython

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import Recipe
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
    from cython.cimports.sudoku_gui.search.sizes import ALL_DIGITS, DIGITS, LEVELS
else:
    from sudoku_gui.search.machine import Machine
    from sudoku_gui.search.sizes import ALL_DIGITS, DIGITS, LEVELS

NO_CELL = cython.declare(cython.int, -1)


class Unpruned(Machine):
    def __init__(self, recipe: Recipe, puzzle: Grid, all_solutions: bool) -> None:
        cells = recipe.blanks_of(puzzle)
        self.blanks = len(cells)
        self.cells = [*cells, *zeros(LEVELS - len(cells))]
        # The first cell to have been given a digit that clashes.
        self.spoilt = NO_CELL
        Machine.__init__(self, puzzle, all_solutions, recipe.digit_list, rejects=False)

    def _choose(self) -> cython.void:
        full: cython.bint = self.depth == self.blanks
        self.choice[self.depth] = self.spoilt if full else self.cells[self.depth]
        self.options[self.depth] = 0 if full else ALL_DIGITS

    # The check of a full board is prepared on the way down. From the first clash on, its answer is
    # known and no depth is a solution, so the digits need not be noted.

    def _write(self, move: cython.int) -> cython.void:
        if self.spoilt != NO_CELL:
            return
        if self._fitting(move // DIGITS) & self.bit[move % DIGITS]:
            Machine._write(self, move)
        else:
            self.spoilt = move // DIGITS
            self.goal = self.blanks + 1

    def _erase(self, move: cython.int) -> cython.void:
        if self.spoilt == NO_CELL:
            Machine._erase(self, move)
        elif self.spoilt == move // DIGITS:
            self.spoilt = NO_CELL
            self.goal = self.blanks
