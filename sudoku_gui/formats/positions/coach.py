"""The states of sudoku.coach: `SCv7_32_`, then JSON, compressed by zlib, in unpadded base 32."""

import json
import zlib

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import LINK_MEGABYTES, MEGABYTE
from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.formats.positions.building import are_boxes, parsed_position
from sudoku_gui.puzzle.grid import EMPTY, Grid


def read_coach(line: int, code: str) -> ParsedPuzzle:
    state = json.loads(_unpacked(code))
    if (size := int(state.get("gridSize", 9))) != 9:
        raise ReadError(Cause.OTHER_SIZE, number=size)
    if state.get("givenConstraints") or ("regions" in state and not are_boxes(state["regions"])):
        raise ReadError(Cause.VARIANT)
    digits = Grid.from_line(state["userDigits"]) if state.get("userDigits") else EMPTY
    # The lowest bit stands for 0. Marks in a cell's corner say less than candidates do.
    masks = [int(mask) >> 1 for mask in state.get("userCellCandidates", "").split("-") if mask]
    return parsed_position(line, Grid.from_line(state["givenDigits"]), digits, masks)


def _unpacked(code: str) -> bytes:
    size, spare_bits = divmod(len(code) * 5, 8)
    packed, inflater = (int(code, 32) >> spare_bits).to_bytes(size), zlib.decompressobj()
    try:
        data = inflater.decompress(packed, LINK_MEGABYTES * MEGABYTE)
    except zlib.error as error:
        raise ValueError("not zlib") from error
    if len(data) == LINK_MEGABYTES * MEGABYTE:
        raise ReadError(Cause.TOO_LARGE, number=LINK_MEGABYTES)
    if not inflater.eof:
        raise ValueError("cut short")
    return data
