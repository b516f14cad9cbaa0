"""Lists of puzzles. The library holds a copy of each, so Next works even if its file has gone."""

import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, ListPlace, entry_at, position_read, position_text
from sudoku_gui.library.errors import LibraryError, LibraryFault
from sudoku_gui.library.rows import grid_or_empty, listed_as, storable
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

# The board, then a mask of pencil marks for each cell.
_POSITION = Struct("<81s81H")
# A puzzle's doubtful cells are a little-endian mask of this many bytes.
_DOUBT_BYTES = 11


@dataclass(frozen=True)
class PuzzleList:
    id: str
    name: str  # empty for a list that was pasted
    cells: bytes  # 81 for each puzzle
    positions: bytes = b""  # a _POSITION for each puzzle, or nothing if all are clues alone
    doubts: bytes = b""  # a mask for each puzzle, or nothing if no cell is in doubt

    @staticmethod
    def of(puzzles: Sequence[ParsedPuzzle], file: Path | None) -> "PuzzleList":
        """Make a list. One from a file is known by its path, so it may grow and stay the same."""
        cells, positions = b"".join(parsed.puzzle for parsed in puzzles), b""
        doubts = b""
        if any(parsed.doubtful for parsed in puzzles):
            masks = (sum(1 << cell for cell in parsed.doubtful) for parsed in puzzles)
            doubts = b"".join(mask.to_bytes(_DOUBT_BYTES, "little") for mask in masks)
        if doubts or any(parsed.board or parsed.candidates for parsed in puzzles):
            packed = (_POSITION.pack(it.board, *it.marks) for it in map(position_read, puzzles))
            positions = b"".join(packed)
        if file:
            path = storable(os.fspath(file))
            return PuzzleList(path, storable(file.name), cells, positions, doubts)
        checksum = zlib.crc32(positions + doubts, zlib.crc32(cells))
        return PuzzleList(f"text:{len(cells)}:{checksum}", "", cells, positions, doubts)

    def __len__(self) -> int:
        return len(self.cells) // 81

    def puzzle(self, number: int) -> Grid:
        return Grid(self.cells[(number - 1) * 81 : number * 81])

    def position(self, number: int) -> Position:
        if not self.positions:
            return Position.start(self.puzzle(number))
        board, *marks = _POSITION.unpack_from(self.positions, (number - 1) * _POSITION.size)
        return Position(self.puzzle(number), Grid(board), tuple(marks))

    def doubtful(self, number: int) -> tuple[int, ...]:
        packed = self.doubts[(number - 1) * _DOUBT_BYTES : number * _DOUBT_BYTES]
        mask = int.from_bytes(packed, "little")
        return tuple(cell for cell in CELLS if mask >> cell & 1) if mask else ()

    def entries(self) -> list[ParsedPuzzle]:
        """Return the list as it was read, less its titles and doubts."""
        numbers = range(1, len(self) + 1)
        if not self.positions:
            return [ParsedPuzzle(self.puzzle(number), 0) for number in numbers]
        positions = map(self.position, numbers)
        return [ParsedPuzzle(it.puzzle, 0, board=it.board, candidates=it.marks) for it in positions]

    def entry(self, number: int, title: str) -> LibraryEntry:
        """Make a new entry for a puzzle."""
        listed = entry_at(self.position(number), self.doubtful(number), title)
        return listed._replace(place=ListPlace(self.id, number))

    def number_of(self, entry: LibraryEntry) -> int | None:
        """Return where an entry's puzzle is in the list now, if it still is."""
        clues = entry.origin_clues
        if entry.place and self.puzzle(entry.place.number) == clues:
            return entry.place.number
        at = -1
        while clues and (at := self.cells.find(clues, at + 1)) >= 0:
            if at % 81 == 0:
                return at // 81 + 1
        return None


class ListProgress(NamedTuple):
    """How far the user has got with a list, by the numbers of its puzzles."""

    last: int = 1
    started: frozenset[int] = frozenset()
    solved: frozenset[int] = frozenset()


def keep_list(library: Library, puzzles: PuzzleList) -> None:
    # The doubts follow the positions, where 1.1.0 does not look, so the schema stays the same.
    packed = puzzles.positions + puzzles.doubts
    positions = zlib.compress(packed, 1) if packed else None
    values = puzzles.id, puzzles.name, zlib.compress(puzzles.cells, 1), positions
    with library.writing() as db:
        db.execute("INSERT OR REPLACE INTO lists VALUES (?, ?, ?, ?)", values)


def load_list(library: Library, list_id: str) -> PuzzleList | None:
    with library.reading() as db:
        row = db.execute("SELECT * FROM lists WHERE id = ?", [list_id]).fetchone()
    if not row:
        return None
    try:
        cells = zlib.decompress(row["puzzles"])
        packed = zlib.decompress(row["positions"]) if row["positions"] else b""
    except zlib.error as error:
        raise LibraryError(LibraryFault.DAMAGED_ENTRY) from error
    end = len(cells) // 81 * _POSITION.size
    return PuzzleList(list_id, row["name"], cells, packed[:end], packed[end:])


def progress_in(library: Library, puzzles: PuzzleList) -> ListProgress:
    """Find each puzzle's progress by its clues, whichever list it was played in."""
    query = """SELECT origin, head_start, number, played, solved OR result_seconds NOT NULL AS done
        FROM entries WHERE list IS NOT NULL AND deleted_at IS NULL ORDER BY turn"""
    with library.reading() as db:
        rows = {listed_as(row): (turn, row) for turn, row in enumerate(db.execute(query))}
    known = {grid_or_empty(origin[:81]) for origin in rows}
    numbers = (n for n in range(1, len(puzzles) + 1) if puzzles.puzzle(n) in known)
    listed = {number: position_text(puzzles.position(number)) for number in numbers}
    found = {number: rows[origin] for number, origin in listed.items() if origin in rows}
    return ListProgress(
        last=max(found, key=lambda n: (found[n][0], found[n][1]["number"] == n), default=1),
        started=frozenset(number for number, (_turn, row) in found.items() if row["played"]),
        solved=frozenset(number for number, (_turn, row) in found.items() if row["done"]),
    )
