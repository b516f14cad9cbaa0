"""When typing begins another entry, and when it goes on with the same one."""

import pytest

from sudoku_gui.formats.reader import read_file
from sudoku_gui.messages.examples import examples
from tests.library.samples import boards_in, entries_in, played, with_moves
from tests.pictures.rendering import encoded, photographed, render
from tests.reference import UNIQUE
from tests.ui.stories import TODAY, YESTERDAY, game, type_anew, type_in, undo

pytestmark = pytest.mark.usefixtures("stopped_clock")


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
