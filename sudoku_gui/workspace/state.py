"""The entry that all the modes share, with its game and its history."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.entry import (
    HeadStart,
    LibraryEntry,
    Neighbour,
    RowLink,
    SourcePicture,
    Stored,
)
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.history import ChangeKind, History
from sudoku_gui.logic.state import Spent
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.workspace.chosen_search import ChosenSearch
from sudoku_gui.workspace.owed import OwedWrites

if TYPE_CHECKING:
    from sudoku_gui.lessons.lesson import LessonPlace

# Learn shows none of the user's puzzles, so it is no `ModeName`, and no entry is ever left in it.
LEARN: Final = "learn"
TabName = ModeName | Literal["learn"]

# The id of what a first launch shows, which is not the user's work, nor stored, until it changes.
UNSTORED = ""


class Change(Enum):
    """What a workspace reports, each time after its own state is complete.

    New clues are reported twice, so that no listener depends on having run before another.
    """

    # Whatever was worked out, said or begun for the last clues is out of date: drop it.
    OUTDATED = auto()
    # Then: there are new clues to show.
    CLUES = auto()
    # The player made a move, or one was undone or redone.
    MOVE = auto()
    # Another search is chosen, though the clues may be the same.
    SEARCH = auto()
    # The player has solved this entry for the first time.
    SOLVED = auto()
    # Anything changed that is saved, or that the title shows.
    MODIFIED = auto()


class SavedFile(NamedTuple):
    """A saved file, as it has just been read or written."""

    path: Path
    position: str
    checksum: int


class _Loan(NamedTuple):
    """A puzzle that is open only because a program was run on it."""

    link: RowLink
    game: Game
    # The user's entry, and the id that leads back to it.
    put_aside: Stored
    put_aside_id: str


class Workspace:
    """Holds the open entry. `edits` changes its clues, and `opening` goes on to another."""

    def __init__(self, first: LibraryEntry, report: Callable[[Change], object]) -> None:
        self._report = report
        self.first = self._entry = first
        # Its identity stands for the open entry, for as long as that is open.
        self.link = RowLink()
        # Whether the open entry was found damaged.
        self.damaged = False
        # The cell of the latest edit, undo or redo; None if that changed the whole puzzle.
        self.edited_cell: int | None = None
        # Where in the history the user began to edit the clues, until they turn to something else.
        self.editing_from: int | None = None
        self.mode = ModeName.ENTER
        # Whether Learn stands in front of that mode, and the lesson that is open in it.
        self.learning = False
        self.lesson: LessonPlace | None = None
        modified = partial(report, Change.MODIFIED)
        self.search = ChosenSearch(self.puzzle, self._search_changed, modified)
        self.owed = OwedWrites()
        self._loan: _Loan | None = None

    @property
    def entry(self) -> LibraryEntry:
        """The open entry as it is now."""
        return self._entry._replace(view=self.search.view_in(self.mode))

    @property
    def tab(self) -> TabName:
        """What the window shows."""
        return LEARN if self.learning else self.mode

    @property
    def game(self) -> Game:
        return self._entry.game

    @property
    def history(self) -> History:
        return self.game.history

    @property
    def puzzle(self) -> Grid:
        return self.game.position.puzzle

    @property
    def doubtful(self) -> tuple[int, ...]:
        return self.game.state.doubtful

    @property
    def picture(self) -> SourcePicture | None:
        return None if self.game.state.picture_closed else self._entry.picture

    @property
    def sources(self) -> list[Path]:
        """The files that the puzzle and the program were read from, apart from a saved file."""
        program = self.search.program
        return [*self._entry.sources, *([program.path] if program and program.path else [])]

    @property
    def is_untouched(self) -> bool:
        """Whether the board is as a first launch shows it, with nothing to undo or redo."""
        entry = self._entry
        return self.history == self.first.game.history and not (entry.before or entry.after)

    @property
    def put_aside(self) -> Stored | None:
        """The user's entry, while a borrowed puzzle that they have not taken up is in its place."""
        loan, entry = self._loan, self._entry
        if not loan or (loan.link, loan.game) != (self.link, entry.game):
            return None
        return None if entry.file or entry.named or self.link.seen else loan.put_aside

    def borrow(self, entry: LibraryEntry) -> None:
        """Open an entry that is not stored, nor led back to, unless the user works on it."""
        self._entry = self._entry._replace(after=())
        self.owe_open_entry()
        own = self.put_aside or Stored(self.link, self.entry, self.damaged)
        self._loan = loan = _Loan(RowLink(), entry.game, own, self.as_neighbour())
        self.link = loan.link
        self.go_on_to(Stored(loan.link, entry._replace(before=Neighbour(loan.put_aside_id, 0))))

    def end_loan(self) -> None:
        """Make the open entry the user's, if it was borrowed."""
        self._loan = None

    def begin_with(self, stored: Stored) -> None:
        """Start from an entry as it was left."""
        self.link, self._entry, self.damaged = stored
        self.mode = stored.entry.view.mode
        self.search.set_puzzle(self.puzzle)
        self.search.restore(stored.entry.view)
        # What has just been read needs no writing.
        self.owe_open_entry()
        self.owed.settle(self.owed.pending)

    def go_on_to(self, stored: Stored, cell: int | None = None) -> None:
        """Leave the open entry for another, or show another version of the same."""
        if stored.link is not self.link:
            self.owe_open_entry()
        self.link, self._entry, self.damaged = stored
        self.editing_from = None
        self._report_clues(cell)

    def as_neighbour(self) -> str:
        """Return the id by which another entry can lead back to this one."""
        if self._loan and self.put_aside:
            return self._loan.put_aside_id
        return self.link.id if self._is_users_work() else UNSTORED

    def amend(self, entry: LibraryEntry) -> None:
        """Take the open entry with other details, and the same board."""
        self._entry = entry
        self._report(Change.MODIFIED)

    def keep_edit(self, history: History, cell: int | None) -> None:
        """Take the history after an edit."""
        self._keep(replace(self.game, history=history))
        self._report_clues(cell)

    def keep_game(self, game: Game, *, worth_saving: bool = True) -> None:
        """Take the game after a move, a hint or a tick of its timer."""
        before = self.game
        self._keep(game)
        solved = game.position.is_solved() and not before.position.is_solved()
        if is_first := solved and not self._entry.result:
            self._entry = self._entry._replace(result=Spent(game.seconds, game.hints))
        if game.history.changes is not before.history.changes:
            self._report(Change.MOVE)
        if worth_saving:
            self._report(Change.MODIFIED)
        if is_first:
            self._report(Change.SOLVED)

    def neighbour(self, by: int) -> Neighbour | None:
        """Return the other entry to which Undo (-1) or Redo (1) leads now, if it leads to one."""
        found = self._entry.before if by < 0 else next(iter(self._entry.after), None)
        return found if found and found.at == self.history.index else None

    def next_change(self, by: int) -> ChangeKind | None:
        """Return the kind of this entry's change that is next to undo (-1) or to redo (1)."""
        history = self.history
        possible = history.can_undo if by < 0 else history.can_redo
        return history.kind_at(history.index + max(by, 0)) if possible else None

    def travel(self, by: int) -> None:
        """Undo (-1) or redo (1) one change of this entry, if there is one."""
        if not (kind := self.next_change(by)):
            return
        cell = self.history.cell_at(self.history.index + max(by, 0))
        history = self.history.moved_to(self.history.index + by)
        self._entry = self._entry.with_history(history)
        if self.editing_from is not None:
            self.editing_from = min(self.editing_from, history.index)
        if kind is ChangeKind.MOVE:
            self._report(Change.MOVE)
            self._report(Change.MODIFIED)
        else:
            self._report_clues(cell)

    def set_mode(self, mode: TabName) -> None:
        if mode is not ModeName.ENTER:
            self.editing_from = None
        self.learning = mode == LEARN
        if isinstance(mode, ModeName):
            self.mode = mode
        self._report(Change.MODIFIED)

    def note_head_start(self, kind: HeadStart = HeadStart.UNTIMED) -> None:
        """Note that the game's digits come from elsewhere, so that its time is no best time."""
        if not (self._entry.result or self._entry.head_start is HeadStart.UNTIMED):
            self.amend(self._entry._replace(head_start=kind))

    def note_saved(self, link: RowLink, file: SavedFile) -> None:
        """Note that an entry was saved to a file. It may have been left since."""
        if link is self.link:
            self.editing_from = None
            self.amend(_with_file(self._entry, file))
        elif entry := self.owed.pending.get(link, link.seen):
            self.owed.note(link, _with_file(entry, file))
            self._report(Change.MODIFIED)

    def note_renamed(self, entry_id: str, title: str) -> None:
        if self.link.id == entry_id:
            self.amend(self._entry._replace(title=title, named=True))

    def owe_open_entry(self, *, even_if_same: bool = False) -> None:
        """Add the open entry, as it is now, to the writes that the library is owed."""
        if self._is_users_work():
            self.owed.note(self.link, self.entry, even_if_same=even_if_same)

    def _is_users_work(self) -> bool:
        return not self.put_aside and (self.entry != self.first or self.link.seen is not None)

    def _keep(self, game: Game) -> None:
        if game.history.changes is not self.history.changes:
            # Going on drops whatever was undone, and that includes opening another entry.
            self._entry = self._entry._replace(after=())
        self._entry = self._entry._replace(game=game)

    def _search_changed(self) -> None:
        self._report(Change.MODIFIED)
        self._report(Change.SEARCH)

    def _report_clues(self, cell: int | None) -> None:
        self.edited_cell = cell
        self.search.set_puzzle(self.puzzle)
        for change in (Change.OUTDATED, Change.CLUES, Change.MODIFIED):
            self._report(change)


def _with_file(entry: LibraryEntry, file: SavedFile) -> LibraryEntry:
    """Tie an entry to a saved file, whose name it takes unless the user has given it one."""
    if entry.position == file.position:
        entry = entry.with_history(entry.game.history.marked_whole())
    return entry._replace(
        title=entry.title if entry.named and entry.title else file.path.name,
        origin=file.position,
        file=file.path,
        saves_to_file=True,
        file_checksum=file.checksum,
        # Something else may have made a saved file of it since.
        source=None if entry.source == file.path else entry.source,
    )
