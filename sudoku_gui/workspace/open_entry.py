"""An entry while a window has it open."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.library.entry import LibraryEntry, ListPlace, Result, RowLink, Stored
from sudoku_gui.logic.game import Game
from sudoku_gui.puzzle.grid import Grid

if TYPE_CHECKING:
    from sudoku_gui.pictures.result import PictureReading


class SourcePicture(NamedTuple):
    """A picture that an entry was read from."""

    # The picture's file as it was read, for reading it again, and where that came from.
    data: bytes
    path: Path | None
    reading: PictureReading


class OpenEntry:
    """An entry and its game. All the edits of its clues share it.

    If one or two clues are corrected, the player's digits are kept. If the clues become another
    puzzle, the game is detached: it is kept as an entry of its own, for as long as they stay so.
    """

    def __init__(self, entry: LibraryEntry, game: Game | None = None, link: RowLink | None = None):
        self.link = link or RowLink()
        # Its `saved` is the moment at which it was opened, and `left` the latest one.
        self.details = entry
        self.left = entry.saved
        # Kept apart, since `details` names another file after Save As.
        self.source = entry.source
        # It is not stored, and so lasts only until the app quits.
        self.picture: SourcePicture | None = None
        self._played = game or Game.start(entry.saved.puzzle)
        self._shown = self._played
        self._detached_game_row: RowLink | None = None

    @staticmethod
    def of(stored: Stored) -> OpenEntry:
        return OpenEntry(stored.entry, stored.game, RowLink(stored.id, stored.entry))

    @property
    def save_path(self) -> Path | None:
        """The file that Save writes."""
        return self.details.file if self.details.saves_to_file else None

    @property
    def file(self) -> Path | None:
        return self.details.file

    @property
    def place(self) -> ListPlace | None:
        return self.details.place

    @property
    def result(self) -> Result | None:
        return self.details.result

    @property
    def head_start(self) -> bool:
        return self.details.head_start

    def title_for(self, puzzle: Grid) -> str:
        details = self.details
        return details.title if details.named or puzzle == details.saved.puzzle else ""

    def was_last_played_with(self, puzzle: Grid) -> bool:
        return self._played.position.puzzle == puzzle

    def game_for(self, puzzle: Grid) -> Game:
        if self.was_last_played_with(puzzle):
            return self._played
        if self._shown.position.puzzle != puzzle:
            follows = self._game_follows(puzzle)
            self._shown = self._played.carried_to(puzzle) if follows else Game.start(puzzle)
        return self._shown

    def keep_game(self, game: Game) -> bool:
        """Take the game's new state. Return whether it solves the puzzle for the first time."""
        was_solved = self.game_for(game.position.puzzle).position.is_solved()
        self.set_game(game)
        if was_solved or self.result or not game.position.is_solved():
            return False
        self.details = self.details._replace(result=Result(game.seconds, game.hints))
        return True

    def set_game(self, game: Game) -> None:
        """Take the game's new state, without counting it as the player's solving."""
        if not self.was_last_played_with(game.position.puzzle):
            head_start = self.details.head_start and self._game_follows(game.position.puzzle)
            self.details = self.details._replace(result=None, head_start=head_start)
            self._detached_game_row = None
        self._played = self._shown = game

    def note_head_start(self) -> None:
        if not self.result:
            self.details = self.details._replace(head_start=True)

    def rename(self, title: str) -> None:
        self.details = self.details._replace(title=title, named=True)

    def note_saved(self, file: Path, position: str) -> None:
        """Note that a position of this entry was saved to a file.

        It takes the file's name as its title, unless it has a lasting title of its own.
        """
        old = self.details
        if file == self.source:  # Something else has made it a saved file since.
            self.source = None
        has_own_title = old.named and old.title not in ("", old.file and old.file.name)
        if file != old.file and not has_own_title:
            self.rename(file.name)
        self.details = self.details._replace(file=file, saves_to_file=True, file_position=position)

    def changes(self, moment: Saved) -> dict[RowLink, LibraryEntry | None]:
        """Note the present moment, and return what the library should now hold."""
        self.left = moment
        changes: dict[RowLink, LibraryEntry | None] = {}
        own_clues = self.was_last_played_with(moment.puzzle)
        worth_keeping = self._played.has_moves or self.result
        if worth_keeping and not (own_clues or self._game_follows(moment.puzzle)):
            self._detached_game_row = self._detached_game_row or RowLink()
            changes[self._detached_game_row] = self._detached_game(moment)
        elif self._detached_game_row:
            changes[self._detached_game_row] = None
            self._detached_game_row = None
        result = self.result if own_clues else None
        title = self.title_for(moment.puzzle)
        changes[self.link] = self.details._replace(saved=moment, title=title, result=result)
        return changes

    def _game_follows(self, puzzle: Grid) -> bool:
        return not self.result and self._played.can_be_carried_to(puzzle)

    def _detached_game(self, moment: Saved) -> LibraryEntry:
        puzzle, details = self._played.position.puzzle, self.details
        # To correct a doubtful clue settles nothing for the game that keeps the old one.
        corrected = [cell for cell in details.saved.doubtful if puzzle[cell] != moment.puzzle[cell]]
        misread = [cell for cell in corrected if puzzle[cell] == details.saved.puzzle[cell]]
        doubtful = tuple(sorted({*moment.doubtful, *misread}))
        saved = Saved(puzzle, ModeName.PLAY, play=self._played.record, doubtful=doubtful)
        title = self.title_for(puzzle)
        return details._replace(saved=saved, title=title, file=None, saves_to_file=False)
