"""Putting a puzzle on the board, wherever it comes from, without writing over any progress on it.

A function that returns a mode leaves it to the caller to go there.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.library.entry import LibraryEntry, Stored, checked, moment_at
from sudoku_gui.library.finding import FileEntries
from sudoku_gui.logic.game import Game
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.workspace.open_entry import OpenEntry, SourcePicture
from sudoku_gui.workspace.state import Revision, Workspace

if TYPE_CHECKING:
    from sudoku_gui.formats.parsed import Notice, ReadResult
    from sudoku_gui.library.lists import ListProgress, PuzzleList


class Incoming(NamedTuple):
    """A single puzzle that has been read, ready to be opened."""

    # What a new entry for it holds.
    details: LibraryEntry
    game: Game | None
    # Whether it is in the app's own format, and so names a mode and a step.
    is_saved: bool
    picture: SourcePicture | None
    notice: Notice | None
    # What the library has of it already.
    kept: FileEntries


class IncomingList(NamedTuple):
    """Several puzzles, of which the user is to choose one."""

    puzzles: PuzzleList
    # The puzzles in order among the errors, and the places of those errors.
    results: Sequence[ReadResult]
    bad: list[int]
    progress: ListProgress
    cut_short: bool = False


def entry_for(
    workspace: Workspace, found: Stored | LibraryEntry, game: Game | None = None
) -> OpenEntry:
    """Turn any input into an open entry: this window's own, with its undo history, if it has one.

    A caller that has the game of a `LibraryEntry` already may pass it, to save replaying it.
    """
    own = (revision.entry for revision in reversed(workspace.history.states))
    if isinstance(found, Stored):
        current = (entry for entry in own if _is_current(entry, found))
        return next(current, None) or OpenEntry.of(found)
    # A list's puzzle may be open here although no write of it has succeeded.
    unwritten = (e for e in own if found.place and e.place == found.place and not e.link.seen)
    return next(unwritten, None) or OpenEntry(found, game or checked(found.saved)[1])


def open_clues(workspace: Workspace, puzzle: Grid, title: str = "") -> None:
    """Go on to a new entry, unless the open one is the same puzzle and no more than that."""
    entry = workspace.entry
    is_more = workspace.game.has_moves or entry.file or entry.place or entry.picture
    if puzzle != workspace.puzzle or is_more or workspace.doubtful:
        _open(workspace, entry_for(workspace, LibraryEntry(Saved(puzzle), title)))


def open_stored(workspace: Workspace, stored: Stored) -> ModeName:
    """Open an entry of the library as it was left."""
    return _resume(workspace, entry_for(workspace, stored))


def open_as_read(workspace: Workspace, incoming: Incoming) -> ModeName | None:
    """Open just what was read. Bare clues ask for no mode."""
    details, game, is_saved, picture, _notice, kept = incoming
    moment = details.saved
    is_more = bool(is_saved or game or picture or moment.doubtful)
    if not (is_more or details.file):
        open_clues(workspace, moment.puzzle, details.title)
        return None
    entry = entry_for(workspace, kept.same or details, game)
    if kept.same and details.file and is_saved:
        workspace.note_saved(entry, details.file, details.position)
    _open(workspace, entry, picture)
    if is_saved:
        workspace.search.restore(moment)
    return moment.mode if is_more else None


def open_progress(workspace: Workspace, incoming: Incoming, progress: Stored) -> ModeName:
    """Open the library's progress on a file, in place of what the file holds."""
    entry, picture = entry_for(workspace, progress), incoming.picture
    # One picture may hold several grids, and the progress may be on another of them.
    fits = picture and _mostly_agrees(entry.left.puzzle, picture.reading.board)
    return _resume(workspace, entry, picture if fits else None)


def open_listed(
    workspace: Workspace, puzzles: PuzzleList, at: int, title: str, stored: Stored | None
) -> ModeName:
    """Open a list's puzzle by its number, or the library's entry for it if there is one."""
    listed, old_place = moment_at(puzzles.position(at), puzzles.doubtful(at)), workspace.entry.place
    new = LibraryEntry(listed, title, True, place=puzzles.place(at), head_start=bool(listed.play))
    entry, mode = entry_for(workspace, stored or new), workspace.mode
    # Within a list the mode stays, so that one puzzle after another can be played or watched.
    within = old_place and old_place.list_id == puzzles.id
    if stored and not within:
        return _resume(workspace, entry)
    _open(workspace, entry)
    return listed.mode if (listed.play or listed.doubtful) and not within else mode


def _open(workspace: Workspace, entry: OpenEntry, picture: SourcePicture | None = None) -> None:
    if entry is not workspace.entry:
        entry.picture = picture or entry.picture
        workspace.add(Revision.of(entry))
    elif picture:
        workspace.set_picture(picture)


def _resume(
    workspace: Workspace, entry: OpenEntry, picture: SourcePicture | None = None
) -> ModeName:
    moment = workspace.snapshot() if entry is workspace.entry else entry.left
    _open(workspace, entry, picture)
    workspace.search.restore(moment)
    return moment.mode


def _is_current(entry: OpenEntry, stored: Stored) -> bool:
    seen = entry.link.seen
    return entry.link.id == stored.id and bool(seen and seen.position == stored.entry.position)


def _mostly_agrees(clues: Grid, board: Grid) -> bool:
    cells = clues.filled_cells()
    return 2 * sum(clues[cell] == board[cell] for cell in cells) > len(cells)
