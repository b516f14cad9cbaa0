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

    def moves(self) -> dict[int, tuple[int, int]]:
        """Return the cell and the digit of each option that fits at this level."""
        constraint = self.machine.choice[self.machine.depth]
        mask = self.machine.options[self.machine.depth]
        fitting = [option for option in range(DIGITS) if mask >> option & 1]
        return {option: cell_and_digit(constraint, option) for option in fitting}

    def descend(self, option: int) -> None:
        self.machine.tried[self.machine.depth] = option + 1
        self.machine._descend()

    def ascend(self) -> None:
        self.machine._ascend()

    def estimate(self, probes: cython.int) -> float:
        """Estimate the steps that it takes to try everything from this level down."""
        total: cython.double = 0
        _probe: cython.int
        with cython.nogil:
            for _probe in range(probes):
                total += self._probe()
        return total / probes

    def _probe(self) -> cython.double:
        """Follow random options to a leaf, taking each call for all at its depth, as Knuth did."""
        top: cython.int = self.machine.depth
        calls: cython.double = 1
        steps: cython.double = 0
        while calls and self.machine.depth < self.machine.goal:
            count: cython.int = self._pick_option()
            # A place and an undo for each option that fits.
            steps += calls * 2 * count
            if self.machine.rejects:
                steps += calls * (DIGITS - count)
            elif not count:
                steps += calls
            calls *= count
            if count:
                self.machine._descend()
        while self.machine.depth > top:
            self.machine._ascend()
        # Each full board takes a step to be counted.
        return steps + calls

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
