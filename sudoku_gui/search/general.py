"""Every recipe that goes by candidates: in its order of cells or digits, or in its pruning.

Compiled by Cython, with general.pxd.
"""

import cython

from sudoku_gui.puzzle import geometry
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import CellOrder, DigitOrder, Pruning, Recipe
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.machine import Machine
    from cython.cimports.sudoku_gui.search.sizes import (
        ALL_DIGITS,
        CELLS,
        DIGITS,
        MASKS,
        PEERS,
        UNITS,
    )
else:
    from sudoku_gui.search.machine import Machine
    from sudoku_gui.search.sizes import ALL_DIGITS, CELLS, DIGITS, MASKS, PEERS, UNITS

END = cython.declare(cython.int, CELLS)

SIZE = [mask.bit_count() for mask in range(MASKS)]
# At unit*9: the unit's cells. At cell*20: the cell's peers.
CELL = [cell for unit in geometry.UNITS for cell in unit]
PEER = [peer for peers in geometry.PEERS for peer in peers]


class General(Machine):
    def __init__(self, recipe: Recipe, puzzle: Grid, all_solutions: bool) -> None:
        self.looks_ahead = recipe.looks_ahead
        self.singles = recipe.pruning is Pruning.SINGLES
        self.fewest = recipe.cells is CellOrder.FEWEST
        self.most = recipe.cells is CellOrder.MOST
        self.ranks = recipe.digits is DigitOrder.LEAST_CONSTRAINING
        # The empty cells in reading order, as a ring through END, and in the recipe's order.
        self.next = [*range(1, CELLS + 1), 0]
        self.previous = [END, *range(CELLS)]
        self.queue = [*recipe.blanks_of(puzzle), *puzzle.filled_cells()]
        self.filled = zeros(CELLS)
        self.candidates = zeros(CELLS)
        # For each unit, the digits that have a place in it, and those that have several.
        self.once = zeros(UNITS)
        self.twice = zeros(UNITS)
        # While the digits are ranked: the peers that each would take a candidate from.
        self.effects = zeros(DIGITS)
        Machine.__init__(self, puzzle, all_solutions, recipe.digit_list, not recipe.looks_ahead)

    def _choose(self) -> cython.void:
        tightest: cython.int = self._find_candidates()
        left: cython.int = SIZE[self.candidates[tightest]]
        if self.looks_ahead and left == 0:
            self._choose_cell(tightest)
            return
        if self.singles:
            demand: cython.int = self._tightest_demand()
            places: cython.int = self._places(demand) if demand else ALL_DIGITS
            if places == 0 or (demand and left > 1):
                self._choose_places(demand, places)
                return
        if self.fewest or (self.singles and left == 1):
            self._choose_cell(tightest)
        else:
            self._choose_cell(self._loosest_cell() if self.most else self._next_in_queue())
        if self.ranks:
            self._rank_digits()

    # Which cell?

    def _find_candidates(self) -> cython.int:
        """Work out `candidates`, and return the first cell with the fewest.

        A recipe that looks ahead has seen enough once a cell has none.
        """
        tightest: cython.int = 0
        fewest: cython.int = DIGITS + 1
        cell: cython.int = self.next[END]
        while cell != END and (fewest > 0 or not self.looks_ahead):
            # As `_fitting`, which would be a slower call into another module.
            held: cython.int = self.used[self.row[cell]] | self.used[self.column[cell]]
            self.candidates[cell] = ALL_DIGITS & ~(held | self.used[self.box[cell]])
            if SIZE[self.candidates[cell]] < fewest:
                tightest = cell
                fewest = SIZE[self.candidates[cell]]
            cell = self.next[cell]
        return tightest

    def _loosest_cell(self) -> cython.int:
        loosest: cython.int = self.next[END]
        cell: cython.int = loosest
        while cell != END:
            if SIZE[self.candidates[cell]] > SIZE[self.candidates[loosest]]:
                loosest = cell
            cell = self.next[cell]
        return loosest

    def _next_in_queue(self) -> cython.int:
        at: cython.int = 0
        while self.filled[self.queue[at]]:
            at += 1
        return self.queue[at]

    def _choose_cell(self, cell: cython.int) -> cython.void:
        self.choice[self.depth] = cell
        self.options[self.depth] = self.candidates[cell]
        rank: cython.int
        for rank in range(DIGITS):
            self.order[self.depth * DIGITS + rank] = self.digit_order[rank]

    # Or rather a place for a digit?

    def _tightest_demand(self) -> cython.int:
        """Return the first constraint of a digit with no place in a unit, else with one, else 0."""
        unit: cython.int
        for unit in range(UNITS):
            self.once[unit] = self.twice[unit] = 0
        cell: cython.int = self.next[END]
        while cell != END:
            self._offer(self.row[cell], self.candidates[cell])
            self._offer(self.column[cell], self.candidates[cell])
            self._offer(self.box[cell], self.candidates[cell])
            cell = self.next[cell]
        for unit in range(UNITS):
            if self.once[unit] | self.used[unit] != ALL_DIGITS:
                return self._demand_for_lowest(unit, ~(self.once[unit] | self.used[unit]))
        for unit in range(UNITS):
            if self.once[unit] != self.twice[unit]:
                return self._demand_for_lowest(unit, self.once[unit] & ~self.twice[unit])
        return 0

    def _offer(self, unit: cython.int, digits: cython.int) -> cython.void:
        self.twice[unit] |= self.once[unit] & digits
        self.once[unit] |= digits

    def _demand_for_lowest(self, unit: cython.int, digits: cython.int) -> cython.int:
        index: cython.int = 0
        while not digits & self.bit[index]:
            index += 1
        return CELLS + unit * DIGITS + index

    def _places(self, demand: cython.int) -> cython.int:
        """Return the mask of the cells in which a unit can have a digit."""
        index: cython.int = demand % DIGITS
        first: cython.int = demand - CELLS - index
        places: cython.int = 0
        option: cython.int
        for option in range(DIGITS):
            if self.candidates[CELL[first + option]] & self.bit[index]:
                places |= 1 << option
        return places

    def _choose_places(self, demand: cython.int, places: cython.int) -> cython.void:
        self.choice[self.depth] = demand
        self.options[self.depth] = places
        option: cython.int
        for option in range(DIGITS):
            self.order[self.depth * DIGITS + option] = option

    # Which digit first?

    def _rank_digits(self) -> cython.void:
        """Sort the chosen cell's digits by how many of its peers have them as candidates."""
        cell: cython.int = self.choice[self.depth]
        index: cython.int
        at: cython.int
        for index in range(DIGITS):
            effect: cython.int = 0
            for at in range(cell * PEERS, (cell + 1) * PEERS):
                effect += self.candidates[PEER[at]] >> index & 1
            self.effects[index] = effect * DIGITS + index  # A tie goes to the lower digit.
        self.options[self.depth] = 0
        for index in range(DIGITS):
            rank: cython.int = 0
            for at in range(DIGITS):
                rank += self.effects[at] < self.effects[index]
            self.order[self.depth * DIGITS + rank] = index
            self.options[self.depth] |= (self.candidates[cell] >> index & 1) << rank

    # The board.

    def _write(self, move: cython.int) -> cython.void:
        Machine._write(self, move)
        cell: cython.int = move // DIGITS
        self.filled[cell] = True
        self.candidates[cell] = 0
        self.next[self.previous[cell]] = self.next[cell]
        self.previous[self.next[cell]] = self.previous[cell]

    def _erase(self, move: cython.int) -> cython.void:
        cell: cython.int = move // DIGITS
        self.previous[self.next[cell]] = cell
        self.next[self.previous[cell]] = cell
        self.filled[cell] = False
        Machine._erase(self, move)
