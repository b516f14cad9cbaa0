"""Naked and hidden pairs, triples and quads: N cells of a unit that share N digits."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from sudoku_gui.logic.candidates import IN_UNIT, Candidates, members
from sudoku_gui.logic.deduction import Candidate, Deduction, Focus, Technique
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN, UNITS, bit

_NAKED = {2: Technique.NAKED_PAIR, 3: Technique.NAKED_TRIPLE, 4: Technique.NAKED_QUAD}
_HIDDEN = {2: Technique.HIDDEN_PAIR, 3: Technique.HIDDEN_TRIPLE, 4: Technique.HIDDEN_QUAD}


def naked_subsets(size: int, candidates: Candidates) -> Iterator[Deduction]:
    """Find `size` cells with only `size` digits, which the rest of their unit then loses."""
    for unit, cells in enumerate(UNITS):
        digits_of = {cell: candidates.masks[cell] for cell in cells}
        for group, digits in tight_groups(digits_of, size):
            rest = (cell for cell in cells if cell not in group)
            if eliminate := candidates.in_cells(rest, digits):
                yield _subset(_NAKED[size], candidates, unit, group, digits, eliminate)


def hidden_subsets(size: int, candidates: Candidates) -> Iterator[Deduction]:
    """Find `size` digits with only `size` places in a unit, which then lose all other digits."""
    for unit, cells in enumerate(IN_UNIT):
        places_of = {digit: candidates.places[digit] & cells for digit in DIGITS}
        for chosen, places in tight_groups(places_of, size):
            group, digits = members(places), sum(map(bit, chosen))
            if eliminate := candidates.in_cells(group, ~digits):
                yield _subset(_HIDDEN[size], candidates, unit, group, digits, eliminate)


def _subset(
    technique: Technique,
    candidates: Candidates,
    unit: int,
    cells: tuple[int, ...],
    digits: int,
    eliminate: tuple[Candidate, ...],
) -> Deduction:
    return Deduction(
        technique,
        Focus(units=(unit,)),
        eliminate=eliminate,
        digits=DIGITS_IN[digits],
        cells=cells,
        units=(unit,),
        pattern=candidates.in_cells(cells, digits),
    )


def tight_groups(options: Mapping[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield each `size` keys whose masks have just `size` bits between them, with those bits.

    This is the argument behind fish too: N things with only N options between them use them all.
    A group of more than half the keys is skipped: the remaining keys make a smaller group of the
    opposite kind (hidden for naked, columns for rows), which eliminates the same candidates.
    """
    if sum(map(bool, options.values())) < 2 * size:
        return
    narrow = [key for key, mask in options.items() if 2 <= mask.bit_count() <= size]
    for group in combinations(narrow, size):
        union = 0
        for key in group:
            union |= options[key]
        if union.bit_count() == size:
            yield group, union
