import csv
import json
from pathlib import Path

import pytest

from sudoku_gui.cli.main import main
from sudoku_gui.programs import limits
from sudoku_gui.programs.examples import EXAMPLES
from tests.programs.styles import PUZZLE
from tests.programs.variants import EASY, NO_BOX, changed


def test_a_fault_is_printed_with_its_place(capsys):
    assert main(["review", str(EXAMPLES["forgets_box"])]) == 1
    facts = json.loads(capsys.readouterr().out)
    assert facts.pop("text").endswith("its box already has one in r2c1.")
    assert facts.pop("puzzle").startswith("..639.7.81.....5..7..51.2.4")
    assert facts == {
        "fault": "clash",
        "verdict": "faulty",
        "cause": {"function": "fits", "line": 28},
        "tried": 1,
        "step": 2,
        "line": 38,
        "cell": "r1c2",
        "steps": 540,
        "outcome": "stopped",
        "call": None,
        "file": str(EXAMPLES["forgets_box"]),
    }


def test_a_right_program_on_another_puzzle(capsys):
    arguments = ["--puzzle", str(PUZZLE), "--call", "solve(board)"]
    assert main(["review", str(EXAMPLES["right"]), *arguments]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["fault"], facts["steps"], facts["outcome"]) == (None, 98, "solved")


@pytest.mark.parametrize("name", ["absent.py", "absent.txt"])
def test_nothing_to_watch_is_status_2(name, tmp_path, capsys):
    assert main(["review", str(tmp_path / name)]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert "could not be read" in printed.err


def test_a_limit_is_status_3(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.1)
    (tmp_path / "slow.py").write_text("sum(range(10**15))")
    assert main(["review", str(tmp_path / "slow.py")]) == 3
    facts = json.loads(capsys.readouterr().out)
    assert (facts["fault"], facts["verdict"]) == (None, "no verdict")


@pytest.fixture
def homework(tmp_path, monkeypatch):
    files = {
        "=1+1.py": changed({}),
        "李明/hand in.py": changed(NO_BOX),
        "notes.py": "print('=SUM(A1)')",
        "notes.txt": "",
        ".ipynb_checkpoints/old.py": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("homework")
def test_a_folder_as_a_table(capsysbinary):
    assert main(["review", ".", "--csv", "--puzzle", str(PUZZLE)]) == 2
    rows = list(csv.reader(capsysbinary.readouterr().out.decode("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows] == [
        ["file", "verdict", "fault"],
        ["'=1+1.py", "passed", ""],
        ["notes.py", "not watched", ""],
        [str(Path("李明/hand in.py")), "faulty", "clash"],
    ]
    assert (rows[1][3:5], rows[3][3].isdigit()) == (["", "69"], True)


@pytest.mark.usefixtures("homework")
def test_several_files_get_a_line_each_in_their_order(capsys):
    assert main(["review", "notes.txt", "=1+1.py", "./=1+1.py", "--puzzle", str(EASY)]) == 2
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(line["file"], line["verdict"]) for line in lines] == [
        ("notes.txt", "not watched"),
        ("=1+1.py", "passed"),
        ("./=1+1.py", "passed"),
    ]


def test_a_folder_with_no_program_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["review", str(tmp_path)])
    assert "holds no program" in capsys.readouterr().err
