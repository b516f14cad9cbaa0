"""What Check and hints make of guesses."""

from random import Random

import pytest

from sudoku_gui.logic.cell_questions import why_wrong
from sudoku_gui.logic.checking import Mistake, PlayFault, check_board, check_cell
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.guesses import rule_out, try_guess, write_own
from sudoku_gui.logic.hints import apply_hint, hint, hint_to_digit, walkthrough
from sudoku_gui.logic.record import from_record, to_record
from sudoku_gui.puzzle.geometry import DIGITS_IN
from sudoku_gui.puzzle.verdict import solutions
from tests.logic.games import SLIPS, SOLUTION, START, TWINS


def guessed(position, cell, digit):
    return write_own(try_guess(position), cell, digit)


@pytest.mark.parametrize("seed", range(8))
def test_hints_lead_to_the_solution_whatever_was_guessed_and_ruled_out(seed):
    rng, position = Random(seed), START.fill_marks() if seed % 2 else START
    for _guess in range(8):
        cell = rng.choice(position.board.empty_cells())
        position = guessed(position, cell, rng.choice(DIGITS_IN[START.candidates()[cell]]))
        position = rule_out(position) if rng.random() < 0.6 else position
    for _hint in range(200):
        if isinstance(given := hint(position), Deduction):
            assert all(SOLUTION[cell] != digit for cell, digit in given.eliminate)
            assert not given.place or SOLUTION[given.place.cell] == given.place.digit
        position = apply_hint(position, given) if given else position
        assert from_record(to_record(position), START.puzzle) == position
    assert position.board == SOLUTION


def test_only_the_guess_that_spoiled_the_board_is_blamed():
    (cell, _digit), first, second = SLIPS[:3]
    position = guessed(guessed(guessed(START, cell, SOLUTION[cell]), *first), *second)
    assert check_board(position) == Mistake(PlayFault.WRONG_GUESS, (first[0],))
    assert check_cell(position, first[0]) == check_board(position)
    assert check_cell(position, second[0]) == Mistake(PlayFault.WRONG_DIGITS, (second[0],))


def test_a_wrong_guess_is_refuted_from_its_mark_if_there_are_several_solutions():
    one, other = solutions(TWINS.board)
    cell, follower, earlier, _last = (c for c in range(81) if one[c] != other[c])
    marked = TWINS.write(earlier, one[earlier])
    position = guessed(marked, cell, other[cell]).write(follower, other[follower])
    assert check_board(position) == Mistake(PlayFault.WRONG_GUESS, (cell,))
    reason = why_wrong(position, cell)
    assert (reason.board, reason.candidate) == (marked.board, (cell, other[cell]))
    assert reason.links or reason.clashes


def test_a_hint_before_the_digit_of_a_guess_is_no_part_of_it():
    given = hint_to_digit(START)
    assert apply_hint(try_guess(START), given) == try_guess(START.write(*given.place))


def test_a_guess_is_not_blamed_for_a_slip_before_or_after_it():
    slip, (cell, _digit) = SLIPS[:2]
    right = cell, SOLUTION[cell]
    for position in (guessed(START.write(*slip), *right), guessed(START, *right).write(*slip)):
        assert check_board(position) == Mistake(PlayFault.WRONG_DIGITS, (slip[0],))


def test_no_reasoning_starts_from_a_digit_that_was_wrongly_ruled_out():
    cell = TWINS.board.empty_cells()[0]
    position = rule_out(guessed(TWINS, cell, DIGITS_IN[TWINS.candidates()[cell]][0]))
    assert hint(position) == Mistake(PlayFault.WRONGLY_RULED_OUT, (cell,))
    assert walkthrough(position) == []
