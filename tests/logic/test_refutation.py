"""Reasons why a digit is wrong, held against a checker that knows only the rules of sudoku."""

from dataclasses import replace
from random import Random

import pytest

from sudoku_gui.logic import refutation
from sudoku_gui.logic.cell_questions import (
    FilledCell,
    PossibleDigit,
    digit_of_cell,
    what_fits,
    why_not,
    why_wrong,
)
from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Candidate
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.refutation import refute
from sudoku_gui.puzzle.verdict import solutions
from tests.logic.games import BEYOND, EXTREME, POINTING, SLIPS, SOLUTION, START, TWINS
from tests.reference import NO_SOLUTION, ONE_CLUE_SHORT, PEERS, UNITS, fitting, shuffled


def check(reason):
    """Write a reason's digits on its board, and fail unless each case comes to a dead end."""
    cell, digit = reason.candidate
    assert not reason.board[cell]
    if reason.clashes:
        assert all(peer in PEERS[cell] and reason.board[peer] == digit for peer in reason.clashes)
        return
    links = list(reason.links)
    check_case(reason.board, reason.candidate, links, ())
    assert not links


def check_case(board, supposed, links, case):
    first = links.pop(0)
    assert (first.supposed, first.inference.true, first.case) == (True, (supposed,), case)
    board = board.with_digit(*supposed)
    while True:
        link = links.pop(0)
        assert (link.supposed, link.case) == (False, case)
        false, true, unit, causes = link.inference
        assert set(true) == options(board, unit, *(false + true)[0])
        for (cell, digit), cause in zip(false, causes, strict=True):
            assert board[cause.cell] == cause.digit
            assert cause.cell == cell or (cause.digit == digit and cause.cell in PEERS[cell])
        if len(true) != 1:
            break
        board = board.with_digit(*true[0])
    for number, option in enumerate(true, 1):
        check_case(board, option, links, (*case, number))


def options(board, unit, cell, digit):
    """The digits that fit an empty cell, or the places of a digit that a unit lacks."""
    if unit is None:
        assert not board[cell]
        return {(cell, each) for each in fitting(board, cell)}
    assert all(board[each] != digit for each in UNITS[unit])
    return {(c, digit) for c in UNITS[unit] if not board[c] and digit in fitting(board, c)}


def wrong_candidates(board):
    (solution,) = solutions(board)
    cells = board.empty_cells()
    return [Candidate(c, d) for c in cells for d in fitting(board, c) if d != solution[c]]


@pytest.mark.parametrize("game", [START, POINTING, EXTREME], ids=["easy", "medium", "extreme"])
def test_every_reason_is_sound_and_ends_in_a_contradiction(game):
    rng = Random(31)
    board = shuffled(game.board, rng)
    wrong = wrong_candidates(board)
    for candidate in rng.sample(wrong, min(len(wrong), 60)):
        reason = refute(board, candidate)
        check(reason)
        written = {link.inference.true[0] for link in reason.links if len(link.inference.true) == 1}
        assert written <= {cause for link in reason.links for cause in link.inference.causes}


def test_where_singles_reach_no_contradiction_each_case_does():
    rng = Random(31)
    for _shuffle in range(3):
        board = shuffled(BEYOND.board, rng)
        for candidate in rng.sample(wrong_candidates(board), 3):
            reason = refute(board, candidate)
            check(reason)
            assert len(reason.ends()) > 1


def test_the_checker_misses_no_link_that_is_left_out():
    reason = refute(BEYOND.board, wrong_candidates(BEYOND.board)[0])
    for at in Random(31).sample(range(len(reason.links)), 15):
        with pytest.raises((AssertionError, IndexError)):
            check(replace(reason, links=reason.links[:at] + reason.links[at + 1 :]))


