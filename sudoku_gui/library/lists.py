"""Lists of puzzles. The library holds a copy of each, so Next works even if its file has gone."""

import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import ListPlace, Stored
from sudoku_gui.library.errors import Fault, LibraryError
from sudoku_gui.library.rows import latest_row, storable, stored_in
from sudoku_gui.puzzle.grid import Grid


@dataclass(frozen=True)
class PuzzleList:
    id: str
    name: str  # empty for a list that was pasted
    cells: bytes  # 81 for each puzzle

    @staticmethod
    def of(puzzles: Iterable[Grid], file: Path | None) -> "PuzzleList":
        """Make a list. One from a file is known by its path, so it may grow and stay the same."""
        cells = b"".join(puzzles)
        if file:
            return PuzzleList(storable(os.fspath(file)), storable(file.name), cells)
        return PuzzleList(f"text:{len(cells)}:{zlib.crc32(cells)}", "", cells)

    def __len__(self) -> int:
        return len(self.cells) // 81

    def puzzle(self, number: int) -> Grid:
        return Grid(self.cells[(number - 1) * 81 : number * 81])

    def place(self, number: int) -> ListPlace:
        return ListPlace(self.id, number, str(self.puzzle(number)))


class ListProgress(NamedTuple):
    """How far the user has got with a list, by the numbers of its puzzles."""

    last: int = 1
    started: frozenset[int] = frozenset()
    solved: frozenset[int] = frozenset()


def keep_list(library: Library, puzzles: PuzzleList) -> None:
    values = puzzles.id, puzzles.name, zlib.compress(puzzles.cells, 1)
    with library.writing() as db:
        db.execute("INSERT OR REPLACE INTO lists VALUES (?, ?, ?)", values)


def load_list(library: Library, list_id: str) -> PuzzleList | None:
    with library.reading() as db:
        row = db.execute("SELECT name, puzzles FROM lists WHERE id = ?", [list_id]).fetchone()
    try:
        return PuzzleList(list_id, row["name"], zlib.decompress(row["puzzles"])) if row else None
    except zlib.error as error:
        raise LibraryError(Fault.DAMAGED_ENTRY) from error


def entry_in(library: Library, place: ListPlace) -> Stored | None:
    with library.reading() as db:
        row = latest_row(db, "list = ? AND number = ? AND list_puzzle = ?", *place)
    return stored_in(row) if row else None


def progress_in(library: Library, puzzles: PuzzleList) -> ListProgress:
    query = """SELECT number, list_puzzle, played, solved OR result_seconds IS NOT NULL AS done
        FROM entries WHERE list = ? AND deleted_at IS NULL ORDER BY turn"""
    with library.reading() as db:
        rows = db.execute(query, [puzzles.id]).fetchall()
    rows = [row for row in rows if row["list_puzzle"] == str(puzzles.puzzle(row["number"]))]
    return ListProgress(
        last=rows[-1]["number"] if rows else 1,
        started=frozenset(row["number"] for row in rows if row["played"]),
        solved=frozenset(row["number"] for row in rows if row["done"]),
    )
