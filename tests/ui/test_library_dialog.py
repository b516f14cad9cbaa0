"""My Puzzles."""

from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QToolButton

from sudoku_gui.formats.reader import read_file
from sudoku_gui.library.database import Library
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.words import duration
from sudoku_gui.ui.features.library.query import Column
from tests.library.samples import add, boards_in, entries_in, entry_of, played, with_moves
from tests.reference import ONE_CLUE_SHORT, SHORT, UNIQUE
from tests.ui.driver import dialog, wait_until

GAME = with_moves(UNIQUE, played(UNIQUE, 3))


@pytest.fixture
def shelf(user):
    """My Puzzles, open on three entries."""
    library = Library(user.folder)
    add(library, entry_of(SHORT, played(SHORT), 95, title="No. 10", result=Spent(95, 0)))
    add(library, entry_of(ONE_CLUE_SHORT, title="<b>100%</b> Ünï/'"))
    add(library, entry_of(UNIQUE, played(UNIQUE, 3), 200, title="No. 2"))
    shown = user.my_puzzles()
    wait_until(lambda: all(entry.grade is not None for entry in shown.table.entries))
    return shown


def cells(user, column=Column.TITLE):
    user.settle()
    model = user.window.features.library.table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def test_an_empty_library_says_what_it_is_for(user):
    shown = user.my_puzzles()
    assert "is kept here" in shown.banner.message.text
    assert not shown.delete.isEnabled()
    assert shown.side.best.notes.text() == "Solve a new puzzle in Play to set one."


def test_each_entry_shows_its_grade_progress_time_and_date(user, shelf):
    assert cells(user) == ["No. 2", "<b>100%</b> Ünï/'", "No. 10"]
    assert cells(user, Column.GRADE)[1:] == ["–", "Gentle"]
    assert cells(user, Column.PROGRESS) == ["3 of 53", "Not started", "Solved"]
    assert cells(user, Column.TIME) == ["3:20", "–", "1:35"]
    assert cells(user, Column.DATE)[0].startswith(("Today, ", "Yesterday, "))
    assert shelf.side.preview.scene.board == GAME
    shown = [
        [it.text() for it in row] for row in shelf.side.best.rows.values() if row[0].isVisible()
    ]
    assert shown == [["Gentle", "1:35", "1:35", "1"]]


@pytest.mark.parametrize(
    ("typed", "found"),
    [("no. 1", 1), ("%", 1), ("üNÏ", 1), ("_", 0), ("easy 10", 1), ("576048130", 1), ("'; --", 0)],
)
def test_search(user, shelf, typed, found):
    shelf.query_bar.search.setText(typed)
    assert len(cells(user)) == found


def test_sorting_and_showing_some(user, shelf):
    shelf.query_bar.orders[Column.TITLE].trigger()
    assert cells(user)[1:] == ["No. 2", "No. 10"]
    shelf.table.horizontalHeader().sectionClicked.emit(Column.TITLE)
    assert cells(user)[:2] == ["No. 10", "No. 2"]
    shelf.query_bar.orders[Column.PROGRESS].trigger()
    assert cells(user, Column.PROGRESS) == ["Solved", "3 of 53", "Not started"]
    user.click_button("Unfinished", shelf)
    assert cells(user) == ["No. 2"]


def test_a_new_title_reaches_the_window_and_outlasts_edits(user, shelf):
    user.press("Esc")
    user.activate()
    user.resume(GAME)
    user.my_puzzles()
    user.press("F2")
    dialog().setTextValue("  Sunday\tpaper ")
    dialog().accept()
    assert cells(user)[0] == "Sunday paper"
    shelf.reject()
    user.activate()
    user.set_clue(80, 0)
    assert user.window.windowTitle().startswith("Sunday paper")
    user.relaunch()
    assert user.window.windowTitle().startswith("Sunday paper")


def test_deleting_can_be_undone_at_once_or_after_a_restart(user, shelf):
    user.press("Ctrl+A", "Del")
    assert cells(user) == []
    user.click_button("Undo", shelf)
    assert len(cells(user)) == 3
    user.press("Del")
    assert len(cells(user)) == 2
    shelf.reject()
    user.relaunch()
    assert GAME not in boards_in(user.folder)
    shelf = user.my_puzzles()
    user.click_button("Deleted", shelf)
    assert cells(user) == ["No. 2"]
    user.click_button("Restore", shelf)
    assert cells(user) == []
    assert GAME in boards_in(user.folder)


