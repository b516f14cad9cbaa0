"""The links of f-puzzles, which SudokuPad shares: JSON, compressed by lz-string, in base 64."""

import json
import string
from itertools import islice
from urllib.parse import unquote

from sudoku_gui.formats.cancellation import stop_if_cancelled
from sudoku_gui.formats.cells import as_title
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import LINK_MEGABYTES, MEGABYTE
from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.formats.positions.building import are_boxes, mask_of, parsed_position
from sudoku_gui.puzzle.geometry import BOXES, UNITS_OF
from sudoku_gui.puzzle.grid import Grid

# Any other field is a rule or a drawing that stands for one.
_CLASSIC_FIELDS = {
    *("size", "grid", "solution", "title", "author", "ruleset", "successMessage"),
    *("highlightConflicts", "disabledlogic", "truecandidatesoptions"),
}
_BASE_64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
# lz-string's codes below the first phrase's: a new character of 8 bits or of 16, and the end.
_CHARACTER_BITS = {0: 8, 1: 16}
_END = 2


def read_fpuzzles(line: int, code: str) -> ParsedPuzzle:
    # Browsers and chat programs turn a plus in an address into a space.
    fields = json.loads(_decompressed(unquote(code).replace(" ", "+")))
    if (size := len(fields["grid"])) != 9:
        raise ReadError(Cause.OTHER_SIZE, number=size)
    if any(len(row) != 9 for row in fields["grid"]):
        raise ValueError("uneven rows")
    cells = [cell for row in fields["grid"] for cell in row]
    boxes = [BOXES.index(box) for _row, _column, box in UNITS_OF]
    regions = [cell.get("region", box) for cell, box in zip(cells, boxes, strict=True)]
    if any(fields[name] for name in fields.keys() - _CLASSIC_FIELDS) or not are_boxes(regions):
        raise ReadError(Cause.VARIANT)
    if any(cell.get("givenPencilMarks") for cell in cells):
        raise ReadError(Cause.SUKAKU)
    board = Grid.from_line("".join(str(cell.get("value") or 0) for cell in cells))
    clues = Grid(digit * bool(cell.get("given")) for digit, cell in zip(board, cells, strict=True))
    marks = [mask_of(cell.get("centerPencilMarks", ())) for cell in cells]
    title = as_title(fields.get("title") or "")
    return parsed_position(line, clues, board, marks)._replace(title=title)


def _decompressed(code: str) -> str:
    """Decompress lz-string, the variant of LZW that web pages use to put JSON into a link.

    Raises ValueError or IndexError if the code is damaged or cut short.
    """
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
