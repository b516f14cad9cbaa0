"""Recognises a sudoku board among a program's values."""

import math
import re
from array import array
from collections.abc import Iterable
from itertools import chain
from typing import Any

from sudoku_gui.programs.writes import MARKER
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, UNITS

# What a cell that is an object may call its digit.
DIGIT_ATTRIBUTES = ("value", "val", "number", "num", "digit", "answer", "_value")
CELL_CHARACTER = re.compile(r"[0-9._*xX]")

_SEQUENCES = (list, tuple, bytearray, bytes, array)
_COLLECTIONS = (list, set, frozenset, tuple)
_LONGEST_TEXT = 1000
# Tables of flags or counts have few different digits, and tables of anything else many repeats.
_FEWEST_DIFFERENT_DIGITS, _MOST_REPEATS = 5, 4


def cells_of(value: Any) -> list[Any] | None:
    """List the 81 items of anything that has the shape of a board."""
    if isinstance(value, str):
        return _cells_of_text(value)
    if isinstance(value, dict):
        return _cells_of_dict(value)
    if is_array(value):
        return cells_of(value.tolist()) if value.size in (81, 100, 729) else None
    if not isinstance(value, _SEQUENCES):
        return None
    if len(value) == len(CELLS):
        return list(value)
    if len(value) not in (9, 10):
        return None
    rows = [_items(row) for row in value]
    if len(rows) == 10 and all(len(row) == 10 for row in rows[1:]):  # Counted from 1.
        rows = [row[1:] for row in rows[1:]]
    return list(chain(*rows)) if list(map(len, rows)) == [9] * 9 else None


def is_array(value: Any) -> bool:
    """Recognise numpy's arrays without importing it."""
    return hasattr(type(value), "__array_interface__") and hasattr(type(value), "tolist")


def _items(row: Any) -> Any:
    if isinstance(row, (*_SEQUENCES, str)):
        return row
    if isinstance(row, dict):
        return list(row.values())
    return row.ravel().tolist() if is_array(row) else ()


def _cells_of_text(text: str) -> list[Any] | None:
    if not len(CELLS) <= len(text) <= _LONGEST_TEXT:
        return None
    cells = list(text) if len(text) == len(CELLS) else CELL_CHARACTER.findall(text)
    return cells if len(cells) == len(CELLS) else None


def _cells_of_dict(table: dict[Any, Any]) -> list[Any] | None:
    if len(table) == 9:
        return cells_of(list(table.values()))
    if len(table) == len(CELLS):
        try:
            return [table[key] for key in sorted(table)]
        except TypeError:
            return list(table.values())
    # Only the filled cells, by row and column.
    if 9 < len(table) < len(CELLS) and table.keys() <= _PLACES.keys():
        return [table.get(place, 0) for place in _PLACES]
    return None


_PLACES = {divmod(cell, 9): cell for cell in CELLS}


class Digits(dict[Any, int]):
    """The digit that each value stands for: 0 for a blank, and MARKER for what is neither."""

    def __init__(self, blanks: Iterable[Any] | None = None) -> None:
        """Without `blanks`, all that is no digit is blank."""
        super().__init__({form: digit for digit in DIGITS for form in (digit, str(digit))})
        self._other = 0 if blanks is None else MARKER
        self.update(dict.fromkeys(blanks or (), 0))

    def __missing__(self, value: Any) -> int:
        if isinstance(value, float):
            return 0 if math.isnan(value) else self._other
        if isinstance(value, int | str) or value is None:
            self[value] = self._other
            return self._other
        if isinstance(value, _COLLECTIONS):
            return self.of(*value) if len(value) == 1 else 0
        # A method is no digit, and nor is what a stand-in for a widget has under any name.
        fields = (getattr(value, name) for name in DIGIT_ATTRIBUTES if hasattr(value, name))
        return next((self.of(field) for field in fields if not callable(field)), 0)

    def of(self, value: Any) -> int:
        try:
            return self[value]
        except (TypeError, AttributeError):  # It cannot be hashed, or compared with a digit.
            return self.__missing__(value)

    def of_all(self, cells: list[Any]) -> bytes:
        try:
            return bytes(map(self.__getitem__, cells))
        except (TypeError, AttributeError):
            return bytes(map(self.of, cells))


PLAIN_DIGITS = Digits()


def holds_candidates(cells: list[Any]) -> bool:
    """Tell whether cells hold the digits that are still possible, and not only placed ones."""
    return any(
        isinstance(cell, _COLLECTIONS) or (type(cell) is str and len(cell) > 1 and cell.isdigit())
        for cell in cells
    )


def is_puzzle(digits: bytes) -> bool:
    """Tell whether digits look like a puzzle, though perhaps a mistyped one."""
    if 0 not in digits or len(set(digits)) <= _FEWEST_DIFFERENT_DIGITS:
        return False
    units = ([digits[cell] for cell in unit if digits[cell]] for unit in UNITS)
    return sum(len(held) - len(set(held)) for held in units) <= _MOST_REPEATS
