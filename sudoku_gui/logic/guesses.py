"""Backtracking by hand: trying a guess, and then keeping it, going back, or ruling it out.

A move that is not allowed returns an equal position.
"""

from collections.abc import Collection
from typing import NamedTuple

from sudoku_gui.logic.position import GUESS_NAMES, Guess, Position
from sudoku_gui.puzzle.geometry import CELLS, DIGITS_IN
from sudoku_gui.puzzle.verdict import count_solutions


class GuessBranch(NamedTuple):
    """A line of the tree of guesses: one that is open, or one that was ruled out."""

    # How many guesses it lies within.
    depth: int
    # The cell and the digit, or None for an open guess that is still to be written.
    tried: tuple[int, int] | None
    is_open: bool
    # The cells of an open guess: its own, and those that were filled before the next was tried.
    cells: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return GUESS_NAMES[self.depth] if self.is_open else ""


def can_try(position: Position) -> bool:
    waiting = position.guess and not position.tried
    return 0 in position.board and not waiting and position.depth < len(GUESS_NAMES)


def try_guess(position: Position) -> Position:
    """Mark the position, to come back to."""
    if not can_try(position):
        return position
    return position._replace(guess=Guess(position._replace(highlight=0)))


def write_own(position: Position, cell: int, digit: int) -> Position:
    """Write a digit of the player's own choosing. The first in a guess is what it tries."""
    if position.puzzle[cell]:
        return position
    if position.board[cell] != digit:
        position = _without_guesses_in(position, [cell])
    elif any(level.tried == (cell, digit) for level in position.levels()):
        return position
    if not (guess := position.guess) or position.tried:
        return position.write(cell, digit)
    if position.cells_not_in(guess.before):  # An edit in Enter took its digit away.
        position = try_guess(go_back(position))
    elif guess.cell is None:
        position = marked_afresh(position)
    written = position.write(cell, digit)
    return written._replace(guess=written.guess and written.guess._replace(cell=cell))


def erase_own(position: Position, cells: Collection[int]) -> Position:
    """Erase some cells. With the digit of a guess goes all that followed it."""
    erased = _without_guesses_in(position, cells)
    for cell in cells:
        if erased.board[cell] == position.board[cell]:
            erased = erased.erase(cell)
    return erased


def _without_guesses_in(position: Position, cells: Collection[int]) -> Position:
    """Begin the outermost guess in these cells again, if there is one.

    What followed its digit would otherwise be held against the next digit that is tried.
    """
    level = _outermost_guess_in(position, cells)
    return try_guess(go_back(level))._replace(highlight=position.highlight) if level else position


def _outermost_guess_in(position: Position, cells: Collection[int]) -> Position | None:
    return next((it for it in position.levels() if it.tried and it.tried[0] in cells), None)


def work_follows_guess_in(position: Position, cells: Collection[int]) -> bool:
    """Tell whether one of these cells holds a guess, and anything was done after its digit."""
    level = _outermost_guess_in(position, cells)
    if not (level and level.tried):
        return False
    return write_own(_without_guesses_in(position, cells), *level.tried) != position


def marked_afresh(position: Position) -> Position:
    """Move the mark of a guess that has no digit yet to here, after steps that owe it nothing."""
    return try_guess(keep(position)) if position.guess and not position.tried else position


def keep(position: Position) -> Position:
    """Make the innermost guess, and all that followed it, part of the play around it."""
    return position._replace(guess=position.guess and position.guess.before.guess)


def go_back(position: Position) -> Position:
    """Return to the position that the innermost guess marked."""
    if not position.guess:
        return position
    return position.guess.before._replace(highlight=position.highlight)


def rule_out(position: Position) -> Position:
    """Go back, and note that the digit which was tried does not go in its cell."""
    if not position.tried:
        return position
    back, (cell, digit) = go_back(position), position.tried
    return (back.erase(cell) if back.board[cell] == digit else back).without_candidate(cell, digit)


def wrong_guess(position: Position) -> Position | None:
    """Return the level of the open guess that spoiled a sound board, if its digit still stands."""
    for level in position.levels():
        if level.guess and level.tried:
            cell, digit = level.tried
            board = level.guess.before.board.with_digit(cell, 0)
            spoiled = count_solutions(board, 1) > count_solutions(board.with_digit(cell, digit), 1)
            if spoiled and position.board[cell] == digit:
                return level._replace(highlight=position.highlight)
    return None


def wrongly_ruled_out(position: Position) -> tuple[int, ...]:
    """Return the empty cells in which a guess was ruled out though some completion has it."""
    board, masks = position.board, position.ruled_out
    return tuple(
        cell
        for cell in board.empty_cells()
        if any(count_solutions(board.with_digit(cell, d), 1) for d in DIGITS_IN[masks[cell]])
    )


def tree_of(position: Position) -> list[GuessBranch]:
    """List the open guesses from the outermost, each after those that were ruled out beside it."""
    branches = []
    for depth, level in enumerate(position.levels()):
        if guess := level.guess:
            cells = {*level.cells_not_in(guess.before), *(level.tried or ())[:1]}
            branches.append(GuessBranch(depth - 1, level.tried, True, tuple(sorted(cells))))
        branches += [GuessBranch(depth, tried, False) for tried in _ruled_out_in(level)]
    return branches


def _ruled_out_in(level: Position) -> list[tuple[int, int]]:
    if not level.guess:
        # Those of a whole game would pile up, so each goes once its cell is filled.
        masks = [0 if level.board[cell] else level.ruled_out[cell] for cell in CELLS]
    else:
        masks = [level.ruled_out[cell] & ~level.guess.before.ruled_out[cell] for cell in CELLS]
    return [(cell, digit) for cell in CELLS for digit in DIGITS_IN[masks[cell]]]