def test_deleting_the_open_puzzle_holds_until_it_is_played_again(user):
    user.play((1, 6))
    user.my_puzzles()
    user.press("Del", "Esc")
    user.activate()
    user.settle()
    user.session.autosave.flush()
    assert entries_in(user.folder) == []
    user.play((2, 3))
    user.quit()
    assert boards_in(user.folder) == [with_moves(UNIQUE, [(1, 6), (2, 3)])]


def test_exports_read_back_and_replace_no_file(user, shelf, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "No. 2.sudokulab").write_text("mine")
    user.press("Ctrl+A")
    shelf.export_games.trigger()
    user.answer_file_dialog(folder)
    user.settle()
    assert (folder / "No. 2.sudokulab").read_text() == "mine"
    assert next(read_file(folder / "No. 2 (2).sudokulab")).saved.play["board"] == str(GAME)
    assert len(list(folder.iterdir())) == 4
    shelf.export_list.trigger()
    user.answer_file_dialog(tmp_path / "all")
    user.settle()
    assert [e.puzzle for e in read_file(tmp_path / "all.sdm")] == [UNIQUE, ONE_CLUE_SHORT, SHORT]


def test_tab_reaches_every_control_and_each_has_a_name(user, shelf):
    reached = set()
    for _stop in range(20):
        user.press("Tab")
        reached.add(focused := QApplication.focusWidget())
        assert focused.accessibleName() or focused.text()
    buttons = {button for button in shelf.findChildren(QToolButton) if button.isVisible()}
    assert {shelf.table, shelf.query_bar.search, *buttons} <= reached
    assert not any("<b>" in label.text() for label in shelf.findChildren(QLabel))


def test_the_timer_waits_while_it_is_open(user):
    user.play()
    user.my_puzzles()
    before, clock = (
        user.session.workspace.game.seconds,
        user.modes.play.controller.findChild(QTimer),
    )
    clock.timeout.emit()
    assert user.session.workspace.game.seconds == before
    user.press("Esc")
    clock.timeout.emit()
    assert user.session.workspace.game.seconds > before


def test_only_the_first_solving_counts_and_is_held_against_the_best(user):
    *first, last = played(UNIQUE)
    other = generate(Grade.EASY, Random(1))
    add(Library(user.folder), entry_of(other, played(other), 95, result=Spent(95, 0)))
    user.session.autosave.grade()
    wait_until(lambda: entries_in(user.folder)[0].grade)
    user.paste(UNIQUE)
    user.play(*first)
    user.modes.play.controller.findChild(QTimer).timeout.emit()
    user.play(last)
    wait_until(lambda: "A new best time for Easy puzzles! It was 1:35." in user.banner)
    average = duration(round((95 + user.session.workspace.entry.result.seconds) / 2))
    assert user.banner.endswith(f"You have solved 2, in {average} on average.")
    result = user.session.workspace.entry.result
    user.modes.play.start_again.trigger()
    user.press("H", "H", "H")
    user.settle()
    user.play(*first, last)
    assert user.session.workspace.entry.result == result


def test_an_entry_whose_summary_is_damaged_is_listed_and_opens(user):
    add(library := Library(user.folder), entry_of(UNIQUE, played(UNIQUE, 3)))
    with library.writing() as db:
        db.execute("UPDATE entries SET puzzle = '?' || substr(puzzle, 2)")
    shown = user.my_puzzles()
    wait_until(lambda: shown.table.entries[0].grade == "")
    user.press("Return")
    user.settle()
    assert user.scene.board == GAME


def test_a_title_that_the_user_gave_outlasts_saving(user, tmp_path):
    user.play((1, 6))
    user.save_as(tmp_path / "first")
    user.save_as(tmp_path / "second")
    shown = user.my_puzzles()
    assert cells(user) == ["second.sudokulab"]
    user.press("F2")
    dialog().setTextValue("Class 7b")
    dialog().accept()
    user.settle()
    shown.reject()
    user.activate()
    user.save_as(tmp_path / "third")
    user.quit()
    assert [entry.title for entry in entries_in(user.folder)] == ["Class 7b"]


def test_export_starts_in_the_folder_that_was_last_saved_to(user, tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    user.save_as(folder / "monday")
    user.my_puzzles().export_list.trigger()
    user.settle()
    assert dialog().directory().absolutePath() == folder.as_posix()
    dialog().reject()
