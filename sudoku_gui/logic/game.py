"""A game as a value: its positions, its timer and its count of hints."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import ne
from typing import Any

from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.record import from_record, to_record
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

# A puzzle that differs in so few clues is the same one, with a typo mended.
_CORRECTED_CLUES = 2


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
        return len(self.history.states) > 1 or any(self.position.marks + self.position.eliminated)

    def then(self, position: Position) -> "Game":
        changed = position != self.position
        return replace(self, history=self.history.then(position)) if changed else self

    @cached_property
    def record(self) -> dict[str, Any]:
        """The `play` field of a saved file."""
        record = to_record(self.position)
        return {**record, "order": self._order(), "seconds": self.seconds, "hints": self.hints}

    @staticmethod
    def from_record(puzzle: Grid, record: dict[str, Any]) -> "Game":
        """Rebuild a game from its record. Raises ValueError if the record is damaged."""
        position = from_record(record, puzzle)
        order = record.get("order", position.player_cells())
        seconds, hints = record.get("seconds", 0), record.get("hints", 0)
        numbers = [seconds, hints, *order] if type(order) is list else [None]
        if not all(type(number) is int and 0 <= number < 2**31 for number in numbers):
            raise ValueError("play")
        if sorted(order) != position.player_cells():
            raise ValueError("order")
        return Game(_retraced(position, order), seconds, hints)

    def can_be_carried_to(self, puzzle: Grid) -> bool:
        """Tell whether the game is under way, and `puzzle` is its own with a typo mended."""
        mended = sum(map(ne, self.position.puzzle, puzzle)) <= _CORRECTED_CLUES
        return mended and self.has_moves and not self.position.is_solved()

    def carried_to(self, puzzle: Grid) -> "Game":
        """Return a game with the same digits and marks over slightly different clues."""
        old = self.position
        order = [cell for cell in self._order() if not puzzle[cell]]
        board = Grid(old.board[cell] if cell in order else puzzle[cell] for cell in CELLS)
        marks = tuple(0 if board[cell] else old.marks[cell] for cell in CELLS)
        return replace(self, history=_retraced(Position(puzzle, board, marks), order))

    def _order(self) -> list[int]:
        """Return the player's cells, in the order in which they got their present digits."""
        board, order = self.position.board, []
        cells = self.position.player_cells()
        # Most moves of a long game are pencil marks, which leave the board as it was.
        for earlier in dict.fromkeys(position.board for position in reversed(self.history.past)):
            order += [cell for cell in cells if earlier[cell] != board[cell]]
            cells = [cell for cell in cells if earlier[cell] == board[cell]]
        return (order + cells)[::-1]


def _retraced(position: Position, order: list[int]) -> History[Position]:
    """Build a history of one digit at a time, so that undo and rewind work in a reopened game."""
    states = [position]
    for cell in reversed(order):
        states.append(states[-1].erase(cell))
    return History(tuple(reversed(states)), len(order))
