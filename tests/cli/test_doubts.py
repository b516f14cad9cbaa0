"""A doubtful cell stays one through every command, or the command says that it does not."""

import json

import pytest

from sudoku_gui.formats.saved import Saved, dump_saved
from sudoku_gui.formats.writers import FORMATS, POSITION_FORMATS
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import entry_of_saved
from sudoku_gui.programs.examples import EXAMPLES
from tests.library.samples import add
from tests.reference import SHORT, UNIQUE

NAMES = ["r1c1", "r3c6"]
FIELDS = {"puzzle": str(SHORT), "board": str(SHORT), "candidates": None, "doubtful": NAMES}
SURE = FIELDS | {"puzzle": str(UNIQUE), "board": str(UNIQUE), "doubtful": []}
LINE = json.dumps(FIELDS)
SAVED = dump_saved(Saved(SHORT, doubtful=(0, 23)))
SPELLINGS = {
    "a line": LINE,
    "a saved file": SAVED,
    "indented": f"  {LINE}",
    "laid out by a tool": json.dumps(FIELDS, indent=2),
    "in an array": json.dumps([FIELDS]),
    "no board": json.dumps({"puzzle": str(SHORT), "doubtful": NAMES[::-1] * 2}),
    "a damaged board": json.dumps(FIELDS | {"board": "?"}),
    "after its own clues": f"{FORMATS['grid'].write(SHORT)}\n\n{LINE}",
}


def doubts_in(run):
    return [json.loads(line)["doubtful"] for line in run.out.splitlines()]


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_doubts_come_through_json(cli, text):
    run = cli("convert", "-", "--to", "json", stdin=text)
    assert (run.status, run.out) == (0, LINE + "\n")
    assert "r1c1, r3c6" in run.err
    assert "drops" not in run.err


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{json.dumps(SURE)}\n{LINE}\n", 2),
        (json.dumps([SURE, FIELDS], indent=1), 8),
        (json.dumps(SURE, indent=1) + "\n" + json.dumps(FIELDS, indent=1), 7),
    ],
    ids=["lines", "an array", "laid out"],
)
def test_each_puzzle_of_a_list_keeps_its_own(cli, text, line):
    run = cli("convert", "-", "--to", "json", stdin=text)
    assert doubts_in(run) == [[], NAMES]
    assert run.err == f"Line {line}: Check these cells against the picture: r1c1, r3c6.\n"


def test_damaged_doubts_cost_their_line_and_make_no_trusted_puzzle(cli):
    damaged = json.dumps(FIELDS | {"doubtful": ["r0c0"]})
    status, out, err = cli("convert", "-", stdin=f"{json.dumps(SURE)}\n{damaged}\n")
    assert (status, out) == (2, f"{UNIQUE}\n")
    assert err.startswith("Line 2: ")
    assert "“doubtful”" in err
    assert cli("convert", "-", stdin=damaged)[:2] == (2, "")


@pytest.mark.parametrize("text", [LINE, SAVED], ids=["json", "saved"])
@pytest.mark.parametrize(
    "words",
    [
        *([command] for command in ("solve", "trace", "check", "explain", "hint", "convert")),
        ["review", EXAMPLES["right"], "--puzzle"],
    ],
    ids=lambda words: words[0],
)
def test_every_command_mentions_them(cli, words, text):
    status, _out, err = cli(*words, "-", stdin=text)
    assert (status, "r1c1, r3c6" in err) == (0, True)


@pytest.mark.parametrize("form", [*FORMATS, *POSITION_FORMATS])
def test_a_form_holds_them_or_says_that_it_drops_them(cli, form):
    written = cli("convert", "-", "--to", form, stdin=LINE)
    held = doubts_in(cli("convert", "-", "--to", "json", stdin=written.out)) == [NAMES]
    assert ("drops the doubts" in written.err) != held
    assert cli("convert", "-", "--to", form, stdin=json.dumps(SURE)).err == ""


def test_the_library_prints_them_and_its_lines_read_back(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SUDOKU_LAB_HOME", str(tmp_path))
    # The same clues without doubts are another entry, and do not clear those of the first.
    for saved in Saved(SHORT, doubtful=(0, 23)), Saved(SHORT):
        add(Library(tmp_path), entry_of_saved(saved))
    listed = cli("library")
    assert listed.err == "Line 2: Check these cells against the picture: r1c1, r3c6.\n"
    assert doubts_in(cli("convert", "-", "--to", "json", stdin=listed.out)) == [[], NAMES]
