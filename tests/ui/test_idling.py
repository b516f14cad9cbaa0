"""A window that is left alone does no work: no layout asks for another without end."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.library.samples import played
from tests.pictures.rendering import encoded, render
from tests.reference import NO_SOLUTION, SHORT
from tests.ui.driver import dialog, spin
from tests.ui.test_homework import open_table
from tests.ui.test_my_program import run
from tests.ui.test_program_calls import READS, WRONG_BOX


class Layouts(QObject):
    asked = 0

    def eventFilter(self, watched, event):
        self.asked += event.type() == QEvent.Type.LayoutRequest
        return False


def comes_to_rest(user):
    user.verdict()
    user.settle()
    QApplication.instance().installEventFilter(layouts := Layouts())
    for _turn in range(60):
        spin()
    QApplication.instance().removeEventFilter(layouts)
    return layouts.asked < 60


@pytest.mark.parametrize("size", [(1366, 700), (683, 700), (660, 440)])
def test_every_mode_comes_to_rest(user, size):
    user.window.resize(*size)
    picture = encoded(render(SHORT), "PNG")
    states = {
        "welcome": lambda: None,
        "slip": lambda: user.paste(NO_SOLUTION),
        "picture": lambda: user.window.features.opener.open_argument(picture),
        "watch": lambda: user.watch(SHORT, 100),
        "panels": lambda: user.press("S", "C"),
        "trying": lambda: user.press("Y"),
        "ending": lambda: user.press("Esc", "End"),
        "compare": lambda: (user.press("Alt+3"), user.go_to(20)),
        "spread": lambda: (user.choose("Try Many Puzzles"), user.press("Esc")),
        "lessons": lambda: user.press("Alt+5"),
        "play": lambda: user.press("Alt+4", "M"),
        "guess to write": lambda: user.press("Y"),
        "guess and tools": lambda: user.play(*played(SHORT, 1)),
        "nested guesses": lambda: (user.press("M", "Y"), user.play(played(SHORT)[1])),
        "guess ruled out": lambda: user.press("B"),
        "guess kept": lambda: user.press("Ctrl+Z", "Shift+Y", "M"),
        "hint": lambda: user.press("H", "H", "H"),
        "solved": lambda: user.play(*played(SHORT)),
    }
    restless = []
    for name, enter in states.items():
        enter()
        user.settle()
        restless += [] if comes_to_rest(user) else [name]
    assert restless == []


@pytest.mark.parametrize("size", [(1366, 700), (683, 700)])
def test_every_stop_of_every_lesson_comes_to_rest(user, size):
    user.window.resize(*size)
    learn, restless = user.modes.learn, []
    for name, lesson in learn.lessons.items():
        learn.open_built_in(name)
        for stop in range(len(lesson.stops)):
            learn.page.bar.picked.emit(stop)
            restless += [] if comes_to_rest(user) else [(name, stop, "asked")]
            learn.show_me.trigger()
            restless += [] if comes_to_rest(user) else [(name, stop, "shown")]
    assert restless == []


@pytest.mark.parametrize("size", [(1366, 700), (660, 440)])
def test_a_users_program_comes_to_rest(user, tmp_path, size):
    user.window.resize(*size)
    states = {
        "fault": lambda: run(user, tmp_path / "box.py", READS + WRONG_BOX),
        "cause": lambda: user.press("Ctrl+Shift+E"),
        "ending": lambda: user.press("End"),
        "folder": lambda: open_table(user, tmp_path),
    }
    restless = []
    for name, enter in states.items():
        enter()
        user.settle()
        restless += [] if comes_to_rest(user) else [name]
    assert restless == []


def test_the_lessons_dialogs_come_to_rest(user):
    user.watch(SHORT, 100)
    user.press("Ctrl+Shift+L")
    assert comes_to_rest(user)
    dialog().accept()
    user.click_button("Edit Lesson")
    assert comes_to_rest(user)
    dialog().accept()
