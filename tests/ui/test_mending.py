"""Mending slips in Enter: by dragging, from a line's number, by keyboard and by the diagnosis."""

import json

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_gui.puzzle.geometry import COLUMNS, ROWS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.theme import Tone
from tests.reference import UNIQUE
from tests.ui.driver import LEFT, PLAIN, spin, wait_until

MEANT = "050703060007000800000816000000030000005000100730040086906000204840572093000409000"
ROW_5_RIGHT = MEANT[:36] + "000500010" + MEANT[45:]
ROW_3_SKIPPED = MEANT[:18] + MEANT[27:] + "0" * 9
grid = Grid.from_line


def turned(line):
    return "".join(line[column::9] for column in range(9))


def open_menu():
    wait_until(QApplication.activePopupWidget)
    return QApplication.activePopupWidget()


def click_number(user, line):
    box = user.board.board_painter().layout.number_box(line)
    user.click(user.board, box.center().toPoint())
    return open_menu()


def entry_of(menu, text):
    return next(entry for entry in menu.actions() if entry.text() == text)


def pick(user, menu, text):
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(entry_of(menu, text)).center())
    user.activate()


def question(user):
    user.verdict()
    return user.modes.enter.diagnosis_card.question.text()


def test_a_clue_is_dragged_in_one_step_of_undo(user):
    beside = grid(MEANT).with_digit(11, 0).with_digit(21, 8).with_digit(12, 7)
    user.paste(beside)
    user.drag_cells(12, 20, 11)
    assert (user.puzzle, user.board.selected) == (grid(MEANT), 11)
    user.click_button("Undo")
    assert user.puzzle == beside


def test_a_clue_dropped_on_another_changes_places_with_it(user):
    user.paste(MEANT)
    user.drag_cells(1, 3)
    assert user.puzzle == grid(MEANT).with_digit(1, 7).with_digit(3, 5)


def test_a_drag_that_slips_returns_or_leaves_the_board_moves_nothing(user):
    user.paste(MEANT)
    box = user.board.cell_box(1)
    edge = QPoint(box.right() - 2, box.center().y())
    user.drag_through(user.board, [edge, edge + QPoint(12, 0)])
    user.drag_cells(1, 2, 1)
    user.drag_through(user.board, [box.center(), user.board.cell_box(2).center(), QPoint(-9, 0)])
    user.drag_cells(0, 1)
    assert user.puzzle == grid(MEANT)


def test_escape_gives_up_a_drag(user):
    user.paste(MEANT)
    start, end = (user.board.mapTo(user.window, user.board.cell_box(c).center()) for c in (1, 2))
    QTest.mousePress(user.window.windowHandle(), LEFT, PLAIN, start)
    QTest.mouseMove(user.window.windowHandle(), end)
    user.press("Esc")
    QTest.mouseRelease(user.window.windowHandle(), LEFT, PLAIN, end)
    assert user.puzzle == grid(MEANT)


@pytest.mark.parametrize(
    ("slipped", "line", "command", "meant"),
    [
        (ROW_5_RIGHT, ROWS[4], "Shift Row Left", MEANT),
        (turned(ROW_5_RIGHT), COLUMNS[4], "Shift Column Up", turned(MEANT)),
        (ROW_3_SKIPPED, ROWS[2], "Insert Row", MEANT[:18] + "0" * 9 + MEANT[27:]),
        (turned(MEANT), COLUMNS[2], "Remove Column", turned(ROW_3_SKIPPED)),
    ],
    ids=["shift a row", "shift a column", "insert", "remove"],
)
def test_a_line_is_mended_from_its_number_in_one_step(user, slipped, line, command, meant):
    user.paste(slipped)
    pick(user, click_number(user, line), command)
    assert user.puzzle == grid(meant)
    user.press("Ctrl+Z")
    assert user.puzzle == grid(slipped)


