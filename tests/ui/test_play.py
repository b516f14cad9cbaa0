from random import Random

import pytest

from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.ui.kit.theme import Tone
from tests.reference import NO_SOLUTION, ONE_CLUE_SHORT, SHORT, UNIQUE
from tests.ui.driver import wait_until

(ANSWER,) = solutions(UNIQUE)


def play(user, puzzle):
    user.paste(puzzle)
    user.press("Alt+4")


def write(user, cell, digit):
    user.click_cell(cell)
    user.type(str(digit))


def ask(user, presses=1):
    user.press(*["H"] * presses)
    user.settle()
    return user.modes.play.hint_card.text.text()


def test_clues_are_locked_and_the_players_digits_undo(user):
    play(user, UNIQUE)
    write(user, 0, 5)
    write(user, 1, 6)
    assert (user.scene.board, user.puzzle) == (UNIQUE.with_digit(1, 6), UNIQUE)
    user.press("Ctrl+Z")
    assert user.scene.board == UNIQUE
    user.press("Ctrl+Y")
    assert user.scene.board[1] == 6


def test_pencil_marks_by_key_by_pad_and_automatic(user):
    play(user, UNIQUE)
    user.press("Right", "Ctrl+3")
    user.click_button("Pencil")
    user.click_button("6")
    user.click_cell(1)
    assert user.scene.pencil[1] == bit(3) | bit(6)
    user.press("A")
    assert user.scene.pencil[1] == bit(3) | bit(6)
    assert list(user.scene.pencil[2:]) == UNIQUE.candidates()[2:]
    user.press("A")
    assert not any(user.scene.pencil[2:])


def test_checks_name_the_cell_but_no_digit(user):
    play(user, UNIQUE)
    write(user, 1, 3)
    user.click_button("Check Cell")
    user.settle()
    assert user.banner == "The digit in row 1, column 2 is wrong."
    write(user, 1, ANSWER[1])
    user.click_button("Check Board")
    user.settle()
    assert user.banner == "No mistakes so far."


def test_a_digit_of_any_solution_is_no_mistake(user):
    play(user, ONE_CLUE_SHORT)
    for digit in {solution[80] for solution in solutions(ONE_CLUE_SHORT, 11)}:
        write(user, 80, digit)
        user.press("Shift+C")
        user.settle()
        assert user.banner == "No mistakes so far."


def test_rewinding_to_the_first_mistake_works_after_a_relaunch(user):
    play(user, UNIQUE)
    for cell, digit in ((79, ANSWER[79]), (1, 3), (40, ANSWER[40])):
        write(user, cell, digit)
    user.relaunch()
    user.press("R")
    user.settle()
    assert user.scene.board == UNIQUE.with_digit(79, ANSWER[79])


def test_a_hint_comes_in_three_stages_and_then_applies(user):
    play(user, UNIQUE)
    where = ask(user)
    assert where.startswith("Look at")
    assert "Hidden single" in ask(user)
    assert user.scene.board == UNIQUE
    ask(user)
    user.click_button("Apply")
    (cell,) = set(user.scene.board.filled_cells()) - set(UNIQUE.filled_cells())
    assert user.scene.board[cell] == ANSWER[cell]


def test_a_mistake_is_pointed_out_first(user):
    play(user, UNIQUE)
    write(user, 1, 3)
    assert ask(user) == "The digit in row 1, column 2 is wrong."


@pytest.mark.parametrize("family", list(Family)[1:])
def test_each_family_is_drawn_and_its_eliminations_stay_visible(user, family):
    play(user, example(family).puzzle)
    ask(user, 3)
    struck = [spot for spot, tone in user.scene.spots.items() if tone is Tone.BAD]
    assert set(struck) == set(user.modes.play.hint_card.hint.eliminate)
    ask(user)
    for cell, digit in struck:
        assert user.scene.pencil[cell]
        assert not user.scene.pencil[cell] & bit(digit)


def test_hints_alone_finish_a_hard_puzzle(user):
    puzzle = generate(Grade.HARD, Random(1))
    play(user, puzzle)
    for _hint in range(200):
        if not user.modes.play.solved_card.isVisible():
            ask(user, 4)
    assert [user.scene.board] == solutions(puzzle)
    assert "You took" in user.modes.play.solved_card.text.text()


def test_when_the_techniques_run_out_a_cell_is_offered(user):
    user.click_button("Hard for people")
    user.press("Alt+4")
    assert "Reveal" in ask(user)
    user.click_button("Reveal")
    assert user.scene.board.count(0) == user.puzzle.count(0) - 1


def test_the_logical_solution_pages_both_ways_and_leaves_the_game_alone(user):
    play(user, SHORT)
    user.press("S")
    user.settle()
    first = user.scene
    user.press("PgDown")
    assert user.scene != first
    user.press("PgUp")
    assert user.scene == first
    user.press("End")
    assert [user.scene.board] == solutions(SHORT)
    user.press("Esc")
    assert user.scene.board == SHORT


def test_progress_survives_other_modes_a_mended_clue_and_a_replacement(user):
    play(user, ONE_CLUE_SHORT)
    write(user, 1, 6)
    user.press("F5", "Alt+3", "Alt+1")
    write(user, 80, 9)
    user.press("Alt+4")
    assert user.scene.board == UNIQUE.with_digit(1, 6)
    user.paste(SHORT)
    assert user.scene.board == SHORT
    user.press("Ctrl+Z")
    assert user.scene.board == UNIQUE.with_digit(1, 6)


def test_undo_and_redo_never_change_the_clues(user):
    user.type("98")
    user.press("Ctrl+Z", "Alt+4", "Ctrl+Y", "Ctrl+Z")
    assert user.puzzle == UNIQUE.with_digit(0, 9)


def test_the_logical_solution_of_an_unsolvable_puzzle_says_why_there_is_none(user):
    play(user, NO_SOLUTION)
    user.press("S")
    user.settle()
    assert "no solution" in user.modes.play.walkthrough_card.text.text()


def test_the_timer_runs_and_hides(user):
    play(user, UNIQUE)
    timer = user.modes.play.keypad.timer
    wait_until(lambda: timer.text != "0:00")
    user.press("T")
    assert timer.text == ""


def test_a_new_puzzle_has_the_chosen_grade(user):
    user.modes.play.new_puzzles.grades[Grade.MEDIUM].trigger()
    user.settle()
    assert user.mode == "play"
    assert "one solution. Medium." in user.verdict()


def test_making_a_puzzle_can_be_cancelled(user, monkeypatch):
    monkeypatch.setattr("sudoku_gui.logic.generator._has_grade", lambda puzzle, grade: False)
    user.modes.play.new_puzzles.grades[Grade.EASY].trigger()
    user.click_button("Cancel")
    user.settle()
    assert (user.mode, user.puzzle) == ("enter", UNIQUE)
