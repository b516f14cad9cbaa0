"""What the library keeps of one puzzle."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.position import NO_MARKS, Position
from sudoku_gui.logic.record import to_record
from sudoku_gui.search.names import STRATEGY_NAMES

if TYPE_CHECKING:
    from sudoku_gui.formats.parsed import ParsedPuzzle


class ListPlace(NamedTuple):
    list_id: str
    number: int  # from 1
    # The clues or the position as listed, since an edit to the file can give the number to another.
    puzzle: str


def list_file(list_id: str) -> Path | None:
    """Return the file that a list was read from. A pasted list has none."""
    return None if list_id.startswith("text:") else Path(list_id)


class Result(NamedTuple):
    """What it took to solve a puzzle for the first time."""

    seconds: int
    hints: int


class LibraryEntry(NamedTuple):
    # The clues, their doubts, the game and the moment at which they were left.
    saved: Saved
    title: str = ""
    # Whether the title outlasts an edit. An example's does not, since it describes the clues.
    named: bool = False
    # The file that it was opened from or saved to, and whether that is in the app's own format.
    file: Path | None = None
    saves_to_file: bool = False
    # The position that the file held when this entry last read or wrote it, if that is known.
    file_position: str = ""
    place: ListPlace | None = None
    result: Result | None = None
    # Whether the game began with work that was done elsewhere, so that its time is no best time.
    head_start: bool = False

    @property
    def position(self) -> str:
        return position_in(self.saved)

    @property
    def source(self) -> Path | None:
        """The file that it was read from, unless that is a saved file, which Save may replace."""
        if self.file and not self.saves_to_file:
            return self.file
        return list_file(self.place.list_id) if self.place else None


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(eq=False)
class RowLink:
    """The row of an entry that a window has open. Only `keep` changes it."""

    id: str = field(default_factory=new_id)
    # The entry as this window last read or wrote it, which shows if another has changed it since.
    seen: LibraryEntry | None = None
    # Whether the row was there already, holding the same unplayed puzzle.
    borrowed: bool = False


class Stored(NamedTuple):
    """An entry as it was read from the library."""

    id: str
    entry: LibraryEntry
    game: Game | None


def moment_at(position: Position, doubtful: tuple[int, ...] = ()) -> Saved:
    """Return the moment at which a position opens: in Play, if it is a game with no doubts."""
    if position == Position.start(position.puzzle):
        return Saved(position.puzzle, doubtful=doubtful)
    game = Game.from_record(position.puzzle, to_record(position))
    mode = ModeName.ENTER if doubtful else ModeName.PLAY
    return Saved(position.puzzle, mode, play=game.record, doubtful=doubtful)


def position_read(read: ParsedPuzzle) -> Position:
    """Return what was read as a position, with its candidates for pencil marks."""
    return Position(read.puzzle, read.current_board(), read.candidates or NO_MARKS)


def board_in(saved: Saved) -> str:
    return str(saved.play["board"] if saved.play else saved.puzzle)


def position_in(saved: Saved) -> str:
    """Return the clues, digits, marks and colours as text. Equal texts mean equal work."""
    play = saved.play or {}
    parts = saved.puzzle, board_in(saved), play.get("marks", ""), play.get("eliminated", "")
    # Only if there are any, so that a position that is stored without them keeps its text.
    colours = [play["colours"]] if "colours" in play else []
    return "/".join(map(str, [*parts, *colours]))


def checked(saved: Saved) -> tuple[Saved, Game | None]:
    """Return a moment as the app would write it, and its game.

    Raises ReadError for the damage that the reader of saved files cannot see.
    """
    if saved.strategy not in STRATEGY_NAMES:
        raise ReadError(Cause.DAMAGED_SAVE, text="strategy")
    try:
        game = None if saved.play is None else Game.from_record(saved.puzzle, saved.play)
    except ValueError as error:
        raise ReadError(Cause.DAMAGED_SAVE, text="play") from error
    return saved._replace(play=game.record if game else None, autosave=None), game
