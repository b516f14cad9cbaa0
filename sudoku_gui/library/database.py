"""Transactions on the library's file.

Each has a connection of its own, so nothing stays open or locked between two. The journal is
SQLite's default one, since write-ahead logging does not work on a network drive.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from sqlite3 import Connection

from sudoku_gui.library import schema
from sudoku_gui.library.errors import LibraryError, LibraryFault
from sudoku_gui.library.folder import set_aside

# How long to wait for another window's write.
BUSY_SECONDS = 3.0
# Python raises the second when SQLite's message quotes the stray bytes of a damaged schema.
_SQLITE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)
_FAULTS = {
    sqlite3.SQLITE_FULL: LibraryFault.FULL,
    sqlite3.SQLITE_READONLY: LibraryFault.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: LibraryFault.READ_ONLY,
    sqlite3.SQLITE_BUSY: LibraryFault.BUSY,
    sqlite3.SQLITE_CORRUPT: LibraryFault.DAMAGED,
    sqlite3.SQLITE_NOTADB: LibraryFault.DAMAGED,
}


class Library:
    """The library of a data folder. Its transactions raise LibraryError."""

    def __init__(self, folder: Path, replaced: Callable[[Path], object] | None = None) -> None:
        """Touch nothing yet.

        Given `replaced`, a damaged file is set aside and a new one gets what can be read of it.
        `replaced` is told where the old one is. The transaction that met the damage still fails.
        """
        self.folder, self.path = folder, folder / "library.sqlite"
        self._replaced = replaced

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Read one state of the library. A missing one reads as empty, and is not made."""
        with self._guarded():
            source = self.path if _is_there(self.path) else ":memory:"
            with _transaction(source, write=False) as db:
                yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Change the library, wholly or not at all."""
        with self._guarded():
            self.folder.mkdir(parents=True, exist_ok=True)
            with _transaction(self.path, write=True) as db:
                yield db

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Turn every failure into a LibraryError, and deal with damage."""
        identity = self._identity()
        try:
            yield
        except (*_SQLITE_ERRORS, OSError, LibraryError) as cause:
            error = _as_library_error(cause)
            # Another window may have met the same damage, and replaced the file already.
            if error.fault is LibraryFault.DAMAGED and self._identity() == identity:
                self._replace()
            raise error from None

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _replace(self) -> None:
        if self._replaced:
            with suppress(OSError):  # It then stays as it is, and each write fails.
                aside = set_aside(self.path)
                with suppress(*_SQLITE_ERRORS, LibraryError):
                    _salvage(aside, self.path)
                self._replaced(aside)


def _is_there(path: Path) -> bool:
    """Tell whether a file exists. Unlike `Path.exists`, raise OSError if that cannot be told."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def _connect(path: Path | str) -> Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda text: text.decode("utf-8", "replace")
    return db


@contextmanager
def _transaction(path: Path | str, *, write: bool) -> Iterator[Connection]:
    with ExitStack() as connections:
        db = connections.enter_context(closing(_connect(path)))
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if not write and schema.version_of(db) < schema.VERSION:
            # A copy is upgraded, so that an old library can be read even from a read-only folder.
            old, db = db, connections.enter_context(closing(_connect(":memory:")))
            old.backup(db)
            db.execute("BEGIN")
        schema.check_columns(db)
        schema.upgrade(db)
        yield db
        db.execute("COMMIT")


def _salvage(damaged: Path, path: Path) -> None:
    """Make a new library of what can be read of a damaged one, by way of the same version."""
    with closing(_connect(damaged)) as old, closing(_connect(path)) as db:
        version = schema.VERSION
        with suppress(*_SQLITE_ERRORS):
            old.execute("PRAGMA writable_schema = ON")  # Lets a file that is cut short be read.
            version = min(max(old.execute("PRAGMA user_version").fetchone()[0], 1), version)
        db.execute("BEGIN IMMEDIATE")
        schema.upgrade(db, version)
        # From both ends, for the rows before the first damaged page and after the last.
        for table, direction in product(schema.TABLES, ("ASC", "DESC")):
            columns = schema.column_names(db, table)
            with suppress(*_SQLITE_ERRORS):
                for row in old.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}"):
                    into = f"{table} ({', '.join(columns[: len(row)])})"
                    slots = ", ".join("?" * len(row))
                    db.execute(f"INSERT OR IGNORE INTO {into} VALUES ({slots})", row)
        schema.upgrade(db)
        db.execute("COMMIT")


def _as_library_error(error: Exception) -> LibraryError:
    if isinstance(error, LibraryError):
        return error
    # SQLite has no error code of its own for a damaged format number in the header.
    if isinstance(error, UnicodeDecodeError) or str(error) == "unsupported file format":
        return LibraryError(LibraryFault.DAMAGED)
    if isinstance(error, OSError):
        return LibraryError(LibraryFault.SYSTEM, error.strerror or str(error))
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return LibraryError(_FAULTS.get(primary_code, LibraryFault.SYSTEM), str(error))
