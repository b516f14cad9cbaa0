"""Builds the entry for a position, whichever form it came in."""

from collections.abc import Iterable, Sequence

from sudoku_gui.formats.entry import Entry, Notice, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.puzzle.geometry import CELLS, DIGITS_IN, bit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import count_solutions

NO_MARKS = (0,) * 81


def mask_of(digits: Iterable[str | int]) -> int:
    return sum({bit(int(digit)) for digit in digits})


def position(
    line: int, clues: Grid, digits: Grid = EMPTY, marks: Sequence[int] = NO_MARKS
) -> Entry:
    """Join the clues, the player's digits and pencil marks.

    Players mark only some cells, so an empty cell without marks keeps every digit that fits.
    """
    board = Grid(clue or digit for clue, digit in zip(clues, digits, strict=True))
    marks = [0 if digit else mask for digit, mask in zip(board, marks, strict=True)]
    candidates = None
    if any(marks):
        candidates = tuple(
            mask or fits for mask, fits in zip(marks, board.candidates(), strict=True)
        )
    return Entry(clues, line, board=None if board == clues else board, candidates=candidates)


def from_marks(line: int, marks: Sequence[int]) -> ReadResult:
    """Read a form that has only candidates, in which a lone one stands for a filled cell."""
    filled = Grid(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in marks)
    entry = position(line, filled, marks=marks)
    if entry.candidates is None:
        return entry
    if _rules_out_a_solution(filled, entry.candidates):
        return ReadError(Cause.SUKAKU, line)
    return entry._replace(notice=Notice.CLUES_UNKNOWN)


def _rules_out_a_solution(filled: Grid, candidates: Sequence[int]) -> bool:
    """Tell whether the digits leave several solutions, and the candidates choose among them."""
    fitting = filled.candidates()
    return count_solutions(filled, 2) > 1 and any(
        count_solutions(filled.with_digit(cell, digit), 1)
        for cell in CELLS
        for digit in DIGITS_IN[fitting[cell] & ~candidates[cell]]
    )
