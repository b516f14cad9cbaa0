import json

import pytest

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family, example
from sudoku_gui.puzzle.geometry import cell_name
from tests.logic.games import POINTING, SLIPS, SOLUTION, START, TWINS
from tests.reference import NO_SOLUTION, ONE_CLUE_SHORT


def hodoku(position, removed=()):
    """A position as a line of HoDoKu's, without the candidates `removed`."""
    pairs = zip(str(position.puzzle), str(position.board), strict=True)
    cells = "".join(digit if digit == clue else f"+{digit}" for clue, digit in pairs)
    deleted = " ".join(f"{digit}{cell // 9 + 1}{cell % 9 + 1}" for cell, digit in removed)
    return f":0000:x:{cells}:{deleted}::"


def hint(cli, text, *words, status=0):
    run = cli("hint", "-", *words, stdin=f"{text}\n")
    assert run.status == status
    return json.loads(run.out)


def test_the_simplest_step_is_shaped_as_in_explain(cli):
    report = hint(cli, POINTING.puzzle)
    explained = json.loads(cli("explain", POINTING.puzzle).out)
    assert report == {"verdict": "unique", "mistake": None, "steps": explained["steps"][:1]}


def test_it_starts_from_the_given_candidates(cli):
    assert hint(cli, hodoku(POINTING))["steps"][0]["eliminate"] == ["r2c6=2"]
    steps = hint(cli, hodoku(POINTING, [(14, 2)]), "--all")["steps"]
    assert steps
    assert not any("r2c6=2" in step["eliminate"] for step in steps)


def test_all_gives_every_technique_that_applies_with_the_simplest_first(cli):
    puzzle = example(Family.CHAINS).puzzle
    steps = hint(cli, puzzle, "--all")["steps"]
    assert steps[:1] == hint(cli, puzzle)["steps"]
    techniques = {step["technique"] for step in steps}
    assert {"chain", "als-xz", "forcing-chain", "forcing-net"} <= techniques <= set(Technique)
    assert len({(step["technique"], *step["eliminate"]) for step in steps}) == len(steps)


def test_a_wrong_digit_or_a_missing_candidate_is_a_mistake(cli):
    cell, digit = SLIPS[0]
    for line in hodoku(START.write(cell, digit)), hodoku(START, [(cell, SOLUTION[cell])]):
        report = hint(cli, line, status=1)
        assert (report["mistake"]["cells"], report["steps"]) == ([cell_name(cell)], [])


def test_no_solution(cli):
    report = hint(cli, NO_SOLUTION, "--all", status=1)
    assert (report["verdict"], report["steps"]) == ("none", [])
    assert "no solution" in report["mistake"]["text"]


@pytest.mark.parametrize("puzzle", [SOLUTION, TWINS.puzzle, "." * 81])
def test_there_may_be_no_step_and_no_mistake(cli, puzzle):
    report = hint(cli, puzzle, "--all")
    assert (report["mistake"], report["steps"]) == (None, [])


def test_with_several_solutions_uniqueness_is_not_assumed(cli):
    report = hint(cli, ONE_CLUE_SHORT, "--all")
    assert report["verdict"] == "multiple"
    assert report["steps"]
    assert not any("unique-" in step["technique"] for step in report["steps"])


def test_candidates_may_choose_among_solutions_but_not_leave_out_all(cli):
    first, second = TWINS.board.empty_cells()[:2]
    assert hint(cli, hodoku(TWINS, [(first, 1)]))["steps"][0]["place"]
    assert hint(cli, hodoku(TWINS, [(first, 1), (second, 1)]), status=1)["mistake"]["cells"]


def test_to_digit_gives_the_eliminations_and_then_the_digit(cli):
    steps = hint(cli, POINTING.puzzle, "--to-digit")["steps"]
    assert [(step["eliminate"], len(step["place"])) for step in steps] == [(["r1c7=1"], 0), ([], 1)]
    assert len(hint(cli, hodoku(POINTING, [(6, 1)]), "--to-digit")["steps"]) == 1


@pytest.mark.parametrize("puzzle", [SOLUTION, TWINS.puzzle])
def test_to_digit_gives_no_step_where_none_leads_to_a_digit(cli, puzzle):
    assert hint(cli, puzzle, "--to-digit")["steps"] == []


def test_to_digit_does_not_go_with_all(cli):
    run = cli("hint", POINTING.puzzle, "--all", "--to-digit")
    assert (run.status, "--all" in run.err) == (2, True)
