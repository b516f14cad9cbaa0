"""Writing a window's entries, without ever writing over another window's work.

No entry is locked. A write compares the row with what its window saw last, and if both windows have
changed the position, each ends up with an entry of its own.
"""

from collections.abc import Mapping
from sqlite3 import Connection, Row
from time import time

from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, RowLink, new_id
from sudoku_gui.library.rows import RowValues, columns_of, insert, latest_row, update

# What to write, oldest first. None takes back an entry that this window made and no longer needs.
Changes = Mapping[RowLink, LibraryEntry | None]


def keep(library: Library, changes: Changes) -> None:
    for row, entry in changes.items():
        with library.writing() as db:
            now = _write(db, row, entry) if entry else _take_back(db, row)
        # Only once it is committed, so that a failed write can be tried again.
        row.id, row.seen, row.borrowed = now.id, now.seen, now.borrowed


def _write(db: Connection, row: RowLink, entry: LibraryEntry) -> RowLink:
    mine = columns_of(entry)
    if row.seen is None and (twin := _unplayed_twin(db, mine)):
        update(db, twin["id"], mine, time())
        return RowLink(twin["id"], entry, borrowed=True)
    current = db.execute("SELECT * FROM entries WHERE id = ?", [row.id]).fetchone()
    if row.seen is None or current is None:
        return _add(db, entry)
    before = columns_of(row.seen)
    # Only these are written, so that another window's new title, say, stays.
    changed = {name: value for name, value in mine.items() if value != before[name]}
    if current["position"] not in (before["position"], mine["position"]):
        if "position" not in changed and _continues(current, mine):
            return RowLink(row.id, entry)
        return _add(db, entry)
    if "puzzle" in changed:
        if row.borrowed:
            return _add(db, entry)
        changed["grade"] = None
    if "position" in changed:
        changed["deleted_at"] = None
    update(db, row.id, changed, time())
    return RowLink(row.id, entry, row.borrowed and "position" not in changed)


def _add(db: Connection, entry: LibraryEntry) -> RowLink:
    row = RowLink(new_id(), entry)
    insert(db, row.id, columns_of(entry), time())
    return row


def _take_back(db: Connection, row: RowLink) -> RowLink:
    if row.seen and not row.borrowed:
        values = row.id, row.seen.position
        db.execute("DELETE FROM entries WHERE id = ? AND position = ?", values)
    return RowLink()


def _unplayed_twin(db: Connection, mine: RowValues) -> Row | None:
    """Find the same puzzle from the same source, so that opening it again adds nothing."""
    if mine["played"] or mine["result_seconds"] is not None:
        return None
    source = ("title", "file", "list", "number", "list_puzzle")
    same = ("position", "doubtful", "result_seconds", *source)
    condition = " AND ".join(["puzzle = ?", *(f"{name} IS ?" for name in same)])
    return latest_row(db, condition, mine["puzzle"], *(mine[name] for name in same))


def _continues(row: Row, mine: RowValues) -> bool:
    """Tell whether a row has the same clues and all the same digits, and so loses nothing."""
    pairs = zip(str(mine["board"]), row["board"], strict=False)
    return row["puzzle"] == mine["puzzle"] and all(own in (".", other) for own, other in pairs)
