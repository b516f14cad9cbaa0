"""The loop shared by the strategies that look before they try. Each supplies only `_choose`.

They try nothing that does not fit, so they never reject; a level with no options is one `stuck`
step. Compiled by Cython, with chooser.pxd.
"""

import cython

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
    from cython.cimports.sudoku_gui.search.sizes import CELLS, DIGITS, MASKS
else:
    from sudoku_gui.search.machine import Machine
    from sudoku_gui.search.sizes import CELLS, DIGITS, MASKS

STUCK = cython.declare(cython.int, Kind.STUCK)

SIZE = [mask.bit_count() for mask in range(MASKS)]


class Chooser(Machine):
    def __init__(self, puzzle: Grid, all_solutions: bool = False) -> None:
        self.filled = zeros(CELLS)
        self.candidates = zeros(CELLS)
        Machine.__init__(self, puzzle, all_solutions, rejects=False)

    def _run(self, last: cython.longlong) -> cython.void:
        while self.step < last and self.depth < self.goal:
            options: cython.int = self.options[self.depth]
            if options >> self.tried[self.depth]:
                while not options >> self.tried[self.depth] & 1:
                    self.tried[self.depth] += 1
                self.tried[self.depth] += 1
                self._place()
            elif not options and self.kind != STUCK:
                self.step += 1
                self.kind = STUCK
                self.stuck += 1
            elif self.depth > 0:
                self._undo()
            else:
                break

    def _choose_cell(self) -> cython.int:
        """Choose the first cell with the fewest candidates, and return how many it has.

        Unless that is zero, every cell's are left in `candidates`.
        """
        fewest: cython.int = DIGITS + 1
        cell: cython.int
        for cell in range(CELLS):
            self.candidates[cell] = 0
            if not self.filled[cell]:
                digits: cython.int = self._fitting(cell)
                self.candidates[cell] = digits
                if SIZE[digits] < fewest:
                    fewest = SIZE[digits]
                    self.choice[self.depth] = cell
                    self.options[self.depth] = digits
                    if fewest == 0:
                        break
        return fewest

    def _write(self, move: cython.int) -> cython.void:
        Machine._write(self, move)
        self.filled[move // DIGITS] = True

    def _erase(self, move: cython.int) -> cython.void:
        self.filled[move // DIGITS] = False
        Machine._erase(self, move)
