import pytest
from PySide6.QtCore import QPoint, QRectF, QThread
from PySide6.QtWidgets import QApplication

from sudoku_gui.formats.saved import ModeName, Saved, dump_saved, load_saved
from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.search.race import READY_RACES, ReadyRace, stored_racers
from sudoku_gui.search.recipe import CellOrder, DigitOrder
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.chart import ChartDrawing
from sudoku_gui.ui.playback.player import SPEEDS
from sudoku_gui.workspace.program import Start
from tests.engines import needs_compiled
from tests.reference import ANTI_CLASSIC, LONG, ONE_CLUE_SHORT, SHORT, STUCK_AT_ONCE, UNIQUE
from tests.ui.driver import spin, wait_until
from tests.ui.test_text_size import cell_size, clipped, resize
from tests.ui.test_tree import come_to_rest


def race(user, puzzle, step):
    user.paste(puzzle)
    user.press("Alt+3")
    user.go_to(step)
    return user.modes.compare.cards


def placed(user):
    return [card.frame.counters.placed for card in user.modes.compare.cards.values()]


def names(user):
    cards = user.modes.compare.cards.values()
    assert all(card.isVisible() for card in cards)
    return [card.picker.text() for card in cards]


def moments_shown(user):
    """Note, for every frame from now on, the digits placed by the racers that go on."""
    seen = []

    def note():
        frames = [card.frame for card in user.modes.compare.cards.values()]
        seen.append({frame.counters.placed for frame in frames if not frame.finished})

    user.player.moved.connect(note)
    return seen


def test_the_digits_placed_drive_every_board(user):
    cards = race(user, ONE_CLUE_SHORT, 30)
    assert placed(user) == [30] * 4 and cards["classic"].frame.number > 200
    user.go_to(60)
    assert placed(user) == [60, 60, 54, 54]
    assert cards["propagation"].status.text == "Solved, 54 digits placed"
    user.go_to(54)
    user.press("Left")
    user.settle()
    assert placed(user) == [53] * 4 and not any(card.frame.finished for card in cards.values())
    assert user.modes.compare.field.edit.text() == "53"


@pytest.mark.parametrize("keys", [["Space"], ["End"], ["End", "Shift+Space"]])
def test_no_racer_is_ever_shown_ahead_of_another(user, keys):
    user.session.settings.racers = stored_racers(READY_RACES[ReadyRace.CELLS])
    race(user, UNIQUE, 0)
    user.player.set_speed(SPEEDS.index(10**4))
    seen = moments_shown(user)
    for key in keys:
        user.press(key)
        wait_until(lambda: not user.player.direction and user.player.goal is None)
    assert seen and all(len(counts) <= 1 for counts in seen)
    assert user.player.finished or placed(user) == [0] * 4


def test_counted_rejects_do_not_decide_a_race(user):
    """In the cell with the fewest candidates, to reject all nine is to find that it has none."""
    user.session.settings.racers = ["fewest/up/clashes", "fewest/up/forward"]
    with_rejects, without = race(user, UNIQUE, 152).values()
    assert with_rejects.frame.board == without.frame.board
    assert with_rejects.frame.number > 2 * without.frame.number and not without.frame.finished
    user.press("Right")
    user.settle()
    assert with_rejects.frame.finished and without.frame.finished


def test_end_and_auto_stop_where_only_no_pruning_is_left(user):
    user.session.settings.racers = stored_racers(READY_RACES[ReadyRace.PRUNING])
    cards = race(user, UNIQUE, 0)
    user.press("End")
    user.settle()
    assert [card.frame.finished for card in cards.values()] == [False, True, True, True]
    assert placed(user)[:2] == [4015, 4015] and user.modes.compare.field.length.text == "of 4,015"
    user.go_to(4013)
    user.press("Space")
    wait_until(lambda: not user.player.direction)
    assert user.player.step == 4015
    wait_until(lambda: user.news.startswith("No pruning will not finish"))
    assert "The race pauses when the others have finished." in user.news
    user.press("End")
    wait_until(lambda: user.player.step > 10_000)
    user.press("Esc")
    assert user.mode == "compare" and "× 10" in user.modes.compare.field.length.text.replace(
        "\xa0", " "
    )


def test_end_stops_even_if_the_others_end_before_they_place_a_digit(user):
    user.session.settings.racers = stored_racers(READY_RACES[ReadyRace.PRUNING])
    race(user, STUCK_AT_ONCE, 0)
    user.press("End")
    user.settle()
    assert placed(user) == [1, 0, 0, 0]


