"""Changing the recipe in Watch, and what it says that pruning is worth."""

import json
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_gui.messages.lengths import felt_time
from sudoku_gui.messages.words import number
from sudoku_gui.search.estimate import boards_checked
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.recipe import RECIPES, CellOrder, DigitOrder, Pruning
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.draw.code import CodePainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.playback import thread
from tests import reference
from tests.reference import SMALL_TREE, UNIQUE
from tests.search.walks import single_stepped, whole_tree
from tests.ui.driver import wait_until


def pick(user, part):
    user.modes.watch.strategy_menu.parts[part].trigger()
    user.settle()


def sentence(user):
    return [picker.text() for picker in user.modes.watch.commentary.recipe.pickers]


def aside(user):
    return user.modes.watch.commentary.aside.text.replace("\xa0", " ")


def marked(user):
    view = user.modes.watch.view
    return [view.listing.rows[index][1].strip() for index in sorted(view.changed_rows)]


def placed(name, puzzle):
    machine = strategy_named(name).start(puzzle)
    machine.advance(END)
    return machine.frame().counters.placed


def test_a_change_marks_its_lines_and_sets_the_totals_side_by_side(user):
    user.watch(SMALL_TREE, 5)
    assert (sentence(user), marked(user)) == (["row by row", "1 to 9", "on a clash"], [])
    pick(user, DigitOrder.DOWN)
    assert sentence(user) == ["row by row", "9 to 1", "on a clash"]
    assert (user.player.runs[0].strategy.name, user.player.step) == ("rows/down/clashes", 0)
    assert marked(user) == ["for digit in range(9, 0, -1):"]
    assert (placed("classic", SMALL_TREE), placed("rows/down/clashes", SMALL_TREE)) == (38, 10)
    assert aside(user) == "Digits placed: 38 before, 10 now. That is 3.8 times fewer."
    user.go_to(2)
    assert "rules out" in aside(user)
    user.modes.watch.panels.in_c.trigger()
    assert marked(user) == ["for (int digit = 9; digit >= 1; digit--) {"]
    user.press("End")
    user.settle()
    assert user.modes.watch.commentary.sentence.detail.startswith("Digits placed: 38 before")

    user.watch(UNIQUE)
    assert not marked(user)
    assert "before" not in aside(user)


def test_a_picker_works_by_keyboard(user):
    user.watch(SMALL_TREE)
    picker = user.modes.watch.commentary.recipe.pickers[0]
    picker.setFocus()

    def answer():
        menu = QApplication.activePopupWidget()
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
            QTest.keyClick(menu, key)
        menu.close()

    QTimer.singleShot(0, answer)
    user.press("Return")
    wait_until(lambda: user.player.runs[0].strategy.name == "boxes/up/clashes")


def test_named_strategies_are_starting_points(user):
    user.watch(SMALL_TREE)
    watch = user.modes.watch
    watch.strategies["propagation"].trigger()
    assert sentence(user) == ["tightest cell first", "1 to 9", "with singles"]
    pick(user, Pruning.FORWARD)
    assert watch.commentary.strategy.text() == "Fewest candidates"
    pick(user, Pruning.NONE)
    assert sentence(user) == ["row by row", "1 to 9", "never"]
    assert not any(entry.isChecked() for entry in watch.strategies.values())
    watch.strategies["dancing-links"].trigger()
    assert not watch.commentary.recipe.isVisible()
    pick(user, CellOrder.BOXES)
    assert user.player.runs[0].strategy.name == "boxes/up/clashes"


def test_a_recipe_is_kept_and_saved_with_its_step(user, tmp_path):
    user.watch(UNIQUE)
    pick(user, DigitOrder.LEAST_CONSTRAINING)
    pick(user, Pruning.FORWARD)
    user.go_to(77)
    board = user.scene.board
    user.save_as(path := tmp_path / "recipe.sudokulab")
    assert json.loads(path.read_text())["strategy"] == "rows/least-constraining/forward"
    user.relaunch()
    assert (user.player.step, user.scene.board) == (77, board)
    user.modes.watch.strategies["classic"].trigger()
    user.paste(SMALL_TREE)
    user.open_file(path)
    assert sentence(user) == ["row by row", "least limiting first", "by looking ahead"]
    assert (user.player.step, user.scene.board) == (77, board)


def test_no_pruning_gives_its_exact_count_and_offers_pruning(user, monkeypatch):
    monkeypatch.setattr(thread, "_ESTIMATE_AFTER_SECONDS", 0.05)
    user.watch(UNIQUE)
    pick(user, DigitOrder.DOWN)
    pick(user, Pruning.NONE)
    wait_until(lambda: "no pruning" in user.news)
    assert number(boards_checked(strategy_named("rows/down/none"), UNIQUE)) in user.news.replace(
        ",\u200b", ","
    )
    assert "times the age of the universe" in user.news
    user.click_button("Prune on a Clash")
    user.settle()
    assert user.player.runs[0].strategy.name == "rows/down/clashes"
    assert "no pruning" not in user.news


