"""Decompresses lz-string, the variant of LZW that web pages use to put JSON into a link."""

import string
from itertools import islice

from sudoku_gui.formats.cancellation import stop_if_cancelled
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import LINK_MEGABYTES, MEGABYTE

_BASE_64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
# The codes below the first phrase's: a new character of 8 bits, one of 16 bits, and the end.
_CHARACTER_BITS = {0: 8, 1: 16}
_END = 2


def decompressed(code: str) -> str:
    """Return the text. Raises ValueError or IndexError if the code is damaged or cut short."""
    code = code.replace("-", "/").rstrip("=$")
    bits = (bit for char in code for bit in f"{_BASE_64.index(char):06b}")

    def number(width: int) -> int:
        taken = "".join(islice(bits, width))
        if len(taken) < width:
            raise ValueError("cut short")
        return int(taken[::-1], 2)

    phrases, size = ["", "", ""], 0
    pieces: list[str] = []
    while (index := number(len(phrases).bit_length())) != _END:
        stop_if_cancelled()
        if index in _CHARACTER_BITS:
            phrases.append(chr(number(_CHARACTER_BITS[index])))
            index = len(phrases) - 1
        # A code may stand for the very phrase that it is about to define.
        piece = pieces[-1] + pieces[-1][0] if index == len(phrases) else phrases[index]
        if pieces:
            phrases.append(pieces[-1] + piece[0])
        pieces.append(piece)
        size += len(piece)
        if size > LINK_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number=LINK_MEGABYTES)
    return "".join(pieces)