def test_a_menu_shows_each_move_before_it_is_made(user):
    user.paste(MEANT)
    menu = click_number(user, ROWS[4])
    menu.setActiveAction(entry_of(menu, "Shift Row Right"))
    assert (user.scene.moves, user.puzzle) == ({38: 39, 42: 43}, grid(MEANT))
    menu.close()
    assert user.scene.moves == {}


@pytest.mark.parametrize("reason", ["Mouse", "Keyboard"])
def test_a_cell_has_a_context_menu(user, reason):
    user.paste(ROW_5_RIGHT)
    user.board.select(0 if reason == "Mouse" else 40)
    point = user.board.cell_box(40).center()
    event = QContextMenuEvent(
        QContextMenuEvent.Reason[reason], point, user.board.mapToGlobal(point)
    )
    QApplication.sendEvent(user.board, event)
    assert not entry_of(open_menu(), "Move Clue Left").isEnabled()
    pick(user, open_menu(), "Shift Row Left")
    assert user.puzzle == grid(MEANT)


@pytest.mark.parametrize(
    ("cell", "there", "back"),
    [
        (53, "Ctrl+Shift+Right", "Ctrl+Shift+Left"),
        (75, "Ctrl+Shift+Down", "Ctrl+Shift+Up"),
        (21, "Alt+Left", "Alt+Right"),
        (21, "Alt+Up", "Alt+Down"),
        (30, "Ctrl+B", "Ctrl+Shift+B"),
    ],
)
def test_each_key_has_an_opposite_that_loses_nothing(user, cell, there, back):
    user.paste(MEANT)
    user.board.select(cell)
    user.press(there)
    assert user.puzzle != grid(MEANT)
    user.press(back)
    assert user.puzzle == grid(MEANT)


@pytest.mark.parametrize(
    ("key", "lost"), [("Ctrl+I", 2), ("Ctrl+K", 4), ("Ctrl+Shift+I", 3), ("Ctrl+Shift+K", 3)]
)
def test_clues_that_leave_the_board_are_counted_and_can_come_back(user, key, lost):
    user.paste(MEANT)
    user.board.select(0)
    user.press(key)
    assert user.banner == f"That took {lost} digits off the board."
    user.click_button("Undo", within=user.window.banner)
    assert user.puzzle == grid(MEANT)


@pytest.mark.parametrize("elsewhere", ["Alt+4", "F5", "F6"])
def test_the_keys_move_no_clue_outside_editing(user, elsewhere):
    user.paste(MEANT)
    user.press(elsewhere)
    user.settle()
    user.press("Ctrl+K", "Ctrl+Shift+Left")
    assert user.puzzle == grid(MEANT)


def test_doubts_and_own_digits_move_with_their_row(user):
    board = grid(ROW_5_RIGHT).with_digit(37, 4)
    user.paste(json.dumps({"puzzle": ROW_5_RIGHT, "board": str(board), "doubtful": ["r5c4"]}))
    user.press("Alt+1")
    user.board.select(40)
    user.press("Ctrl+Shift+Left")
    assert (user.puzzle, user.scene.board) == (grid(MEANT), grid(MEANT).with_digit(36, 4))
    assert user.board.doubtful == (38,)
    user.press("Ctrl+Z")
    assert (user.scene.board, user.board.doubtful) == (board, (39,))


def test_the_diagnosis_shows_a_shifted_row_before_it_moves_it(user):
    user.paste(ROW_5_RIGHT)
    assert question(user) == "Is row 5 one cell too far right?"
    assert user.scene.moves == {39: 38, 43: 42}
    user.click_button("Other Possibilities")
    assert question(user).startswith("Should row 5, column 4 hold")
    assert user.scene.moves == {}
    user.click_button("Other Possibilities")
    user.click_button("Move It Left")
    user.verdict()
    assert (user.puzzle, user.tone) == (grid(MEANT), Tone.GOOD)
    user.press("Ctrl+Z")
    assert user.puzzle == grid(ROW_5_RIGHT)


