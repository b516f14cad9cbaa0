"""Finding the player's mistakes without naming a right digit. Any completion counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from sudoku_gui.logic.guesses import wrong_guess, wrongly_ruled_out
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions


class PlayFault(Enum):
    NO_SOLUTION = auto()  # The clues have no completion, so no cell is to blame.
    WRONG_DIGITS = auto()  # No completion has any of these.
    INCOMPATIBLE_DIGITS = auto()  # Some completion has all but any one of these; none has all.
    MISSING_MARKS = auto()  # These cells' pencil marks leave out the right digit.
    WRONG_GUESS = auto()  # The board could be completed until this cell's open guess.
    WRONGLY_RULED_OUT = auto()  # Some completion has a guess that was ruled out in these.


@dataclass(frozen=True)
class Mistake:
    fault: PlayFault
    cells: tuple[int, ...] = ()

    @property
    def in_digits(self) -> bool:
        """Whether its cells hold digits that are to blame, and not marks."""
        faults = PlayFault.WRONG_DIGITS, PlayFault.INCOMPATIBLE_DIGITS, PlayFault.WRONG_GUESS
        return self.fault in faults


def check_board(position: Position) -> Mistake | None:
    """Return the mistake on the board, or None if it can be completed.

    Ruled-out guesses are checked, but pencil marks are not.
    """
    if mistake := check_digits(position):
        return mistake
    lacking = wrongly_ruled_out(position)
    return Mistake(PlayFault.WRONGLY_RULED_OUT, lacking) if lacking else None


def check_digits(position: Position) -> Mistake | None:
    """Return the mistake in the digits alone, or None if they can be completed."""
    if _solvable(position.board):
        return None
    if (level := wrong_guess(position)) and level.tried:
        return Mistake(PlayFault.WRONG_GUESS, level.tried[:1])
    if not _solvable(position.puzzle):
        return Mistake(PlayFault.NO_SOLUTION)
    cells = position.player_cells()
    if wrong := tuple(cell for cell in cells if not _possible(position, [cell])):
        return Mistake(PlayFault.WRONG_DIGITS, wrong)
    return _incompatible(position, cells)


def check_cell(position: Position, cell: int) -> Mistake | None:
    """Return the mistake in a cell, whatever is wrong elsewhere.

    A clue, an empty cell and a sound digit give None.

    Where the clues have several completions, the digit must also suit the player's sound digits.
    """
    if not _solvable(position.puzzle):
        return Mistake(PlayFault.NO_SOLUTION)
    if (mistake := check_digits(position)) == Mistake(PlayFault.WRONG_GUESS, (cell,)):
        return mistake
    if not _possible(position, [cell]):
        return Mistake(PlayFault.WRONG_DIGITS, (cell,))
    others = _sound_cells(position, cell)
    if _possible(position, [*others, cell]):
        return None
    return _incompatible(position, [*others, cell])


def sound_board(position: Position, without: int) -> Grid:
    """Return the board without one cell's digit, and without the player's other mistakes."""
    return _clues_and(position, _sound_cells(position, without))


def before_first_mistake(backwards: Iterable[Position]) -> Position | None:
    """Return the latest position that can be completed, given a game's positions from the last.

    Slips that were put right do not count, and earlier clues give way to the present ones. None if
    the last position is sound, or if none is.
    """
    positions = iter(backwards)
    now = next(positions)
    if _is_sound(now) or not _solvable(now.puzzle):
        return None
    earlier = (position.with_clues(now.puzzle) for position in positions)
    return next((position for position in earlier if _is_sound(position)), None)


def _is_sound(position: Position) -> bool:
    return _solvable(position.board) and not wrongly_ruled_out(position)


def _sound_cells(position: Position, without: int) -> list[int]:
    """List the player's cells but one, leaving out each that would make the board unsolvable."""
    cells: list[int] = []
    for cell in position.player_cells():
        if cell != without and _possible(position, [*cells, cell]):
            cells.append(cell)
    return cells


def _incompatible(position: Position, cells: list[int]) -> Mistake:
    """Reduce digits that cannot stand together to those that cause the conflict."""
    for cell in cells.copy():
        rest = [other for other in cells if other != cell]
        if not _possible(position, rest):
            cells = rest
    return Mistake(PlayFault.INCOMPATIBLE_DIGITS, tuple(sorted(cells)))


def _possible(position: Position, cells: Iterable[int]) -> bool:
    """Tell whether some completion of the clues agrees with the board in these cells."""
    return _solvable(_clues_and(position, cells))


def _clues_and(position: Position, cells: Iterable[int]) -> Grid:
    digits = bytearray(position.puzzle)
    for cell in cells:
        digits[cell] = position.board[cell]
    return Grid(digits)


def _solvable(board: Grid) -> bool:
    return count_solutions(board, 1) > 0
