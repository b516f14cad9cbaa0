"""An easy puzzle hides no fault, and our puzzles accuse no right program."""

import pytest

from sudoku_gui.messages.programs import review_text
from sudoku_gui.programs import limits, trials
from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.programs.recording import ProgramResult
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.programs.trials import TRIAL_PUZZLES
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.strategies import strategy_named
from tests.programs.variants import EASY, NO_BOX, NO_NINE, NO_UNDO, START, changed, review


def counters(puzzle, name, all_solutions=False):
    search = strategy_named(name, all_solutions).start(puzzle)
    search.advance(50_000)
    assert search.finished
    return search.frame().counters


@pytest.mark.parametrize("puzzle", TRIAL_PUZZLES, ids=str)
def test_a_trial_is_short_in_any_usual_order(puzzle):
    assert len(solutions(puzzle)) == 1
    for name in ("classic", "columns/down/clashes", "fewest-candidates"):
        assert counters(puzzle, name, all_solutions=True).placed < 1500


def test_the_last_trials_need_a_wrong_guess():
    assert all(counters(puzzle, "propagation").undone for puzzle in TRIAL_PUZZLES[2:])


@pytest.mark.parametrize(
    ("bug", "faults"), [(NO_BOX, "clash"), (NO_UNDO, "undo skip"), (NO_NINE, "skip")]
)
def test_a_fault_that_its_own_puzzle_hides_is_shown_on_a_small_one(
    bug, faults, tmp_path, monkeypatch
):
    monkeypatch.setattr(trials, "_MOST_SHRINKING_SECONDS", limits.SECONDS)
    source = changed(bug, EASY)
    assert review(tmp_path, source, EASY).result is ProgramResult.RIGHT
    recording = review(tmp_path, source)
    assert recording.review.fault in faults.split()
    assert recording.tried == 2
    assert recording.puzzle.extends(TRIAL_PUZZLES[0])
    assert recording.puzzle.count(0) <= 12
    assert review_text(recording).startswith("The program passed on 1 puzzle, but it fails")


def test_a_given_puzzle_is_the_only_one():
    recording = review_program(EXAMPLES["right"], EASY)
    assert (recording.tried, recording.puzzle) == (1, EASY)
    assert review_text(recording).startswith("The program solves this puzzle in 4 steps.")


def test_a_program_that_counts_on_its_own_blanks_is_tried_on_no_other(tmp_path):
    by_list = {
        "def first_empty(board):\n": "def first_empty(board):\n"
        "    left = [(r, c) for r, c in [(0, 0), (1, 3), (2, 6), (3, 1)] if (r, c) not in done]\n"
        "    return left[0] if left else None\n",
        "= digit\n": "= digit; done.add((row, col))\n",
        "] = 0\n": "] = 0; done.remove((row, col))\n",
        START: f"done = set()\n{START}",
    }
    recording = review(tmp_path, changed(by_list, EASY))
    assert (recording.result, recording.tried, recording.puzzle) == (ProgramResult.RIGHT, 1, EASY)
    assert "could be tried only on its own puzzle" in review_text(recording)


@pytest.mark.parametrize(
    "start",
    [
        "solve(board)\nassert board[0][0] == 5",
        "solve(board)\nif board[0][0] != 5: raise ValueError",
        "board[0][0] = 5\nsolve(board)",
    ],
)
def test_a_program_may_check_its_own_answer_or_amend_its_puzzle(start, tmp_path):
    source = changed({START: start}, EASY)
    recording = review(tmp_path, source)
    assert (recording.result, recording.tried) == (ProgramResult.RIGHT, 5)


def test_a_limit_met_on_another_puzzle_leaves_no_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OUTPUT_MEGABYTES", 1)
    source = changed({"] = 0\n": "] = 0\n            while True: print('x' * 999)\n"}, EASY)
    recording = review(tmp_path, source)
    assert (recording.result, recording.tried) == (ProgramResult.UNDECIDED, 2)
    assert review_text(recording) == (
        "There is no verdict: the program solved 1 puzzle, but did not finish the next. "
        "It was stopped at the limit of 1 MB of output."
    )


def test_a_full_grid_accuses_nobody(tmp_path):
    recording = review(tmp_path, changed({}), solutions(EASY)[0])
    assert (recording.result, recording.steps) == (ProgramResult.RIGHT, 0)
    assert review_text(recording) == "The grid is already full, and the program leaves it so."


@pytest.mark.parametrize(
    ("start", "fault"),
    [
        ("if not board[0][0]: solve(board)", "stopped"),
        ("is_long = not board[8][8]; solve(board); is_long and len(0)", "crash"),
    ],
)
def test_no_failed_trial_is_passed_over(start, fault, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "_MOST_SHRINKING_RUNS", 0)
    assert review(tmp_path, changed({START: start}, EASY)).review.fault == fault


def test_a_program_may_test_itself_on_its_own_puzzle(tmp_path):
    source = changed({START: "assert fits(board, 0, 0, 5)\nsolve(board)\n"}, EASY)
    recording = review(tmp_path, source)
    assert (recording.result, recording.tried) == (ProgramResult.RIGHT, 1)
