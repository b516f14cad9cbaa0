"""Ordinary ways of using the app that rely on an entry's whole history, or on finding its game."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sudoku_gui.formats.reader import read_file
from sudoku_gui.formats.saved import ModeName, Saved, dump_saved
from sudoku_gui.library import upkeep
from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import best_times, summaries
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.examples import examples
from sudoku_gui.ui.features.library.query import Column, cell_text
from tests.library.samples import boards_in, entries_in, entry_of, played, relabelled, with_moves
from tests.pictures.rendering import encoded, photographed, render
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import User, dialog, wait_until

pytestmark = pytest.mark.usefixtures("stopped_clock")
YESTERDAY, TODAY, THIRD = (relabelled(UNIQUE, Random(1)), SHORT, relabelled(SHORT, Random(2)))


def game(user):
    return user.session.workspace.game


def undo(user, times=1, key="Ctrl+Z"):
    for _press in range(times):
        user.press(key)
        user.settle()


def type_in(user, puzzle):
    user.press("Alt+1")
    user.board.select(0)
    user.type(str(puzzle).replace(".", "0"))


def type_anew(user, puzzle):
    user.press("Ctrl+Shift+Del")
    type_in(user, puzzle)


def let_time_pass(user, seconds):
    user.session.workspace.keep_game(game(user).spending(seconds=seconds))


def open_list(user, path, puzzles, number):
    path.write_text("\n".join(map(str, puzzles)))
    user.window.features.opener.open_path(path)
    chooser = dialog()
    suggested = chooser.number.value()
    chooser.number.setValue(number)
    user.click_button("Open", chooser)
    user.activate()
    user.settle()
    return suggested


def titles(user):
    user.settle()
    return [cell_text(each, Column.TITLE) for each in user.window.features.library.table.entries]


@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize("saved", [True, False])
def test_todays_puzzle_typed_over_yesterdays_is_another_entry(user, tmp_path, saved, restart):
    type_anew(user, YESTERDAY)
    if saved:
        user.save_as(tmp_path / "yesterday")
    if restart:
        user.relaunch()
    type_in(user, TODAY)
    assert user.window.windowTitle() == "Sudoku Lab"
    user.press("Ctrl+S")
    user.name_file(tmp_path / "today")
    user.quit()
    assert [(each.puzzle, each.title) for each in entries_in(user.folder)] == [
        (str(TODAY), "today.sudokulab"),
        (str(YESTERDAY), "yesterday.sudokulab" if saved else ""),
    ]
    assert not saved or next(read_file(tmp_path / "yesterday.sudokulab")).puzzle == YESTERDAY


def test_undo_leads_from_the_new_puzzle_back_to_the_old_one_key_by_key(user):
    user.paste(YESTERDAY)
    user.play(*(moves := played(YESTERDAY, 3)))
    boards = [game(user).position]
    for cell in YESTERDAY.filled_cells()[:6]:
        user.set_clue(cell, 0)
        boards.append(game(user).position)
    user.relaunch()
    for expected in boards[-2::-1]:
        undo(user)
        assert game(user).position == expected
    user.my_puzzles()
    assert [each.board for each in user.window.features.library.table.entries] == [
        str(with_moves(YESTERDAY, moves))
    ]
    user.press("Esc")
    user.relaunch()
    undo(user, 6, "Ctrl+Y")
    assert game(user).position == boards[-1]


def test_clues_that_are_copied_after_the_puzzle_has_one_solution_belong_to_it(user):
    """A printed puzzle has more clues than it needs, and one of those may be miscopied."""
    extra = played(UNIQUE, 8)
    user.press("Ctrl+Shift+Del")
    for cell in reversed(UNIQUE.filled_cells()):
        user.set_clue(cell, UNIQUE[cell])
    for cell, digit in [(extra[0][0], extra[0][1] % 9 + 1), *extra[1:], extra[0]]:
        user.set_clue(cell, digit)
    user.quit()
    assert boards_in(user.folder) == [with_moves(UNIQUE, extra)]


def test_a_right_digit_that_begins_todays_puzzle_is_not_added_to_yesterdays(user):
    type_anew(user, yesterday := examples()["anti-classic"].puzzle)
    type_in(user, TODAY.with_digit(*played(yesterday, 1)[0]))
    user.quit()
    assert boards_in(user.folder)[1:] == [yesterday]


def test_a_puzzle_that_is_erased_cell_by_cell_leaves_no_parts_of_itself(user):
    user.paste(puzzle := with_moves(UNIQUE, played(UNIQUE, 30)))
    for cell in puzzle.filled_cells():
        user.set_clue(cell, 0)
    user.quit()
    assert [each.puzzle for each in entries_in(user.folder) if not each.scrap] == [str(puzzle)]


def test_a_puzzle_that_was_saved_half_typed_keeps_its_file(user, tmp_path):
    first, *rest = ((cell, UNIQUE[cell]) for cell in UNIQUE.filled_cells())
    user.press("Ctrl+Shift+Del")
    user.set_clue(*first)
    user.save_as(tmp_path / "half")
    user.relaunch()
    for clue in rest:
        user.set_clue(*clue)
    user.press("Ctrl+S")
    user.settle()
    assert next(read_file(tmp_path / "half.sudokulab")).puzzle == UNIQUE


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


def test_a_puzzle_that_is_pasted_again_keeps_its_step(user):
    user.watch(TODAY, 123)
    user.paste(YESTERDAY)
    user.relaunch()
    user.paste(TODAY)
    user.press("Alt+2")
    user.settle()
    assert user.player.step == 123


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


def records(user):
    user.session.autosave.flush()
    while upkeep.grade_some(library := Library(user.folder)):
        pass
    return list(best_times(summaries(library)).values())


@pytest.mark.parametrize("restart", [True, False])
def test_undoing_start_again_brings_back_the_timer_and_the_hints(user, restart):
    *first, last = played(UNIQUE)
    user.play(*first)
    user.press("H")
    user.settle()
    let_time_pass(user, 600)
    user.modes.play.start_again.trigger()
    assert (game(user).seconds, game(user).hints) == (0, 0)
    assert user.banner == "The game has started again."
    let_time_pass(user, 5)
    if restart:
        user.relaunch()
    undo(user)
    user.play(last)
    assert records(user) == [Spent(605, 1)]


def test_the_timer_comes_back_with_a_file_that_is_opened_as_it_is(user, tmp_path):
    *first, last = played(UNIQUE)
    user.play(*first)
    let_time_pass(user, 600)
    user.save_as(path := tmp_path / "game.sudokulab")
    user.modes.play.start_again.trigger()
    user.open_file(path)
    user.click_button("Open the File as It Is")
    user.play(last)
    assert records(user) == [Spent(600, 0)]


def test_the_timer_comes_back_with_a_game_that_another_puzzle_took_off_the_board(user):
    *first, last = played(UNIQUE)
    user.play(*first)
    let_time_pass(user, 600)
    for cell in (cells := UNIQUE.filled_cells()[:4]):
        user.set_clue(cell, 0)
    assert (user.banner.startswith("This is now another puzzle."), game(user).seconds) == (True, 0)
    user.click_button("Undo", user.window.banner)
    for cell in cells:
        user.set_clue(cell, UNIQUE[cell])
    user.play(last)
    assert records(user) == [Spent(600, 0)]


def test_a_puzzle_of_five_blanks_sets_no_best_time(user):
    user.paste(puzzle := examples()["one-dead-end"].puzzle)
    let_time_pass(user, 9)
    user.play(*played(puzzle))
    assert (user.session.workspace.entry.result, records(user)) == (Spent(9, 0), [])


@pytest.mark.parametrize(("own", "expected"), [(True, [Spent(50, 0)]), (False, [])])
def test_a_saved_game_sets_a_best_time_only_for_whoever_played_it(user, tmp_path, own, expected):
    (*first, last), path = played(UNIQUE), tmp_path / "game.sudokulab"
    if own:
        user.play(*first)
        let_time_pass(user, 50)
        user.save_as(path)
        user.paste(TODAY)
    else:
        path.write_text(dump_saved(entry_of(UNIQUE, first, 50).saved()))
    user.open_file(path)
    user.play(last)
    assert records(user) == expected


@pytest.mark.parametrize("saved_moves", [0, 2])
def test_a_renamed_file_opens_with_its_progress(user, tmp_path, saved_moves):
    moves = played(UNIQUE, 5)
    user.play(*moves[:saved_moves])
    user.save_as(old := tmp_path / "old.sudokulab")
    user.play(*moves[saved_moves:])
    user.paste(TODAY)
    user.relaunch()
    user.open_file(new := old.rename(tmp_path / "new.sudokulab"))
    assert (user.mode, user.scene.board) == ("play", with_moves(UNIQUE, moves))
    assert user.window.windowTitle().startswith("new.sudokulab")
    user.press("Ctrl+S")
    user.settle()
    assert next(read_file(new)).saved.play["board"] == str(user.scene.board)
    assert not old.exists()


def test_a_copy_of_a_file_opens_as_it_is_and_offers_the_progress(user, tmp_path):
    user.save_as(old := tmp_path / "old.sudokulab")
    user.play((1, 6))
    (copy := tmp_path / "copy.sudokulab").write_text(old.read_text())
    user.open_file(copy)
    assert not game(user).has_work
    user.click_button("Continue It")
    assert user.scene.board == UNIQUE.with_digit(1, 6)


def test_a_game_with_a_stray_clue_is_offered_when_its_puzzle_is_pasted_again(user):
    user.paste(TODAY)
    user.play(move := played(TODAY, 1)[0])
    user.set_clue(0, 1)
    user.paste(THIRD)
    user.paste(TODAY)
    user.click_button("Continue It")
    assert user.scene.board == TODAY.with_digit(*move).with_digit(0, 1)


def test_a_lists_puzzle_that_was_saved_is_one_entry_for_both(user, tmp_path):
    open_list(user, tmp_path / "book.sdm", [TODAY, THIRD], 1)
    first, second = played(TODAY, 2)
    user.play(first)
    user.save_as(path := tmp_path / "mine.sudokulab")
    user.play(second)
    for key in ("Ctrl+PgDown", "Ctrl+PgUp"):
        undo(user, key=key)
    user.open_file(path)
    user.quit()
    assert boards_in(user.folder) == [with_moves(TODAY, [first, second]), THIRD]


def test_a_typed_puzzle_offers_the_game_that_the_library_has_of_it(user):
    user.paste(TODAY)
    user.play(move := played(TODAY, 1)[0])
    type_anew(user, TODAY)
    user.click_button("Continue It")
    assert user.scene.board == TODAY.with_digit(*move)


@pytest.mark.parametrize("name", ["book.sdm", "renamed.sdm"])
def test_a_lists_progress_follows_its_clues(user, tmp_path, name):
    open_list(user, book := tmp_path / "book.sdm", [YESTERDAY, TODAY], 2)
    user.play(move := played(TODAY, 1)[0])
    user.paste(UNIQUE)
    user.relaunch()
    book.unlink()
    assert open_list(user, tmp_path / name, [THIRD, YESTERDAY, TODAY], 3) == 3
    assert user.scene.board == TODAY.with_digit(*move)
    assert user.window.windowTitle().startswith(f"{name}, no. 3")


@pytest.mark.parametrize(("rest", "shown"), [([THIRD, TODAY], "2 of 2"), ([THIRD, UNIQUE], None)])
def test_a_shortened_list_shows_where_a_puzzle_is_now(user, tmp_path, rest, shown):
    open_list(user, book := tmp_path / "book.sdm", [THIRD, UNIQUE, THIRD, YESTERDAY, TODAY], 5)
    open_list(user, book, rest, 1)
    user.relaunch()
    user.resume(TODAY)
    bar = user.window.features.list_bar
    assert (bar.place.text() if bar.isVisible() else None) == shown


def test_a_stray_key_in_a_lists_puzzle_is_pointed_out_and_can_be_taken_back(user, tmp_path):
    open_list(user, tmp_path / "book.sdm", [TODAY, YESTERDAY], 1)
    user.play(move := played(TODAY, 1)[0])
    user.set_clue(0, 1)
    assert user.banner == "This puzzle differs from the list’s in row 1, column 1."
    user.relaunch()
    assert "differs from the list’s" in user.banner
    undo(user, key="Ctrl+PgDown")
    assert "differs" not in user.banner
    undo(user, key="Ctrl+PgUp")
    user.click_button("Restore the List’s Clues")
    assert (user.puzzle, game(user).position.board) == (TODAY, TODAY.with_digit(*move))
    assert "differs" not in user.banner


def test_a_game_that_was_left_by_clear_reopens_in_play(user):
    user.play((1, 6))
    user.press("Alt+1", "Ctrl+Shift+Del")
    user.resume(board := UNIQUE.with_digit(1, 6))
    assert (user.mode, user.scene.board) == ("play", board)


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


def test_a_window_says_when_another_has_changed_the_same_game(user):
    user.play((1, 6))
    user.session.autosave.flush()
    other = User(user.folder)
    other.play((2, 9))
    other.quit()
    user.activate()
    user.play((3, 7))
    wait_until(lambda: "keeps both versions" in user.banner)


def test_the_offer_of_the_file_goes_with_the_next_move(user, tmp_path):
    user.save_as(path := tmp_path / "mine.sudokulab")
    user.play((1, 6))
    user.open_file(path)
    assert user.button("Open the File as It Is")
    user.play((2, 9))
    assert not user.button("Open the File as It Is")


def test_home_and_end_go_through_my_puzzles(user):
    for puzzle in (YESTERDAY, TODAY, THIRD):
        user.paste(puzzle)
    table = user.my_puzzles().table
    for key, puzzle in ("End", YESTERDAY), ("Home", THIRD):
        user.press(key)
        assert [each.puzzle for each in table.selected()] == [str(puzzle)]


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


def test_a_pasted_picture_is_still_beside_its_doubts_after_a_restart(user):
    user.window.features.opener.open_argument(
        encoded(photographed(render(TODAY, smudged=(14,))), "JPEG")
    )
    user.settle()
    doubts, before = user.session.workspace.doubtful, user.modes.enter.review.view.image
    user.relaunch()
    view = user.modes.enter.review.view
    assert doubts and user.session.workspace.doubtful == doubts
    assert view.isVisible() and view.image.size() == before.size()
    greys = [
        (image.pixelColor(x, 30).value() for x in range(500)) for image in (view.image, before)
    ]
    assert max(abs(one - other) for one, other in zip(*greys, strict=True)) < 30
    user.click_button("Close the Picture")
    user.relaunch()
    assert not user.session.workspace.picture
    undo(user)
    assert user.modes.enter.review.view.isVisible()


def test_a_photo_takes_many_corrections_but_not_another_puzzle(user, tmp_path):
    content = encoded(photographed(render(TODAY, smudged=(14,))), "JPEG")
    (photo := tmp_path / "photo.jpg").write_bytes(content)
    user.open_file(photo)
    user.relaunch()
    read, workspace = user.puzzle, user.session.workspace
    for cell in read.filled_cells()[-8:]:
        user.set_clue(cell, 0)
    assert workspace.picture and workspace.doubtful
    for cell, digit in enumerate(YESTERDAY):
        user.set_clue(cell, digit)
    assert (user.puzzle, workspace.picture, workspace.doubtful) == (YESTERDAY, None, ())
    user.open_file(photo)
    assert user.puzzle == read


def test_the_photo_is_spared_after_save_as_and_a_restart(user, tmp_path):
    (photo := tmp_path / "photo.png").write_bytes(encoded(render(TODAY), "PNG"))
    user.open_file(photo)
    user.save_as(tmp_path / "mine")
    user.relaunch()
    assert user.session.workspace.sources == [photo.resolve()]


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


@pytest.mark.parametrize("restart", [True, False])
def test_save_asks_before_replacing_a_file_that_was_saved_at_another_step(user, tmp_path, restart):
    user.watch(TODAY, 10)
    user.save_as(path := tmp_path / "shared.sudokulab")
    user.go_to(20)
    user.press("Ctrl+S")
    user.settle()
    assert next(read_file(path)).saved.step == 20
    path.write_text(theirs := dump_saved(Saved(TODAY, ModeName.WATCH, step=300)))
    if restart:
        user.relaunch()
    user.press("Ctrl+S")
    wait_until(lambda: "has changed" in user.banner)
    assert path.read_text() == theirs


def test_save_knows_the_file_of_an_entry_that_has_no_checksum(user, tmp_path):
    user.save_as(tmp_path / "mine")
    user.quit()
    damage(user, "UPDATE entries SET file_checksum = 0")
    user.launch()
    user.play((1, 6))
    undo(user, key="Ctrl+S")
    assert user.banner == "Saved mine.sudokulab."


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


def test_an_example_that_is_chosen_again_is_one_entry(user):
    for name in ("short", "inkala", "short"):
        user.choose(examples()[name].title)
        user.settle()
        user.relaunch()
    assert [each.title for each in entries_in(user.folder)] == ["A short search", "Hard for people"]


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


def damage(user, statement):
    with closing(sqlite3.connect(user.folder / "library.sqlite")) as db, db:
        db.execute(statement)


def test_open_says_so_if_the_entry_has_gone(user):
    user.paste(TODAY)
    shown = user.my_puzzles()
    damage(user, "DELETE FROM entries")
    user.press("Return")
    wait_until(lambda: "deleted for good" in shown.banner.message.text)


NO_SAVED, NO_SUMMARY = "saved = '{'", "position = '', board = ''"


@pytest.mark.parametrize("at_launch", [True, False])
@pytest.mark.parametrize(
    ("statements", "digits", "undoable"),
    [
        ([f"entries SET {NO_SAVED}"], 4, 4),
        (["entries SET state = x'ff00'"], 4, 4),
        (["histories SET changes = replace(changes, '+d3:', '+d3?')"], 4, 3),
        (
            ["entries SET state = 1, title = x'41', puzzle = x'31', before = 1, after = x'ff'"],
            4,
            4,
        ),
        (["histories SET changes = x'00ff'"], 4, 4),
        ([f"entries SET {NO_SAVED}, state = ''", "histories SET changes = ''"], 4, 0),
        ([f"entries SET {NO_SAVED}, {NO_SUMMARY}, state = ''"], 4, 4),
        (
            [
                f"entries SET {NO_SAVED}, {NO_SUMMARY}",
                "histories SET changes = replace(changes, '+d3:', '+d3?')",
            ],
            2,
            2,
        ),
    ],
)
def test_a_damaged_entry_opens_at_its_latest_sound_position(
    user, statements, digits, undoable, at_launch
):
    user.play(*(moves := played(UNIQUE, 4)))
    if not at_launch:
        user.paste(TODAY)
    user.quit()
    for statement in statements:
        key = "entry" if statement.startswith("histories") else "id"
        damage(user, f"UPDATE {statement} WHERE {key} = (SELECT id FROM entries WHERE played)")
    user.launch()
    if not at_launch:
        user.my_puzzles().table.select_only(1)
        user.press("Return")
        user.settle()
    assert game(user).position.board == with_moves(UNIQUE, moves[:digits])
    assert "latest sound position" in user.banner
    user.relaunch()
    assert "damaged" not in user.banner
    assert game(user).history.index == undoable


def test_a_library_that_is_out_of_reach_does_not_look_empty(user, monkeypatch):
    user.paste(TODAY)
    user.quit()
    stat = Path.stat

    def refuse(path, **options):
        if path.name == "library.sqlite":
            raise PermissionError(13, "Permission denied")
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", refuse)
    # As it does from Python 3.14 on.
    monkeypatch.setattr(Path, "exists", lambda path: path.name != "library.sqlite")
    user.launch()
    assert "could not be read: Permission denied" in user.banner


def test_settings_do_not_wait_for_a_lock_that_another_machine_left(user):
    user.session.settings.theme = "dark"
    user.relaunch()
    (lock := user.folder / "settings.ini.lock").write_text("4242\nsudoku-gui\nanother-machine\n")
    user.session.settings.reduce_motion = True
    user.relaunch()
    assert (user.session.settings.theme, user.session.settings.reduce_motion) == ("dark", True)
    # Qt removes the lock once it has waited for it.
    assert sorted(path.name for path in user.folder.glob("settings*")) == [
        "settings.ini",
        lock.name,
    ]
