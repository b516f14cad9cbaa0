"""Positions in other programs' forms, written independently of the reader."""

import base64
import json
import re
import string
import zlib

BASE_64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
# `reference.UNIQUE` titled "数独 5", as lz-string 1.5 itself compresses it.
F_PUZZLES = (
    "N4IgzglgXgpiBcBOANCALhNAbO8SAdTQG6cACAVhFQHMAnCAEwQG1HQA3AQywFdcBGKiKxgA7BGmo8AvsmDTZMuSA7dcpA"
    "UNHxxUhbvmyAushZLOPBABZ1IsRJhzFy8/ABM1zdvt7HZvu9s6+qYqCADM/lp2DkYmTrgAHBGeDt56wc4AbElRaXEI/CCU"
    "gjaRgZIx+ilBefAFRRoBXmy+CADs2YHpuFmFxR45lRVVXQg99SXJMiPwar0NpU0+Ia4dTdNWcxMD0caVUzXtm/2dNRvjx2"
    "s1Y32NVXdD+y3wZzcLwzUoR7epe83Lda9kg8/s5PudvtUntd5pNftNDuC3rknrNEUDdndkctwl8kb8lqDVuUDJIgA="
)


def digits(mask):
    return [digit for digit in range(1, 10) if mask >> (digit - 1) & 1]


def zeros(grid):
    return "".join(map(str, grid))


def packed(numbers):
    """Base 64 of (value, width) pairs, each with its lowest bit first."""
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in numbers) + "0" * 5
    return "".join(BASE_64[int(bits[at : at + 6], 2)] for at in range(0, len(bits) - 5, 6))


def lz_string(text):
    """A valid stream that spells out each character, and so compresses nothing."""
    numbers, phrases = [], 3
    for index, char in enumerate(text):
        numbers += [(0, phrases.bit_length()), (ord(char), 8)]
        phrases += 2 if index else 1
    return packed([*numbers, (2, phrases.bit_length())])


def lz_bomb(doublings):
    """`{"` and then ever longer runs of quotes."""
    runs = ((phrases, phrases.bit_length()) for phrases in range(6, 6 + doublings))
    return packed([(0, 2), (ord("{"), 8), (0, 3), (ord('"'), 8), *runs])


def f_puzzles(puzzle, board=None, marks=(0,) * 81, first_cell=(), **fields):
    cells = [
        {"value": digit, "given": bool(clue)} if digit else {"centerPencilMarks": digits(mask)}
        for clue, digit, mask in zip(puzzle, board or puzzle, marks, strict=True)
    ]
    cells[0].update(first_cell)
    fields = {"size": 9, "grid": [cells[at : at + 9] for at in range(0, 81, 9)]} | fields
    return f"https://www.f-puzzles.com/?load={lz_string(json.dumps(fields))}"


def coach(puzzle, board=None, marks=(0,) * 81, **fields):
    own = [0 if clue else digit for clue, digit in zip(puzzle, board or puzzle, strict=True)]
    state = {
        "gridSize": 9,
        "givenDigits": zeros(puzzle),
        "userDigits": zeros(own),
        "userCellCandidates": "-".join(str(mask * 2) for mask in marks),
    }
    code = base64.b32hexencode(zlib.compress(json.dumps(state | fields).encode()))
    return f"https://sudoku.coach/en/play/SCv7_32_{code.decode().lower().rstrip('=')}"


def exchange(puzzle):
    alphabet = string.digits + string.ascii_uppercase + string.ascii_lowercase
    runs = re.findall(".0{0,5}", zeros(puzzle))
    code = "".join(alphabet[int(run[0]) + 10 * (len(run) - 1)] for run in runs)
    return f"https://sudokuexchange.com/play/?d=2&s={code}"


def opensudoku(version, puzzle, board, marks):
    def fields(clue, digit, mask):
        listed = "".join(f"{each}," for each in digits(mask)) or "-"
        notes = {1: listed, 2: f"{mask}|", 3: mask, 4: f"0|{mask}", 5: f"{mask}|0|3"}[version]
        return f"{digit}|{notes}|{int(not clue)}|"

    data = f"version: {version}&#10;{''.join(map(fields, puzzle, board, marks))}"
    return f'<opensudoku version="2"><folder><game data="{data}"/></folder></opensudoku>'


def rows(cells, gap=""):
    return "".join(gap.join(cells[at : at + 9]) + "\n" for at in range(0, 81, 9))


def sadman(puzzle, board, marks):
    written = rows(["".join(map(str, digits(mask))) for mask in marks], ",")
    return f"[Puzzle]\n{rows(str(puzzle))}[State]\n{rows(str(board))}[PencilMarks]\n{written}"


def simple_sudoku(puzzle, board, marks):
    placed = [f"I{cell:02}{board[cell]}" for cell in range(81) if board[cell] != puzzle[cell]]
    gone = {cell: digits(fits & ~marks[cell]) for cell, fits in enumerate(board.candidates())}
    excluded = [f"E{cell:02}00{zeros(each)}" for cell, each in gone.items() if each]
    return "\n".join([rows(str(puzzle)), *placed, *excluded])


def marks_grid(board, marks):
    return rows(
        [str(digit or zeros(digits(m))) for digit, m in zip(board, marks, strict=True)], " "
    )


def simple_sudoku_clipboard(puzzle, board, marks):
    return "\n".join([rows(str(puzzle)), rows(str(board)), marks_grid(board, marks)])


def candidate_string(board, marks, blank="."):
    return "".join(
        str(each) if each in ([digit] if digit else digits(mask)) else blank
        for digit, mask in zip(board, marks, strict=True)
        for each in range(1, 10)
    )
