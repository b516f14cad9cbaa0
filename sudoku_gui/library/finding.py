"""Finding an entry to open."""

import os
from pathlib import Path
from sqlite3 import Row
from typing import NamedTuple

from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import Stored, list_file
from sudoku_gui.library.rows import latest_row, path_in, stored_in
from sudoku_gui.puzzle.grid import Grid


class FileEntries(NamedTuple):
    """What the library has of a file that is being opened."""

    # The entry that holds what the file holds.
    same: Stored | None = None
    # An entry with work that was never saved to the file.
    unsaved: Stored | None = None
    # Whether `unsaved` went on from what the file holds now, and was left after `same`.
    unsaved_is_newer: bool = False


def latest(library: Library) -> Stored | None:
    with library.reading() as db:
        return _stored(latest_row(db, "TRUE"))


def by_id(library: Library, ids: list[str]) -> list[Stored]:
    """Return the entries with these ids, deleted or not."""
    with library.reading() as db:
        query = "SELECT * FROM entries WHERE id = ?"
        rows = [row for entry_id in ids for row in db.execute(query, [entry_id])]
    return list(map(stored_in, rows))


def files_behind(library: Library, ids: list[str]) -> list[Path]:
    """Return the files that these entries come from: their own, their lists' and the library."""
    with library.reading() as db:
        query = "SELECT file, list FROM entries WHERE id = ?"
        rows = [row for entry_id in ids for row in db.execute(query, [entry_id])]
    own = {path_in(row["file"]) for row in rows}
    lists = {list_file(row["list"]) for row in rows if row["list"]}
    return [library.path, *filter(None, own | lists)]


def unfinished_game(library: Library, puzzle: Grid) -> Stored | None:
    with library.reading() as db:
        return _stored(latest_row(db, "puzzle = ? AND played AND NOT solved", str(puzzle)))


def of_position(library: Library, puzzle: Grid, position: str) -> Stored | None:
    """Find an entry of no file and no list that holds just this position."""
    condition = "puzzle = ? AND position = ? AND file IS NULL AND list IS NULL"
    with library.reading() as db:
        return _stored(latest_row(db, condition, str(puzzle), position))


def of_file(library: Library, file: Path, position: str) -> FileEntries:
    """Find the entries of a file that now holds `position`."""
    name = os.fsencode(file)
    with library.reading() as db:
        same = latest_row(db, "file = ? AND position = ?", name, position)
        unsaved = latest_row(db, "file = ? AND position NOT IN (file_position, ?)", name, position)
    newer = bool(
        unsaved
        # An imported autosave does not say what its file held.
        and unsaved["file_position"] in (position, "")
        and not (same and same["turn"] > unsaved["turn"])
    )
    return FileEntries(_stored(same), _stored(unsaved), newer)


def _stored(row: Row | None) -> Stored | None:
    return stored_in(row) if row else None
