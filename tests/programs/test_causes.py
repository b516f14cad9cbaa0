"""A fault's cause is the call or the loop that decided wrongly."""

import pytest

from sudoku_gui.messages.programs import review_text
from sudoku_gui.search.frame import Kind
from tests.programs.variants import NO_BOX, NO_NINE, NO_UNDO, WRONG_BOX, changed, line_with, review

NINES_REFUSED = {"if board[r][c] == digit:": "if board[r][c] == digit or digit == 9:"}
WRITE_FIRST = {
    "        if fits(board, row, col, digit):\n            board[row][col] = digit\n": (
        "        board[row][col] = digit\n        if alone((row, col)):\n"
    ),
    "            board[row][col] = 0\n": "        board[row][col] = 0\n",
    "def solve(": "def alone(cell):\n"
    "    r, c = cell\n"
    "    box = [board[r - r % 3 + k // 3][c - c % 3 + k % 3] for k in range(9)]\n"
    "    units = board[r] + [line[c] for line in board] + box\n"
    "    return board[r][c] != 9 and units.count(board[r][c]) == 3\n\n\ndef solve(",
}
IN_PARTS = {
    "def fits(board, row, col, digit):\n": "def fits(board, row, col, digit):\n"
    "    return not any([in_lines(row, col, digit), not box_is_free(row, col, digit), never()])\n"
    "def never(): return False\n"
    "def in_lines(row, col, digit):\n",
    "== digit:\n            return False\n    top": "== digit:\n            return True\n"
    "    return False\ndef box_is_free(row, col, digit):\n    top",
}


def test_a_check_that_refuses_the_right_digit(tmp_path):
    recording = review(tmp_path, changed(NINES_REFUSED))
    assert (
        review_text(recording)
        == "fits(board, 1, 8, 9) returned False at line 32, but 9 fits in r2c9."
    )


def test_a_check_that_lets_a_clash_through(tmp_path):
    recording = review(tmp_path, changed(NO_BOX))
    assert review_text(recording) == (
        "fits(board, 0, 1, 1) returned True at line 33, so the 1 stays in r1c2, "
        "but its box already has one in r2c1."
    )


def test_a_loop_that_never_comes_to_the_digit(tmp_path):
    cause = review(tmp_path, changed(NO_NINE)).cause
    assert (cause.function, cause.line) == ("solve", line_with("for digit in"))
    assert (cause.digit, cause.returned) == (9, None)


@pytest.mark.parametrize(
    ("style", "function"),
    [
        ({"def fits(board, row, col, digit)": "def fits(digit, col, row)",
          "fits(board, row, col, digit):": "fits(digit, col, row):"}, "fits"),
        (WRITE_FIRST, "alone"),
        (IN_PARTS, "box_is_free"),
    ],
)  # fmt: skip
def test_however_the_check_is_called(style, function, tmp_path):
    cause = review(tmp_path, changed(style | NINES_REFUSED)).cause
    assert (cause.function, cause.digit, cause.returned.value) == (function, 9, "False")


def test_a_check_that_says_fits_is_not_blamed_for_an_undo(tmp_path):
    assert review(tmp_path, changed(NO_UNDO)).cause is None


def test_a_clash_that_the_check_let_through_is_no_reject(tmp_path):
    recording = review(tmp_path, changed(WRONG_BOX))
    steps = [recording.step_at(step) for step in range(1, recording.steps + 1)]
    assert any(step.clash >= 0 for step in steps)
    assert not any(step.kind is Kind.REJECT for step in steps)
