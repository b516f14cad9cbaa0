"""Taking in the autosaves of the first release. They are only ever read."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import EXTENSION, ModeName, Saved, load_saved
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, entry_of_saved, new_id
from sudoku_gui.library.rows import insert
from sudoku_gui.puzzle.grid import Grid

_LARGEST = 2**20
_DAMAGE = (ValueError, ReadError)


class _Autosave(NamedTuple):
    written_at: float
    path: Path
    content: bytes

    @property
    def key(self) -> str:
        return f"file:{len(self.content)}:{zlib.crc32(self.content)}"


def take_in_autosaves(library: Library) -> list[Path]:
    """Add each position that was not added before. Return the files newly found to be damaged."""
    autosaves = sorted(_autosaves_in(library.folder))
    if not autosaves:
        return []
    with library.reading() as db:
        known = {row["key"] for row in db.execute("SELECT key FROM imported")}
    unknown = [autosave for autosave in autosaves if autosave.key not in known]
    return [autosave.path for autosave in unknown if not _take_in(library, autosave)]


def _autosaves_in(folder: Path) -> Iterator[_Autosave]:
    for path in folder.glob(f"autosave-*{EXTENSION}"):
        # One that cannot be opened now is tried again next time.
        with suppress(OSError), path.open("rb") as file:
            yield _Autosave(os.fstat(file.fileno()).st_mtime, path, file.read(_LARGEST))


def _take_in(library: Library, autosave: _Autosave) -> bool:
    """Add all that can be read of an autosave, and return whether it was whole."""
    entries = list(_entries_in(autosave.content))
    note = "INSERT OR IGNORE INTO imported VALUES (?)"
    with library.writing() as db:
        db.execute(note, [autosave.key])
        for entry in filter(None, entries):
            # By position too: the first release may run again, and rewrite the file around it.
            if db.execute(note, [entry.position]).rowcount:
                insert(db, new_id(), entry, autosave.written_at)
    return all(entries)


def _entries_in(content: bytes) -> Iterator[LibraryEntry | None]:
    """Yield an autosave's entries, oldest first, with None for each part that is damaged."""
    try:
        saved = load_saved(content.decode())
        games = _field(saved.autosave or {}, "games", [])
    except _DAMAGE:
        yield None
        return
    for part in [*reversed(games), saved]:
        try:
            yield _open_puzzle(saved) if part is saved else _unfinished_game(part)
        except _DAMAGE:
            yield None


def _open_puzzle(saved: Saved) -> LibraryEntry:
    title, file = (_field(saved.autosave or {}, name, "") for name in ("title", "file"))
    os.fsencode(file)  # Raises ValueError if no file can have this name.
    return _entry(saved, title, Path(file) if file else None)


def _unfinished_game(record: object) -> LibraryEntry:
    puzzle = Grid.from_line(_field(record, "puzzle", ""))
    return _entry(Saved(puzzle, ModeName.PLAY, play=_field(record, "play", {})))


def _entry(saved: Saved, title: str = "", file: Path | None = None) -> LibraryEntry:
    entry = entry_of_saved(saved)
    game = entry.game
    return entry._replace(
        title=title,
        origin="",
        file=file,
        saves_to_file=file is not None,
        result=game.spent if game.has_work and game.position.is_solved() else None,
    )


def _field(record: object, name: str, default: Any) -> Any:
    value = record.get(name, default) if isinstance(record, dict) else None
    if type(value) is not type(default):
        raise ValueError(name)
    return value
