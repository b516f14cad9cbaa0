"""Repeating a Python program to see its calls, lines and variables."""

import numpy
import pytest

from sudoku_gui.formats.cancellation import never
from sudoku_gui.programs.python.child.tracing import brief
from sudoku_gui.programs.trace import Happening
from tests.programs.styles import PUZZLE
from tests.programs.variants import RIGHT, changed, line_with, review

PLACE = "board[row][col] = digit"


def test_the_moments_between_two_writes(tmp_path):
    rebinding = {"    top, left =": "    digit += 0; col, row = (col, row)\n    top, left ="}
    source = changed(rebinding | {"    return True\n\n\ndef": "    row = 99; return True\n\n\ndef"})
    recording = review(tmp_path, source, PUZZLE)
    write, *later = recording.tracer({2}, False, never)
    assert (write.writes, write.happening) == (2, Happening.WRITE)
    assert [str(call) for call in write.calls] == ["<module>()", "solve(board)", "solve(board)"]
    assert write.calls[-1].line == line_with(PLACE, source)
    assert {(moment.writes, moment.happening) for moment in later} == {(2, Happening.RETURN)}
    # The third blank is r2c1, where 1, 2 and 3 clash.
    answers = [(str(moment.calls[-1]), moment.value) for moment in later[1:]]
    assert later[0].value == "(1, 0)"
    assert answers == [(f"fits(board, 1, 0, {digit})", str(digit == 4)) for digit in (1, 2, 3, 4)]


def test_lines_and_variables(tmp_path):
    recording = review(tmp_path, RIGHT, PUZZLE)
    moments = recording.tracer({0, 1}, True, never)
    write = next(moment for moment in moments if moment.happening is Happening.WRITE)
    before, after = moments[moments.index(write) - 1], moments[moments.index(write) + 1]
    assert (before.writes, before.calls[-1].line) == (0, line_with(PLACE))
    assert (after.happening, after.calls[-1].line) == (Happening.LINE, line_with(PLACE) + 1)
    variables = {"board": "[9×9]", "cell": "(0, 3)", "row": "0", "col": "3", "digit": "2"}
    assert dict(write.calls[-1].variables) == variables
    inside = {moment.calls[-1].line for moment in moments if len(moment.calls) > 1}
    assert not any(RIGHT.split("\n")[line - 1].startswith("def ") for line in inside)


@pytest.mark.parametrize("name", ["helper.py", "tools/more.py", "colorsys.py"])
def test_code_that_the_review_did_not_run_is_not_run(name, tmp_path):
    (tmp_path / "tools").mkdir()
    for module in ("helper.py", "tools/more.py"):
        (tmp_path / module).write_text("size = 9")
    recording = review(tmp_path, f"import colorsys, helper, tools.more\n{RIGHT}", PUZZLE)
    assert recording.tracer({2}, False, never)
    # If this ran, the trace would succeed.
    (tmp_path / name).write_text("size = 8")
    assert recording.tracer({2}, False, never) is None


@pytest.mark.parametrize(
    ("digits", "repeats"),
    [
        ("random.seed() or random.sample(range(1, 10), 9)", True),
        ("numpy.random.default_rng().permutation(9) + 1", True),
        ("map(int, set('123456789'))", True),
        ("sorted(range(1, 10), key=lambda _digit: os.urandom(4))", False),
    ],
)
def test_a_run_repeats_unless_it_cannot(digits, repeats, tmp_path):
    imports = "import os, random" + ", numpy" * ("numpy" in digits)
    recording = review(tmp_path, f"{imports}\n{changed({'range(1, 10)': digits})}", PUZZLE)
    # A wrong digit is tried in some order or other, so two free runs all but never agree.
    moments = recording.tracer({recording.writes_at(recording.steps)}, False, never)
    assert (moments is not None) == repeats


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (numpy.int64(8), "8"),
        (numpy.zeros((9, 9)), "array(9×9)"),
        ({1: {2}, 3: set()}, "{1: {2}, 3: set()}"),
        (list(range(30)), "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, …]"),
        (10**5000, "…"),
        (object(), "<object>"),
    ],
    ids=range(6),
)
def test_a_value_in_brief(value, text):
    assert brief(value) == text
