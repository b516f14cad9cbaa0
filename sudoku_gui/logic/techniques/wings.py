"""XY-, XYZ- and W-wings: a few cells, one of which must hold a certain digit."""

from collections.abc import Iterator
from itertools import combinations, permutations

from sudoku_gui.logic.candidates import SEEN_BY, Candidates, members, seen_by_all
from sudoku_gui.logic.deduction import Candidate, ChainLink, Deduction, Focus, Technique, from_chain
from sudoku_gui.puzzle.geometry import CELLS, DIGITS_IN, PEERS


def xy_wings(candidates: Candidates) -> Iterator[Deduction]:
    """Find a pivot xy that sees wings xz and yz. Cells: wing, pivot, wing. Digits: z, x, y."""
    for pivot in members(candidates.two_candidate_cells):
        for left, right, x, y, z in _wings(candidates, pivot):
            if eliminate := candidates.of_digit(z, SEEN_BY[left] & SEEN_BY[right]):
                path = (left, z), (left, x), (pivot, x), (pivot, y), (right, y), (right, z)
                chain = [Candidate(*node) for node in path]
                yield from_chain(Technique.XY_WING, Focus(cells=(pivot,)), chain, eliminate)


def xyz_wings(candidates: Candidates) -> Iterator[Deduction]:
    """Find a pivot xyz that sees wings xz and yz. Cells: wing, pivot, wing. Digits: z, x, y."""
    for pivot in (cell for cell in CELLS if candidates.masks[cell].bit_count() == 3):
        for left, right, x, y, z in _wings(candidates, pivot):
            cells = left, pivot, right
            if eliminate := candidates.of_digit(z, seen_by_all(cells)):
                yield Deduction(
                    Technique.XYZ_WING,
                    Focus(cells=(pivot,)),
                    eliminate=eliminate,
                    digits=(z, x, y),
                    cells=cells,
                    pattern=candidates.in_cells(cells),
                    links=(*_to_wing(pivot, left, x, z), *_to_wing(pivot, right, y, z)),
                )


def _wings(candidates: Candidates, pivot: int) -> Iterator[tuple[int, int, int, int, int]]:
    """Yield (left, right, x, y, z) for peers xz and yz, where the pivot is xy or xyz."""
    masks = candidates.masks
    for left, right in combinations(members(candidates.two_candidate_cells & SEEN_BY[pivot]), 2):
        shared = masks[left] & masks[right]
        if shared.bit_count() == 1 and masks[left] ^ masks[right] == masks[pivot] & ~shared:
            x, y, z = (
                DIGITS_IN[m][0] for m in (masks[left] ^ shared, masks[right] ^ shared, shared)
            )
            yield left, right, x, y, z


def _to_wing(pivot: int, wing: int, digit: int, z: int) -> tuple[ChainLink, ChainLink]:
    return (
        ChainLink(Candidate(pivot, digit), Candidate(wing, digit), strong=False),
        ChainLink(Candidate(wing, digit), Candidate(wing, z), strong=True),
    )


def w_wings(candidates: Candidates) -> Iterator[Deduction]:
    """Find two cells xz that between them see both places of x in a unit, so one of them is z.

    Cells: wing, place, place, wing. Digits: z, x.
    """
    masks = candidates.masks
    for left, right in combinations(members(candidates.two_candidate_cells), 2):
        if masks[left] == masks[right] and right not in PEERS[left]:
            for x, z in permutations(DIGITS_IN[masks[left]]):
                yield from _bridged(candidates, left, right, x, z)


def _bridged(candidates: Candidates, left: int, right: int, x: int, z: int) -> Iterator[Deduction]:
    if eliminate := candidates.of_digit(z, SEEN_BY[left] & SEEN_BY[right]):
        for unit, near, far in candidates.conjugate_pairs(x, range(27)):
            if near in PEERS[left] and far in PEERS[right]:
                path = (left, z), (left, x), (near, x), (far, x), (right, x), (right, z)
                chain = [Candidate(*node) for node in path]
                focus = Focus(cells=(left, right))
                yield from_chain(Technique.W_WING, focus, chain, eliminate, (unit,))
