"""The puzzle that all the modes share, with its game and its undo history."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.library.entry import LibraryEntry
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.workspace.chosen_search import ChosenSearch
from sudoku_gui.workspace.open_entry import OpenEntry, SourcePicture
from sudoku_gui.workspace.owed import OwedWrites


class Change(Enum):
    """What a workspace reports, each time after its own state is complete.

    New clues are reported twice, so that no listener depends on having run before another.
    """

    # Whatever was worked out, said or begun for the last clues is out of date: drop it.
    OUTDATED = auto()
    # Then: there are new clues to show.
    CLUES = auto()
    # Another search is chosen, though the clues may be the same.
    SEARCH = auto()
    # The open entry's picture came or went.
    PICTURE = auto()
    # The player has solved this entry for the first time.
    SOLVED = auto()
    # Anything changed that is saved, or that the title shows.
    MODIFIED = auto()


class Revision(NamedTuple):
    """The clues at one point of the undo history."""

    puzzle: Grid
    # Edits share it, so undo never changes where Save writes.
    entry: OpenEntry
    # The cell whose edit made this revision; None if the whole puzzle was replaced.
    cell: int | None = None
    # The cells that were read from a picture with some doubt, and are still to be checked.
    doubtful: tuple[int, ...] = ()
    # The game before and after the edit, if it was made to that and the clues together.
    positions: tuple[Position, Position] | None = None

    @staticmethod
    def of(entry: OpenEntry) -> "Revision":
        return Revision(entry.left.puzzle, entry, doubtful=entry.left.doubtful)


class Workspace:
    """Holds the state that is saved. `edits` and `opening` have the ways to new clues."""

    def __init__(self, puzzle: Grid, report: Callable[[Change], object]) -> None:
        self._report = report
        untouched = LibraryEntry(Saved(puzzle))
        self.history = History((Revision.of(OpenEntry(untouched)),))
        # The cell of the latest edit, undo or redo; None if that changed the whole puzzle.
        self.edited_cell: int | None = None
        self.mode = ModeName.ENTER
        self.search = ChosenSearch(puzzle, self._search_changed, partial(report, Change.MODIFIED))
        self.owed = OwedWrites(untouched)

    @property
    def revision(self) -> Revision:
        return self.history.current

    @property
    def entry(self) -> OpenEntry:
        return self.revision.entry

    @property
    def puzzle(self) -> Grid:
        return self.revision.puzzle

    @property
    def doubtful(self) -> tuple[int, ...]:
        return self.revision.doubtful

    @property
    def game(self) -> Game:
        return self.entry.game_for(self.puzzle)

    @property
    def picture(self) -> SourcePicture | None:
        return self.entry.picture

    @property
    def sources(self) -> list[Path]:
        """The files that the puzzle and the program were read from, apart from a saved file."""
        picture, program = self.picture, self.search.program
        paths = self.entry.source, picture and picture.path, program and program.path
        return [path for path in paths if path]

    def snapshot(self) -> Saved:
        game, search = self.game, self.search
        play = game.record if game.seconds or game.has_moves else None
        saved = Saved(self.puzzle, self.mode, search.name, search.step_to_save(self.mode), play)
        return saved._replace(all_solutions=search.all_solutions, doubtful=self.doubtful)

    def begin_with(self, entry: OpenEntry) -> None:
        """Start from an entry as it was left, with nothing before it to undo."""
        self.history, self.mode = History((Revision.of(entry),)), entry.left.mode
        self.search.set_puzzle(self.puzzle)
        self.search.restore(entry.left)

    def add(self, revision: Revision) -> None:
        """Go on to other clues. The present ones are one undo away."""
        self._go_on_to(self.history.then(revision))

    def undo(self) -> None:
        if self.history.can_undo:
            if positions := self.revision.positions:
                self._carry_game(*reversed(positions))
            self._set_history(self.history.moved(-1), self.revision.cell)

    def redo(self) -> None:
        if self.history.can_redo:
            self._go_on_to(self.history.moved(1))

    def keep_game(self, game: Game, *, worth_saving: bool = True) -> None:
        if not self.entry.was_last_played_with(self.puzzle):
            # The game of the earlier clues goes now, and no write may have taken it yet.
            self.owe_open_entry()
        solved = self.entry.keep_game(game)
        if worth_saving:
            self._report(Change.MODIFIED)
        if solved:
            self._report(Change.SOLVED)

    def set_mode(self, mode: ModeName) -> None:
        self.mode = mode
        self._report(Change.MODIFIED)

    def set_picture(self, picture: SourcePicture | None) -> None:
        self.entry.picture = picture
        self._report(Change.PICTURE)

    def note_head_start(self) -> None:
        """Note that the game's digits come from elsewhere, so that its time is no best time."""
        self.entry.note_head_start()
        self._report(Change.MODIFIED)

    def note_saved(self, entry: OpenEntry, file: Path, position: str) -> None:
        entry.note_saved(file, position)
        if entry is not self.entry:
            self.owed.note(entry, entry.left)
        self._report(Change.MODIFIED)

    def note_renamed(self, entry_id: str, title: str) -> None:
        for revision in self.history.states:
            if revision.entry.link.id == entry_id:
                revision.entry.rename(title)
        self._report(Change.MODIFIED)

    def owe_open_entry(self) -> None:
        """Add the open entry, as it is now, to the writes that the library is owed."""
        self.owed.note(self.entry, self.snapshot())

    def _search_changed(self) -> None:
        self._report(Change.MODIFIED)
        self._report(Change.SEARCH)

    def _go_on_to(self, later: History[Revision]) -> None:
        if positions := later.current.positions:
            self._carry_game(*positions)
        self._set_history(later, later.current.cell)

    def _carry_game(self, old: Position, new: Position) -> None:
        game, entry = self.game, self.entry
        if not entry.was_last_played_with(self.puzzle):
            self.owe_open_entry()
        elif entry.result:
            # A solved game does not follow its clues, and becomes an entry of its own.
            self.owed.note(entry, Saved(new.puzzle, doubtful=self.doubtful))
        entry.set_game(game.edited(old, new))
        if new.player_cells():
            entry.note_head_start()

    def _set_history(self, history: History[Revision], cell: int | None) -> None:
        if history.current.entry is not self.entry:
            self.owe_open_entry()
        self.history, self.edited_cell = history, cell
        self.search.set_puzzle(self.puzzle)
        for change in (Change.OUTDATED, Change.CLUES, Change.MODIFIED):
            self._report(change)
