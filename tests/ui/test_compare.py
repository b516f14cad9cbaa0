import pytest
from PySide6.QtCore import QPoint, QRectF, QThread
from PySide6.QtWidgets import QApplication

from sudoku_gui.ui.draw.chart import ChartDrawing
from tests.engines import needs_compiled
from tests.reference import ANTI_CLASSIC, LONG, ONE_CLUE_SHORT
from tests.ui.driver import spin, wait_until
from tests.ui.test_text_size import cell_size, clipped, resize
from tests.ui.test_tree import come_to_rest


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
    assert header == "Strategy\tDigits placed\tGuesses\tTaken back\tSteps\tOutcome"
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


def test_every_tree_has_the_ruler_of_the_whole_race_so_none_shows_who_will_win(user):
    cards = race(user, ONE_CLUE_SHORT, 30)
    wait_until(lambda: all(run.extent.end for run in user.player.runs))
    assert [card.tree.span.stop for card in cards.values()] == [27_812] * 4
    user.drag(cards["fewest-candidates"].tree, 0.1, 0.5)
    user.settle()
    assert user.player.step == pytest.approx(27_812 / 2, rel=0.01)


def test_sentences_and_candidates_wait_until_the_race_stands_still(user):
    card = race(user, ONE_CLUE_SHORT, 0)["fewest-candidates"]
    assert card.status.text.startswith("Takes the cell with the fewest candidates")
    user.press("Space")
    wait_until(lambda: card.frame.number)
    assert card.status.text.endswith(" placed") and not card.board.scene.pencil
    user.press("Space")
    user.settle()
    assert card.status.text.endswith(".") and card.board.scene.pencil


def test_the_legend_explains_what_is_on_screen_and_no_chart_repeats_another(user):
    race(user, ONE_CLUE_SHORT, 30)
    compare = user.modes.compare
    drawing = ChartDrawing(compare.chart.frames, QRectF(0, 0, 900, 100), compare.font())
    assert [measure.name for measure in drawing.measures] == ["Digits placed", "Guesses", "Steps"]
    samples = {entry.text: len(entry.samples) for entry in compare.legend.entries}
    assert samples.items() >= {"a guess": 1, "taken back": 2, "still searching": 1}.items()
    user.press("F11", "C", "T")
    samples = {entry.text: len(entry.samples) for entry in compare.legend.entries}
    assert samples["taken back"] == 1 and "still searching" not in samples


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_race_is_whole_in_the_smallest_window_and_on_half_a_screen(user, language):
    user.session.settings.language = language
    spin()
    user.activate()
    cards = race(user, ONE_CLUE_SHORT, 60)
    for size, rows, least in (((660, 440), 1, 17), ((683, 700), 2, 20), ((1366, 700), 1, 30)):
        resize(user, size)
        assert clipped(user.window) == [], size
        assert len({card.y() for card in cards.values()}) == rows
        assert cell_size(user) >= least, size
        legend = user.modes.compare.legend
        assert legend.height() >= legend.heightForWidth(legend.width())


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


def test_pointing_beyond_the_end_of_a_racer_whose_whole_tree_shows_finds_nothing(user):
    user.session.settings.show_to_come = True
    user.paste(ANTI_CLASSIC)
    user.press("Alt+3")
    user.go_to(10)
    wait_until(lambda: all(run.extent.end for run in user.player.runs))
    tree, run = user.modes.compare.cards["propagation"].tree, user.player.runs[2]
    come_to_rest(tree, run)
    tree.point_at(QPoint(tree.width() * 9 // 10, 8))
    come_to_rest(tree, run)
    assert (user.mode, tree.to_come, tree.pointed) == ("compare", True, None)
