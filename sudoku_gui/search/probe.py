"""Walks down a search tree by any path, without counting steps. Compiled by Cython."""

import cython

from sudoku_gui.puzzle.constraints import cell_and_digit

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
    from cython.cimports.sudoku_gui.search.sizes import DIGITS
else:
    from sudoku_gui.search.machine import Machine
    from sudoku_gui.search.sizes import DIGITS

# Park and Miller's generator. Its products fit in 64 bits, so it is the same when interpreted.
MULTIPLIER = cython.declare(cython.longlong, 48271)
MODULUS = cython.declare(cython.longlong, 2**31 - 1)


class Probe:
    def __init__(self, machine: Machine) -> None:
        """The machine must be at its start, and is of no use for stepping afterwards."""
        self.machine = machine
        self.random = MULTIPLIER
        self.steps = self.placed = 0.0

    def moves(self) -> dict[int, tuple[int, int]]:
        """Return the cell and digit of each option that fits here, by its place in the order."""
        depth: cython.int = self.machine.depth
        return {
            rank: cell_and_digit(
                self.machine.choice[depth], self.machine.order[depth * DIGITS + rank]
            )
            for rank in range(DIGITS)
            if self.machine.options[depth] >> rank & 1
        }

    def descend(self, rank: int) -> None:
        self.machine.tried[self.machine.depth] = rank + 1
        self.machine._descend()

    def ascend(self) -> None:
        self.machine._ascend()

    def estimate(self, probes: cython.int) -> tuple[float, float]:
        """Estimate the steps, and the digits placed, in trying everything from this level down."""
        self.steps = self.placed = 0.0
        _probe: cython.int
        with cython.nogil:
            for _probe in range(probes):
                self._probe()
        return self.steps / probes, self.placed / probes

    def _probe(self) -> cython.void:
        """Follow random options to a leaf, taking each call for all at its depth, as Knuth did."""
        top: cython.int = self.machine.depth
        calls: cython.double = 1
        while calls and self.machine.depth < self.machine.goal:
            count: cython.int = self._pick_option()
            # A place and an undo for each option that fits.
            self.placed += calls * count
            self.steps += calls * 2 * count
            if self.machine.rejects:
                self.steps += calls * (DIGITS - count)
            elif not count:
                self.steps += calls
            calls *= count
            if count:
                self.machine._descend()
        while self.machine.depth > top:
            self.machine._ascend()
        # Each solution takes a step to be counted.
        self.steps += calls

    def _pick_option(self) -> cython.int:
        """Go past a random one of this level's options, and return how many there are."""
        count: cython.int = 0
        option: cython.int
        for option in range(DIGITS):
            if self.machine.options[self.machine.depth] >> option & 1:
                count += 1
                self.random = self.random * MULTIPLIER % MODULUS
                if self.random * count < MODULUS:
                    self.machine.tried[self.machine.depth] = option + 1
        return count
