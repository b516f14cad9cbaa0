"""Singles: a cell with one digit left, or a digit with one place left."""

from collections.abc import Iterator

from sudoku_gui.logic.candidates import IN_UNIT, SEEN_BY, Candidates, cell_set, members
from sudoku_gui.logic.deduction import Candidate, Deduction, Focus, Technique, Witness
from sudoku_gui.puzzle.geometry import BOXES, CELLS, COLUMNS, DIGITS, DIGITS_IN, PEERS, ROWS, UNITS

# The eye takes in a box more easily than a line.
_BOXES_FIRST = (*BOXES, *ROWS, *COLUMNS)


def full_houses(candidates: Candidates) -> Iterator[Deduction]:
    """Find the last empty cell of a unit."""
    empty = 0
    for places in candidates.places:
        empty |= places
    for unit in _BOXES_FIRST:
        if (empty & IN_UNIT[unit]).bit_count() == 1:
            (cell,) = members(empty & IN_UNIT[unit])
            place = Candidate(cell, DIGITS_IN[candidates.masks[cell]][0])
            yield Deduction(
                Technique.FULL_HOUSE, Focus(units=(unit,)), place, cells=(cell,), units=(unit,)
            )


def hidden_singles(candidates: Candidates) -> Iterator[Deduction]:
    """Find each digit that has one place in a unit."""
    masks = candidates.masks
    for unit in _BOXES_FIRST:
        once = twice = 0
        for cell in UNITS[unit]:
            twice |= once & masks[cell]
            once |= masks[cell]
        for digit in DIGITS_IN[once & ~twice]:
            (place,) = candidates.of_digit(digit, IN_UNIT[unit])
            yield _hidden_single(candidates, unit, place)


def _hidden_single(candidates: Candidates, unit: int, place: Candidate) -> Deduction:
    board = candidates.board
    rivals = cell_set(cell for cell in UNITS[unit] if not board[cell] and cell != place.cell)
    holders = [cell for cell in CELLS if board[cell] == place.digit]
    witnesses = []
    # Whichever rules out the most goes first, so that few are needed.
    while holders and rivals:
        holder = max(holders, key=lambda cell: (SEEN_BY[cell] & rivals).bit_count())
        if not SEEN_BY[holder] & rivals:
            break
        witnesses.append(Witness(holder, members(SEEN_BY[holder] & rivals)))
        rivals &= ~SEEN_BY[holder]
    return Deduction(
        Technique.HIDDEN_SINGLE,
        Focus(units=(unit,)),
        place,
        cells=(place.cell,),
        units=(unit,),
        witnesses=tuple(witnesses),
        ruled_out_earlier=tuple(Candidate(cell, place.digit) for cell in members(rivals)),
    )


def naked_singles(candidates: Candidates) -> Iterator[Deduction]:
    """Find each cell that has one candidate."""
    for cell, mask in enumerate(candidates.masks):
        if mask.bit_count() == 1:
            yield _naked_single(candidates, Candidate(cell, DIGITS_IN[mask][0]))


def _naked_single(candidates: Candidates, place: Candidate) -> Deduction:
    cell = place.cell
    holder_of = {candidates.board[peer]: peer for peer in sorted(PEERS[cell])}
    rivals = [digit for digit in DIGITS if digit != place.digit]
    return Deduction(
        Technique.NAKED_SINGLE,
        Focus(cells=(cell,)),
        place,
        cells=(cell,),
        witnesses=tuple(Witness(holder_of[d], (cell,)) for d in rivals if d in holder_of),
        ruled_out_earlier=tuple(Candidate(cell, d) for d in rivals if d not in holder_of),
    )
