"""Play at every size of the window and of its text."""

from itertools import product
from statistics import mean

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QScrollArea

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.messages.hints import Stage
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.widgets import Button
from sudoku_gui.ui.modes.play.state import ShownHint
from tests.library.samples import played, with_moves
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import spin
from tests.ui.test_text_size import cell_size, clipped, resize

LAPTOP, HALF, SMALLEST = (1366, 700), (683, 700), (660, 440)
both_languages = pytest.mark.parametrize("language", ["en", "zh_CN"])


def play(user, puzzle, size, language="en"):
    user.session.settings.language = language
    spin()
    user.activate()
    user.paste(puzzle)
    user.press("Alt+4")
    user.verdict()
    resize(user, size)
    laid_out(user)
    return user.modes.play


def laid_out(user):
    user.settle()
    for _level in range(4):
        spin()


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def scrolls(mode):
    area = mode.findChild(QScrollArea)
    return area.isVisible() and area.verticalScrollBar().maximum() > 0


@pytest.mark.parametrize(("size", "least"), [(LAPTOP, 550), ((1280, 718), 550), (HALF, 400)])
def test_the_grid_is_large(user, size, least):
    play(user, UNIQUE, size)
    assert 9 * cell_size(user) >= least


@both_languages
@pytest.mark.parametrize("size", [LAPTOP, HALF, SMALLEST])
def test_a_hint_moves_no_button(user, size, language):
    mode = play(user, example(Family.CHAINS).puzzle, size, language)
    ask = user.button(mode.hint_card.ask.text())
    places = {each: place(each) for each in mode.findChildren(Button) if each.isVisible()}
    board = place(mode.board)
    for stage in (*Stage, None):
        user.click(ask)
        laid_out(user)
        assert (mode.state.shown and mode.state.shown.stage) is stage
        assert ask.isVisible()
        assert [b.text() for b, box in places.items() if b.isVisible() and place(b) != box] == []
        if stage is Stage.WHERE:
            assert mode.pad.isVisible() and place(mode.board) == board


@both_languages
@pytest.mark.parametrize("size", [LAPTOP, HALF, SMALLEST])
def test_every_state_of_a_game_is_whole(user, size, language):
    mode = play(user, with_moves(SHORT, played(SHORT)[2:]), size, language)

    def check(state):
        assert clipped(user.window) == [], state
        assert not scrolls(mode), state

    check("plain")
    user.press("M", "K")
    check("tools")
    user.press("Esc", "M")
    for technique in (Technique.HIDDEN_SINGLE, Technique.X_WING, Technique.CHAIN):
        for stage in Stage:
            mode.state.show(ShownHint(worked_example(technique)[1], stage))
            check((technique, stage))
    user.play(*played(user.puzzle))
    check("solved")


def test_a_brief_hint_is_set_larger_than_its_reasoning(user):
    text, sizes = play(user, UNIQUE, LAPTOP).hint_card.reasoning.text, []
    for _press in range(5):
        user.press("H")
        user.settle()
        sizes.append(text.fontInfo().pixelSize())
    assert sizes[0] == sizes[1] == sizes[4] > sizes[2]


@pytest.mark.parametrize("keys", ["A", "AM"], ids=["plain", "with the tools"])
@pytest.mark.parametrize("size", [LAPTOP, (1920, 1010), (1024, 700), (960, 1010)])
def test_keys_and_pencil_marks_grow_with_the_text_and_never_shrink(user, size, keys):
    mode, sizes = play(user, UNIQUE, size), []
    user.press(*keys)
    while not sizes or "as large as" not in user.banner:
        laid_out(user)
        key, painter = mode.pad.keys[1], mode.board.board_painter()
        mark = painter.pencil.font
        sizes.append((key.height(), mark.pixelSize(), mark.weight().value, painter.mark_darkness))
        user.press("Ctrl+=")
    for series in zip(*sizes, strict=True):
        assert list(series) == sorted(series), sizes
        assert series[-1] > series[0], sizes


def test_a_switch_shows_its_state_by_where_its_knob_is(user):
    mode = play(user, UNIQUE, LAPTOP)
    user.press("M")
    for name in ("Pencil", "Digit First", "Automatic Marks"):
        switch, knobs = user.button(name, mode), []
        for _state in ("off", "on"):
            laid_out(user)
            image, white = switch.grab().toImage(), theme.current().card
            points = product(range(image.width()), range(image.height()))
            knobs.append(mean(x for x, y in points if image.pixelColor(x, y) == white))
            switch.defaultAction().trigger()
        assert knobs[1] - knobs[0] > 10, name
