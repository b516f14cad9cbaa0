"""A syntax error that comes from a slip of typing says so, and where."""

import json

import pytest

from sudoku_gui.messages.programs import review_text
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.programs.source import Language
from sudoku_gui.programs.typos import typo_in
from tests.programs.variants import review

BEFORE_INT = "expected ',' or ';' before 'int'"


@pytest.mark.parametrize(
    ("source", "error", "typo"),
    [
        ("int x = 1 // 行；\n\n/* a\nb */ int y;", BEFORE_INT, (1, "", ";")),
        ("int x;\nint y = 3；", "invalid suffix", (2, "；", ";")),
        ("puts(“hi”);", "stray", (1, "“", '"')),
        ('puts("你好，世界") x;', "expected ';' before 'x'", None),
        ("if (a)\nint x int y;", BEFORE_INT, None),
        ("} else\nputs(x;", "expected ')' before ';' token", None),
        ("int main()\n{ int x y;", "expected ';' before 'y'", None),
        ("int x = 1\nint y;", "something else", None),
    ],
)
def test_in_c(source, error, typo):
    line = source.count("\n") + 1
    run = Execution(Ending.CRASHED, "", source, Language.C, error=error, line=line, built=False)
    assert typo_in(run) == typo


def test_in_python(tmp_path):
    text = review_text(review(tmp_path, "x = 1\nprint(x，x)\n"))
    assert text.startswith("Line 2 has the full-width ， where , is needed.")


def test_a_line_of_a_notebook_is_placed_in_its_cell(tmp_path):
    cells = [{"cell_type": "code", "source": text} for text in ("x = 1\ny = 2", "z = 3\nx(")]
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}))
    text = review_text(review_program(tmp_path / "a.ipynb"))
    assert text.startswith("See line 2 of code cell 2, which is line 7 here.")
