"""The one way in for pasted text, files and streams.

Each function yields the puzzles in order, and a ReadError in place of an unreadable one. It raises
a ReadError if there is no puzzle to be had, or if reading cannot go on. It ends soon after
`cancelled` returns true. The modules that do the work load on first use, so that the window opens
without them.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from sudoku_gui.formats.cancellation import Cancelled, never, until_cancelled
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import HEAD_SIZE, MEGABYTE, XML_MEGABYTES

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-", b"II*\0", b"MM\0*")


def read_text(text: str, *, cancelled: Cancelled = never) -> Iterator[ReadResult]:
    from sudoku_gui.formats.text import read_pieces

    pieces = (text[at : at + HEAD_SIZE] for at in range(0, len(text), HEAD_SIZE))
    return until_cancelled(read_pieces(pieces), cancelled)


def read_stream(stream: BinaryIO, *, cancelled: Cancelled = never) -> Iterator[ReadResult]:
    try:
        yield from until_cancelled(_read_bytes(stream), cancelled)
    except OSError as error:
        raise ReadError(Cause.SYSTEM, text=error.strerror or str(error)) from error


def read_file(path: Path, *, cancelled: Cancelled = never) -> Iterator[ReadResult]:
    with _opened(path) as file:
        yield from read_stream(file, cancelled=cancelled)


def escape_leading_dash(word: str) -> str:
    """Put a space before a puzzle that starts with a dash, so that it is not read as an option."""
    return f" {word}" if re.match(r"-[-0-9]{30}", word) else word


def read_argument(argument: str, *, cancelled: Cancelled = never) -> Iterator[ReadResult]:
    """Read a word from the command line: the name of a file, or else the puzzle's text."""
    # Unlike Path.exists, this does not mind a name that is too long to be one.
    if os.path.lexists(argument):
        yield from read_file(Path(argument), cancelled=cancelled)
        return
    try:
        yield from read_text(argument, cancelled=cancelled)
    except ReadError as error:
        if error.cause is Cause.NO_PUZZLE and "\n" not in argument:
            raise ReadError(Cause.NO_FILE, text=argument) from error
        raise


def _opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except (FileNotFoundError, ValueError) as error:
        raise ReadError(Cause.NO_FILE, text=str(path)) from error
    except (IsADirectoryError, PermissionError) as error:  # Windows says the latter of a folder.
        is_folder = os.path.isdir(path)  # noqa: PTH112 - Path.is_dir may raise the same error
        raise ReadError(Cause.FOLDER if is_folder else Cause.NO_PERMISSION) from error
    except OSError as error:
        raise ReadError(Cause.SYSTEM, text=error.strerror or str(error)) from error


def _read_bytes(stream: BinaryIO) -> Iterator[ReadResult]:
    head = stream.read(HEAD_SIZE)
    if head.startswith(_PICTURES) or head[8:12] == b"WEBP":
        raise ReadError(Cause.PICTURE)
    if head.startswith(_OLD_OFFICE):
        raise ReadError(Cause.OLD_SPREADSHEET)
    if head.startswith(_ZIP):
        data = head + stream.read(XML_MEGABYTES * MEGABYTE)
        if len(data) > XML_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number=XML_MEGABYTES)
        from sudoku_gui.formats.workbook import read_workbook

        yield from read_workbook(data)
        return
    from sudoku_gui.formats.decoding import decoded
    from sudoku_gui.formats.text import read_pieces

    yield from read_pieces(decoded(head, stream))
