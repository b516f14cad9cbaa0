"""How My Puzzles lists, opens and deletes entries."""

import pytest

from sudoku_gui.library import upkeep
from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import summaries
from sudoku_gui.ui.features.library.query import Column, cell_text
from tests.library.samples import boards_in, with_moves
from tests.reference import UNIQUE
from tests.ui.driver import dialog, wait_until
from tests.ui.stories import THIRD, TODAY, YESTERDAY, undo

pytestmark = pytest.mark.usefixtures("stopped_clock")


def titles(user):
    user.settle()
    return [cell_text(each, Column.TITLE) for each in user.window.features.library.table.entries]


def test_a_game_that_was_left_by_clear_reopens_in_play(user):
    user.play((1, 6))
    user.press("Alt+1", "Ctrl+Shift+Del")
    user.resume(board := UNIQUE.with_digit(1, 6))
    assert (user.mode, user.scene.board) == ("play", board)


def test_home_and_end_go_through_my_puzzles(user):
    for puzzle in (YESTERDAY, TODAY, THIRD):
        user.paste(puzzle)
    table = user.my_puzzles().table
    for key, puzzle in ("End", YESTERDAY), ("Home", THIRD):
        user.press(key)
        assert [each.puzzle for each in table.selected()] == [str(puzzle)]


def test_a_game_that_was_deleted_by_a_slow_clock_can_be_restored(user, monkeypatch):
    user.play((1, 6))
    user.paste(TODAY)
    user.paste(YESTERDAY)
    user.my_puzzles().table.select_only(2)
    with monkeypatch.context() as slow:
        slow.setattr(upkeep, "time", lambda: 1e9)
        user.press("Del")
        user.settle()
    user.press("Del")
    user.settle()
    undo(user, 2)
    assert boards_in(user.folder) == [YESTERDAY, TODAY, UNIQUE.with_digit(1, 6)]


def test_undo_does_not_claim_to_restore_what_was_deleted_for_good(user):
    user.paste(TODAY)
    user.paste(YESTERDAY)
    (shown := user.my_puzzles()).table.select_only(1)
    user.press("Del")
    user.click_button("Deleted", shown)
    user.settle()
    user.click_button("Delete for Good", shown)
    user.click_button("Delete for Good", dialog())
    shown.activateWindow()
    wait_until(shown.isActiveWindow)
    undo(user)
    assert shown.banner.message.text == "What was deleted for good cannot be restored."
    assert len(summaries(Library(user.folder))) == 1


def test_the_open_puzzle_stays_deleted_for_good_until_it_is_played_again(user):
    user.play((1, 6))
    user.session.autosave.flush()
    for job in (upkeep.delete, upkeep.delete_for_good):
        job(Library(user.folder), [user.session.workspace.link.id])
    user.session.autosave.flush()
    assert boards_in(user.folder) == []
    user.play((2, 9))
    user.quit()
    assert boards_in(user.folder) == [with_moves(UNIQUE, [(1, 6), (2, 9)])]


def test_entries_with_the_same_name_can_be_told_apart(user, tmp_path):
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        (path := tmp_path / folder / "homework.sdk").write_text(str(UNIQUE))
        user.open_file(path)
    for puzzle in (TODAY, THIRD, TODAY.with_digit(80, 0)):
        user.paste(puzzle)
    user.my_puzzles()
    assert len(set(titles(user))) == 5
    assert titles(user)[2:] == ["Puzzle beginning 5 7 6 4 8", "homework.sdk (2)", "homework.sdk"]


def test_scraps_are_out_of_the_way_but_kept(user):
    user.press("Ctrl+Shift+Del")
    user.type("123")
    user.paste(TODAY)
    shown = user.my_puzzles()
    assert len(titles(user)) == 1
    user.click_button("Scraps", shown)
    assert titles(user) == ["Puzzle beginning 1 2 3"]


def test_enter_opens_a_puzzle_whichever_button_closed_the_dialog_last(user):
    user.paste(TODAY)
    user.paste(YESTERDAY)
    user.click_button("Close", user.my_puzzles())
    user.activate()
    user.resume(TODAY)
    assert user.puzzle == TODAY
