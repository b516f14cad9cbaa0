"""A notebook is reviewed as the script that its code cells make."""

import json

import pytest

from sudoku_gui.messages.programs import review_text
from sudoku_gui.programs.recording import NoStepsCause
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.programs.source import source_of
from tests.programs.styles import PUZZLE
from tests.programs.variants import RIGHT, START

DEFINITIONS = RIGHT.replace(START, "")


def notebook(folder, *sources, output=""):
    cells = [{"cell_type": "markdown", "source": ["# My solver"]}] + [
        {"cell_type": "code", "source": source.splitlines(True), "outputs": [output]}
        for source in sources
    ]
    (folder / "mine.ipynb").write_text(json.dumps({"cells": cells, "nbformat": 4}))
    return folder / "mine.ipynb"


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        (
            "%matplotlib inline\n!pip install x\nlen?",
            "# %matplotlib inline\n# !pip install x\n# len?",
        ),
        ("%%time\ndone = %timeit -n 1 solve(b)", "# %%time\ndone = solve(b)"),
        ("if x:\n    !ls\nnames = !ls", 'if x:\n    pass  # !ls\nnames = ""  # !ls'),
        ("%%bash\nrm(x)", "# %%bash\n# rm(x)"),
        ("%time\nx = (7\n% 3)", "# %time\nx = (7\n% 3)"),
        ("5 3 0\n6 0 0", "# 5 3 0\n# 6 0 0"),
        ("def solve(:", "def solve(:"),
    ],
    ids=range(7),
)
def test_what_is_not_python_becomes_a_comment(cell, code, tmp_path):
    assert source_of(notebook(tmp_path, "a", cell)) == f"# %% [1]\na\n\n# %% [2]\n{code}\n"


def test_a_notebook_shows_its_results_and_may_hold_large_pictures(tmp_path):
    cells = DEFINITIONS, "%time solve(board)", "board[0];", "board", "left_over"
    recording = review_program(notebook(tmp_path, *cells, output="x" * 2**19), PUZZLE)
    assert recording.result == "passed"
    assert recording.run.output.startswith("True\n[[5, 7, 6, 2, 4, 8, 1, 3, 9],\n [")
    line = recording.run.source.split("\n")[recording.line_of(1) - 1]
    assert line.strip() == "board[row][col] = digit"


@pytest.mark.parametrize("wrong", ["bord", "print(board"])
def test_an_error_before_the_answer_is_a_crash(wrong, tmp_path):
    recording = review_program(notebook(tmp_path, DEFINITIONS, "solve(board)", wrong), PUZZLE)
    assert recording.review.fault == "crash"
    assert recording.run.source.split("\n")[recording.review.line - 1] == wrong
    assert f"    {wrong}\n" in recording.run.traceback


@pytest.mark.parametrize(
    "text",
    [
        '{"cells": [{"cell_',
        "[]",
        '{"cells": [{"cell_type": "code", "source": 3}]}',
        '{"cells": [], "metadata": {"kernelspec": {"language": "julia"}}}',
    ],
)
def test_a_damaged_notebook_is_named(text, tmp_path):
    (tmp_path / "mine.ipynb").write_text(text)
    recording = review_program(tmp_path / "mine.ipynb")
    assert recording.unwatched is NoStepsCause.BAD_NOTEBOOK
    assert "notebook is damaged" in review_text(recording)


def test_too_much_code_is_refused(tmp_path):
    assert review_program(notebook(tmp_path, "#" * 2**20)).unwatched is NoStepsCause.TOO_LARGE