def test_a_dead_end_that_is_there_at_once_is_the_one_shown():
    for board in POINTING.board, START.board:
        for candidate in wrong_candidates(board):
            after = board.with_digit(*candidate)
            fits = {cell: fitting(after, cell) for cell in after.empty_cells()}
            digits = ({d for c in unit for d in fits.get(c, [after[c]])} for unit in UNITS)
            at_once = not all(fits.values()) or any(len(each) < 9 for each in digits)
            assert (len(refute(board, candidate).links) == 2) == at_once


def test_a_case_is_drawn_without_the_digits_of_the_others():
    reason = refute(BEYOND.board, wrong_candidates(BEYOND.board)[0])
    for end in reason.ends():
        links = [reason.links[at] for at in reason.leading_to(end)]
        assert [bool(link.inference.true) for link in links] == [True] * (len(links) - 1) + [False]
        assert sum(link.supposed for link in links) == len(links[-1].case) + 1


def test_a_reason_with_too_many_cases_or_a_cancel_has_no_links(monkeypatch):
    candidate = wrong_candidates(BEYOND.board)[0]
    assert refute(BEYOND.board, candidate, lambda: True).links == ()
    monkeypatch.setattr(refutation, "_MOST_SPLITS", 2)
    assert refute(BEYOND.board, candidate).links == ()


def test_a_reason_leans_on_no_other_wrong_digit():
    (first, one), (second, other) = SLIPS[:2]
    right = next(cell for cell in START.board.empty_cells() if cell not in (first, second))
    position = START.write(right, SOLUTION[right]).write(first, one)
    assert not why_wrong(position, first).leaves_out_mistakes
    reason = why_wrong(position.write(second, other), first)
    assert reason.board == START.board.with_digit(right, SOLUTION[right])
    assert reason.leaves_out_mistakes
    check(reason)
    assert why_wrong(position, right) is None


def test_digits_that_are_possible_only_apart_are_refuted_by_each_other():
    first, *_, last = TWINS.board.empty_cells()
    one, other = solutions(TWINS.board)
    position = TWINS.write(first, one[first]).write(last, other[last])
    for cell, kept in (first, last), (last, first):
        reason = why_wrong(position, cell)
        assert reason.board[kept]
        check(reason)


def test_no_digit_is_to_blame_for_clues_without_a_solution():
    position, cell = Position.start(NO_SOLUTION), NO_SOLUTION.empty_cells()[0]
    assert why_wrong(position.write(cell, 9), cell) == Mistake(PlayFault.NO_SOLUTION)


def test_what_fits_names_a_holder_of_each_other_digit():
    for cell in START.board.empty_cells():
        answer = what_fits(START, cell)
        assert list(answer.digits) == fitting(START.board, cell)
        assert set(answer.holders) <= set(PEERS[cell])
        held = [START.board[holder] for holder in answer.holders]
        assert sorted([*answer.digits, *held]) == list(range(1, 10))
    clue = START.board.filled_cells()[0]
    assert what_fits(START, clue) == digit_of_cell(START, clue) == FilledCell(clue)


@pytest.mark.parametrize("puzzle", [START.puzzle, ONE_CLUE_SHORT], ids=["unique", "several"])
def test_why_not_refutes_just_the_digits_that_no_solution_has(puzzle):
    position, completions = Position.start(puzzle), solutions(puzzle, 1000)
    for cell in puzzle.empty_cells()[::4]:
        possible = {each[cell] for each in completions}
        given = digit_of_cell(position, cell)
        assert (given.candidate.digit in possible, given.certain) == (True, len(possible) == 1)
        for digit in range(1, 10):
            answer = why_not(position, Candidate(cell, digit))
            if digit in possible:
                assert answer == PossibleDigit((cell, digit), len(possible) == 1)
            else:
                check(answer)


def test_a_mistake_comes_before_any_answer_about_an_empty_cell():
    (wrong, digit), (cell, _) = SLIPS[:2]
    position, mistake = START.write(wrong, digit), Mistake(PlayFault.WRONG_DIGITS, (wrong,))
    assert what_fits(position, cell) == digit_of_cell(position, cell) == mistake
    assert why_not(position, Candidate(cell, SOLUTION[cell])) == mistake
