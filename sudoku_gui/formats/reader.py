"""The one way in for pasted text, files and streams."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from sudoku_gui.formats.entry import Entry, Find
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.saved import is_saved, load_saved
from sudoku_gui.puzzle.grid import Grid


def read_text(text: str) -> Iterator[Find]:
    if is_saved(text):
        saved = load_saved(text)
        yield Entry(saved.puzzle, 1, saved=saved)
        return
    if not text.strip():
        raise ReadError(Cause.EMPTY)
    for number, line in enumerate(text.splitlines(), 1):
        try:
            yield Entry(Grid.from_line(line.strip()), number)
        except ValueError:
            yield ReadError(Cause.NOT_A_PUZZLE, number, text=line)


def read_stream(stream: BinaryIO) -> Iterator[Find]:
    yield from read_text(stream.read().decode(errors="replace"))


def read_file(path: Path) -> Iterator[Find]:
    try:
        yield from read_stream(io.BytesIO(path.read_bytes()))
    except OSError as error:
        raise ReadError(Cause.SYSTEM, text=error.strerror or "") from error
