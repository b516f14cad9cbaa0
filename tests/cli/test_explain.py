import json

import pytest

from sudoku_gui.cli.main import main
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.specimens import specimens
from tests.logic.games import BEYOND, EXTREME, SOLUTION, TWINS
from tests.logic.patterns import cell
from tests.reference import NO_SOLUTION, all_solutions


def explain(capsys, puzzle, status=0):
    assert main(["explain", str(puzzle)]) == status
    return json.loads(capsys.readouterr().out)


def test_the_steps_lead_to_the_solution(capsys):
    board = example(Family.CHAINS).puzzle
    solution = next(all_solutions(board))
    report = explain(capsys, board)
    assert (report["grade"], report["solved"]) == ("expert", True)
    assert report["steps"][0]["technique"] == "chain"
    assert report["steps"][0]["text"].endswith("Remove 1 from r9c7.")
    eliminated = [mark for step in report["steps"] for mark in step["eliminate"]]
    assert eliminated[0] == "r9c7=1"
    assert len(set(eliminated)) == len(eliminated)
    for mark in (mark for step in report["steps"] for mark in step["place"]):
        board = board.with_digit(cell(mark), int(mark[-1]))
    assert board == solution


def test_ratings_tell_extreme_puzzles_apart_and_an_unsolved_one_rates_highest(capsys):
    puzzles = EXTREME.puzzle, specimens(Technique.FORCING_NET)[0].board, BEYOND.puzzle
    reports = [explain(capsys, puzzle) for puzzle in puzzles]
    assert [report["grade"] for report in reports] == ["extreme"] * 3
    assert [report["solved"] for report in reports] == [True, True, False]
    first, second, third = (report["rating"] for report in reports)
    assert explain(capsys, example(Family.CHAINS).puzzle)["rating"] < first < second < third == 10


def test_several_solutions_are_not_guessed_between(capsys):
    report = explain(capsys, TWINS.puzzle)
    assert (report["verdict"], report["solved"], report["steps"]) == ("multiple", False, [])


def test_no_solution(capsys):
    report = explain(capsys, NO_SOLUTION, status=1)
    assert (report["verdict"], report["solved"], report["steps"]) == ("none", False, [])


@pytest.mark.parametrize(
    ("puzzle", "status"), [(TWINS.puzzle, 0), (NO_SOLUTION, 1), ("11" + "." * 79, 1), ("1" * 81, 1)]
)
def test_only_a_puzzle_with_one_solution_has_a_grade_or_a_rating(capsys, puzzle, status):
    report = explain(capsys, puzzle, status)
    assert (report["grade"], report["rating"], report["solved"]) == (None, None, False)


def test_a_full_grid(capsys):
    report = explain(capsys, SOLUTION)
    assert (report["solved"], report["steps"]) == (True, [])
