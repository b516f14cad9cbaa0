"""Builds the `ParsedPuzzle` for a position, whichever form it came in."""

from collections.abc import Iterable, Sequence

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.parsed import Notice, ParsedPuzzle, ReadResult
from sudoku_gui.puzzle.geometry import ALL_DIGITS, BOXES, CELLS, DIGITS_IN, UNITS, bit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import count_solutions


def mask_of(digits: Iterable[str | int]) -> int:
    """Return the mask of the digits. Raises ValueError if one of them is not a digit."""
    return sum({bit(range(10).index(int(digit))) for digit in digits})


def parsed_position(
    line: int, clues: Grid, digits: Grid = EMPTY, marks: Sequence[int] = ()
) -> ParsedPuzzle:
    """Join the clues, the player's digits and pencil marks, if there are any.

    Players mark only some cells, so an empty cell without marks keeps every digit that fits.
    """
    if not all(0 <= mask <= ALL_DIGITS for mask in marks):
        raise ValueError("not a mask of digits")
    board = Grid(clue or digit for clue, digit in zip(clues, digits, strict=True))
    if marks:
        marks = [0 if digit else mask for digit, mask in zip(board, marks, strict=True)]
    candidates = None
    if any(marks):
        candidates = tuple(
            mask or fits for mask, fits in zip(marks, board.candidates(), strict=True)
        )
    return ParsedPuzzle(clues, line, board=None if board == clues else board, candidates=candidates)


def from_marks(line: int, marks: Sequence[int]) -> ReadResult:
    """Read a form that has only candidates, in which a lone one stands for a filled cell."""
    filled = Grid(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in marks)
    parsed = parsed_position(line, filled, marks=marks)
    if parsed.candidates is None:
        return parsed
    if _rules_out_a_solution(filled, parsed.candidates):
        return ReadError(Cause.SUKAKU, line)
    return parsed._replace(notice=Notice.CLUES_UNKNOWN)


def are_boxes(regions: Sequence[object]) -> bool:
    """Tell whether the names of the cells' regions, whatever they are, mark out the nine boxes."""
    if len(regions) != 81 or len(set(regions)) != 9 or None in regions:
        return False
    return all(len({regions[cell] for cell in UNITS[box]}) == 1 for box in BOXES)


def _rules_out_a_solution(filled: Grid, candidates: Sequence[int]) -> bool:
    """Tell whether the digits leave several solutions, and the candidates choose among them."""
    fitting = filled.candidates()
    return count_solutions(filled, 2) > 1 and any(
        count_solutions(filled.with_digit(cell, digit), 1)
        for cell in CELLS
        for digit in DIGITS_IN[fitting[cell] & ~candidates[cell]]
    )
