"""A doubtful cell stays one in all that the window writes, or the window says that it does not."""

import json
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from sudoku_gui.formats.reader import read_file, read_text
from sudoku_gui.formats.saved import Saved, dump_saved
from sudoku_gui.library.entry import entry_of_saved
from sudoku_gui.ui.app.main import main
from tests.library.samples import entries_in, played, with_moves
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import dialog
from tests.ui.test_export_dialog import ask
from tests.ui.test_printing import ask as ask_to_print
from tests.ui.test_printing import print_range

BLOTTED = Path(__file__).parents[1] / "pictures/fixtures/blotted.png"
CLUE = SHORT.filled_cells()[0]
NAME = f"r1c{CLUE + 1}"
DROPS = f"This form drops the doubts, so check these cells against the picture: {NAME}."


def line_of(puzzle, *doubtful, board=None):
    return json.dumps({"puzzle": str(puzzle), "board": str(board or puzzle), "doubtful": doubtful})


def doubts(user):
    return user.session.workspace.doubtful


@pytest.fixture
def doubting(user):
    user.paste(line_of(SHORT, NAME))
    return user


def test_a_saved_picture_is_still_in_doubt_on_another_machine(user, tmp_path):
    user.open_file(BLOTTED)
    user.save_as(path := tmp_path / "photo.sudokulab")
    assert user.banner == "Saved photo.sudokulab."
    user.quit()
    (user.folder / "library.sqlite").unlink()
    user.launch()
    user.open_file(path)
    assert doubts(user) == (23,)
    assert "may be misread" in user.verdict()


def test_a_doubt_that_is_settled_is_saved_no_longer_and_undo_brings_it_back(doubting, tmp_path):
    doubting.click_button("It Is Right")
    doubting.save_as(path := tmp_path / "mine.sudokulab")
    assert next(read_file(path)).doubtful == ()
    doubting.press("Ctrl+Z", "Ctrl+S")
    doubting.settle()
    assert next(read_file(path)).doubtful == (CLUE,)


def test_doubts_are_no_part_of_a_stored_position():
    assert entry_of_saved(Saved(SHORT, doubtful=(CLUE,))).position == f"{SHORT}/{SHORT}//"


@pytest.mark.parametrize("moves", [0, 2])
def test_pasted_doubts_count_though_the_same_position_is_known_without(user, moves):
    board = with_moves(SHORT, played(SHORT, moves))
    user.paste(line_of(SHORT, board=board))
    user.paste(line_of(SHORT, NAME, board=board))
    assert (user.mode, doubts(user)) == ("enter", (CLUE,))
    user.relaunch()
    assert doubts(user) == (CLUE,)


def test_a_list_keeps_them_when_its_file_has_gone(user, tmp_path):
    (path := tmp_path / "list.json").write_text(f"{line_of(UNIQUE)}\n{line_of(SHORT, NAME)}\n")
    user.window.features.opener.open_path(path)
    user.click_button("Open", dialog())
    user.activate()
    user.settle()
    assert (user.puzzle, doubts(user)) == (UNIQUE, ())
    path.unlink()
    user.relaunch()
    user.press("Ctrl+PgDown")
    user.settle()
    assert (user.puzzle, doubts(user)) == (SHORT, (CLUE,))


def test_a_game_that_is_left_with_the_misread_clue_keeps_its_doubt(doubting):
    doubting.play(*played(SHORT))
    doubting.set_clue(CLUE, 0)
    doubting.quit()
    kept = {entry.puzzle: entry.doubtful_cells for entry in entries_in(doubting.folder)}
    assert kept == {str(SHORT): (CLUE,), str(SHORT.with_digit(CLUE, 0)): ()}


def test_each_copy_holds_them_or_says_that_it_drops_them(doubting):
    features, holders = doubting.window.features, []
    forms = *features.texts.copies.values(), *features.texts.game_copies.values()
    for copy in features.copy, features.copy_board, *forms:
        copy.trigger()
        held = next(read_text(QApplication.clipboard().text())).doubtful == (CLUE,)
        assert doubting.banner.endswith(DROPS) != held
        holders += [copy.text()] * held
    assert holders == ["Game as JSON"]


def test_text_and_pictures_say_that_they_drop_them(doubting, tmp_path):
    doubting.window.features.texts.exports["sdk"].trigger()
    doubting.name_file(tmp_path / "out")
    assert doubting.banner == f"Saved out.sdk. {DROPS}"
    doubting.click(ask(doubting, "picture").save)
    doubting.name_file(tmp_path / "out.png")
    assert doubting.banner == f"Saved out.png. {DROPS}"
    doubting.click(ask(doubting, "picture").copy)
    doubting.settle()
    assert doubting.banner == f"The picture is copied. {DROPS}"


def test_a_print_says_so_too_unless_it_is_of_new_puzzles(doubting, tmp_path, monkeypatch):
    doubting.click(ask_to_print(doubting).to_pdf)
    doubting.name_file(tmp_path / "out")
    assert doubting.banner == f"Saved out.pdf. {DROPS}"
    for new_puzzles, more in (0, f" {DROPS}"), (1, ""):
        doubting.activate()
        asking = ask_to_print(doubting, new_puzzles)
        print_range(doubting, asking, monkeypatch, tmp_path / "printer.pdf", 1, 1)
        assert doubting.banner == "Sent to the printer." + more


def test_my_puzzles_exports_them_in_saved_files_and_says_that_a_list_does_not(doubting, tmp_path):
    shelf = doubting.my_puzzles()
    shelf.export_games.trigger()
    doubting.answer_file_dialog(path := tmp_path / "one.sudokulab")
    doubting.settle()
    assert next(read_file(path)).doubtful == (CLUE,)
    shelf.export_list.trigger()
    doubting.answer_file_dialog(tmp_path / "all")
    doubting.settle()
    assert "drops the doubts of 1 puzzle" in shelf.banner.message.text


def test_an_export_from_the_command_line_says_so(qtbot, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "en")
    saved = dump_saved(Saved(SHORT, doubtful=(CLUE,)))
    assert main([saved, "--export", str(tmp_path / "out.svg")]) == 0
    assert capsys.readouterr().err == DROPS + "\n"
