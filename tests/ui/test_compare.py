import pytest
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication

from tests.engines import needs_compiled
from tests.reference import ANTI_CLASSIC, LONG, ONE_CLUE_SHORT
from tests.ui.driver import wait_until


def race(user, puzzle, step):
    user.paste(puzzle)
    user.press("Alt+3")
    user.go_to(step)
    return {name: card for name, card in user.modes.compare.cards.items() if card.isVisible()}


def test_one_clock_drives_every_board(user):
    cards = race(user, ONE_CLUE_SHORT, 30)
    assert [card.frame.number for card in cards.values()] == [30] * 4
    user.go_to(100)
    assert [card.frame.number for card in cards.values()] == [100, 100, 54, 54]
    assert cards["propagation"].status.text == "Solved, 54 digits placed"
    user.go_to(53)
    assert not any(card.frame.finished for card in cards.values())


def test_the_standings_copy_as_a_table(user):
    race(user, ANTI_CLASSIC, 100_000)
    user.click_button("Copy as Table")
    header, classic, *_, links = QApplication.clipboard().text().splitlines()
    assert header == "Strategy\tDigits placed\tGuesses\tUndone\tSteps\tOutcome"
    assert classic.startswith("Classic backtracking\t")
    assert classic.endswith("\t100000\tnot finished")
    assert links == "Dancing links\t64\t0\t0\t64\tsolved"


def test_a_strategy_that_never_finishes_holds_nobody_up(user):
    cards = race(user, LONG, 0)
    user.press("End")
    wait_until(lambda: cards["dancing-links"].frame.finished)
    assert not cards["classic"].frame.finished
    user.window.close()
    assert not any(thread.isRunning() for thread in user.window.findChildren(QThread))


@needs_compiled
def test_a_pause_brings_the_searches_back_to_one_clock(user):
    cards = race(user, LONG, 0)
    user.press("End")
    wait_until(lambda: cards["classic"].frame.number > cards["propagation"].frame.number + 10**7)
    user.press("Esc")
    step = user.player.step
    wait_until(lambda: not any(run.seeking for run in user.player.runs))
    assert cards["classic"].frame.number == step
    assert (user.mode, cards["propagation"].frame.number) == ("compare", step)


def test_one_click_opens_a_strategy_in_watch_at_its_step(user):
    cards = race(user, ONE_CLUE_SHORT, 100)
    shown = cards["fewest-candidates"].frame
    user.click(cards["fewest-candidates"].watch)
    user.settle()
    assert (user.mode, user.modes.watch.frame) == ("watch", shown)
    assert user.modes.watch.commentary.strategy.text() == "Fewest candidates"
    user.press("Alt+3")
    user.settle()
    assert user.player.step == 100


def test_each_strategy_shows_its_own_tree(user):
    cards = race(user, ONE_CLUE_SHORT, 30)
    wait_until(lambda: all(card.tree.drawing for card in cards.values()))
    assert [card.tree.span.stop for card in cards.values()] == [27_812, 328, 54, 54]
    user.drag(cards["fewest-candidates"].tree, 0.1, 0.5)
    user.settle()
    assert user.player.step == pytest.approx(164, abs=2)


def test_a_race_can_be_for_all_solutions(user):
    cards = race(user, ONE_CLUE_SHORT, 30)
    user.modes.compare.all_solutions.trigger()
    user.press("End")
    user.settle()
    assert all(card.status.text.startswith("11 solutions, ") for card in cards.values())


def test_at_least_two_strategies_race(user):
    cards = race(user, ONE_CLUE_SHORT, 0)
    for entry in user.modes.compare.entries.values():
        if entry.isEnabled():
            entry.trigger()
    racing = [name for name, card in cards.items() if card.isVisible()]
    assert racing == [run.strategy.name for run in user.player.runs]
    assert racing == ["propagation", "dancing-links"]
