"""All that a technique may look at: the board and its candidates, never the solution.

A set of cells is an 81-bit mask, so that "the 7s that see both cells" is two ANDs.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from sudoku_gui.logic.deduction import Candidate, Deduction
from sudoku_gui.puzzle.geometry import (
    ALL_DIGITS,
    BOXES,
    CELLS,
    COLUMNS,
    DIGITS_IN,
    PEERS,
    ROWS,
    UNITS,
    bit,
)
from sudoku_gui.puzzle.grid import Grid


def cell_set(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def members(mask: int) -> tuple[int, ...]:
    """Return the positions of the set bits, lowest first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


ALL_CELLS = (1 << 81) - 1
IN_UNIT = tuple(map(cell_set, UNITS))
SEEN_BY = tuple(map(cell_set, PEERS))
# Each line with each box that it passes through.
CROSSINGS = [
    (line, box) for line in (*ROWS, *COLUMNS) for box in BOXES if IN_UNIT[line] & IN_UNIT[box]
]


def seen_by_all(cells: Iterable[int]) -> int:
    """Return the cells that are peers of every one of these."""
    seen = ALL_CELLS
    for cell in cells:
        seen &= SEEN_BY[cell]
    return seen


@dataclass(frozen=True)
class Candidates:
    """A board's candidates, indexed both ways: the digits of each cell, the cells of each digit."""

    board: Grid
    masks: tuple[int, ...]
    places: tuple[int, ...]  # Indexed by digit, so entry 0 is empty.

    @staticmethod
    def of(board: Grid, masks: Sequence[int] | None = None) -> "Candidates":
        """Index a board's candidates, which by default are all the digits that fit."""
        masks = board.candidates() if masks is None else masks
        places = [0] * 10
        for cell, mask in enumerate(masks):
            for digit in DIGITS_IN[mask]:
                places[digit] |= 1 << cell
        return Candidates(board, tuple(masks), tuple(places))

    def after(self, deduction: Deduction) -> "Candidates":
        board, masks, places = self.board, list(self.masks), list(self.places)
        for cell, digit in deduction.eliminate:
            masks[cell] &= ~bit(digit)
            places[digit] &= ~(1 << cell)
        if deduction.place:
            cell, digit = deduction.place
            for rival in DIGITS_IN[masks[cell]]:
                places[rival] &= ~(1 << cell)
            others = ~bit(digit)
            for peer in PEERS[cell]:
                masks[peer] &= others
            places[digit] &= ~SEEN_BY[cell]
            board, masks[cell] = board.with_digit(cell, digit), 0
        return Candidates(board, tuple(masks), tuple(places))

    def of_digit(self, digit: int, cells: int) -> tuple[Candidate, ...]:
        """Return the digit's candidates within a set of cells."""
        return tuple([Candidate(cell, digit) for cell in members(self.places[digit] & cells)])

    def in_cells(self, cells: Iterable[int], digits: int = ALL_DIGITS) -> tuple[Candidate, ...]:
        """Return the cells' candidates within a mask of digits."""
        return tuple(
            Candidate(cell, digit)
            for cell in cells
            for digit in DIGITS_IN[self.masks[cell] & digits]
        )

    def digits_of(self, cells: Iterable[int]) -> int:
        """Return the mask of the digits that some of these cells can take."""
        digits = 0
        for cell in cells:
            digits |= self.masks[cell]
        return digits

    def subsets(self, cells: int) -> list[tuple[int, int]]:
        """List each set of one or more empty cells among these, with the mask of its digits."""
        found = [(0, 0)]
        for cell in members(cells & self.empty_cells):
            alone, mask = 1 << cell, self.masks[cell]
            found += [(subset | alone, digits | mask) for subset, digits in found]
        return found[1:]

    @cached_property
    def empty_cells(self) -> int:
        return cell_set(cell for cell in CELLS if self.masks[cell])

    @cached_property
    def two_candidate_cells(self) -> int:
        return cell_set(cell for cell in CELLS if self.masks[cell].bit_count() == 2)

    def conjugate_pairs(self, digit: int, units: Iterable[int]) -> Iterator[tuple[int, int, int]]:
        """Yield (unit, cell, cell), both ways round, where a unit has two places for the digit."""
        for unit in units:
            places = self.places[digit] & IN_UNIT[unit]
            if places.bit_count() == 2:
                first, second = members(places)
                yield unit, first, second
                yield unit, second, first
