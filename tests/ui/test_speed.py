"""Auto, the fixed speeds, and what is said of a search too long to watch."""

from functools import partial

import pytest
from PySide6.QtCore import QObject, Qt

from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.playback.player import SPEEDS
from sudoku_gui.ui.playback.thread import SolverThread
from tests.engines import needs_compiled
from tests.reference import ENDLESS, ONE_CLUE_SHORT, UNIQUE
from tests.ui.driver import wait_until


@pytest.fixture(autouse=True)
def early_estimate(monkeypatch):
    monkeypatch.setattr("sudoku_gui.ui.playback.thread._ESTIMATE_AFTER_SECONDS", 0.05)


def test_auto_shows_the_opening_puzzle_to_its_end_on_a_simulated_clock(user, monkeypatch):
    now, player = [0.0], user.player
    monkeypatch.setattr("sudoku_gui.ui.playback.player.monotonic", lambda: now[0])
    user.click_button("Watch It Solved")
    wait_until(lambda: player.runs[0].extent.end)
    first_undo, speeds = None, []
    while not player.finished:
        now[0] += 0.1
        player._tick()
        wait_until(lambda: not player.runs[0].seeking)
        first_undo = first_undo or (user.modes.watch.frame.counters.undone and now[0])
        speeds.append(user.modes.watch.controls.speed.text.text)
    assert first_undo < 15 and now[0] < 60
    assert speeds[0] == speeds[120] == speeds[-30] == "6 steps/s"
    assert "4,000 steps/s" in speeds


def test_the_slider_takes_over_from_auto_and_the_time_left_shows(user):
    user.watch(ONE_CLUE_SHORT)
    controls = user.modes.watch.controls
    assert (user.player.speed, controls.field.time.text) == (None, "")
    controls.speed.slider.setValue(SPEEDS.index(4))
    wait_until(lambda: controls.field.time.text == "1 h 56 min left")
    assert not user.modes.controls.auto.isChecked()
    user.click_button("Auto")
    assert (user.player.speed, controls.speed.text.text) == (None, "")
    user.press("=")
    assert user.player.rate == 15


@needs_compiled
def test_an_endless_search_says_how_long_and_offers_a_quicker_strategy(user):
    user.paste(ENDLESS)
    user.press("F5")
    wait_until(lambda: "Auto cannot reach the end" in user.banner)
    assert "about 680 trillion steps" in user.banner
    assert "days flat out" in user.banner
    assert "has no solution" in user.banner
    field = user.modes.watch.controls.field
    assert field.length.text == "of about 680 trillion"
    assert field.time.text.endswith("days flat out")
    assert not user.button("Show Solution")
    user.click_button("Use Constraint propagation")
    wait_until(lambda: user.player.finished)
    assert user.modes.watch.frame.number == 3


@needs_compiled
def test_a_search_without_a_quicker_one_offers_the_solution(user):
    user.paste(EMPTY)
    user.modes.watch.all_solutions.trigger()
    user.press("F5")
    user.click_button("Show Solution", user.window.banner)
    wait_until(lambda: all(user.scene.board))
    assert user.mode == "enter"


@needs_compiled
def test_a_race_names_every_strategy_that_will_not_finish(user):
    user.paste(ENDLESS)
    user.press("Alt+3")
    wait_until(lambda: "will not finish" in user.banner)
    assert user.banner.startswith("Classic backtracking and Fewest candidates will not finish")
    assert "about 680 trillion steps" in user.banner


def test_the_thread_reports_only_once_its_last_report_is_acknowledged(qapp):
    reports, served, owner = [], [], QObject()
    thread = SolverThread(CLASSIC, UNIQUE, owner)
    thread.stepped.connect(reports.append, Qt.ConnectionType.DirectConnection)

    def to_step(step, timeline):
        search = yield from timeline.to_step(step)
        served.append(step)
        return search

    thread.start()
    try:
        wait_until(lambda: reports)
        for step in range(1, 6):
            thread.seek(step, partial(to_step, step))
            wait_until(lambda step=step: step in served)
        assert len(reports) == 1
        thread.acknowledge()
        wait_until(lambda: len(reports) == 2)
        assert reports[1].frame.number == 5
    finally:
        thread.stop()
        thread.wait()
