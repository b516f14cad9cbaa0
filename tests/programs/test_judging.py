"""Right programs that do odd things are not accused."""

import pytest

from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.programs.reviewing import review_program

RIGHT = EXAMPLES["right"].read_text()
START = RIGHT[RIGHT.rindex("if solve(board):") :]
EVERY_CELL = "for r in range(9):\n for c in range(9):\n  "
# For each: the changes to the right example, and whether its search can be watched.
ODD = {
    "pauses": ({"= digit\n": "= digit; input('next')\n"}, True),
    "checks a level late": (
        {
            "def solve(board):": "def solve(board, last=None):",
            "    if cell is None:\n        return True": "    if cell is None:\n"
            "        return alone(last)",
            "if fits(board, row, col, digit):": "if True:",
            "if solve(board):\n                return": "if alone(last) and solve(board, cell):\n"
            "                return",
            "def first_empty(": "def alone(cell):\n"
            "    if not cell: return True\n"
            "    r, c = cell\n"
            "    box = [board[r - r % 3 + k // 3][c - c % 3 + k % 3] for k in range(9)]\n"
            "    return (board[r] + [row[c] for row in board] + box).count(board[r][c]) == 3\n"
            "def first_empty(",
        },
        True,
    ),
    "lifts its clues and puts them back": (
        {
            "    row, col = cell\n": "    row, col = cell\n    kept = board[8][0], board[8][2]\n"
            "    for value in (0, 0), kept:\n"
            "        for at, digit in zip((0, 2), value): put(8, at, digit)\n",
            "board[row][col] = digit": "put(row, col, digit)",
            "def first_empty(": "def put(r, c, d): board[r][c] = d\ndef first_empty(",
        },
        True,
    ),
    "has no solution": ({"[0, 0, 6, 3": "[2, 0, 6, 3"}, True),
    "keeps a copy": (
        {
            "    if cell is None:\n        return True": "    if cell is None:\n"
            "        copy = str(board)\n        return copy",
            "if solve(board):\n                return True": "found = solve(board) or found",
            "    row, col = cell": "    (row, col), found = cell, None",
            "= 0\n    return False": "= 0\n    return found",
            START: "print(solve(board))",
        },
        True,
    ),
    "marks its clues": (
        {
            START: f"{EVERY_CELL}board[r][c] *= -1\nsolve(board)\nprint(board)",
            "board[row][i] ==": "abs(board[row][i]) ==",
            "board[i][col] ==": "abs(board[i][col]) ==",
            "board[r][c] ==": "abs(board[r][c]) ==",
        },
        True,
    ),
    "makes its puzzle": (
        {
            START: "board = [[0] * 9 for _ in range(9)]\nsolve(board)\n"
            f"{EVERY_CELL}board[r][c] *= (r + c) % 2\nsolve(board)"
        },
        True,
    ),
    "counts from 0": (
        {
            START: "solve([[digit - 1 for digit in row] for row in board])",
            "== 0": "< 0",
            "range(1, 10)": "range(9)",
            "] = 0": "] = -1",
        },
        False,
    ),
    "fills its tables from input": (
        {
            "    for i in range(9):": "    if digit in seen[row]:\n        return False\n"
            "    for i in range(9):",
            "board[row][i] == digit or ": "",
            "= digit\n": "= digit; seen[row].add(digit)\n",
            "] = 0\n": "] = 0; seen[row].remove(digit)\n",
            START: "seen = [set() for _ in range(9)]\n"
            f"{EVERY_CELL}board[r][c] = int(input()); seen[r].add(board[r][c])\nsolve(board)",
        },
        True,
    ),
}


@pytest.mark.parametrize("name", ODD)
def test_no_accusation(name, tmp_path):
    changes, is_watched = ODD[name]
    source = RIGHT
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    (tmp_path / "odd.py").write_text(source)
    recording = review_program(tmp_path / "odd.py")
    assert (recording.review.fault, recording.steps > 0) == (None, is_watched)
