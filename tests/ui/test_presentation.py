"""The presentation, and the keys of a clicker."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.messages.hints import Stage
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.kit.actions import entries_of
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


def test_the_presenters_panels_are_remembered_apart_from_the_desks(user):
    user.watch(SHORT, 40)
    user.press("C", "F11")
    assert cards(user) == {"Search tree", "Code", "Counters"}
    user.press("T", "S")
    menu = {entry.text(): entry for entry in entries_of(user.window.presentation.button.menu())}
    menu["Timeline"].trigger()
    presented = {"Call stack", "Code", "Counters", "Timeline"}
    assert cards(user) == presented
    user.press("Esc")
    assert (user.mode, user.player.step) == ("watch", 40)
    assert cards(user) == {"Search tree", "Call stack", "Counters"}
    user.relaunch()
    user.press("F11")
    assert cards(user) == presented


def test_with_no_panel_beside_the_board_the_sentence_is_there_and_the_timeline_steers(user):
    user.watch(SHORT, 40)
    user.press("F11", "T", "C", "L")
    spin()
    panel, timeline = user.modes.watch.board_panel, user.modes.watch.tree.timeline
    assert panel.sentence.x() > panel.board.geometry().right()
    user.click(timeline, QPoint(timeline.width() // 4, 5))
    user.settle()
    assert user.player.step == pytest.approx(125, abs=5)


def test_the_matrix_shows_only_for_dancing_links_and_the_stack_gives_way(user):
    user.watch(SHORT)
    panels, usual = user.modes.watch.panels, cards(user)
    matrix = panels.choice.toggles[Panel.MATRIX]
    assert not matrix.isVisible()
    user.modes.watch.strategies["dancing-links"].trigger()
    assert panels.matrix.isVisible()
    assert usual - cards(user) == {"Call stack"}
    user.press("T")
    assert usual - cards(user) == {"Search tree"}
    user.press("T", "X")
    assert cards(user) == usual
    user.press("F11")
    assert cards(user) == {"Exact cover", "Counters", "Timeline"}


def test_a_card_can_stand_in_for_a_panel(user):
    user.watch(SHORT)
    panels, usual = user.modes.watch.panels, cards(user)
    panels.substitute(Panel.CODE, Card("Source"))
    assert cards(user) ^ usual == {"Code", "Source"}
    assert panels.choice.toggles[Panel.CODE].text() == "Source"
    panels.substitute(Panel.CODE, None)
    assert cards(user) == usual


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
