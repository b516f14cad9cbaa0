"""An entry as a row of the `entries` table, and back."""

import os
from pathlib import Path
from sqlite3 import Connection, Row

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import Saved, dump_saved, load_saved
from sudoku_gui.library.entry import (
    LibraryEntry,
    ListPlace,
    Result,
    Stored,
    board_in,
    checked,
    position_in,
)
from sudoku_gui.library.errors import LibraryError, LibraryFault
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.puzzle.grid import EMPTY, Grid

RowValues = dict[str, object]


def storable(text: str) -> str:
    """Replace what SQLite would refuse: the stray bytes of a file name that is not Unicode."""
    return text.encode(errors="replace").decode()


def grid_or_empty(text: str) -> Grid:
    """Read a `puzzle` or `board` column. If it is damaged, the entry still opens from `saved`."""
    try:
        return Grid.from_line(text)
    except ValueError:
        return EMPTY


def cells_in(names: str) -> tuple[int, ...]:
    """Read the `doubtful` column."""
    return tuple(cell for cell in CELLS if cell_name(cell) in str(names)) if names else ()


def columns_of(entry: LibraryEntry) -> RowValues:
    saved, board = entry.saved, board_in(entry.saved)
    list_id, number, list_puzzle = entry.place or (None, None, None)
    result_seconds, result_hints = entry.result or (None, None)
    return {
        "title": storable(entry.title),
        "named": entry.named,
        "file": entry.file and os.fsencode(entry.file),
        "saves_to_file": entry.saves_to_file,
        "list": list_id,
        "number": number,
        "list_puzzle": list_puzzle,
        "result_seconds": result_seconds,
        "result_hints": result_hints,
        "file_position": entry.file_position,
        "doubtful": " ".join(map(cell_name, saved.doubtful)),
        "head_start": entry.head_start,
        "saved": dump_saved(saved),
        # These repeat what `saved` holds, so that listing and searching need not parse it.
        "puzzle": str(saved.puzzle),
        "board": board,
        "position": entry.position,
        "seconds": saved.play["seconds"] if saved.play else 0,
        "played": entry.position != position_in(Saved(saved.puzzle)),
        "solved": Position(saved.puzzle, Grid.from_line(board)).is_solved(),
    }


def stored_in(row: Row) -> Stored:
    try:
        saved, game = checked(load_saved(str(row["saved"])))
    except ReadError as error:
        raise LibraryError(LibraryFault.DAMAGED_ENTRY) from error
    seconds, file = row["result_seconds"], path_in(row["file"])
    entry = LibraryEntry(
        # The column decides, since 1.1.0 reads and writes only that.
        saved._replace(doubtful=cells_in(row["doubtful"])),
        title=row["title"],
        named=bool(row["named"]),
        file=file,
        saves_to_file=bool(file and row["saves_to_file"]),
        place=row["list"] and ListPlace(row["list"], row["number"], row["list_puzzle"]),
        file_position=row["file_position"],
        result=None if seconds is None else Result(seconds, row["result_hints"]),
        head_start=bool(row["head_start"]),
    )
    return Stored(row["id"], entry, game)


def path_in(name: bytes | None) -> Path | None:
    try:
        return Path(os.fsdecode(name)) if name else None
    except UnicodeDecodeError:  # On Windows, a name that a Linux machine wrote in a shared folder.
        return None


def latest_row(db: Connection, condition: str, *values: object) -> Row | None:
    """Return the entry left last among those that meet an SQL condition and are not deleted."""
    query = f"SELECT * FROM entries WHERE deleted_at IS NULL AND ({condition}) ORDER BY turn DESC"
    row: Row | None = db.execute(f"{query} LIMIT 1", values).fetchone()
    return row


def insert(db: Connection, entry_id: str, columns: RowValues, left_at: float) -> None:
    columns = columns | {"id": entry_id} | _as_latest(db, left_at)
    slots = ", ".join(f":{name}" for name in columns)
    db.execute(f"INSERT INTO entries ({', '.join(columns)}) VALUES ({slots})", columns)


def update(db: Connection, entry_id: str, columns: RowValues, left_at: float) -> None:
    columns = columns | _as_latest(db, left_at)
    changes = ", ".join(f"{name} = :{name}" for name in columns)
    db.execute(f"UPDATE entries SET {changes} WHERE id = :id", columns | {"id": entry_id})


def _as_latest(db: Connection, left_at: float) -> RowValues:
    # A counter gives the order, because the clocks of the machines that share a folder differ.
    (turn,) = db.execute("SELECT coalesce(max(turn), 0) + 1 FROM entries").fetchone()
    return {"turn": turn, "left_at": left_at}
