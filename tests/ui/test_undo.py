"""Undo and Redo, within an entry and between entries, with and without a restart."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sudoku_gui.logic.position import Position
from sudoku_gui.messages.examples import examples
from tests.library.samples import entries_in, played
from tests.reference import UNIQUE
from tests.ui.driver import wait_until
from tests.ui.stories import THIRD, TODAY, YESTERDAY, game, type_anew, undo

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.mark.parametrize("between", [[], [TODAY]])
def test_a_rewind_can_be_undone_after_a_restart_and_a_paste_of_the_same_puzzle(user, between):
    (cell, digit), *right = played(UNIQUE, 20)
    user.play((cell, digit % 9 + 1), *right)
    before = game(user).position
    user.press("R")
    wait_until(lambda: user.scene.board == UNIQUE)
    user.relaunch()
    for puzzle in [*between, UNIQUE]:
        user.paste(puzzle)
    user.resume(UNIQUE)
    undo(user)
    assert game(user).position == before
    user.quit()
    assert len(entries_in(user.folder)) == 1 + len(between)


def test_undo_after_a_paste_goes_back_to_the_last_puzzle_and_spares_the_game(user):
    user.play((1, 6))
    user.paste(TODAY)
    user.paste(UNIQUE)
    undo(user)
    assert user.puzzle == TODAY
    undo(user, key="Ctrl+Y")
    assert game(user).position.board == UNIQUE.with_digit(1, 6)


def test_marks_come_back_after_starting_again_and_a_restart(user):
    user.play()
    for cell in UNIQUE.empty_cells()[:30]:
        user.board.select(cell)
        user.press("Ctrl+1", "Ctrl+2", "Ctrl+3")
    before = game(user).position
    user.modes.play.start_again.trigger()
    user.relaunch()
    undo(user)
    assert game(user).position == before
    assert sum(mask.bit_count() for mask in before.marks) == 90
    undo(user, 90)
    assert (game(user).position, user.modes.undo.isEnabled()) == (Position.start(UNIQUE), False)


@pytest.mark.parametrize("key", ["Ctrl+Z", "Del"])
def test_a_digit_under_a_clue_comes_back_after_a_restart(user, key):
    user.play((1, 6))
    user.set_clue(1, 7)
    user.relaunch()
    user.board.select(1)
    undo(user, key=key)
    assert (user.puzzle, game(user).position.board) == (UNIQUE, UNIQUE.with_digit(1, 6))


def test_after_a_restart_each_hint_is_undone_by_itself(user):
    user.paste(examples()["inkala"].puzzle)
    user.play(played(user.puzzle, 1)[0])
    positions = [game(user).position]
    for _hint in range(5):
        while game(user).position == positions[-1]:
            user.press("H")
            user.settle()
        positions.append(game(user).position)
    user.relaunch()
    for expected in positions[-2::-1]:
        undo(user)
        assert game(user).position == expected
    assert game(user).hints == 5


def test_clear_can_be_undone_after_a_restart(user):
    user.paste(TODAY)
    user.press("Ctrl+Shift+Del")
    user.relaunch()
    undo(user)
    assert user.puzzle == TODAY
    undo(user)
    assert (user.puzzle, user.modes.undo.isEnabled()) == (UNIQUE, False)


def test_redo_retraces_an_undo_that_came_through_a_puzzle_twice(user):
    for puzzle in (YESTERDAY, TODAY, YESTERDAY, THIRD):
        user.paste(puzzle)
    undo(user, 3)
    user.relaunch()
    undo(user, 3, "Ctrl+Y")
    assert user.puzzle == THIRD


def test_a_key_that_is_held_down_stops_short_of_the_puzzle_before(user):
    user.paste(TODAY)
    user.play(*played(TODAY, 3))
    for _repeat in range(9):
        key = Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier
        QTest.simulateEvent(user.board, True, *key, "", True)
        user.settle()
    assert user.scene.board == TODAY
    undo(user)
    assert user.puzzle == UNIQUE


def test_presses_of_undo_add_up_while_an_entry_is_read(user):
    for puzzle in (YESTERDAY, TODAY, THIRD):
        user.paste(puzzle)
    user.relaunch()
    for _press in range(2):
        user.modes.undo.trigger()
    user.settle()
    assert user.puzzle == YESTERDAY


def test_undo_says_when_the_puzzle_before_has_been_deleted(user):
    user.paste(TODAY)
    user.paste(YESTERDAY)
    user.my_puzzles().table.select_only(1)
    undo(user, key="Del")
    user.press("Esc")
    user.activate()
    undo(user)
    assert (user.puzzle, user.banner) == (YESTERDAY, "That puzzle has been deleted.")


def test_undo_says_when_it_takes_back_a_move_that_is_not_on_show(user):
    user.play((1, 6))
    user.press("Alt+1", "Ctrl+Z")
    assert (game(user).has_work, user.banner) == (False, "A move of your game in Play is undone.")


def test_undo_in_play_stops_short_of_the_typing_of_the_clues(user):
    type_anew(user, TODAY)
    user.play(*played(TODAY, 2))
    undo(user, 5)
    assert user.scene.board == TODAY
