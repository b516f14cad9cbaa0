import pytest

from sudoku_gui.logic.checking import Fault, Mistake
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.families import TECHNIQUES_OF, Family, example
from sudoku_gui.logic.hints import Reveal, apply_hint, hint, walkthrough
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.puzzle.grid import EMPTY
from tests.logic.games import EXTREME, POINTING, SLIPS, SOLUTION, START, TWINS
from tests.reference import CLASHING, NO_SOLUTION, ONE_CLUE_SHORT, all_solutions


def play_out(position):
    given = []
    while (next_hint := hint(position)) is not None:
        given.append(next_hint)
        position = apply_hint(position, next_hint)
        assert len(given) < 400
    assert position.is_solved()
    return given


@pytest.mark.parametrize("family", Family)
def test_an_example_shows_its_family(family):
    found = hint(example(family))
    assert found.technique in TECHNIQUES_OF[family]
    assert not found.ruled_out_earlier


def test_each_technique_has_one_family():
    assert sorted(t for family in Family for t in TECHNIQUES_OF[family]) == sorted(Technique)


@pytest.mark.parametrize("pencil", [False, True])
@pytest.mark.parametrize("family", Family)
def test_hints_finish_a_puzzle_as_the_walkthrough_does(family, pencil):
    position = example(family).fill_marks() if pencil else example(family)
    pages = walkthrough(position)
    assert play_out(position) == [deduction for _, deduction in pages]
    assert all(hint(before) == deduction for before, deduction in pages)


def test_a_mistake_comes_first_and_applying_it_erases_the_digit():
    cell, digit = SLIPS[0]
    position = START.write(cell, digit)
    assert hint(position) == Mistake(Fault.WRONG_DIGITS, (cell,))
    assert walkthrough(position) == []
    assert apply_hint(position, hint(position)) == START


def test_a_full_board_can_still_be_wrong():
    cell, digit = SLIPS[0]
    position = Position(START.puzzle, SOLUTION.with_digit(cell, digit))
    assert not position.is_solved()
    assert hint(position) == Mistake(Fault.WRONG_DIGITS, (cell,))


@pytest.mark.parametrize("puzzle", [NO_SOLUTION, CLASHING])
def test_nothing_is_deduced_from_impossible_clues(puzzle):
    position = Position.start(puzzle)
    assert hint(position) == Mistake(Fault.NO_SOLUTION)
    assert walkthrough(position) == []


def test_marks_that_leave_out_the_right_digit_are_a_mistake():
    cell, _ = SLIPS[0]
    position = START.fill_marks().toggle_mark(cell, SOLUTION[cell])
    assert hint(position) == Mistake(Fault.MISSING_MARKS, (cell,))
    assert apply_hint(position, hint(position)) == START.fill_marks()


def test_a_few_jotted_marks_are_not_read_as_all_the_candidates():
    assert hint(START.toggle_mark(*SLIPS[0])) == hint(START)


def test_what_the_player_has_crossed_out_is_not_hinted_again():
    (candidate,) = hint(POINTING).eliminate
    following = hint(POINTING.fill_marks().toggle_mark(*candidate))
    assert following == hint(POINTING.apply(hint(POINTING))) != hint(POINTING)


def test_marks_for_digits_that_do_not_fit_are_ignored():
    position = POINTING
    for cell in position.board.empty_cells():
        position = position.with_marks(cell, 511)
    assert hint(position) == hint(POINTING)


def test_when_the_techniques_run_out_a_cell_is_offered():
    solution = next(all_solutions(EXTREME.puzzle))
    reveals = [given for given in play_out(EXTREME) if isinstance(given, Reveal)]
    assert reveals
    assert all(r == Reveal(r.cell, solution[r.cell], several_completions=False) for r in reveals)


@pytest.mark.parametrize("puzzle", [TWINS.puzzle, ONE_CLUE_SHORT, EMPTY])
def test_uniqueness_is_not_assumed_of_a_puzzle_with_several_solutions(puzzle):
    given = play_out(Position.start(puzzle))
    assert any(isinstance(each, Reveal) and each.several_completions for each in given)
    used = {each.technique for each in given if isinstance(each, Deduction)}
    assert not used & set(TECHNIQUES_OF[Family.UNIQUENESS])


def test_the_same_board_gets_no_uniqueness_hint_if_its_clues_allow_more():
    board = example(Family.UNIQUENESS).board
    assert hint(Position(EMPTY, board)).technique not in TECHNIQUES_OF[Family.UNIQUENESS]


def test_marks_for_either_completion_are_no_mistake():
    for completion in all_solutions(TWINS.puzzle):
        position = TWINS
        for cell in TWINS.board.empty_cells():
            position = position.with_marks(cell, bit(completion[cell]))
        assert isinstance(hint(position), Reveal)
