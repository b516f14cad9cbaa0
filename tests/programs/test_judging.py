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
