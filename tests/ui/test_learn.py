"""Learn in the window: the built-in lessons from end to end, apart from the user's puzzle."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from sudoku_gui.lessons.built_in import built_in_lessons
from sudoku_gui.lessons.exhibit import Exhibit, ExhibitKind
from sudoku_gui.lessons.lesson import (
    Ask,
    AskKind,
    Lesson,
    LessonPanel,
    LessonPlace,
    Stop,
)
from sudoku_gui.messages.language import LANGUAGES
from sudoku_gui.ui.kit.theme import Tone
from tests.reference import SHORT, SMALL_TREE, UNIQUE
from tests.ui.driver import spin, threads_left_by_closing, wait_until
from tests.ui.storm import Storm, opens_menu
from tests.ui.student import Keyboard, Mouse, Student

pytestmark = pytest.mark.usefixtures("quick_runs")
FIRST, SECOND, THIRD, *_others, LAST = built_in_lessons("en")
ASKING = Stop(SMALL_TREE, step=40, panels=(LessonPanel.TREE,), ask=Ask(AskKind.NEXT))
LESSON_KEYS = [
    *"0123H",
    "PgDown",
    "PgDown",
    "PgUp",
    "Space",
    "Return",
    "Del",
    "Down",
    "Right",
    "Esc",
]
QUEENS, COVER = Exhibit(ExhibitKind.QUEENS), Exhibit(ExhibitKind.COVER, links=True)


def speak(user, language):
    if language != user.session.settings.language:
        old, user.session.settings.language = user.window, language
        wait_until(lambda: user.window is not old)
        user.activate()


def open_own(user, *stops):
    user.window.features.lessons.wanted.emit(LessonPlace(Lesson("Monday", stops)), False)
    return user.modes.learn


def show(user, *stops):
    learn = open_own(user, *stops)
    user.settle()
    return learn


def library_of(user):
    """Read every table, but for what the write itself stamps and what is graded in its own time."""
    user.session.autosave.flush()
    with closing(sqlite3.connect(user.folder / "library.sqlite")) as database:
        database.row_factory = sqlite3.Row
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = [
            dict(row) for (name,) in tables for row in database.execute(f"SELECT * FROM {name}")
        ]
    assert len(rows) > 1
    return [row | dict.fromkeys(("turn", "left_at", "grade")) for row in rows]


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_is_played_to_its_end(user, language, hands):
    speak(user, language)
    user.session.settings.reduce_motion = True
    user.press("Alt+5")
    student = Student(user, hands)
    contents = student.learn.contents
    student.hands.push(contents.main_button)
    for lesson in built_in_lessons(language).values():
        student.play(lesson)
    assert contents.isVisible()
    assert {row.tone for row in contents.rows.values()} == {Tone.GOOD}


def test_a_lesson_changes_nothing_of_the_users(user):
    user.paste(SHORT)
    user.play((3, 2))
    user.watch(SHORT, 40)
    workspace, settings = user.session.workspace, user.session.settings
    puzzle = user.puzzle
    before = workspace.entry, library_of(user), settings.hidden_panels
    QApplication.clipboard().setText(str(UNIQUE))
    user.press("Alt+5")
    for place in range(2):
        user.press("Ctrl+Z", "Ctrl+Y", "Ctrl+V", "Ctrl+S", "Ctrl+C", "Ctrl+P", "Ctrl+Shift+Del")
        user.press("F5", "Ctrl+D", "Esc", "7", "Del", "T", "C")
        user.settle()
        assert (user.mode, QApplication.activeModalWidget()) == ("learn", None)
        if not place:
            user.modes.learn.open_built_in(SECOND)
    while user.modes.learn.place.name == SECOND:
        user.press("PgDown")
        user.settle()
    assert (workspace.entry, library_of(user), settings.hidden_panels) == before
    assert QApplication.clipboard().text() == str(UNIQUE) and not settings.digit_first
    user.relaunch()
    user.press("Alt+2")
    user.settle()
    assert (user.puzzle, user.player.step) == (puzzle, 40)


def test_the_keys_on_the_puzzle_come_back_and_opening_one_leaves_the_lesson(user, tmp_path):
    learn = show(user, ASKING)
    (path := tmp_path / "short.txt").write_text(str(SHORT))
    user.open_file(path)
    assert (user.mode, user.puzzle, learn.search.player.runs) == ("enter", SHORT, [])
    user.paste(UNIQUE)
    assert user.puzzle == UNIQUE
    user.press("Alt+5")
    assert learn.page.isVisible() and learn.place.lesson.title == "Monday"


def test_the_puzzles_clash_is_no_news_in_learn(user):
    user.paste(SHORT.with_digit(3, 5))
    user.press("Alt+4")
    wait_until(lambda: user.news)
    user.press("Alt+5")
    assert user.news == ""


def test_a_storm_of_keys_and_clicks_in_the_lessons_changes_nothing(user):
    rng, entry = Random(1), user.session.workspace.entry
    storm, learn = Storm(user, rng), user.modes.learn
    for name, lesson in learn.lessons.items():
        learn.open_built_in(name)
        for _action in range(60):
            buttons = [it for it in learn.findChildren(QToolButton) if it.isVisible()]
            act = rng.choice([storm.anywhere, "button", "key", "key", "stop"])
            if act == "key" and not opens_menu(QApplication.focusWidget()):
                user.press(rng.choice(LESSON_KEYS))
            elif act == "button" and not opens_menu(button := rng.choice(buttons)):
                user.click_now(button)
            elif act == "stop" and learn.place and learn.place.name == name:
                learn.page.bar.picked.emit(rng.randrange(len(lesson.stops)))
            elif callable(act):
                act()
            rng.choice([spin, user.settle])()
            storm.close_popups()
    assert user.session.workspace.entry == entry
    assert threads_left_by_closing(user) == 0


def test_the_first_launch_and_the_end_of_a_first_watch_point_here(user):
    user.click_button("Take a Lesson")
    assert user.mode == "learn"

    user.press("Alt+2", "End")
    user.click_button("Take a Lesson")
    user.click_button("Start Lesson 1")
    user.press("Alt+2", "End")
    wait_until(lambda: user.button("Watch Again"))
    assert not user.button("Take a Lesson")


def test_the_last_stop_leads_on_to_ones_own_solver(user):
    learn = user.modes.learn
    learn.open_built_in(LAST)
    while not (learn.place.is_last and learn.place.answered):
        assert not user.button("Open My Program")
        user.press("PgDown" if learn.place.is_last else "Shift+PgDown")
        user.settle()
    assert user.button("Open My Program")
    user.click_button("Watching Your Own Solver")
    assert user.window.features.help.browser.toPlainText().startswith("Watching Your Own Solver")


@pytest.mark.parametrize("size", [(683, 700), (660, 440)])
def test_no_stop_is_wider_than_its_column(user, size):
    user.window.resize(*size)
    learn = user.modes.learn
    for name, lesson in learn.lessons.items():
        learn.open_built_in(name)
        for number in range(len(lesson.stops)):
            learn.page.bar.picked.emit(number)
            user.settle()
            for _round in range(3):
                spin()
            for area in filter(QWidget.isVisible, (learn.page.words, learn.page.below)):
                assert area.widget().width() <= area.viewport().width(), (name, number)


def test_the_window_is_named_after_the_lesson_on_show(user):
    user.press("Alt+5")
    user.click_button("Start Lesson 1")
    title = f"{user.modes.learn.place.lesson.title} – Sudoku Lab"
    assert user.window.windowTitle() == title
    user.press("Alt+1")
    assert user.window.windowTitle() != title
    user.press("Alt+5", "Home")
    assert user.window.windowTitle() == "Sudoku Lab"


def test_no_board_is_copied_from_behind_an_exhibit(user):
    show(user, Stop(SHORT, exhibit=QUEENS))
    QApplication.clipboard().setText("before")
    user.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text() == "before"
