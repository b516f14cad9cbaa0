"""The timer and the hints through Undo, and which games set a best time."""

import pytest

from sudoku_gui.formats.saved import dump_saved
from sudoku_gui.library import upkeep
from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import best_times, summaries
from sudoku_gui.logic.state import Spent
from sudoku_gui.messages.examples import examples
from tests.library.samples import entry_of, played
from tests.reference import UNIQUE
from tests.ui.stories import TODAY, game, undo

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
