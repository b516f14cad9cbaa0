import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from sudoku_gui.formats.reader import read_file
from sudoku_gui.formats.saved import Saved, dump_saved
from sudoku_gui.puzzle.geometry import bit
from tests.library.samples import boards_in, entries_in, played, with_moves
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import User, dialog, wait_until

RELEASED = Path(__file__).parent / "fixtures" / "version-1"


def test_the_app_reopens_as_it_was_left(user):
    user.modes.watch.strategies["dancing-links"].trigger()
    user.watch(UNIQUE, 33)
    frame = user.modes.watch.frame
    user.relaunch()
    assert (user.mode, user.modes.watch.frame) == ("watch", frame)


def test_a_first_launch_keeps_nothing_until_something_is_done(user):
    user.relaunch()
    assert not user.session.autosave.library.path.exists()
    user.type("98")
    user.relaunch()
    user.type("7")
    user.quit()
    assert boards_in(user.folder) == [with_moves(UNIQUE, [(0, 7), (1, 8)])]


def test_each_entry_keeps_its_own_moment(user):
    user.modes.watch.strategies["propagation"].trigger()
    user.watch(UNIQUE, 12)
    user.paste(SHORT)
    user.modes.watch.strategies["classic"].trigger()
    user.relaunch()
    user.resume(UNIQUE)
    assert (user.mode, user.player.step) == ("watch", 12)
    assert user.session.workspace.search.strategy.name == "propagation"


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe", dump_saved(Saved(SHORT)).encode()[:-20]],
    ids=["empty", "not text", "cut off"],
)
def test_a_damaged_autosave_is_named_once_and_left_alone(user, content):
    user.quit()
    (slot := user.folder / "autosave-1.sudokulab").write_bytes(content)
    user.launch()
    assert "autosave-1.sudokulab is damaged" in user.banner
    user.relaunch()
    assert "damaged" not in user.banner
    assert slot.read_bytes() == content


@pytest.mark.parametrize("at_launch", [True, False])
def test_a_damaged_library_is_set_aside(user, at_launch):
    if at_launch:
        user.quit()
    (user.folder / "library.sqlite").write_bytes(b"not a database" * 99)
    if at_launch:
        user.launch()
    user.set_clue(1, 6)
    wait_until(lambda: "library-damaged-1.sqlite" in user.banner)
    user.quit()
    assert (user.folder / "library-damaged-1.sqlite").read_bytes() == b"not a database" * 99
    assert boards_in(user.folder) == [UNIQUE.with_digit(1, 6)]


def test_no_write_blocks_the_window_and_a_failed_one_is_tried_again(user, monkeypatch):
    monkeypatch.setattr("sudoku_gui.ui.services.autosave._AFTER_FAILURE_MS", 20)
    user.paste(SHORT)
    user.session.autosave.flush()
    with (
        closing(sqlite3.connect(user.folder / "library.sqlite", isolation_level=None)) as other,
        monkeypatch.context() as patch,
    ):
        patch.setattr("sudoku_gui.library.database.BUSY_SECONDS", 0.05)
        other.execute("BEGIN EXCLUSIVE")
        user.play((3, 2))
        wait_until(lambda: "another program is using it" in user.banner)
        user.paste(UNIQUE)
        assert "could not be saved" in user.banner
    wait_until(lambda: "could not be saved" not in user.banner)
    wait_until(lambda: boards_in(user.folder) == [UNIQUE, SHORT.with_digit(3, 2)])


def test_a_failed_write_is_tried_again_though_the_user_does_nothing_more(user, monkeypatch):
    monkeypatch.setattr("sudoku_gui.ui.services.autosave._AFTER_FAILURE_MS", 20)
    break_folder(user)
    user.set_clue(0, 9)
    wait_until(lambda: "could not be saved" in user.banner)
    user.settle()
    user.folder.unlink()
    wait_until(lambda: boards_in(user.folder) == [UNIQUE.with_digit(0, 9)])
    wait_until(lambda: "could not be saved" not in user.banner)


def test_log_off_makes_the_last_write(user):
    user.play((1, 6))
    user.session.log_off(manager := Mock())
    assert boards_in(user.folder) == [UNIQUE.with_digit(1, 6)]
    manager.cancel.assert_not_called()


def break_folder(user):
    user.quit()
    shutil.rmtree(user.folder)
    user.folder.write_text("a file where the folder should be")
    user.launch()


def test_log_off_is_held_up_by_work_that_cannot_be_kept(user):
    break_folder(user)
    user.play((1, 6))
    user.session.log_off(manager := Mock())
    manager.cancel.assert_called_once()
    user.click_button("Quit Anyway", dialog())
    wait_until(lambda: not user.window.isVisible())


def test_quit_can_save_every_unkept_puzzle_elsewhere(user, tmp_path):
    break_folder(user)
    user.play((1, 6))
    user.paste(SHORT)
    user.press("Ctrl+Q")
    assert "2 puzzles" in dialog().text()
    user.click_button("Save Elsewhere…", dialog())
    (stick := tmp_path / "stick").mkdir()
    user.answer_file_dialog(stick)
    wait_until(lambda: not user.window.isVisible())
    assert {next(read_file(path)).puzzle for path in stick.iterdir()} == {UNIQUE, SHORT}


