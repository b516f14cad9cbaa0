"""The slips in copying that could have spoilt a puzzle, likeliest first.

Every single slip is undone in turn. The evidence for one is that the pattern of clues becomes
symmetric, as most printed ones are, and that one solution is left.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from sudoku_gui.puzzle.diagnosis import Suspect, Symmetry
from sudoku_gui.puzzle.geometry import CELLS, COLUMNS, DIGITS, PEERS, ROWS, UNITS, neighbours
from sudoku_gui.puzzle.grid import FEWEST_CLUES, Grid
from sudoku_gui.puzzle.rearranging import (
    Rearrangement,
    dropped,
    insert_cell,
    insert_line,
    rearranged,
    remove_cell,
    shift_line,
    slide,
    swap,
)
from sudoku_gui.puzzle.verdict import Verdict, verdict_of

# A pattern with more gaps than this says nothing, since one without symmetry may have as few.
_TELLING_GAPS = 2
_BEST_FIRST = (Verdict.UNIQUE, Verdict.MULTIPLE, Verdict.NONE)
_LAST_CELL = CELLS[-1]


class SlipKind(IntEnum):
    """On equal evidence the earlier kind wins, since it is less likely to fit by chance."""

    ROW_SHIFTED = auto()
    BLANK_MISSED = auto()
    BLANK_DOUBLED = auto()
    ROW_SKIPPED = auto()
    WRONG_DIGIT = auto()
    CLUE_BESIDE = auto()
    COLUMN_SHIFTED = auto()
    CLUE_MISSED = auto()
    EXTRA_CLUE = auto()


class Slip(NamedTuple):
    kind: SlipKind
    # Where it was made: the clue, the blank, or the first clue that is out of place.
    cell: int
    # The puzzle without it, and how the cells move to get there, if they do.
    mended: Grid
    moves: Rearrangement
    verdict: Verdict
    # How many clues of the mended puzzle lack a partner, up to one more than would be telling.
    gaps: int

    @property
    def destination(self) -> int:
        """Where the clue in its cell belongs."""
        to = self.moves.get(self.cell)
        return self.cell if to is None else to

    @property
    def step(self) -> int:
        """How far the cells move in reading order: -1 is left, and 9 is down."""
        if self.kind in (SlipKind.ROW_SHIFTED, SlipKind.COLUMN_SHIFTED):
            middle = sorted(self.moves)[4]  # An end of the line goes round to the other.
            return (self.moves[middle] or 0) - middle
        return self.destination - self.cell

    @property
    def evidence(self) -> tuple[bool, int, int]:
        """The less, the likelier. A whole pattern counts most, as a second slip may remain."""
        if self.kind is SlipKind.ROW_SKIPPED and not self.gaps:
            return False, 0, 0  # The row that is still to come accounts for the other solutions.
        return self.gaps > 0, _BEST_FIRST.index(self.verdict), self.gaps


def find_slips(puzzle: Grid, suspects: list[Suspect]) -> list[Slip]:
    """List the slips, given the puzzle's suspects. A puzzle with one solution has none."""
    if verdict_of(puzzle) is Verdict.UNIQUE:
        return []
    repairs = [repair for suspect in suspects for repair in suspect.repairs]
    slips = [_rewritten(puzzle, repair.cell, repair.digit) for repair in repairs]
    if len(puzzle.filled_cells()) >= FEWEST_CLUES:
        broken = _gaps(puzzle) > 0
        slips += [
            slip
            for slip in (*_wrong_digits(puzzle), *_misplacements(puzzle))
            if slip.verdict is Verdict.UNIQUE or (broken and not slip.gaps)
        ]
        slips += [*_skipped_rows(puzzle), *_last_cell_crowded_out(puzzle)]
    if any(slip.verdict is Verdict.UNIQUE for slip in slips):
        slips = [slip for slip in slips if slip.verdict is Verdict.UNIQUE or not slip.gaps]
    distinct: dict[Grid, Slip] = {}
    for slip in sorted(slips, key=lambda slip: (slip.evidence, slip.kind)):
        distinct.setdefault(slip.mended, slip)
    return list(distinct.values())


def rivals(slips: list[Slip], slip: Slip) -> list[Slip]:
    """Return the other slips with the same evidence, which only the source can rule out."""
    return [other for other in slips if other.evidence == slip.evidence and other is not slip]


