"""Answers about one cell: what can go there, why some digit cannot, and which digit does."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sudoku_gui.logic.checking import Mistake, PlayFault, check_cell, check_digits, sound_board
from sudoku_gui.logic.deduction import Candidate
from sudoku_gui.logic.guesses import go_back, wrong_guess
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.refutation import Refutation, refute
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN, PEERS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions, solutions


@dataclass(frozen=True)
class FilledCell:
    """The answer where a question is for an empty cell, and this one is not."""

    cell: int


@dataclass(frozen=True)
class FittingDigits:
    """The digits that none of an empty cell's peers holds, and a peer for each of the others."""

    cell: int
    digits: tuple[int, ...]
    holders: tuple[int, ...]
    # Digits that would be among `digits`, had the player not ruled them out, rightly or wrongly.
    ruled_out: tuple[int, ...] = ()


@dataclass(frozen=True)
class PossibleDigit:
    """A digit that some completion has in a cell. It is `certain` if they all have."""

    candidate: Candidate
    certain: bool


CellAnswer = FilledCell | FittingDigits | PossibleDigit | Refutation


def what_fits(position: Position, cell: int) -> FittingDigits | FilledCell | Mistake:
    """Say what fits an empty cell. A wrong digit comes first, as it could hide the right one."""
    if position.board[cell]:
        return FilledCell(cell)
    holder_of = {position.board[peer]: peer for peer in sorted(PEERS[cell])}
    fitting, ruled_out = position.board.candidates()[cell], position.ruled_out[cell]
    holders = tuple(holder_of[digit] for digit in DIGITS if digit in holder_of)
    return check_digits(position) or FittingDigits(
        cell, DIGITS_IN[fitting & ~ruled_out], holders, DIGITS_IN[fitting & ruled_out]
    )


def why_not(
    position: Position, candidate: Candidate, cancelled: Callable[[], bool] = lambda: False
) -> Refutation | PossibleDigit | Mistake:
    """Say why a digit cannot go in an empty cell, or that it can."""
    if mistake := check_digits(position):
        return mistake
    return refute(position.board, candidate, cancelled) or _possible(position.board, candidate)


def digit_of_cell(position: Position, cell: int) -> PossibleDigit | FilledCell | Mistake:
    """Give an empty cell's digit away."""
    if position.board[cell]:
        return FilledCell(cell)
    if mistake := check_digits(position):
        return mistake
    return _possible(position.board, Candidate(cell, solutions(position.board, 1)[0][cell]))


def why_wrong(
    position: Position, cell: int, cancelled: Callable[[], bool] = lambda: False
) -> Refutation | Mistake | None:
    """Refute the player's digit in a cell, without leaning on any other wrong digit.

    Return None if it is no mistake, and the mistake if the clues themselves have no solution.
    """
    mistake = check_cell(position, cell)
    if not mistake or mistake.fault is PlayFault.NO_SOLUTION:
        return mistake
    candidate = Candidate(cell, position.board[cell])
    if mistake.fault is PlayFault.WRONG_GUESS and (level := wrong_guess(position)):
        return refute(go_back(level).board.with_digit(cell, 0), candidate, cancelled)
    board = sound_board(position, cell)
    reason = refute(board, candidate, cancelled)
    others = board != position.board.with_digit(cell, 0)
    return reason and replace(reason, leaves_out_mistakes=others)


def _possible(board: Grid, candidate: Candidate) -> PossibleDigit:
    cell, digit = candidate
    others = (board.with_digit(cell, other) for other in DIGITS if other != digit)
    return PossibleDigit(candidate, not any(count_solutions(other, 1) for other in others))
