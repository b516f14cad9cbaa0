"""Sudoku Exchange's short links. Each character is a digit, and up to five blanks after it."""

import string

from sudoku_gui.formats.entry import Entry
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.puzzle.grid import Grid

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase


def read_exchange(line: int, code: str) -> Entry:
    runs = (divmod(_ALPHABET.index(char), 10) for char in code)
    cells = b"".join(bytes([digit]) + bytes(blanks) for blanks, digit in runs)
    if len(cells) != 81:
        raise ReadError(Cause.CELL_COUNT, number=len(cells))
    return Entry(Grid(cells), line)