def test_quit_does_not_ask_about_work_that_is_in_its_file(user, tmp_path):
    break_folder(user)
    user.play((1, 6))
    user.save_as(tmp_path / "mine")
    user.press("Ctrl+Q")
    assert not user.window.isVisible()


def test_typing_another_puzzle_over_a_game_leaves_the_game_whole(user):
    moves = played(UNIQUE, 4)
    user.play(*moves)
    user.press("Alt+1")
    user.board.select(0)
    user.type(str(SHORT).replace(".", "0"))
    user.session.autosave.flush()
    assert boards_in(user.folder) == [SHORT, with_moves(UNIQUE, moves)]
    while user.puzzle != UNIQUE:
        user.press("Ctrl+Z")
    user.quit()
    listed = [entry.board for entry in entries_in(user.folder) if not entry.scrap]
    assert listed == [str(with_moves(UNIQUE, moves))]


def test_undoing_that_spares_the_game_if_another_window_has_gone_on_with_it(user):
    *moves, later = played(UNIQUE, 5)
    user.play(*moves)
    user.press("Alt+1")
    user.board.select(0)
    user.type(str(SHORT).replace(".", "0"))
    wait_until(lambda: boards_in(user.folder) == [SHORT, with_moves(UNIQUE, moves)])
    other = User(user.folder)
    try:
        other.resume(with_moves(UNIQUE, moves))
        other.play(later)
    finally:
        other.quit()
    user.activate()
    while user.puzzle != UNIQUE:
        user.press("Ctrl+Z")
    user.quit()
    assert with_moves(UNIQUE, [*moves, later]) in boards_in(user.folder)


def test_a_puzzle_pasted_again_offers_its_unfinished_game(user):
    user.play((1, 6))
    user.paste(SHORT)
    user.relaunch()
    user.press("Alt+1")
    user.paste(UNIQUE)
    user.click_button("Continue It")
    assert (user.mode, user.scene.board) == ("play", UNIQUE.with_digit(1, 6))


def test_a_move_in_a_new_game_takes_down_the_offer_of_the_unfinished_one(user, tmp_path):
    user.play((1, 6))
    user.save_as(tmp_path / "mine")
    user.play((2, 9))
    user.paste(SHORT)
    user.paste(UNIQUE)
    wait_until(lambda: user.button("Continue It"))
    user.play((1, 7))
    assert not user.button("Continue It")


def test_save_asks_before_writing_over_a_file_that_has_changed(user, tmp_path):
    path = tmp_path / "shared.sudokulab"
    user.save_as(path)
    path.write_text(theirs := dump_saved(Saved(SHORT)))
    user.play((1, 6))
    user.press("Ctrl+S")
    wait_until(lambda: "has changed" in user.banner)
    assert path.read_text() == theirs
    user.click_button("Replace the File")
    user.settle()
    assert next(read_file(path)).puzzle == UNIQUE


def test_a_file_that_has_changed_opens_as_it_is_and_offers_the_progress(user, tmp_path):
    path = tmp_path / "shared.sudokulab"
    user.save_as(path)
    user.play((1, 6))
    path.write_text(dump_saved(Saved(SHORT)))
    user.open_file(path)
    assert user.puzzle == SHORT
    user.click_button("Open My Progress")
    assert user.scene.board == UNIQUE.with_digit(1, 6)


def test_saves_in_quick_succession_do_not_suspect_each_other(user, tmp_path):
    user.save_as(path := tmp_path / "mine.sudokulab")
    for move in (moves := played(UNIQUE, 4)):
        user.play(move)
        user.window.features.save.trigger()
    user.settle()
    assert next(read_file(path)).saved.play["board"] == str(with_moves(UNIQUE, moves))


@pytest.mark.usefixtures("stopped_clock")
def test_what_version_1_stored_opens_whole(user):
    user.quit()
    shutil.rmtree(user.folder)
    shutil.copytree(RELEASED, user.folder)
    user.launch()
    settings, game = user.session.settings, user.modes.play.controller.game
    assert (settings.theme, settings.language, settings.reduce_motion) == ("dark", "en", True)
    assert (settings.hidden_panels, settings.heat_map) == (["code", "source"], True)
    assert settings.racers == ["classic", "propagation"]
    assert (settings.show_timer, settings.automatic_marks) == (False, True)
    assert settings.recent_files == ["/课/a, b.sdk"]
    assert (user.mode, user.session.workspace.search.strategy.name) == ("play", "propagation")
    assert (user.session.workspace.search.step_in("watch"), game.seconds, game.hints) == (
        12,
        754,
        2,
    )
    assert [state.position.board[1] for state in game.history.backwards()] == [6, 0, 0]
    assert game.position.marks[2] == bit(3) | bit(9)
    assert user.window.windowTitle().startswith("lesson.sudokulab")
    other = entries_in(user.folder)[1]
    assert (other.board, other.seconds) == (str(SHORT.with_digit(3, 2)), 9)
