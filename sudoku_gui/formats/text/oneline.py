"""Puzzles that lie within one line, among whatever else the line holds."""

import re

from sudoku_gui.formats import cells
from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.cells import BLANKS, CELL_CHARACTERS, CELL_CLASS
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.limits import GRID_CHARACTERS
from sudoku_gui.formats.parsed import ParsedPuzzle, ReadResult
from sudoku_gui.formats.positions.codes import take_codes
from sudoku_gui.formats.text.puzzles import is_lookup_table, puzzle_in
from sudoku_gui.formats.text.repeats import without_repeats
from sudoku_gui.puzzle.grid import Grid

_BARE = re.compile("[.1-9]{81}|[0-9]{81}")
# Letters are let in so that a mistyped cell is named, rather than cutting the puzzle in two.
_LONG_WORD = re.compile(rf"[A-Za-z{CELL_CLASS}]{{30,}}")
_RUN = re.compile(rf"[{CELL_CLASS}]{{81,}}")
_GAPS = str.maketrans(dict.fromkeys("|/,;\"'", " "))
_ALTERNATING = re.compile(r"[0-9](?:[^\w\s][0-9]){80}")
# Only code holds tables: in an assignment, or in a string that starts like box numbers.
_MAY_HOLD_TABLE = re.compile(r"""=|["'](?:000111|111222)""")
_WITHOUT_CELLS = str.maketrans("", "", CELL_CHARACTERS)
_VALUES = bytes.maketrans(CELL_CHARACTERS.encode(), bytes([*range(1, 10), *[0] * len(BLANKS)]))
_OTHER_SIDES = {256: 16, 625: 25}


def puzzles_in_line(line: int, text: str) -> list[ReadResult]:
    """Return the puzzles and errors in a line, or nothing if it does not look like a puzzle."""
    if _BARE.fullmatch(text):
        return [_parsed(line, text)]
    if (len(text) < 30 and ":" not in text) or cells.COMMENT.match(text):
        return []
    coded, rest = take_codes(line, text)
    if coded:
        plain = [result for result in _read_runs(line, rest) if isinstance(result, ParsedPuzzle)]
        return list(without_repeats(plain + coded))
    return _read_runs(line, text) or _read_separated(line, text)


def _parsed(line: int, run: str, title: str = "") -> ParsedPuzzle:
    puzzle = Grid(run.encode().translate(_VALUES))
    return ParsedPuzzle(puzzle, line, title, blank=run[puzzle.find(0)])


def _read_runs(line: int, text: str) -> list[ReadResult]:
    """Read runs of 81 cells. Beside a puzzle, whole or damaged, a full grid is its solution."""
    readings = [_reading(line, word[0]) for word in interruptible(_LONG_WORD.finditer(text))]
    runs = [reading for reading in readings if isinstance(reading, str)]
    errors = [reading for reading in readings if isinstance(reading, ReadError)]
    if _MAY_HOLD_TABLE.search(text):
        runs = [run for run in interruptible(runs) if not is_lookup_table(run, BLANKS)]
    puzzles = [run for run in runs if run.strip("123456789")]
    if len(puzzles) > 1:
        return [*without_repeats(_parsed(line, run) for run in interruptible(puzzles)), *errors]
    if not puzzles and (errors or not runs):
        return [*errors[:1]]
    # The rest of a link or of a JSON object makes no title.
    title = "" if "://" in text or '":' in text else cells.as_title(_LONG_WORD.sub("", text))
    return [_parsed(line, (puzzles or runs)[0], title)]


def _reading(line: int, word: str) -> str | ReadError | None:
    """Return the 81 cells in a word or its fault, or None if it is a rule, a name or a hash."""
    if _BARE.fullmatch(word):
        return word
    if len(word) in _OTHER_SIDES and ("." in word or "0" in word):
        return ReadError(Cause.OTHER_SIZE, line, number=_OTHER_SIDES[len(word)])
    bad_characters = word.translate(_WITHOUT_CELLS)
    is_sparse = abs(len(word) - 81) < 3 and word.strip("-*_") and not bad_characters
    if not is_sparse and sum(map(word.count, "0123456789")) < 5:
        return None
    whole = [run for run in map(_undecorated, _RUN.findall(word)) if len(run) == 81]
    if whole or len(bad_characters) > len(word) // 5:
        return next(iter(whole), None)
    if bad_characters:
        return ReadError(Cause.BAD_CELL, line, text=bad_characters[0])
    return ReadError(Cause.CELL_COUNT, line, number=len(_undecorated(word)))


def _undecorated(run: str) -> str:
    """Strip full stops, dashes and asterisks from around a run, unless they are its blanks."""
    blank = max(BLANKS, key=run.count)
    others = BLANKS.replace("0", "").replace(blank, "")
    inner = run.strip(others)
    return run if len(run) == 81 and any(char in inner for char in others) else inner


def _read_separated(line: int, text: str) -> list[ReadResult]:
    """Read a line of nothing but cells: in fields, in even groups, or with spaces as blanks."""
    if not 80 <= len(text) <= GRID_CHARACTERS or not cells.DIGIT.search(text):
        return []
    if _ALTERNATING.fullmatch(text):
        return [puzzle_in(text[::2], line)]
    for fields in map(text.split, (",", ";", "\t", None)):
        if len(fields) in (81, 162) or (len(fields) == 82 and not fields[-1].strip()):
            fields = [cells.unquoted(field) for field in fields[:81]]
            values = list(map(cells.cell_value, fields))
            if None not in values and 81 - values.count(0) > 9:  # more than a padded row
                return [puzzle_in(fields, line)]
    groups = text.translate(_GAPS).split()
    run = "".join(groups)
    if run.translate(_WITHOUT_CELLS):
        return []
    if {len(group) for group in groups} in ({1}, {3}, {9}, {27}) and len(run) > 60:
        miscount = ReadError(Cause.CELL_COUNT, line, number=len(run))
        return [puzzle_in(run, line) if len(run) == 81 else miscount]
    # Nine groups would be a row of pencil marks.
    if len(text) == 81 and not text.strip("123456789 ") and len(groups) > 9:
        return [puzzle_in(text.replace(" ", "."), line)]
    return []