def test_coming_back_to_a_race_goes_straight_to_its_digits(user):
    race(user, UNIQUE, 700)
    user.press("Alt+1")
    user.modes.switch(ModeName.COMPARE)
    assert (user.player.race.restoring, user.player.goal) == (None, 700)
    user.settle()
    assert user.player.step == 700


def on_the_way_to_a_stored_step(user, step):
    """Nothing arrives until events are next handled."""
    user.paste(UNIQUE)
    user.session.workspace.search.keep_step(ModeName.COMPARE, step)
    user.modes.switch(ModeName.COMPARE)
    assert user.player.race.restoring == step


def test_a_race_that_is_stopped_on_its_way_back_keeps_its_place_until_it_moves(user):
    on_the_way_to_a_stored_step(user, 30_000)
    user.player.pause()
    user.settle()
    assert user.session.workspace.search.step_in(ModeName.COMPARE) == 30_000
    user.press("Alt+1", "Alt+3")
    user.settle()
    assert 29_900 < user.modes.compare.cards["classic"].frame.number <= 30_000
    kept = user.session.workspace.search.step_in(ModeName.COMPARE)
    user.press("Alt+1")
    user.modes.switch(ModeName.COMPARE)
    user.player.pause()
    assert user.session.workspace.search.step_in(ModeName.COMPARE) == kept
    user.go_to(0)
    assert user.session.workspace.search.step_in(ModeName.COMPARE) == 0


def test_run_on_the_way_back_leaves_its_progress_on_show_and_then_goes_on(user):
    on_the_way_to_a_stored_step(user, 30_000)
    user.player.set_speed(len(SPEEDS) - 1)
    user.player.play()
    assert user.player.goal is not None
    wait_until(lambda: user.player.finished and not user.player.direction)
    assert user.player.goal is None


def test_a_race_that_ended_with_no_digit_placed_is_still_over_on_coming_back(user):
    user.session.settings.racers = ["fewest/down/forward", "rows/up/forward"]
    race(user, STUCK_AT_ONCE, 1)
    user.press("Alt+1", "Alt+3")
    user.settle()
    assert user.player.finished and placed(user) == [0, 0]


def test_a_saved_race_names_the_step_of_its_busiest_racer_which_an_export_draws(user):
    classic = race(user, UNIQUE, 700)["classic"].frame
    user.save_as(path := user.folder / "race.sudokulab")
    assert load_saved(path.read_text()).step == classic.number


def test_a_race_opens_at_the_moment_at_which_it_was_left(user):
    user.session.settings.racers = stored_racers(READY_RACES[ReadyRace.PRUNING])
    race(user, UNIQUE, 0)
    for moment in (700, 4015, 4020):
        user.go_to(moment)
        before = user.modes.compare.chart.frames
        user.relaunch()
        assert (user.player.step, user.modes.compare.chart.frames) == (moment, before)


@pytest.mark.parametrize("step", [0, 1000, 39_893])
def test_a_file_that_a_release_left_in_compare_opens_where_classic_was(user, step):
    path = user.folder / "race.sudokulab"
    path.write_text(dump_saved(Saved(UNIQUE, ModeName.COMPARE, "classic", step)))
    user.open_file(path)
    classic = CLASSIC.start(UNIQUE)
    classic.advance(step)
    assert user.player.step == classic.frame().counters.placed
    assert user.player.finished == classic.finished


def test_the_standings_copy_as_a_table(user):
    race(user, ANTI_CLASSIC, 10_000)
    user.click_button("Copy as Table")
    header, classic, *_, links = QApplication.clipboard().text().splitlines()
    assert header == "Strategy\tDigits placed\tGuesses\tTaken back\tSteps\tOutcome"
    assert classic.startswith("Classic backtracking\t10000\t")
    assert classic.endswith("\tnot finished")
    assert links == "Dancing links\t64\t0\t0\t64\tsolved"


def test_a_strategy_that_never_finishes_holds_nobody_up(user):
    cards = race(user, LONG, 0)
    user.press("End")
    wait_until(lambda: cards["dancing-links"].frame.finished)
    assert not cards["classic"].frame.finished
    user.window.close()
    assert not any(thread.isRunning() for thread in user.window.findChildren(QThread))


@needs_compiled
def test_a_cancelled_jump_leaves_the_racers_level(user):
    cards, seen = race(user, LONG, 0), moments_shown(user)
    user.press("End")
    wait_until(lambda: user.player.step > 10**5)
    user.press("Esc")
    assert all(len(counts) == 1 for counts in seen)
    assert (user.mode, cards["classic"].frame.counters.placed) == ("compare", user.player.step)


