"""HoDoKu's lines: `:technique:digits:GRID:deleted:eliminations:placements:`.

In the grid, `+5` is a digit of the player's. Among the deleted candidates, `436` is the 4 of r3c6.
"""

import re

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.formats.positions.building import parsed_position
from sudoku_gui.puzzle.geometry import CELLS, DIGITS_IN, bit, cell_at
from sudoku_gui.puzzle.grid import Grid

_CELLS = r"(?:\+?[.0-9]){60,99}+"
# The grid and the deleted candidates of a whole line, or just a grid with digits of the player's.
HODOKU = re.compile(
    rf"(?::[0-9]{{4}}[-\w]{{0,4}}:\w{{0,20}}:|(?<![^:\s\"'])(?=[.0-9]{{0,80}}\+))"
    rf"({_CELLS}(?::[ 0-9]*(?=:)|(?![^:\s\"'])))"
)
_CANDIDATE = re.compile("[1-9]{3}")


def read_hodoku(line: int, code: str) -> ParsedPuzzle:
    grid, _, deletions = code.partition(":")
    if (count := len(grid.replace("+", ""))) != 81:
        raise ReadError(Cause.CELL_COUNT, number=count)
    clues = Grid.from_line(re.sub(r"\+.", ".", grid))
    board = Grid.from_line(grid.replace("+", ""))
    parsed = parsed_position(line, clues, board)
    candidates, deleted = board.candidates(), deletions.split()
    for word in deleted:
        if not _CANDIDATE.fullmatch(word):
            raise ReadError(Cause.BAD_CANDIDATE, text=word)
        digit, row, column = map(int, word)
        candidates[cell_at(row, column)] &= ~bit(digit)
    return parsed._replace(candidates=tuple(candidates)) if deleted or parsed.board else parsed


def write_hodoku(parsed: ParsedPuzzle) -> str:
    board, candidates = parsed.current_board(), parsed.current_candidates()
    grid = "".join(
        f"+{digit}" if digit != clue else str(clue or ".")
        for clue, digit in zip(parsed.puzzle, board, strict=True)
    )
    fitting = board.candidates()
    deleted = sorted(
        f"{digit}{cell // 9 + 1}{cell % 9 + 1}"
        for cell in CELLS
        for digit in DIGITS_IN[fitting[cell] & ~candidates[cell]]
    )
    return f":0000:x:{grid}:{' '.join(deleted)}::"
