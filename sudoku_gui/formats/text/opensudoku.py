"""Reads OpenSudoku's XML, in which a puzzle is `<game data="81 digits"/>`, or a game under way."""

import re
from collections.abc import Iterable

from sudoku_gui.formats.cells import as_title
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import MEGABYTE, XML_MEGABYTES
from sudoku_gui.formats.markup import Parser
from sudoku_gui.formats.parsed import ParsedPuzzle, ReadResult
from sudoku_gui.formats.positions.building import mask_of, parsed_position
from sudoku_gui.formats.text.oneline import puzzles_in_line
from sudoku_gui.puzzle.grid import Grid

_VERSION = re.compile(r"version: ?[0-9]+(?:\s|\\n)*")


def read_opensudoku(pieces: Iterable[str]) -> list[ReadResult]:
    results: list[ReadResult] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if name == "game" and "data" in attributes:
            results.append(_game(parser.line, attributes["data"], attributes.get("note", "")))

    parser, size = Parser(start, encoding="utf-8"), 0
    for piece in pieces:
        parser.feed((piece if size else piece.lstrip()).encode(errors="replace"))
        size += len(piece)
        if size > XML_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number=XML_MEGABYTES)
    parser.feed(b"", last=True)
    if not results:
        raise ReadError(Cause.UNKNOWN_XML)
    return results


def _game(line: int, data: str, note: str) -> ReadResult:
    match (
        [_game_under_way(line, data)] if data.startswith("version") else puzzles_in_line(line, data)
    ):
        case [ParsedPuzzle() as parsed]:
            return parsed._replace(title=as_title(note))
        case [error]:
            return error
    return ReadError(Cause.NOT_A_PUZZLE, line, text=data)


def _game_under_way(line: int, data: str) -> ReadResult:
    """Read `version: N`, then three to five fields for each cell, set apart by bars.

    The first field is the digit, and the last is 0 for a clue. The second holds the notes: `1,4,`
    or `-` in version 1, and a mask since. Version 4 added a second kind of notes, and 5 a colour.
    """
    # Version 2 doubles some of its bars.
    fields = _VERSION.sub("", data, 1).replace("|", " ").split()
    size = len(fields) // 81
    try:
        if len(fields) % 81 or size not in (3, 4, 5):
            raise ValueError("not 81 cells")
        cells = [fields[start : start + size] for start in range(0, len(fields), size)]
        board = Grid.from_line("".join(cell[0] for cell in cells))
        clues = Grid.from_line("".join(cell[0] if cell[-1] == "0" else "0" for cell in cells))
        marks = [_mask(cell[1]) or (_mask(cell[2]) if size > 3 else 0) for cell in cells]
        return parsed_position(line, clues, board, marks)
    except ValueError:
        return ReadError(Cause.NOT_A_PUZZLE, line, text=data)


def _mask(notes: str) -> int:
    return int(notes) if notes.isdigit() else mask_of(notes.strip("-").replace(",", ""))