def test_one_click_opens_a_strategy_in_watch_at_its_step(user):
    cards = race(user, ONE_CLUE_SHORT, 60)
    shown = cards["fewest-candidates"].frame
    user.click(cards["fewest-candidates"].watch)
    user.settle()
    assert (user.mode, user.modes.watch.frame) == ("watch", shown)
    assert user.modes.watch.commentary.strategy.text() == "Fewest candidates"
    user.press("Alt+3")
    user.settle()
    assert user.player.step == 60


def test_every_tree_has_the_ruler_of_the_whole_race_so_none_shows_who_will_win(user):
    cards = race(user, ONE_CLUE_SHORT, 30)
    wait_until(lambda: all(run.extent.end for run in user.player.runs))
    length = user.player.runs[0].extent.end.counters.placed
    for card in cards.values():
        assert card.tree.span.share(card.frame.number) == pytest.approx(30 / length, rel=0.01)
    user.drag(cards["fewest-candidates"].tree, 0.1, 0.5)
    user.settle()
    assert user.player.step == pytest.approx(length / 2, rel=0.01)


def test_a_click_on_a_branch_goes_to_the_moment_at_which_it_was_placed(user):
    card = race(user, UNIQUE, 2000)["classic"]
    come_to_rest(card.tree, user.player.runs[0])
    card.tree.point_at(at := QPoint(card.tree.width() // 3, 12))
    come_to_rest(card.tree, user.player.runs[0])
    node = card.tree.pointed
    user.click(card.tree, at)
    wait_until(lambda: card.frame.number == node.first)
    assert 0 < user.player.step < node.first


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
    assert samples.items() >= {"a guess": 1, "taken back": 1, "still searching": 1}.items()
    user.press("F11", "C", "T")
    samples = {entry.text: len(entry.samples) for entry in compare.legend.entries}
    assert not samples.keys() & {"taken back", "still searching"}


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


def test_two_to_four_different_strategies_race(user):
    race(user, ONE_CLUE_SHORT, 0)
    lineup = user.modes.compare.lineup
    assert not (lineup.add.isEnabled() or lineup.menus[0].named["propagation"].isEnabled())
    for _press in range(3):
        user.choose("Remove from the Race")
    assert names(user) == ["Constraint propagation", "Dancing links"]
    user.choose("Add a Strategy")
    assert [run.strategy.name for run in user.player.runs][2:] == ["classic"]


def test_a_card_changes_its_strategy_in_place_and_that_is_remembered(user):
    race(user, UNIQUE, 0)
    user.choose("Order of Digits")
    assert names(user) == ["1 to 9", "9 to 1", "Least limiting first"]
    menu = user.modes.compare.cards["classic"].picker.menu()
    assert not menu.parts[DigitOrder.DOWN].isEnabled()
    menu.parts[CellOrder.BOXES].trigger()
    user.relaunch()
    assert names(user) == ["Box by box", "9 to 1", "Least limiting first"]
    tip = user.modes.compare.cards["boxes/up/clashes"].picker.toolTip()
    assert tip.startswith("Fill box by box, try 1 to 9, prune on a clash")


def test_a_program_keeps_its_place_until_it_is_taken_out(user):
    user.paste(SHORT)
    user.window.features.runner.run(Start(EXAMPLES["right"], SHORT))
    wait_until(lambda: user.player.runs and user.player.runs[0].strategy.recorded)
    user.press("Alt+3")
    user.go_to(20)
    program, classic, *_others = user.modes.compare.cards.values()
    assert program.frame.board == classic.frame.board != SHORT
    user.choose("Order of Digits")
    assert "My program" not in names(user)
    user.modes.compare.lineup.menus[1].named["my-program"].trigger()
    assert names(user) == ["Classic backtracking", "My program", "Least limiting first"]
    user.choose("Try Many Puzzles")
    page = user.modes.compare.spread_page
    assert page.spread.names == ["classic", "rows/least-constraining/clashes"]
    assert page.detail.text.startswith("My program runs only on its own puzzle")


def test_the_racer_that_made_room_for_a_program_returns_when_that_leaves(user):
    user.session.settings.racers = stored_racers(before := READY_RACES[ReadyRace.CELLS])
    user.paste(SHORT)
    user.window.features.runner.run(Start(EXAMPLES["right"], SHORT))
    wait_until(lambda: user.player.runs and user.player.runs[0].strategy.recorded)
    user.press("Alt+3")
    lineup = user.modes.compare.lineup
    lineup.menus[1].named["propagation"].trigger()
    user.go_to(20)
    lineup.menus[1].named["propagation"].trigger()
    assert (user.player.step, user.player.direction) == (20, 0)
    lineup.removals[0].trigger()
    assert lineup.racers == ["propagation", *before[1:]]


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
