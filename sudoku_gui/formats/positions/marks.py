"""Candidates written out: the forums' pencil-mark grid, and the string of 729 characters."""

import re
from collections.abc import Sequence

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.positions.building import from_marks, mask_of
from sudoku_gui.puzzle.geometry import DIGITS_IN

_CELL = "".join(f"[.0{digit}]" for digit in range(1, 10))
CANDIDATE_STRING = re.compile(rf"(?<![.0-9])(?![.0]{{729}})((?:{_CELL}){{81}})(?![0-9])")
# Forum posts tag the cells of a pattern, as in `*239`, `a47` and `23-9`.
_TAGS = str.maketrans("", "", "*#-+^@%$&~=<>'`!?()[]{}")
_TAGGED = re.compile(r"[A-Za-z]{0,2}([1-9]{1,9})[A-Za-z]{0,2}")


def marks_in(cell: str) -> int:
    """Return the mask of the candidates in a cell of a pencil-mark grid; 0 if it is not one."""
    found = _TAGGED.fullmatch(cell.translate(_TAGS))
    return mask_of(found[1]) if found and len(set(found[1])) == len(found[1]) else 0


def read_candidate_string(line: int, code: str) -> ReadResult:
    """Read nine characters for each cell: each digit where it is a candidate, else a blank."""
    cells = code.replace(".", "0")
    return from_marks(line, [mask_of(cells[start : start + 9]) for start in range(0, 729, 9)])


def candidate_digits(entry: Entry) -> list[str]:
    return ["".join(map(str, DIGITS_IN[mask])) for mask in entry.current_candidates()]


def write_marks(entry: Entry) -> str:
    pairs = zip(entry.current_board(), candidate_digits(entry), strict=True)
    cells = [str(digit or marks or ".") for digit, marks in pairs]
    widths = [max(map(len, cells[column::9])) for column in range(9)]
    padded = [cell.ljust(width) for cell, width in zip(cells, widths * 9, strict=True)]
    rows = [_framed_row(padded[start : start + 9]) for start in range(0, 81, 9)]
    rule = "".join("+" if char == "|" else "-" for char in rows[0])
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule])


def _framed_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join('  '.join(cells[start : start + 3]) for start in (0, 3, 6))} |"