def _wrong_digits(puzzle: Grid) -> Iterator[Slip]:
    """Try other digits for each clue. The suspects have those of a puzzle with no solution."""
    if verdict_of(puzzle) is Verdict.MULTIPLE:
        for cell in puzzle.filled_cells():
            taken = {puzzle[other] for other in (cell, *PEERS[cell])}
            yield from (_rewritten(puzzle, cell, digit) for digit in DIGITS if digit not in taken)


def _misplacements(puzzle: Grid) -> Iterator[Slip]:
    for kind, moves in _ways_to_move(puzzle):
        if any(puzzle[cell] for cell in moves) and not dropped(puzzle, moves):
            yield _moved(kind, puzzle, moves)


def _last_cell_crowded_out(puzzle: Grid) -> Iterator[Slip]:
    """Find a blank too many that left no room for the last clue, which the user must then give."""
    for cell in puzzle.filled_cells():
        if cell and not puzzle[cell - 1]:
            slip = _moved(SlipKind.BLANK_DOUBLED, puzzle, remove_cell(cell - 1))
            if slip.verdict is Verdict.MULTIPLE:
                wholes = (slip.mended.with_digit(_LAST_CELL, digit) for digit in DIGITS)
                if whole := next((it for it in wholes if verdict_of(it) is Verdict.UNIQUE), None):
                    yield slip._replace(gaps=_gaps(whole))


def _ways_to_move(puzzle: Grid) -> Iterator[tuple[SlipKind, Rearrangement]]:
    for by in (-1, 1):
        yield from ((SlipKind.ROW_SHIFTED, shift_line(row, by)) for row in ROWS)
        yield from ((SlipKind.COLUMN_SHIFTED, shift_line(column, by)) for column in COLUMNS)
    for cell in puzzle.filled_cells():
        yield SlipKind.BLANK_MISSED, insert_cell(cell)
        if cell:
            yield SlipKind.BLANK_DOUBLED, remove_cell(cell - 1)
        for beside in neighbours(cell):
            if not puzzle[beside]:
                yield SlipKind.CLUE_BESIDE, swap(cell, beside)
        # A typist may find the right place again at the start of the next row.
        rest_of_row = UNITS[cell // 9][cell % 9 :]
        if any(puzzle[later] for later in rest_of_row[1:]):
            yield SlipKind.BLANK_MISSED, slide(rest_of_row, 1)
            if cell % 9:
                yield SlipKind.BLANK_DOUBLED, slide([cell - 1, *rest_of_row], -1)


def _skipped_rows(puzzle: Grid) -> Iterator[Slip]:
    """Make room for each row that may be missing, if the last one is empty."""
    if any(puzzle[cell] for cell in UNITS[ROWS[-1]]):
        return
    spoilt = verdict_of(puzzle) is Verdict.NONE
    for row in (*ROWS[1:], ROWS[0]):  # Few begin in the wrong row.
        if any(puzzle[cell] for cell in UNITS[row]):
            slip = _moved(SlipKind.ROW_SKIPPED, puzzle, insert_line(row))
            # The opposite row has no partners until the missing one is written.
            opposite: Rearrangement = dict.fromkeys(UNITS[ROWS[-1 - row]])
            gaps = _gaps(rearranged(slip.mended, opposite))
            if slip.verdict is not Verdict.NONE and (spoilt or not gaps):
                yield slip._replace(gaps=gaps)


def _rewritten(puzzle: Grid, cell: int, digit: int) -> Slip:
    kind = SlipKind.WRONG_DIGIT if puzzle[cell] else SlipKind.CLUE_MISSED
    mended = puzzle.with_digit(cell, digit)
    return Slip(
        kind if digit else SlipKind.EXTRA_CLUE, cell, mended, {}, verdict_of(mended), _gaps(mended)
    )


def _moved(kind: SlipKind, puzzle: Grid, moves: Rearrangement) -> Slip:
    mended = rearranged(puzzle, moves)
    first = min(cell for cell in moves if puzzle[cell])
    return Slip(kind, first, mended, moves, verdict_of(mended), _gaps(mended))


def _gaps(puzzle: Grid) -> int:
    return min(_TELLING_GAPS + 1, *(len(symmetry.gaps(puzzle)) for symmetry in Symmetry))
