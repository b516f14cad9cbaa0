"""A game as a value: its positions, its timer and its count of hints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import dropwhile, pairwise
from operator import ne
from typing import Any

from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.record import from_record, to_record
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

# A puzzle that differs in so few clues is the same one, with a typo mended.
_CORRECTED_CLUES = 2
# So many of the latest rewinds and the like can still be undone after a restart.
_SAVED_REMOVALS = 3


@dataclass(frozen=True)
class Game:
    history: History[Position]
    seconds: int = 0
    hints: int = 0

    @staticmethod
    def start(puzzle: Grid) -> "Game":
        return Game(History((Position.start(puzzle),)))

    @property
    def position(self) -> Position:
        return self.history.current

    @property
    def has_moves(self) -> bool:
        """Whether the player has made any move, counting those that were undone."""
        return len(self.history.states) > 1 or self.position != Position.start(self.position.puzzle)

    def then(self, position: Position) -> "Game":
        changed = position != self.position
        return replace(self, history=self.history.then(position)) if changed else self

    def highlighting(self, highlight: int) -> "Game":
        """Change the highlight. Several changes in a row are one move, and none spoils Redo."""
        *past, now = self.history.past
        wanted = now._replace(highlight=highlight)
        if not (past and past[-1]._replace(highlight=highlight) == wanted):
            past.append(now)
        if past[-1] != wanted:
            past.append(wanted)
        future = self.history.states[self.history.index + 1 :]
        later = [state._replace(highlight=highlight) for state in future]
        later = list(dropwhile(wanted.__eq__, later))
        return replace(self, history=History((*past, *later), len(past) - 1))

    @cached_property
    def record(self) -> dict[str, Any]:
        """The `play` field of a saved file."""
        past = self.history.past
        starts = [0, *_removals(past)][-_SAVED_REMOVALS - 1 :]
        ends = [*starts[1:], len(past)]
        # Nothing is saved of what came before the first stretch, so all its digits can be undone.
        *earlier, last = map(partial(_stretch_record, past), [0, *starts[1:]], ends)
        extra = {"earlier": earlier} if earlier else {}
        return {**last, **extra, "seconds": self.seconds, "hints": self.hints}

    @staticmethod
    def from_record(puzzle: Grid, record: dict[str, Any]) -> "Game":
        """Rebuild a game from its record. Raises ValueError if the record is damaged."""
        earlier = record.get("earlier", [])
        seconds, hints = record.get("seconds", 0), record.get("hints", 0)
        if not _are_counts([seconds, hints]) or type(earlier) is not list:
            raise ValueError("play")
        stretches = [*earlier[-_SAVED_REMOVALS:], record]
        states = [state for each in stretches for state in _stretch_from(each, puzzle)]
        return Game(_ending_with(states), seconds, hints)

    def can_be_carried_to(self, puzzle: Grid) -> bool:
        """Tell whether the game is under way, and `puzzle` is its own with a typo mended."""
        mended = sum(map(ne, self.position.puzzle, puzzle)) <= _CORRECTED_CLUES
        return mended and self.has_moves and not self.position.is_solved()

    def carried_to(self, puzzle: Grid) -> "Game":
        """Return a game with the same digits and marks over slightly different clues."""
        old = self.position
        order = [cell for cell in _order(self.history.past) if not puzzle[cell]]
        board = Grid(old.board[cell] if cell in order else puzzle[cell] for cell in CELLS)
        marks = tuple(0 if board[cell] else old.marks[cell] for cell in CELLS)
        new = Position(puzzle, board, marks, colours=old.colours, highlight=old.highlight)
        return replace(self, history=_ending_with(_retraced(new, order)))

    def edited(self, old: Position, new: Position) -> "Game":
        """Go on to the clues of `new`, and change the player's work where it differs from `old`.

        The rest stays, so that undoing an edit of the clues keeps what has been played since.
        """
        game = self if new.puzzle == self.position.puzzle else self.carried_to(new.puzzle)
        position = game.position
        for cell in new.puzzle.empty_cells():
            if _work_in(old, cell) != (work := _work_in(new, cell)):
                digit, marks = work
                position = position.erase(cell).with_marks(cell, marks)
                position = position._replace(board=position.board.with_digit(cell, digit))
        colours = position.colours - (old.colours - new.colours) | (new.colours - old.colours)
        return game.then(position._replace(colours=colours))


def _work_in(position: Position, cell: int) -> tuple[int, int]:
    """Return the player's digit and pencil marks in a cell."""
    return 0 if position.puzzle[cell] else position.board[cell], position.marks[cell]


def _removals(states: Sequence[Position]) -> list[int]:
    """Return the indexes of the states whose move took away more than one digit's worth of work."""
    return [index for index, move in enumerate(pairwise(states), 1) if _is_removal(*move)]


def _is_removal(before: Position, after: Position) -> bool:
    if before.board == after.board or after.board.count(0) < before.board.count(0):
        return False
    return not _is_one_move(before, after)


# Each autosave goes through the whole history again, on the GUI thread.
@lru_cache(maxsize=512)
def _is_one_move(before: Position, after: Position) -> bool:
    """Tell whether writing or erasing one digit leads from the one position to the other."""
    cell = next(cell for cell in CELLS if before.board[cell] != after.board[cell])
    digit = after.board[cell]
    return after == (before.write(cell, digit) if digit else before.erase(cell))


def _stretch_record(states: Sequence[Position], start: int, end: int) -> dict[str, Any]:
    """Record the states from one removal to the next: the last of them, and how to retrace it."""
    last = states[end - 1]
    record: dict[str, Any] = {**to_record(last), "order": _order(states[:end])}
    if start:
        boards = {state.board for state in states[start:end]}
        unchanged = (all(b[cell] == last.board[cell] for b in boards) for cell in record["order"])
        record["kept"] = sum(unchanged)
    return record


def _stretch_from(record: Any, puzzle: Grid) -> list[Position]:
    position = from_record(record, puzzle)
    order, kept = record.get("order", position.player_cells()), record.get("kept", 0)
    if type(order) is not list or not _are_counts([kept, *order]):
        raise ValueError("play")
    if sorted(order) != position.player_cells():
        raise ValueError("order")
    return _retraced(position, order[kept:])


def _are_counts(values: list[object]) -> bool:
    return all(type(value) is int and 0 <= value < 2**31 for value in values)


def _order(states: Sequence[Position]) -> list[int]:
    """Return the player's cells in the last state, in the order in which they got those digits."""
    board, order = states[-1].board, []
    cells = states[-1].player_cells()
    # Most moves of a long game are pencil marks, which leave the board as it was.
    for earlier in dict.fromkeys(position.board for position in reversed(states)):
        order += [cell for cell in cells if earlier[cell] != board[cell]]
        cells = [cell for cell in cells if earlier[cell] == board[cell]]
    return (order + cells)[::-1]


def _retraced(position: Position, order: list[int]) -> list[Position]:
    """Lead up to a position one digit at a time, so that undo and rewind work when reopened."""
    states = [position]
    for cell in reversed(order):
        states.append(states[-1].erase(cell))
    return states[::-1]


def _ending_with(states: list[Position]) -> History[Position]:
    return History(tuple(states), len(states) - 1)
