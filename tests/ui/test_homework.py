"""A folder of programs in the window."""

import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sudoku_gui.ui.kit.theme import Tone
from tests.ui.driver import wait_until
from tests.ui.test_my_program import NO_BOX, RIGHT, WAITS, waiting_program


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class" / "李").mkdir(parents=True)
    (tmp_path / "class" / "=box.py").write_text(NO_BOX, encoding="utf-8")
    (tmp_path / "class" / "李" / "crash.py").write_text("\n1 / 0\n")
    return tmp_path / "class"


def open_table(user, folder):
    user.window.features.opener.open_path(folder)
    user.settle()
    table = user.window.features.runner.table
    wait_until(table.isActiveWindow)
    return table


def press(table, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(table.windowHandle(), key, modifier)


def cells(table, column):
    model = table.table.model()
    return [model.data(model.index(row, column)) for row in range(model.rowCount())]


def test_a_folder_is_reviewed_sorted_and_saved_and_a_row_opens_its_run(user, folder, tmp_path):
    table = open_table(user, folder)
    assert "own rights" in table.status.text()
    press(table, Qt.Key.Key_Return)
    assert (cells(table, 0), cells(table, 1)) == (["=box.py", "李/crash.py"], [None, None])
    press(table, Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert cells(table, 2) == ["Keeps a clash", "Fails with an error"]
    table.table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.AscendingOrder)
    assert (cells(table, 0), cells(table, 3)[0]) == (["李/crash.py", "=box.py"], "2")
    assert table.selected.name == "=box.py"

    table.save.trigger()
    user.answer_file_dialog(tmp_path / "marks.csv")
    user.settle()
    rows = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:]] == [
        ["李/crash.py", "faulty", "crash"],
        ["'=box.py", "faulty", "clash"],
    ]

    review = table.homework.rows[table.selected].text
    user.click_button("Watch Its Run", table)
    user.settle()
    user.activate()
    assert (user.mode, user.banner, table.isVisible()) == ("watch", review, False)
    (folder / "=box.py").write_text(RIGHT, encoding="utf-8")
    user.press("Ctrl+R")
    user.settle()
    user.click_button("Back to the Folder", user.window.banner)
    assert (table.isVisible(), cells(table, 1)) == (True, ["Faulty", "Passed"])

    window = user.window
    user.session.settings.language = "zh_CN"
    wait_until(lambda: user.window is not window)
    assert len(user.window.features.runner.table.homework.rows) == 2


@pytest.mark.parametrize("end", ["Stop", "close", "quit"])
def test_a_program_that_never_ends_holds_up_no_other_and_can_be_stopped(user, folder, end):
    (folder / "=box.py").write_text(WAITS)
    table = open_table(user, folder)
    user.click_button("Run Them All", table)
    process = waiting_program(folder)
    wait_until(lambda: table.homework.rows)
    if end == "quit":
        user.quit()
    else:
        user.click_button(end, table) if end == "Stop" else table.close()
        assert (cells(table, 1), table.run.text()) == ([None, "Faulty"], "Run the Rest")
    wait_until(lambda: not process.is_running())


def test_a_folder_with_no_program_says_so(user, tmp_path):
    user.window.features.opener.open_path(user.folder)
    user.settle()
    assert ("holds no program" in user.banner, user.tone) == (True, Tone.BAD)
