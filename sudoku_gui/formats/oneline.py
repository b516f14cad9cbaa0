"""Puzzles that lie within one line, among whatever else the line holds."""

import re

from sudoku_gui.formats.characters import (
    BLANKS,
    CELL_CHARACTERS,
    CELL_CLASS,
    as_title,
    cell_value,
    is_comment,
    unquoted,
)
from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.positions.hodoku import read_hodoku
from sudoku_gui.formats.solo import solo_game
from sudoku_gui.puzzle.grid import Grid

_BARE = re.compile(r"[.0-9]{81}")
# Letters are let in so that a mistyped cell is named, rather than cutting the puzzle in two.
_LONG_WORD = re.compile(rf"[A-Za-z{CELL_CLASS}]{{30,}}")
_RUN = re.compile(rf"[{CELL_CLASS}]{{81,}}")
_NOT_A_CELL = re.compile(rf"[^{CELL_CLASS}]")
# The rest of a link, a JSON object or a HoDoKu line makes no title.
_MACHINE_SYNTAX = re.compile(r'://|":|^:')
_GAPS = re.compile(r"[\s|/,;\"']+")
_ALTERNATING = re.compile(r"[0-9](?:[^\w\s][0-9]){80}")
_SPACES_AS_BLANKS = re.compile(r"[1-9 ]{81}")
_VALUES = bytes.maketrans(CELL_CHARACTERS.encode(), bytes([*range(1, 10), *[0] * len(BLANKS)]))
_OTHER_SIDES = {256: 16, 625: 25}


def puzzles_in_line(line: int, text: str) -> list[ReadResult]:
    """Return the puzzles and errors in a line, or nothing if it does not look like a puzzle."""
    if _BARE.fullmatch(text):
        return [Entry(_grid(text), line)]
    if (len(text) < 30 and ":" not in text) or is_comment(text):
        return []
    if game := solo_game(line, text) or read_hodoku(line, text):
        return [game]
    return _read_runs(line, text) or _read_separated(line, text)


def _grid(cells: str) -> Grid:
    return Grid(cells.encode().translate(_VALUES))


def _read_runs(line: int, text: str) -> list[ReadResult]:
    """Read runs of 81 cells. Beside a puzzle, whole or damaged, a full grid is its solution."""
    readings = [_reading(line, word) for word in _LONG_WORD.findall(text)]
    grids = [reading for reading in readings if isinstance(reading, Grid)]
    errors = [reading for reading in readings if isinstance(reading, ReadError)]
    puzzles = [grid for grid in grids if 0 in grid]
    if len(puzzles) > 1:
        entries: list[ReadResult] = [Entry(puzzle, line) for puzzle in puzzles]
        return entries + errors
    if errors and not puzzles:
        return [errors[0]]
    if not grids:
        return []
    title = "" if _MACHINE_SYNTAX.search(text) else as_title(_LONG_WORD.sub("", text))
    return [Entry((puzzles or grids)[0], line, title)]


def _reading(line: int, word: str) -> Grid | ReadError | None:
    if len(word) in _OTHER_SIDES and ("." in word or "0" in word):
        return ReadError(Cause.OTHER_SIZE, line, number=_OTHER_SIDES[len(word)])
    if (
        not _BARE.fullmatch(word)
        and sum(map(word.count, "0123456789")) < 5
        and not _is_sparse_puzzle(word)
    ):
        return None  # a rule, or a long name
    for run in _RUN.findall(word):
        if len(cells := _undecorated(run)) == 81:
            return _grid(cells)
    bad_characters = _NOT_A_CELL.findall(word)
    if len(bad_characters) > len(word) // 5:
        return None  # a hash
    if bad_characters:
        return ReadError(Cause.BAD_CELL, line, text=bad_characters[0])
    return ReadError(Cause.CELL_COUNT, line, number=len(_undecorated(word)))


def _is_sparse_puzzle(word: str) -> bool:
    """Tell whether a word with hardly a digit is still meant as a puzzle."""
    return abs(len(word) - 81) < 3 and word.strip("-*_") != "" and not _NOT_A_CELL.search(word)


def _undecorated(run: str) -> str:
    """Strip full stops, dashes and asterisks from around a run, unless they are its blanks."""
    blank = max(BLANKS, key=run.count)
    if run.count(blank) < 9:
        return run
    others = "".join(char for char in BLANKS if char not in (blank, "0"))
    inner = run.strip(others)
    return run if len(run) == 81 and any(char in inner for char in others) else inner


def _read_separated(line: int, text: str) -> list[ReadResult]:
    """Read a line of nothing but cells: in fields, in even groups, or with spaces as blanks."""
    if len(text) < 80 or not re.search("[0-9]", text):
        return []
    if _ALTERNATING.fullmatch(text):
        return [Entry(_grid(text[::2]), line)]
    for delimiter in ",;\t":
        fields = text.split(delimiter)
        if len(fields) in (81, 162) or (len(fields) == 82 and not fields[-1].strip()):
            values = [cell_value(unquoted(field)) for field in fields[:81]]
            if None not in values and 81 - values.count(0) > 9:  # more than a padded row
                return [Entry(Grid(value or 0 for value in values), line)]
    groups = _GAPS.sub(" ", text).replace("-1 ", "0 ").split()
    cells = "".join(groups)
    if _NOT_A_CELL.search(cells):
        return []
    sizes = {len(group) for group in groups}
    if sizes in ({1}, {3}, {9}, {27}) and len(cells) > 60:
        if len(cells) == 81:
            return [Entry(_grid(cells), line)]
        return [ReadError(Cause.CELL_COUNT, line, number=len(cells))]
    # Nine groups would be a row of pencil marks.
    if _SPACES_AS_BLANKS.fullmatch(text) and len(groups) > 9:
        return [Entry(_grid(text.replace(" ", ".")), line)]
    return []
