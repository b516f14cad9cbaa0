"""Entering digits with the mouse, in Enter and in Play."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from sudoku_gui.puzzle.geometry import CELLS, DIGITS, bit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import solutions
from tests.reference import UNIQUE
from tests.ui.driver import LEFT, PLAIN, wait_until

THIRTY_CLUES = Grid.from_line(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)
(ANSWER,) = solutions(UNIQUE)


@pytest.fixture(params=["enter", "play"])
def either(request, user):
    """The user in either mode that takes digits, past the welcome, on the opening puzzle."""
    user.click_button("Enter Your Own")
    user.press("Ctrl+Z", "Alt+4" if request.param == "play" else "Alt+1")
    return user


def entry(user):
    return user.modes.current_mode.entry


def pad(user):
    mode = user.modes.current_mode
    return (mode.keypad if user.mode == "play" else mode.entry_card).pad


def pick(user, text):
    user.click_button(text, within=entry(user).picker)


def test_thirty_clues_are_entered_and_running_within_45_clicks(user, monkeypatch):
    clicks, click = [], QTest.mouseClick
    monkeypatch.setattr(QTest, "mouseClick", lambda *where: clicks.append(click(*where)))
    user.click_button("Enter Your Own")
    for digit in DIGITS:
        user.click_button(str(digit))
        for cell in CELLS:
            if THIRTY_CLUES[cell] == digit:
                user.click_cell(cell)
    user.click_button("Solve")
    wait_until(lambda: user.player.step > 0)
    assert (user.mode, user.puzzle, user.player.direction) == ("watch", THIRTY_CLUES, 1)
    assert len(THIRTY_CLUES.filled_cells()) == 30 < len(clicks) <= 45


def test_a_click_offers_the_digits_at_the_cell(either):
    either.click_cell(40)
    pick(either, "9")
    assert (either.scene.board, entry(either).picking) == (UNIQUE.with_digit(40, 9), False)
    either.click_cell(40)
    pick(either, "Erase")
    assert either.scene.board == UNIQUE


@pytest.mark.parametrize("size", [(1280, 830), (960, 460)])
def test_the_picker_is_whole_and_beside_its_cell_wherever_that_is(user, size):
    user.window.resize(*size)
    for cell in CELLS:
        user.click_cell(cell)
        picker, box = entry(user).picker, user.board.cell_box(cell)
        keys = picker.pad.geometry().translated(picker.pos())
        assert user.board.rect().contains(keys)
        assert not keys.intersects(box)
        assert picker.geometry().intersects(box)
        user.press("Esc")


def test_the_picker_does_not_get_in_the_way_of_typing(either):
    either.click_cell(40)
    either.type("9")
    assert (either.scene.board[40], entry(either).picking) == (9, False)


@pytest.mark.parametrize(
    "leave",
    [
        lambda user: user.press("Esc"),
        lambda user: user.press("Left"),
        lambda user: user.press("Tab"),
        lambda user: user.click_cell(40),
        lambda user: user.click(user.board, QPoint(2, 2)),
    ],
    ids=["escape", "arrow", "tab", "same cell", "outside the cells"],
)
def test_the_picker_closes_without_writing(either, leave):
    either.click_cell(40)
    assert entry(either).picking
    leave(either)
    assert (either.scene.board, entry(either).picking) == (UNIQUE, False)


def test_the_pad_fills_a_cell_that_was_just_clicked(either):
    either.click_cell(40)
    either.click(pad(either).keys[9])
    assert (either.scene.board[40], entry(either).chosen) == (9, None)


def test_a_chosen_digit_goes_in_each_cell_clicked_and_comes_out_again(either):
    either.click_button("9")
    assert (either.scene.board, pad(either).keys[9].isChecked()) == (UNIQUE, True)
    for cell in (1, 40, 1):
        either.click_cell(cell)
    assert either.scene.board == UNIQUE.with_digit(40, 9)
    either.click_button("Undo")
    assert either.scene.board == UNIQUE.with_digit(40, 9).with_digit(1, 9)


@pytest.mark.parametrize(
    "let_go",
    [
        lambda user: user.click_button("9"),
        lambda user: user.press("Esc"),
        lambda user: user.type("1"),
        lambda user: user.paste(EMPTY),
    ],
    ids=["same key", "escape", "typing", "another puzzle"],
)
def test_letting_go_of_the_chosen_digit(either, let_go):
    either.click_button("9")
    let_go(either)
    either.click_cell(40)
    assert (either.scene.board[40], pad(either).keys[9].isChecked()) == (0, False)


def test_a_second_click_brings_back_the_digit_that_the_first_replaced(either):
    either.click_cell(40)
    pick(either, "8")
    either.click_button("9")
    either.click_cell(40)
    either.click_cell(40)
    assert either.scene.board[40] == 8


def test_erase_is_chosen_like_a_digit(either):
    either.click_button("9")
    for cell in (1, 40):
        either.click_cell(cell)
    either.click_button("Erase")
    either.click_cell(1)
    assert either.scene.board == UNIQUE.with_digit(40, 9)


def test_show_me_offers_the_digits_at_the_suspect(user):
    user.paste(UNIQUE.with_digit(0, 3))
    user.click_button("5")
    user.click_button("Show Me")
    suspect = user.board.selected
    user.click(pad(user).keys[1])
    assert user.puzzle == UNIQUE.with_digit(0, 3).with_digit(suspect, 1)


def test_in_play_a_clash_is_put_into_words_until_it_is_mended(user):
    user.press("Alt+4", "Right", "1")
    assert "clash: row 1 has the 1 twice" in user.banner
    user.press("6")
    assert "clash" not in user.banner


def test_a_double_click_writes_once(either):
    either.click_button("9")
    point = either.board.mapTo(either.window, either.board.cell_box(40).center())
    QTest.mouseDClick(either.window.windowHandle(), LEFT, PLAIN, point)
    assert either.scene.board[40] == 9


def test_return_writes_the_chosen_digit(either):
    either.click_button("9")
    either.press("Right", "Return")
    assert either.scene.board[1] == 9


def test_the_pad_ticks_a_digit_once_all_nine_are_placed(either):
    key = pad(either).keys[1]
    either.click(key)
    for cell in UNIQUE.empty_cells():
        if ANSWER[cell] == 1:
            assert not key.complete
            unticked = key.grab().toImage()
            either.click_cell(cell)
    assert [digit for digit, each in pad(either).keys.items() if each.complete] == [1]
    assert key.accessibleDescription() == "All nine are on the board."
    assert key.grab().toImage() != unticked


def test_in_play_a_clue_has_no_picker_and_takes_no_digit(user):
    user.press("Alt+4")
    user.click_cell(0)
    assert not entry(user).picking
    user.click_button("9")
    user.click_cell(0)
    assert user.scene.board == UNIQUE
    assert user.banner.startswith("Row 1, column 1 is a clue.")


def test_with_the_pencil_the_picker_stays_for_more_marks(user):
    user.press("Alt+4", "P")
    user.click_cell(40)
    for digit in "8938":
        pick(user, digit)
    assert user.scene.pencil[40] == bit(3) | bit(9)
    assert [d for d, key in entry(user).picker.pad.keys.items() if key.isChecked()] == [3, 9]
