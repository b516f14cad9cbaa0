from sudoku_gui.library.database import Library
from sudoku_gui.library.overview import summaries
from sudoku_gui.messages.library import title_of
from sudoku_gui.ui.kit.actions import entries_of
from tests.ui.driver import wait_until


def test_an_examples_title_follows_the_language_on_the_board_and_in_the_library(user):
    entries_of(user.window.modes.enter.examples)[1].trigger()
    user.settle()
    assert user.window.windowTitle().startswith("One dead end")
    user.session.settings.language = "zh_CN"
    wait_until(lambda: user.window.windowTitle().startswith("只走错一次"))
    wait_until(lambda: "只走错一次" in map(title_of, summaries(Library(user.folder))))
