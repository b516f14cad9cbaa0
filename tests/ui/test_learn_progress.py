"""A student's place in the lessons, through launches, other windows and a change of language."""

from PySide6.QtCore import QPoint

from sudoku_gui.lessons.built_in import built_in_lessons
from tests.reference import SHORT
from tests.ui.driver import User
from tests.ui.test_learn import FIRST, SECOND, THIRD, speak


def test_progress_is_remembered(user):
    user.modes.learn.open_built_in(FIRST)
    user.settle()
    bar = user.modes.learn.page.bar
    user.click(bar, QPoint(bar.width() - 2, 3))
    user.settle()
    user.click_button("Show Me")
    user.click_button("Next Lesson")
    user.press("Shift+PgDown", "Shift+PgDown")
    user.relaunch()
    assert (user.mode, *user.modes.learn.place[1:3]) == ("learn", 2, SECOND)
    user.press("Alt+1")
    user.relaunch()
    assert user.mode == "enter" and "learn" not in vars(user.modes)
    user.press("Alt+5")
    rows = user.modes.learn.contents.rows
    assert [rows[name].state.text() for name in (FIRST, SECOND, THIRD)] == ["Done", "3 of 9", ""]
    user.click_button("Continue Lesson 2")
    assert user.modes.learn.place[1:3] == (2, SECOND)


def test_the_place_outlasts_a_change_of_language_and_of_theme(user):
    user.modes.learn.open_built_in(THIRD)
    user.press("Shift+PgDown", "Shift+PgDown")
    user.settle()
    user.press("PgDown")
    user.settle()
    user.session.settings.theme = "dark"
    speak(user, "zh_CN")
    user.settle()
    page, stop = user.modes.learn.page, built_in_lessons("zh_CN")[THIRD].stops[2]
    assert (user.mode, page.caption.text(), page.after.text()) == (
        "learn",
        stop.text,
        stop.ask.after,
    )


def test_two_windows_keep_each_others_progress(user):
    other = User(user.folder)
    user.session.settings.lessons_done[FIRST] = True
    user.modes.learn.open_built_in(SECOND)
    user.modes.learn.skip.trigger()
    user.session.settings.flush()
    for name in (FIRST, THIRD):
        other.modes.learn.open_built_in(name)
    other.modes.learn.skip.trigger()
    other.quit()
    user.relaunch()
    settings = user.session.settings
    assert [settings.lesson_stops[name] for name in (FIRST, SECOND, THIRD)] == [0, 1, 1]
    assert settings.lessons_done[FIRST]


def test_a_launch_into_learn_moves_no_lessons_place(user):
    other = User(user.folder)
    user.activate()
    user.modes.learn.open_built_in(SECOND)
    user.modes.learn.skip.trigger()
    user.session.settings.flush()
    other.modes.learn.open_built_in(THIRD)
    for _stop in range(4):
        other.modes.learn.skip.trigger()
    other.quit()
    user.relaunch()
    assert user.modes.learn.place[1:3] == (1, SECOND)
    assert user.session.settings.lesson_stops[THIRD] == 4
    while not user.modes.learn.place.is_last:
        user.modes.learn.skip.trigger()
    user.settle()
    while not user.modes.learn.place.answered:
        user.press("H")
        user.settle()
    user.relaunch()
    assert user.modes.learn.contents.rows[SECOND].state.text() == "Done"


def test_a_puzzle_that_is_opened_at_a_launch_into_learn_is_shown(user, tmp_path):
    (path := tmp_path / "short.txt").write_text(str(SHORT))
    user.open_file(path)
    user.modes.learn.open_built_in(SECOND)
    user.relaunch()
    assert user.mode == "learn"
    user.open_file(path)
    assert (user.mode, user.puzzle) == ("enter", SHORT)
    user.press("Alt+5")
    user.window.features.opener.open_argument(str(SHORT))
    user.settle()
    assert user.mode == "enter"
