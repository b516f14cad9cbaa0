"""SudokuWiki's links: `S9B`, then a number of two base-36 characters for each cell.

1 to 9 is a clue, 10 to 18 is the player's digit plus 9, and more is 18 plus a mask of candidates.
"""

import string

from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.formats.positions.building import parsed_position
from sudoku_gui.puzzle.geometry import ALL_DIGITS
from sudoku_gui.puzzle.grid import Grid

_BASE_36 = string.digits + string.ascii_lowercase
_PLACED, _MARKED = 9, 18


def read_sudokuwiki(line: int, code: str) -> ParsedPuzzle:
    values = [int(code[at : at + 2], 36) for at in range(0, len(code), 2)]
    if len(code) != 162 or max(values) > _MARKED + ALL_DIGITS:
        raise ValueError(code)
    clues = Grid(value if value <= _PLACED else 0 for value in values)
    digits = Grid(value - _PLACED if _PLACED < value <= _MARKED else 0 for value in values)
    return parsed_position(line, clues, digits, [max(value - _MARKED, 0) for value in values])


def write_link(parsed: ParsedPuzzle) -> str:
    cells = zip(parsed.puzzle, parsed.current_board(), parsed.current_candidates(), strict=True)
    values = [
        clue or (digit and _PLACED + digit) or (mask and _MARKED + mask)
        for clue, digit, mask in cells
    ]
    code = "".join(_BASE_36[value // 36] + _BASE_36[value % 36] for value in values)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd=S9B{code}"