def test_no_pruning_ends_on_a_few_blanks_and_then_offers_pruning(user):
    user.watch(reference.TWO_SOLUTIONS_IN_FOUR)
    pick(user, Pruning.NONE)
    user.go_to(5)
    assert user.modes.watch.view.sentence.startswith("The board is full, but the 1 in")
    assert Tone.GOOD not in user.scene.fills.values()
    user.press("End")
    user.click_button("Prune on a Clash")
    assert user.player.runs[0].strategy.name == "classic"


@pytest.mark.parametrize(
    ("years", "text"),
    [
        (3, "3 years"),
        (800, "800 years, or 10 lifetimes"),
        (13.8e12, "14 trillion years, or 1,000 times the age of the universe"),
    ],
)
def test_a_long_time_is_set_against_one_that_is_known(years, text):
    assert felt_time(years * 31_557_600) == text


def test_a_cut_says_how_many_boards_it_rules_out(user):
    user.session.settings.reduce_motion = True
    user.watch(SMALL_TREE, 161)
    watch = user.modes.watch
    assert (watch.frame.step.kind, watch.frame.board.count(0)) == (Kind.REJECT, 7)
    assert aside(user) == "This one check rules out 9⁶ = 531,441 full boards."
    assert user.board.toolTip() == watch.view.cut

    tree = watch.tree.view
    wait_until(lambda: tree.repaint() or any(node.dead_end for node in tree.drawing.spots))

    def pointed(node, below=0):
        tree.point_at(tree.drawing.centre(node).toPoint() + QPoint(0, below))
        return watch.tree.caption.text.replace("\xa0", " ")

    text = pointed(tree.drawing.layout.rejected.node)
    assert text == "3 in r2c6 is rejected, which rules out 9⁶ = 531,441 full boards"
    dead_end = next(node for node in tree.drawing.spots if node.dead_end and node.depth == 2)
    text = "5 in r2c4 is a dead end, which rules out 9⁷ ≈ 4.8 million full boards"
    assert pointed(dead_end) == pointed(dead_end, round(tree.drawing.layout.size / 2 + 8)) == text
    user.go_to(200)
    tree.repaint()
    text = "9 in r7c1 is a dead end, which rules out 9² = 81 full boards"
    assert pointed(tree.drawing.layout.rejected.node) == text


@pytest.mark.parametrize("name", ["classic", "boxes/down/clashes", "rows/up/none"])
def test_the_cuts_of_a_search_that_fails_add_up_to_every_board(name):
    frames = single_stepped(strategy := strategy_named(name), reference.NONE_IN_TWO, 1000)
    view, nodes = StepView(frames[-1], strategy), whole_tree(frames)
    cuts = [node for node in nodes if (node.pruned if strategy.prunes else node.dead_end)]
    assert sum(int(view.describe(node).split()[-3]) for node in cuts) == 9**2


def test_forward_checking_shows_candidates_leaving_and_the_cell_left_with_none():
    strategy = strategy_named("rows/up/forward")
    frames = single_stepped(strategy, UNIQUE, 200)
    emptied = 0
    for before, frame in pairwise(frames):
        scene, step = StepView(frame, strategy).scene, frame.step
        if step.kind is Kind.PLACE:
            peers = [peer for peer in set(reference.PEERS[step.cell]) if not frame.board[peer]]
            lost = [p for p in peers if step.digit in reference.fitting(before.board, p)]
            assert scene.spots == {(peer, step.digit): Tone.BAD for peer in lost}
            blocked = {peer for peer in lost if not reference.fitting(frame.board, peer)}
            assert {cell for cell, tone in scene.fills.items() if tone is Tone.BAD} == blocked
            emptied += bool(blocked)
    assert emptied > 5


@pytest.mark.parametrize("name", [str(recipe) for recipe in RECIPES])
def test_every_step_and_line_of_every_recipe_has_words_and_a_scene(name):
    full = next(reference.all_solutions(UNIQUE))
    for puzzle in (reference.TWO_SOLUTIONS_IN_FOUR, reference.NONE_IN_TWO, full):
        strategy = strategy_named(name, all_solutions=puzzle == full)
        for frame in single_stepped(strategy, puzzle, 30):
            main = StepView(frame, strategy)
            for line in [None, *(line for line in main._lines if line != main.line)]:
                view = StepView(frame, strategy, other_line=line, code_in_c=frame.number % 2)
                assert view.sentence
                assert "{" not in view.sentence
                assert "r0c" not in view.sentence
                assert view.scene.board == frame.board
                assert view.listing.lines[view.line.role]


def test_a_long_listing_always_shows_its_lit_line_and_keeps_still_in_the_loop(qapp):
    code = CodePainter(listing := strategy_named("propagation").listing_in_c)
    places = {role: at for at, (role, _text) in enumerate(listing.rows) if role}
    for height in (10, 60, 140, 200, 1000):
        assert all(at in code.rows_in(height, 11, role) for role, at in places.items())
    in_loop = LineRole.LOOP, LineRole.PLACE, LineRole.UNDO, LineRole.FAIL
    assert len({code.rows_in(140, 11, role) for role in in_loop}) == 1


@pytest.mark.parametrize("size", [(683, 700), (660, 440)])
def test_a_narrow_window_still_says_what_a_cut_saves(user, size):
    user.window.resize(*size)
    user.watch(SMALL_TREE, 3)
    commentary = user.modes.watch.commentary
    assert commentary.aside.isHidden() and "rules out" in commentary.sentence.detail
