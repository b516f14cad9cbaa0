"""The timer and the hints through Undo, and which games set a best time."""

import pytest

from sudoku_gui.formats.saved import dump_saved
from sudoku_gui.library import upkeep
from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import best_times, summaries
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.examples import examples
from sudoku_gui.ui.features.library.query import Column, EntryQuery, cell_text
from tests.library.samples import entry_of, played
from tests.reference import UNIQUE
from tests.ui.driver import dialog
from tests.ui.stories import TODAY, game, undo
from tests.ui.test_play_layout import SMALLEST, laid_out, play, scrolls

pytestmark = pytest.mark.usefixtures("stopped_clock")


def let_time_pass(user, seconds):
    user.session.workspace.keep_game(game(user).spending(seconds=seconds))


def records(user):
    user.session.autosave.flush()
    while upkeep.grade_some(library := Library(user.folder)):
        pass
    return [times.best for times in best_times(summaries(library)).values()]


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


def test_a_game_played_on_from_the_logical_solution_keeps_its_timer_and_sets_no_best_time(user):
    user.press("Alt+4")
    let_time_pass(user, 40)
    user.press("S")
    user.settle()
    user.press("PgDown", "Shift+S")
    user.relaunch()
    user.play(*played(UNIQUE))
    assert (user.session.workspace.entry.result, records(user)) == (Spent(40, 1), [])
    assert user.modes.play.solved_card.text.text() == "Your time: 0:40. You took 1 hint."


def solve(user, puzzle, seconds):
    user.paste(puzzle)
    let_time_pass(user, seconds)
    user.play(*played(puzzle))


def test_the_first_time_stands_through_stray_keys_and_undo(user):
    solve(user, UNIQUE, 58)
    cell, digit = played(UNIQUE)[-1]
    user.play((cell, digit % 9 + 1))
    user.press("Del")
    assert game(user).position.is_solved() and "Start Again" in user.banner
    undo(user)
    let_time_pass(user, 12)
    user.play((cell, digit))
    assert "Your first time, 0:58, stands." in user.modes.play.solved_card.text.text()
    assert records(user) == [Spent(58, 0)]
    assert cell_text(summaries(Library(user.folder))[0], Column.TIME) == "0:58"


def test_the_solved_card_is_whole_under_a_banner_in_the_smallest_window(user):
    mode = play(user, UNIQUE, SMALLEST)
    user.play(*(moves := played(UNIQUE)), moves[0])
    laid_out(user)
    assert user.news and not scrolls(mode)


def test_playing_on_from_the_solution_of_a_solved_game_starts_it_again(user):
    solve(user, UNIQUE, 87)
    user.click_button("Solve Like a Person")
    user.settle()
    user.press("PgDown", "Shift+S")
    assert user.banner == "The game has started again. You play on from step 2."
    assert (game(user).seconds, records(user)) == (0, [Spent(87, 0)])
    undo(user)
    assert (game(user).seconds, game(user).position.is_solved()) == (87, True)


def test_a_gentle_game_has_one_name_and_is_still_found_as_easy(user):
    puzzle = UNIQUE
    for move in played(UNIQUE, 10):
        puzzle = puzzle.with_digit(*move)
    solve(user, puzzle, 40)
    records(user)
    found = EntryQuery(search="easy").of(summaries(Library(user.folder)))
    assert cell_text(found[0], Column.GRADE) == "Gentle"
    user.click_button("Best Times")
    best = dialog().side.best
    user.settle()
    assert [cell.text() for cell in best.rows["gentle"]] == ["Gentle", "0:40", "0:40", "1"]
    assert best.notes.text() == "Gentle is Easy with 36 clues or more."
