"""Reads OpenSudoku's XML, in which a puzzle is `<game data="81 digits"/>`, or a game under way."""

from collections.abc import Iterable

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import MEGABYTE, XML_MEGABYTES
from sudoku_gui.formats.markup import Parser
from sudoku_gui.formats.positions.opensudoku import read_game
from sudoku_gui.formats.text.cells import as_title
from sudoku_gui.formats.text.oneline import puzzles_in_line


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
    match [read_game(line, data)] if data.startswith("version") else puzzles_in_line(line, data):
        case [Entry() as entry]:
            return entry._replace(title=as_title(note))
        case [error]:
            return error
    return ReadError(Cause.NOT_A_PUZZLE, line, text=data)