@pytest.mark.parametrize(
    ("typed", "asked", "answer"),
    [
        (MEANT[:12] + MEANT[13:], "Is a blank missing before row 2, column 6?", "Insert a Blank"),
        (
            MEANT[:12] + "0" + MEANT[12:],
            "Is there a blank too many before row 2, column 8?",
            "Remove the Blank",
        ),
    ],
    ids=["missed", "doubled"],
)
def test_a_blank_missed_or_doubled_in_typing_is_one_click(user, typed, asked, answer):
    user.click_button("Enter Your Own")
    user.type(typed)
    user.window.context.analysis.finish_copying()
    assert question(user) == asked
    user.click_button(answer)
    assert user.puzzle == grid(MEANT)


def test_a_skipped_row_is_made_room_for_and_typed_in(user):
    line = str(UNIQUE)
    user.click_button("Enter Your Own")
    user.type(line[:18] + line[27:])
    user.click_button("Check Puzzle")
    assert question(user) == "Did you skip row 3?"
    user.click_button("Make Room for It")
    user.type(line[18:27])
    assert user.puzzle == UNIQUE


def test_a_slip_of_the_puzzle_before_an_edit_is_not_mended(user):
    user.paste(ROW_5_RIGHT)
    user.verdict()
    spin()
    button = user.button("Move It Left")
    user.type("4")
    user.click_now(button)
    assert user.puzzle == grid(ROW_5_RIGHT).with_digit(0, 4)


def test_removing_a_blank_guesses_no_last_clue(user):
    line = str(UNIQUE)
    user.click_button("Enter Your Own")
    user.type(line[:28] + "0" + line[28:])
    user.click_button("Remove the Blank")
    assert user.puzzle == UNIQUE.with_digit(80, 0)
    assert question(user) == "Should row 9, column 9 hold 9?"


def test_a_doubt_that_leaves_the_board_is_reported(user):
    user.paste(json.dumps({"puzzle": MEANT, "doubtful": ["r9c9"]}))
    user.board.select(60)
    user.press("Ctrl+B")
    assert user.banner == "1 cell that was in doubt is gone."


def test_a_game_moves_with_the_mended_row_and_comes_back_whole(user):
    user.paste(ROW_5_RIGHT)
    user.play((0, 4), (38, 2))
    user.board.select(40)
    user.press("Ctrl+9")
    before = user.scene.board, user.scene.pencil
    user.press("Alt+1")
    user.click_button("Move It Left")
    user.play((2, 8))
    assert user.scene.board == grid(MEANT).with_digit(0, 4).with_digit(37, 2).with_digit(2, 8)
    assert user.scene.pencil[39] == before[1][40] != 0
    user.press("Ctrl+Z", "Alt+1", "Ctrl+Z", "Alt+4")
    assert (user.scene.board, user.scene.pencil) == before


def test_a_clue_dragged_onto_an_unseen_digit_of_the_game_loses_nothing(user):
    user.paste(MEANT)
    user.play((0, 4))
    user.press("Alt+1")
    user.drag_cells(1, 0)
    user.press("Ctrl+Z", "Alt+4")
    assert user.scene.board == grid(MEANT).with_digit(0, 4)


def test_a_clue_is_dragged_while_a_digit_is_chosen(user):
    user.paste(MEANT)
    user.press("Ctrl+D")
    user.click_button("4")
    user.drag_cells(1, 2)
    assert user.puzzle == grid(MEANT).with_digit(1, 0).with_digit(2, 5)


def test_the_sheet_of_keys_disables_none(user):
    user.paste(MEANT)
    user.commands()
    user.click_cell(1)
    user.press("Alt+Left")
    assert user.puzzle == grid(MEANT).with_digit(1, 0).with_digit(0, 5)


def test_undoing_a_mend_brings_the_diagnosis_back(user):
    user.click_button("Enter Your Own")
    user.type(MEANT[:12] + MEANT[13:] + "0")
    user.click_button("Insert a Blank")
    user.press("Ctrl+Z")
    user.verdict()
    assert user.button("Insert a Blank")
