"""Candidates written out: the forums' pencil-mark grid, and the string of 729 characters."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.parsed import NumberedLine, ParsedPuzzle, ReadResult
from sudoku_gui.formats.positions.building import from_marks, mask_of
from sudoku_gui.puzzle.geometry import digits_text

_CELL = "".join(f"[.0{digit}]" for digit in range(1, 10))
CANDIDATE_STRING = re.compile(rf"(?<![.0-9])(?![.0]{{729}})((?:{_CELL}){{81}})(?![0-9])")
# Forum posts tag the cells of a pattern, as in `*239`, `a47` and `23-9`.
_TAGS = str.maketrans("", "", "*#-+^@%$&~=<>'`!?()[]{}")
_TAGGED = re.compile(r"[A-Za-z]{0,3}([1-9]{1,9})[A-Za-z]{0,3}")
# A ninth of the 729 characters, in which no cell is without a candidate.
_CANDIDATE_ROW = re.compile(rf"(?:[ |]*+(?![.0]{{9}}){_CELL}){{9}}[ |]*+")
_SEVERAL_DIGITS = re.compile("[1-9][1-9]")
_LONGEST_LINE = 1000


def marks_in(cell: str) -> int:
    """Return the mask of the candidates in a cell of a pencil-mark grid; 0 if it is not one."""
    found = _TAGGED.fullmatch(cell.translate(_TAGS))
    return mask_of(found[1]) if found and len(set(found[1])) == len(found[1]) else 0


def with_plain_marks(lines: list[NumberedLine]) -> Iterator[NumberedLine]:
    """Yield the lines, with any row of candidates among them rewritten as nine bare numbers."""
    for is_coded, group in groupby(interruptible(lines), key=_is_candidate_row):
        run = list(group)
        for number, text in run:
            if is_coded and len(run) % 9 == 0:
                yield number, " ".join(re.sub("[.0]", "", cell) for cell in re.findall(_CELL, text))
            elif len(text) <= _LONGEST_LINE and " " in text and _SEVERAL_DIGITS.search(text):
                yield from ((number, row) for row in _untagged(text))
            else:
                yield number, text


def _is_candidate_row(line: NumberedLine) -> bool:
    return _CANDIDATE_ROW.fullmatch(line[1]) is not None


def _untagged(text: str) -> list[str]:
    """Return the rows of candidates in a line without their tags, or else the line as it is."""
    left, _, inside = text.partition("|")
    inside, _, right = inside.rpartition("|")
    if len(cells := _bare_cells(inside)) == 9:
        # A label after the last bar repeats the one before the first. Anything else is a remark.
        return [f"{left}| {' '.join(cells)} |{right if right.strip() == left.strip() else ''}"]
    if len(cells := _bare_cells(text)) == 81:
        return [" ".join(cells[start : start + 9]) for start in range(0, 81, 9)]
    return [text]


def _bare_cells(text: str) -> list[str]:
    """Return the digits of each word, if all are candidates and some cell has several."""
    masks = [marks_in(word) for word in text.replace("|", " ").translate(_TAGS).split()]
    are_marks = all(masks) and any(mask.bit_count() > 1 for mask in masks)
    return list(map(digits_text, masks)) if are_marks else []


def read_candidate_string(line: int, code: str) -> ReadResult:
    """Read nine characters for each cell: each digit where it is a candidate, else a blank."""
    cells = code.replace(".", "0")
    return from_marks(line, [mask_of(cells[start : start + 9]) for start in range(0, 729, 9)])


def candidate_digits(parsed: ParsedPuzzle) -> list[str]:
    return list(map(digits_text, parsed.current_candidates()))


def write_marks(parsed: ParsedPuzzle) -> str:
    pairs = zip(parsed.current_board(), candidate_digits(parsed), strict=True)
    cells = [str(digit or marks or ".") for digit, marks in pairs]
    widths = [max(map(len, cells[column::9])) for column in range(9)]
    padded = [cell.ljust(width) for cell, width in zip(cells, widths * 9, strict=True)]
    rows = [_framed_row(padded[start : start + 9]) for start in range(0, 81, 9)]
    rule = "".join("+" if char == "|" else "-" for char in rows[0])
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule])


def _framed_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join('  '.join(cells[start : start + 3]) for start in (0, 3, 6))} |"
