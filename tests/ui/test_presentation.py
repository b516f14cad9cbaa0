"""The presentation, and the keys of a clicker."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.messages.hints import Stage
from sudoku_gui.ui.kit.widgets import Card
from sudoku_gui.ui.modes.play.state import ShownHint, ShownMistake
from tests.reference import SHORT
from tests.ui.driver import spin


def cards(user):
    spin()
    found = user.modes.current_mode.findChildren(Card)
    return {card.accessibleName() for card in found if card.isVisible()} - {"Controls"}


def page(user, *keys):
    for key in keys:
        user.press(key)
        user.settle()


def test_compare_and_play_have_panels_to_choose_only_in_a_presentation(user):
    user.press("Alt+3", "C")
    compare = user.modes.compare
    assert compare.chart.isVisible()
    user.press("F11", "C", "T")
    assert not (compare.chart.isVisible() or compare.cards["classic"].tree.isVisible())
    user.press("Alt+4")
    assert user.button("Hint") and not user.modes.play.pad.isVisible()
    user.press("D")
    assert user.button("Hint") and user.modes.play.pad.isVisible()
    user.press("D", "F11", "Alt+3")
    assert compare.chart.isVisible()


def test_the_presentation_ends_when_the_system_ends_full_screen(user):
    user.press("F11")
    spin()
    user.window.setWindowState(Qt.WindowState.WindowNoState)
    assert user.window.menuBar().isVisible()
    assert not user.window.presentation.active


def test_macos_has_its_own_full_screen_key_and_the_banner_names_it(user, monkeypatch):
    mac = type("System", (), {"platform": "darwin"})
    monkeypatch.setattr("sudoku_gui.ui.app.presentation.sys", mac)
    user.relaunch()
    user.press("F11")
    assert not user.window.isFullScreen()
    user.press("Meta+Ctrl+F")
    assert user.window.isFullScreen()
    assert QKeySequence("Meta+Ctrl+F").toString(QKeySequence.NativeText) in user.banner


@pytest.mark.parametrize("key", ["Alt+2", "Alt+3"])
def test_a_clicker_takes_one_step_wherever_the_focus_is(user, key):
    user.paste(SHORT)
    user.press(key)
    user.go_to(0)
    focused = []
    while QApplication.focusWidget() not in focused:
        focused.append(QApplication.focusWidget())
        page(user, "PgDown")
        assert user.player.step == len(focused)
        user.press("Tab")
    page(user, "PgUp")
    assert user.player.step == len(focused) - 1
    assert len(focused) > 12


def test_a_clicker_goes_through_a_hint_and_back_but_begins_none_at_a_desk(user):
    user.paste(SHORT)
    user.press("Alt+4")
    play, start = user.modes.play, user.session.workspace.game.position
    for shown in (ShownMistake(Mistake(PlayFault.NO_SOLUTION)), None):
        play.state.show(shown)
        page(user, "PgDown")
        assert (play.state.shown, play.controller.game.hints) == (shown, 0)
    user.press("F11")
    for stage in Stage:
        page(user, "PgDown")
        assert play.state.shown.stage is stage
    page(user, "PgDown")
    assert len(play.controller.game.position.player_cells()) == 1
    for stage in reversed(Stage):
        page(user, "PgUp")
        assert (play.state.shown.stage, play.controller.game.position) == (stage, start)
    page(user, "PgUp", "PgUp")
    assert play.state.shown is None


def test_a_clicker_walks_along_the_links_of_a_chain(user):
    user.press("Alt+4")
    state, chain = user.modes.play.state, worked_example(Technique.CHAIN)[1]
    state.show(ShownHint(chain, Stage.REASONING))
    links = [None, *range(len(chain.inferences))]
    for key, expected in (("PgDown", links[1:]), ("PgUp", links[-2::-1])):
        for link in expected:
            user.press(key)
            assert (state.shown.stage, state.shown.link) == (Stage.REASONING, link)
