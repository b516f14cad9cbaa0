"""The things that a puzzle can be read from: a file, text, bytes, or what is pasted or dropped."""

import os
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QMimeData

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.reader import read_argument, read_file, read_stream, read_text


class Reader(Protocol):
    def __call__(self, *, cancelled: Cancelled) -> Iterator[ReadResult]: ...


class Source(NamedTuple):
    """Something to read. Making one is quick, and the work is done when it is read."""

    read: Reader
    path: Path | None = None


def from_file(path: Path) -> Source:
    return Source(partial(read_file, path), path.absolute())


def from_text(text: str) -> Source:
    return Source(partial(read_text, text))


def from_argument(argument: str | bytes) -> Source:
    """Take a command-line argument: a file's name, a puzzle's text, or standard input."""
    if isinstance(argument, bytes):
        return Source(partial(read_stream, BytesIO(argument)))
    if os.path.lexists(argument):
        return from_file(Path(argument))
    return Source(partial(read_argument, argument))


def from_mime(data: QMimeData | None) -> list[Source]:
    """List the forms in which something was pasted or dropped."""
    if not data:
        return [from_text("")]
    if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return [from_file(Path(files[0]))]
    sources = [from_text(data.text())]
    # The plain text of a web page's table often lacks the empty cells.
    if "<table" in (html := data.html()).lower():
        sources.append(from_text(html))
    return sources
