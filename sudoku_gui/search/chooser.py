"""The loop shared by the strategies that look before they try. Each supplies only `_choose`.

They try nothing that does not fit, so they never reject; a level with no options is one `stuck`
step. Compiled by Cython, with chooser.pxd.
"""

import cython

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.step import Kind

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
else:
    from sudoku_gui.search.machine import Machine

PLACE = cython.declare(cython.int, Kind.PLACE)
UNDO = cython.declare(cython.int, Kind.UNDO)
STUCK = cython.declare(cython.int, Kind.STUCK)

SIZE = cython.declare(cython.short[512], [mask.bit_count() for mask in range(512)])


@cython.cclass
class Chooser(Machine):
    def __init__(self, puzzle: Grid) -> None:
        self.empty = [True] * 81
        self.candidates = [0] * 81
        Machine.__init__(self, puzzle, rejects=False)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _run(self, last: cython.longlong, floor: cython.int) -> cython.void:
        while self.step < last and floor <= self.depth < self.goal:
            depth: cython.int = self.depth
            options: cython.int = self.options[depth]
            if options >> self.tried[depth]:
                self.kind = PLACE
                self.tried[depth] += 1
                while not options >> (self.tried[depth] - 1) & 1:
                    self.tried[depth] += 1
                move: cython.int = self._move_at(depth)
                self._write(move)
                self.heat[move // 9] += 1
                self.guesses += SIZE[options] > 1
                self.depth, self.tried[depth + 1] = depth + 1, 0
                self.high = max(self.high, self.depth)
                if self.depth < self.goal:
                    self._choose()
            elif not options and self.kind != STUCK:
                self.kind = STUCK
                self.stuck += 1
            elif depth > 0:
                self.kind = UNDO
                self.depth = depth - 1
                self.low = min(self.low, self.depth)
                self._erase(self._move_at(self.depth))
                self.undone_at[self.depth * 9 + self.tried[self.depth] - 1] = self.step + 1
            else:
                break
            self.step += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose_cell(self) -> cython.int:
        """Choose the first cell with the fewest candidates, and return how many it has.

        Unless that is zero, every cell's are left in `candidates`.
        """
        fewest: cython.int = 10
        cell: cython.int
        for cell in range(81):
            self.candidates[cell] = 0
            if self.empty[cell]:
                digits: cython.int = self._fitting(cell)
                self.candidates[cell] = digits
                if SIZE[digits] < fewest:
                    fewest = SIZE[digits]
                    self.choice[self.depth], self.options[self.depth] = cell, digits
                    if fewest == 0:
                        break
        return fewest

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _write(self, move: cython.int) -> cython.void:
        Machine._write(self, move)
        self.empty[move // 9] = False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _erase(self, move: cython.int) -> cython.void:
        self.empty[move // 9] = True
        Machine._erase(self, move)
