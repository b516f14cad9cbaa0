"""The things that a puzzle can be read from: a file, text, bytes, or what is pasted or dropped."""

import os
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

from PySide6.QtCore import QBuffer, QIODevice, QMimeData
from PySide6.QtGui import QImage

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.reader import is_python, read_argument, read_file, read_stream, read_text

_PICTURE_TYPES = ("image/png", "image/jpeg", "image/webp", "image/bmp", "image/heic")
_ADDRESS = re.compile(r"\s*(?:https?|data|blob):\S+\s*")
# Qt's "quality" of a PNG is how little it is compressed.
_QUICK_PNG = 85


class Reader(Protocol):
    def __call__(self, *, cancelled: Cancelled) -> Iterator[ReadResult]: ...


class Source(NamedTuple):
    """Something to read. Making one is quick, and the work is done when it is read."""

    read: Reader
    path: Path | None = None
    # Gives its bytes, so that a picture can be read again. None for text.
    content: Callable[[], bytes] | None = None
    is_web_address: bool = False
    # Opens it afresh, to be read as a program's output. None if it can be read only once.
    stream: Callable[[], BinaryIO | None] = lambda: None

    @property
    def is_python(self) -> bool:
        return self.path is not None and is_python(self.path)


def from_file(path: Path) -> Source:
    return Source(
        partial(read_file, path),
        path.absolute(),
        partial(_content_of, path),
        stream=partial(_opened, path),
    )


def from_text(text: str) -> Source:
    return Source(
        partial(read_text, text),
        is_web_address=bool(_ADDRESS.fullmatch(text)),
        stream=lambda: BytesIO(text.encode(errors="replace")),
    )


def from_argument(argument: str | bytes) -> Source:
    """Take a command-line argument: a file's name, a puzzle's text, or standard input."""
    if isinstance(argument, bytes):
        return _from_bytes(lambda: argument)._replace(stream=partial(BytesIO, argument))
    if os.path.lexists(argument):
        return from_file(Path(argument))
    return Source(partial(read_argument, argument))


def from_mime(data: QMimeData | None) -> list[Source]:
    """List the forms in which something was pasted or dropped."""
    if not data:
        return [from_text("")]
    if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return [from_file(Path(files[0]))]
    text = data.text()
    # A spreadsheet offers a picture of the cells too, which is slow to get and of no use.
    pictures = [_from_picture(data)] if has_picture(data) and "\t" not in text else []
    sources = [from_text(text)]
    # A browser gives a picture's address as its text.
    if pictures and sources[0].is_web_address:
        return pictures
    # The plain text of a web page's table often lacks the empty cells.
    if "<table" in (html := data.html()).lower():
        sources.append(from_text(html))
    return sources + pictures


def has_picture(data: QMimeData) -> bool:
    return data.hasImage() or any(map(data.hasFormat, _PICTURE_TYPES))


def _from_picture(data: QMimeData) -> Source:
    """Take a picture as it is offered, so that the GUI thread neither decodes nor encodes it."""
    if kind := next(filter(data.hasFormat, _PICTURE_TYPES), None):
        content = bytes(data.data(kind).data())
        return _from_bytes(lambda: content)
    return _from_bytes(cache(partial(_png, QImage(data.imageData()))))


def _from_bytes(content: Callable[[], bytes]) -> Source:
    def read(*, cancelled: Cancelled) -> Iterator[ReadResult]:
        return read_stream(BytesIO(content()), cancelled=cancelled)

    return Source(read, content=content)


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", _QUICK_PNG)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _opened(path: Path) -> BinaryIO | None:
    return path.open("rb") if path.is_file() else None


def _content_of(path: Path) -> bytes:
    """Return a file's bytes, or none if it has gone or is a pipe, which can be read only once."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""
