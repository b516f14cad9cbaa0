"""The search tree in the window."""

from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing, GrownBars
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.panels.tree.view import COLUMN
from sudoku_gui.ui.playback.player import SPEEDS
from tests.reference import ANTI_CLASSIC, ENDLESS, NO_SOLUTION, ONE_CLUE_SHORT, SMALL_TREE, UNIQUE
from tests.search.walks import single_stepped, whole_tree
from tests.ui.driver import LEFT, PLAIN, spin, wait_until


def drawn(user):
    """The tree, once all that it asked for has come."""
    view = user.modes.watch.tree.view
    user.settle()
    come_to_rest(view, user.player.runs[0])
    return view


def come_to_rest(view, run):
    def complete():
        view.repaint()
        thread = run._thread
        waiting = view._stale or view.grown or view._rest.isActive()
        return not (thread._queries or thread._unsent or waiting) and thread._acknowledged

    wait_until(lambda: run.extent.end and complete() and view.drawing)


@pytest.fixture
def foreseeing(user):
    """The user has asked for what is to come."""
    user.watch(SMALL_TREE)
    user.press("F")


@pytest.fixture(autouse=True)
def still(user):
    user.session.settings.reduce_motion = True


def point_at(user, view, point):
    QTest.mouseMove(user.window.windowHandle(), view.mapTo(user.window, point))
    wait_until(lambda: view.pointed)


def turn_wheel(view, x, notches):
    at, phase = QPointF(x, 40), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(), QPoint(0, 120 * notches), LEFT, PLAIN, phase, False)
    QApplication.sendEvent(view, event)


@pytest.mark.parametrize("name", ["classic", "fewest-candidates"])
def test_what_is_drawn_at_any_zoom_is_the_tree_of_every_step(user, foreseeing, name):
    rng, strategy = Random(name), STRATEGIES[name]
    puzzle = NO_SOLUTION if strategy is CLASSIC else ONE_CLUE_SHORT
    frames = single_stepped(strategy, puzzle, 10**5)
    nodes = [node for node in whole_tree(frames) if not node.pruned]
    user.modes.watch.strategies[name].trigger()
    user.watch(puzzle)
    kinds = set()
    for zooms in (0, 0, 1, 1, 2, 2, 3, 4):
        step = rng.randrange(len(frames))
        user.go_to(step)
        user.press("W", *["Z"] * zooms)
        view = drawn(user)
        span, drawing = view.span, view.drawing
        kinds.add(type(drawing))
        tried = [node for node in nodes if span.start < node.first <= span.stop]
        if isinstance(drawing, NodeDrawing):
            assert set(tried) <= set(drawing.spots) <= set(nodes)
            continue
        column = COLUMN * span.steps / view.track.width()
        by_depth = sorted(nodes, key=lambda node: node.depth)
        found = {
            bar: next(n for n in by_depth if n.depth == bar.depth and n.is_placed_at(bar.stop))
            for bar in drawing.bars
        }
        assert all(found[bar] == node for bar, node in drawing.nodes.items())
        assert {n for n in tried if min(n.last, span.stop) - n.first > 3 * column} <= {
            *found.values()
        }
        on_path = [bar for bar, node in found.items() if node.is_placed_at(step)]
        assert sorted(drawing.path_bars(step)) == sorted(on_path)
        for bar, node in found.items():
            left, right = drawing.x(node.first - 1), drawing.x(node.last - node.undone)
            assert drawing.rects[bar].left() == pytest.approx(left, abs=1.5 * COLUMN)
            assert drawing.rects[bar].right() + 1 == pytest.approx(right, abs=1.5 * COLUMN)
    assert kinds == {BarDrawing, NodeDrawing}


