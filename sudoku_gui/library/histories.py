"""The `histories` table, which holds each entry's changes in pages, so a move writes just one."""

import zlib
from itertools import compress, count
from operator import ne
from sqlite3 import Connection

from sudoku_gui.logic.history import History
from sudoku_gui.logic.state import facts_of

_PAGE = 100


def state_text(history: History) -> str:
    """Return the `state` column: where the history stands, and the facts there."""
    return " ".join([str(history.index), *sorted(facts_of(history.state))])


def revision_of(changes: tuple[str, ...], state: str) -> int:
    """Return a checksum, which shows both damage and another window's work."""
    return zlib.crc32("\n".join([*changes, state]).encode(errors="replace"))


def read_changes(db: Connection, entry_id: str) -> tuple[str, ...]:
    query = "SELECT CAST(changes AS TEXT) FROM histories WHERE entry = ? ORDER BY page"
    return tuple(line for (page,) in db.execute(query, [entry_id]) for line in page.split("\n"))


def write_changes(
    db: Connection, entry_id: str, changes: tuple[str, ...], stored: tuple[str, ...] = ()
) -> None:
    """Write the pages in which the changes differ from those that are stored."""
    if changes == stored:
        return
    alike = next(compress(count(), map(ne, changes, stored)), min(len(changes), len(stored)))
    db.execute("DELETE FROM histories WHERE entry = ? AND page >= ?", [entry_id, alike // _PAGE])
    for start in range(alike // _PAGE * _PAGE, len(changes), _PAGE):
        page = entry_id, start // _PAGE, "\n".join(changes[start : start + _PAGE])
        db.execute("INSERT INTO histories VALUES (?, ?, ?)", page)
