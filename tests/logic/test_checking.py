from itertools import accumulate

from sudoku_gui.logic.checking import (
    Mistake,
    PlayFault,
    before_first_mistake,
    check_board,
    check_cell,
)
from sudoku_gui.logic.position import Position
from tests.logic.games import SLIPS, SOLUTION, START, TWINS
from tests.reference import NO_SOLUTION, all_solutions

(A, WRONG_A), (B, WRONG_B), (C, _) = SLIPS[:3]


def history(*moves):
    """A digit of 0 erases."""

    def move(position, move):
        return position.write(*move) if move[1] else position.erase(move[0])

    return list(accumulate(moves, move, initial=START))


def test_only_the_wrong_digits_are_blamed():
    position = history((A, WRONG_A), (B, WRONG_B), (C, SOLUTION[C]))[-1]
    assert check_board(position) == Mistake(PlayFault.WRONG_DIGITS, (A, B))
    for cell in range(81):
        expected = Mistake(PlayFault.WRONG_DIGITS, (cell,)) if cell in (A, B) else None
        assert check_cell(position, cell) == expected


def test_any_completion_counts():
    for completion in all_solutions(TWINS.puzzle):
        position = TWINS
        for cell in TWINS.board.empty_cells():
            position = position.write(cell, completion[cell])
            assert check_board(position) is check_cell(position, cell) is None
        assert position.is_solved()


def test_digits_from_different_completions_are_not_called_wrong():
    one, other = all_solutions(TWINS.puzzle)
    first, *_, last = TWINS.board.empty_cells()
    position = TWINS.write(first, one[first]).write(last, other[last])
    expected = Mistake(PlayFault.INCOMPATIBLE_DIGITS, (first, last))
    assert check_board(position) == check_cell(position, first) == expected


def test_no_cell_is_blamed_for_impossible_clues():
    start = Position.start(NO_SOLUTION)
    position = start.write(2, 5)
    assert check_board(position) == check_cell(position, 2) == Mistake(PlayFault.NO_SOLUTION)
    assert before_first_mistake([position, start]) is None


def moves_kept(*moves):
    positions = history(*moves)
    then = before_first_mistake(reversed(positions))
    return then and max(count for count, each in enumerate(positions) if each == then)


def test_first_mistake():
    assert moves_kept((C, SOLUTION[C]), (A, WRONG_A), (B, WRONG_B)) == 1


def test_a_slip_that_was_put_right_is_not_the_first_mistake():
    assert moves_kept((A, WRONG_A), (A, 0)) is None
    assert moves_kept((A, WRONG_A), (A, 0), (C, SOLUTION[C]), (B, WRONG_B)) == 3


def test_rewinding_reaches_a_sound_board_when_mistakes_overlap():
    assert moves_kept((A, WRONG_A), (B, WRONG_B), (A, 0)) == 0


def test_a_history_may_begin_with_its_mistake():
    assert before_first_mistake([START.write(A, WRONG_A)]) is None


def test_rewinding_keeps_a_clue_that_was_corrected_since():
    *earlier, wrong = history((C, SOLUTION[C]), (A, WRONG_A))
    clues = START.puzzle.with_digit(B, SOLUTION[B])
    then = before_first_mistake([wrong.with_clues(clues), wrong, *reversed(earlier)])
    assert (then.puzzle, then.player_cells()) == (clues, [C])