def test_pointing_at_a_bar_gives_its_cost_and_a_click_goes_there(user, foreseeing):
    user.watch(ONE_CLUE_SHORT, 5)
    view = drawn(user)
    bar = max((bar for bar in view.drawing.bars if bar.depth == 0), key=lambda bar: bar.start)
    centre = view.drawing.rects[bar].center()
    point_at(user, view, centre)
    assert user.modes.watch.tree.caption.text == "6 in r1c2: 20,717 steps, from step 7,096"
    user.click(view, centre)
    user.settle()
    assert user.player.step == 7_096


def test_the_wheel_zooms_about_the_pointer_and_a_drag_or_a_key_pans(user, foreseeing):
    user.watch(ONE_CLUE_SHORT, 5)
    view = drawn(user)
    under = view.step_at(500)
    turn_wheel(view, 500, 3)
    span = view.span
    assert (span.steps, view.step_at(500)) == (3476, pytest.approx(under, abs=1))
    user.drag(view, 0.7, 0.5, 0.2)
    assert view.span.start - span.start == pytest.approx(span.steps / 2, rel=0.05)
    user.press("Shift+Left", "Shift+Left")
    assert view.span.start == pytest.approx(span.start, abs=span.steps / 30)
    assert user.player.step == 5
    user.press("Right")
    user.settle()
    assert view.span.holds(6)


def test_a_drag_along_the_whole_tree_or_the_ruler_goes_through_the_steps(user):
    user.watch(ONE_CLUE_SHORT)
    view = drawn(user)
    user.drag(view, 0.1, 0.9, 0.5)
    user.settle()
    assert user.player.step == pytest.approx(27812 / 2, abs=40)
    user.press(*["Z"] * 8)
    span = drawn(user).span
    user.click(view, view.track.center())
    user.settle()
    assert (span.steps, user.player.step) == (8, span.start + 4)
    user.press("Shift+PgDown")
    user.settle()
    assert user.player.step == span.start + 5


def test_a_small_tree_has_nodes_and_pruned_digits_on_request(user, foreseeing):
    user.window.resize(1366, 700)
    user.watch(SMALL_TREE)
    view = drawn(user)
    assert len(view.drawing.spots) == 38
    assert sum(node.dead_end for node in view.drawing.spots) == 12
    user.press("Z", "P")
    drawing = drawn(user).drawing
    spots = drawing.spots
    rejected = single_stepped(CLASSIC, SMALL_TREE, 999)[view.span.stop].counters.rejected
    assert sum(node.pruned for node in spots) == rejected
    for depth in range(4):
        row = [drawing.centre(node).x() for node in spots if node.depth == depth]
        assert all(right - left >= 10 for left, right in pairwise(row))
        assert 0 < row[0] <= row[-1] < view.width()
    node = [node for node in spots if not node.pruned][5]
    user.click(view, drawing.centre(node).toPoint())
    user.settle()
    assert user.player.step == node.first


def test_the_tree_grows_while_the_search_is_explored(user, foreseeing):
    user.watch(ENDLESS)
    view = user.modes.watch.tree.view
    wait_until(lambda: view.drawing and view.drawing.bars)
    first = view.drawing.span
    wait_until(lambda: view.drawing.span.stop > first.stop)
    spin()
    assert view.drawing.bars


def test_a_search_that_has_passed_its_drawn_tree_keeps_its_path(user, foreseeing):
    user.watch(ENDLESS)
    view = user.modes.watch.tree.view
    wait_until(lambda: view.drawing and view.drawing.bars)
    drawing = view.drawing
    assert drawing.path_bars(drawing.span.stop * 2) == drawing.path_bars(drawing.span.stop) != []


def test_a_double_click_zooms_to_its_branch_though_the_view_moves(user, foreseeing):
    user.watch(NO_SOLUTION, 2200)
    user.press("Z")
    view = drawn(user)
    bar = min(view.drawing.bars, key=lambda bar: (bar.depth, bar.start))
    centre = view.drawing.rects[bar].center()
    point_at(user, view, centre)
    node = view.pointed
    assert node.first < view.span.start
    user.click(view, centre)
    drawn(user)
    QTest.mouseDClick(view, LEFT, PLAIN, centre)
    assert view.span == (node.first - 1, node.last)


