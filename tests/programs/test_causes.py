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


IN_TURN = {
    "if fits(board, row, col, digit):": "if not (in_row(row, col, digit) "
    "or in_col(row, col, digit) or in_box(row, col, digit)):",
    "def solve(": "def in_row(r, c, d): return d in board[r]\n"
    "def in_col(r, c, d): return d in [row[c] for row in board]\n"
    "def in_box(r, c, d): return BOX\n"
    "def solve(",
}


@pytest.mark.parametrize(("box", "fault"), [("False", "clash"), ("d == 4", "skip")])
def test_of_several_checks_the_one_at_fault_is_blamed(box, fault, tmp_path):
    sound = "d in [board[r - r % 3 + k // 3][c - c % 3 + k % 3] for k in range(9)]"
    body = box if fault == "clash" else f"{box} or {sound}"
    recording = review(tmp_path, changed(IN_TURN | {"BOX": body}))
    assert (recording.review.fault, recording.cause.function) == (fault, "in_box")


def test_a_check_that_is_not_heeded_is_not_blamed(tmp_path):
    unheeded = {"if fits(board, row, col, digit):": "if fits(board, row, col, digit) or True:"}
    recording = review(tmp_path, changed(unheeded))
    assert (recording.review.fault, recording.cause) == ("clash", None)


def test_a_list_of_candidates_that_lacks_the_digit(tmp_path):
    listing = {
        "in range(1, 10):": "in options(row, col):",
        "if fits(board, row, col, digit):": "if True:",
        "def solve(": "def options(r, c): return [d for d in range(1, 9) if fits(board, r, c, d)]"
        "\ndef solve(",
    }
    cause = review(tmp_path, changed(listing)).cause
    assert (cause.function, cause.digit) == ("options", 9)


def test_the_loop_that_is_blamed_is_around_the_write(tmp_path):
    inline = {
        "        if fits(board, row, col, digit):": "        for peer in range(21):\n"
        "            taken = {*board[row], *(line[col] for line in board)}\n"
        "        top, left = row - row % 3, col - col % 3\n"
        "        if digit not in taken.union(*(line[left:][:3] for line in board[top:][:3])):"
    }
    cause = review(tmp_path, changed(NO_NINE | inline)).cause
    assert cause.line == line_with("for digit in")
