"""Bytes into text, a piece at a time.

No detection library is used, since each one that was tried loses files that this reads.
"""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import HEAD_SIZE

# UTF-32 comes first, since its mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What Windows calls "ANSI" in China, Japan, Taiwan and the West.
_LEGACY = ("gb18030", "cp932", "cp950", "cp1252")
_PLAIN = re.compile("[ -~！-～]")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")


def decoded(head: bytes, rest: BinaryIO) -> Iterator[str]:
    """The text of `head` and then of `rest`, in the encoding that suits `head`."""
    decoder = codecs.getincrementaldecoder(_encoding(head))(errors="replace")
    text = decoder.decode(head)
    if len(_CONTROLS.findall(text.rstrip("\0"))) > len(text) // 100:
        raise ReadError(Cause.NOT_TEXT)
    yield text
    # A short head was all there is, and a terminal would wait to be told so a second time.
    while len(head) == HEAD_SIZE and (piece := rest.read(HEAD_SIZE)):
        yield decoder.decode(piece)
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    if _attempt(head, "utf-8") is not None:
        return "utf-8"
    # The wrong encoding swallows digits and letters, or fails to see full-width ones.
    return max(_LEGACY, key=lambda name: len(_PLAIN.findall(_attempt(head, name) or "")))


def _attempt(head: bytes, encoding: str) -> str | None:
    try:
        return codecs.getincrementaldecoder(encoding)().decode(head)
    except UnicodeDecodeError:
        return None