def test_a_search_too_fast_for_the_zoom_is_followed_again(user):
    user.watch(ONE_CLUE_SHORT, 9000)
    view = drawn(user)
    user.press(*["Z"] * 5, "Space")
    wait_until(lambda: view.zoom is None)
    user.press("Space")
    assert isinstance(drawn(user).drawing, NodeDrawing)


def path_of(drawing):
    return [(node.cell, node.digit, node.first) for node in drawing.spots if not node.undone]


def test_a_huge_search_has_nodes_when_slow_and_bars_when_fast(user):
    user.watch(ANTI_CLASSIC, 400_000_000)
    view = drawn(user)
    path = [(cell, digit, first) for cell, digit, _, first, _ in view.frame.path]
    assert path_of(view.drawing) == path[view.drawing.layout.top :] != []
    for rate, kind in ((10**4, GrownBars), (4, NodeDrawing), (10**4, GrownBars)):
        user.player.set_speed(SPEEDS.index(rate))
        user.player.play()
        wait_until(lambda kind=kind: type(view.drawing) is kind)
    user.press("Space")
    assert type(drawn(user).drawing) is NodeDrawing


def test_the_user_can_leave_the_present_step_and_come_back(user):
    user.watch(ONE_CLUE_SHORT, 9000)
    view = drawn(user)
    usual = view.grab().toImage()
    for keys in (["W"], ["Shift+Z"], ["Z"], ["Shift+Left"]):
        user.press(*keys)
        assert drawn(user).grab().toImage() != usual
        assert view.whole if keys == ["W"] else view.zoom.start < 9000
        user.click_button("Follow the Search")
        assert drawn(user).grab().toImage() == usual
    user.press(*["Shift+Z"] * 6)
    assert (view.whole, view.zoom) == (True, None)


def test_a_grown_tree_tells_what_is_known_so_far_and_a_click_goes_there(user):
    user.watch(ONE_CLUE_SHORT, 9000)
    user.press("W")
    view, caption = drawn(user), user.modes.watch.tree.caption
    top = view.drawing.box.top() + 5
    point_at(user, view, QPoint(view.drawing.x(8000), top))
    assert caption.text == "6 in r1c2: at least 1,905 steps, from step 7,096"
    user.press("Shift+W")
    drawing = drawn(user).drawing
    node = next(node for node in drawing.spots if node.dead_end)
    point_at(user, view, drawing.centre(node).toPoint())
    user.click(view, drawing.centre(node).toPoint())
    user.settle()
    assert user.player.step == node.first


def test_a_finished_search_shows_its_whole_tree_and_grows_again_from_the_start(user):
    user.watch(SMALL_TREE, 999)
    assert len(drawn(user).drawing.spots) == 38
    user.press("Home")
    assert not drawn(user).drawing.spots


def test_the_switch_shows_what_is_to_come_and_is_remembered(user):
    user.watch(SMALL_TREE)
    user.click_button("Show What Is to Come")
    assert len(drawn(user).drawing.spots) == 38
    user.relaunch()
    assert user.button("Show What Is to Come").isChecked()
    user.press("F")
    assert not (drawn(user).drawing.spots or user.button("Show What Is to Come").isChecked())


def test_nodes_glide_from_where_they_were(user):
    user.watch(SMALL_TREE, 162)
    view = drawn(user)
    before = view.drawing.pose
    user.session.settings.reduce_motion = False
    user.go_to(180)
    view.repaint()
    layout = view.drawing.layout
    start = layout.moving_from(view.glide.origin, 0)
    assert (start.row, start.xs[2]) == pytest.approx((before.row, before.xs[2]))
    assert layout.pose.row != before.row
    wait_until(lambda: view.drawing.pose is view.drawing.layout.pose)


def test_panning_stops_with_the_present_step_in_sight(user):
    user.watch(UNIQUE, 14_000)
    user.press(*["Shift+Right"] * 9)
    assert user.modes.watch.tree.view.span.holds(14_000)
