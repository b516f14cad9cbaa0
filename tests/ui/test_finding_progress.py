"""An input finds its entry by the clues, and an entry its picture and its file."""

import pytest

from sudoku_gui.formats.reader import read_file
from sudoku_gui.formats.saved import ModeName, Saved, dump_saved
from sudoku_gui.messages.examples import examples
from tests.library.samples import boards_in, entries_in, played, with_moves
from tests.pictures.rendering import encoded, photographed, render
from tests.reference import UNIQUE
from tests.ui.driver import dialog, wait_until
from tests.ui.stories import THIRD, TODAY, YESTERDAY, damage, game, type_anew, undo

pytestmark = pytest.mark.usefixtures("stopped_clock")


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


def test_a_puzzle_that_is_pasted_again_keeps_its_step(user):
    user.watch(TODAY, 123)
    user.paste(YESTERDAY)
    user.relaunch()
    user.paste(TODAY)
    user.press("Alt+2")
    user.settle()
    assert user.player.step == 123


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


def test_the_offer_of_the_file_goes_with_the_next_move(user, tmp_path):
    user.save_as(path := tmp_path / "mine.sudokulab")
    user.play((1, 6))
    user.open_file(path)
    assert user.button("Open the File as It Is")
    user.play((2, 9))
    assert not user.button("Open the File as It Is")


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


def test_the_photo_is_spared_after_save_as_and_a_restart(user, tmp_path):
    (photo := tmp_path / "photo.png").write_bytes(encoded(render(TODAY), "PNG"))
    user.open_file(photo)
    user.save_as(tmp_path / "mine")
    user.relaunch()
    assert user.session.workspace.sources == [photo.resolve()]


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


def test_an_example_that_is_chosen_again_is_one_entry(user):
    for name in ("short", "inkala", "short"):
        user.choose(examples()[name].title)
        user.settle()
        user.relaunch()
    assert [each.title for each in entries_in(user.folder)] == ["A short search", "Hard for people"]
