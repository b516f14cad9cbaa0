"""A puzzle and the game of it, as a value: their history, the timer and the count of hints."""

from dataclasses import dataclass, replace
from typing import Any

from sudoku_gui.logic.history import ChangeKind, History
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.record import from_record, to_record
from sudoku_gui.logic.state import Spent, State
from sudoku_gui.puzzle.grid import Grid


@dataclass(frozen=True)
class Game:
    history: History
    # In all. Undo takes back no time and no hint, except that it can undo starting again.
    spent: Spent = Spent()  # noqa: RUF009 - it is immutable

    @staticmethod
    def start(position: Position, doubtful: tuple[int, ...] = ()) -> "Game":
        kind = ChangeKind.WHOLE if any(position.puzzle) else ChangeKind.EDIT
        return Game(History.start(State(position, doubtful), kind))

    @staticmethod
    def from_record(puzzle: Grid, record: dict[str, Any], doubtful: tuple[int, ...] = ()) -> "Game":
        """Rebuild a game from the `play` field of a saved file. Damage raises ValueError."""
        earlier = record.get("earlier", [])
        spent = Spent(record.get("seconds", 0), record.get("hints", 0))
        if not _are_counts(list(spent)) or type(earlier) is not list:
            raise ValueError("play")
        first, *later = (each for part in [*earlier, record] for each in _retraced(part, puzzle))
        game = Game.start(first, doubtful)
        for position in later:
            game = game.then(position)
        return replace(game, spent=spent)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def position(self) -> Position:
        return self.state.position

    @property
    def seconds(self) -> int:
        return self.spent.seconds - self.state.before_restart.seconds

    @property
    def hints(self) -> int:
        return self.spent.hints - self.state.before_restart.hints

    @property
    def has_work(self) -> bool:
        return self.position.has_work

    def then(self, position: Position) -> "Game":
        return self._moved(self.state.with_position(position))

    def keeping_guess(self) -> "Game":
        return self._moved(self.state.with_guess_kept())

    def started_again(self, start: Position) -> "Game":
        """Go back to the start, with the timer and the hints at zero. It is one move."""
        fresh = self.state._replace(position=start, covered=frozenset(), before_restart=self.spent)
        return self._moved(fresh)

    def spending(self, *, seconds: int = 0, hints: int = 0) -> "Game":
        return replace(self, spent=Spent(self.spent.seconds + seconds, self.spent.hints + hints))

    def record(self, *, ordered: bool) -> dict[str, Any] | None:
        """Return the `play` field of a saved file, or None if there is no game to speak of."""
        position = self.position
        if position == Position.start(position.puzzle) and not (self.seconds or self.hints):
            return None
        record = to_record(position)
        if ordered:
            written_at = {cell: at for at, cell in enumerate(self.history.written_cells())}
            record["order"] = sorted(position.player_cells(), key=lambda c: written_at.get(c, 0))
        return record | {"seconds": self.seconds, "hints": self.hints}

    def _moved(self, state: State) -> "Game":
        return replace(self, history=self.history.then(state, ChangeKind.MOVE))


def _retraced(record: Any, puzzle: Grid) -> list[Position]:
    """Lead up to a recorded position one digit at a time, so that undo and rewind work in it."""
    last = from_record(record, puzzle)
    cells = last.player_cells()
    order, kept = record.get("order", cells), record.get("kept", 0)
    if type(order) is not list or not _are_counts([kept, *order]):
        raise ValueError("play")
    if sorted(order) != cells:
        raise ValueError("order")
    positions = []
    for level in reversed(last.levels()):
        start = level.guess.before if level.guess else Position.start(puzzle)
        # Guesses are ruled out last, so that Rewind finds a position before a mistaken one.
        positions += [level, level._replace(ruled_out=start.ruled_out)]
        for cell in reversed(order[kept:]):
            if level.board[cell] not in (0, start.board[cell]):
                positions.append(positions[-1].erase(cell))
    return positions[::-1]


def _are_counts(values: list[object]) -> bool:
    return all(type(value) is int and 0 <= value < 2**31 for value in values)
