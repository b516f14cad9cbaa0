"""The right example, changed: with an easy puzzle, or with a bug."""

import re

from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.puzzle.grid import Grid

RIGHT = EXAMPLES["right"].read_text()
START = RIGHT[RIGHT.rindex("if solve(board):") :]
# Each blank is alone in its row and its column, so it needs neither a box nor an undo.
EASY = Grid.from_line(
    ".34678912672.95348198342.678.9761423426853791713924856961537284287419635345286179"
)
NO_UNDO = {"            board[row][col] = 0\n": ""}
NO_BOX = {"range(top, top + 3)": "range(0)"}
WRONG_BOX = {"row - row % 3, col - col % 3": "row // 3, col // 3"}
NO_NINE = {"range(1, 10)": "range(1, 9)"}


def changed(changes, puzzle=None):
    source = RIGHT
    if puzzle:
        rows = [list(puzzle[start : start + 9]) for start in range(0, 81, 9)]
        source = re.sub(r"(?s)board = \[.*?\n\]", f"board = {rows}", source, count=1)
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return source


def review(folder, source, *arguments, **options):
    (folder / "mine.py").write_text(source, encoding="utf-8")
    return review_program(folder / "mine.py", *arguments, **options)


def line_with(text, source=RIGHT):
    return source[: source.index(text)].count("\n") + 1
