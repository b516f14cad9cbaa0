"""Where the nodes around the present step go."""

from functools import partial
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QRect

from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.recent import outline_of, passage_from, passage_start
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, strategy_named
from sudoku_gui.search.timeline import Timeline, finish
from sudoku_gui.ui.draw.tree.node_layout import nearby_layout
from sudoku_gui.workspace.program import Start
from tests.reference import ANTI_CLASSIC, SHORT, SMALL_TREE, UNIQUE
from tests.ui.driver import wait_until

BOXES = [QRect(7, 3, 286, 90), QRect(7, 3, 400, 200), QRect(7, 3, 900, 600)]


def note_width(steps):
    return 35 + 7 * len(str(steps))


def looks(strategy, puzzle, steps):
    """The frame at each step, with the passage that serves it."""
    timeline, passages = Timeline(partial(strategy.start, puzzle), strategy.slice), {}
    for step in steps:
        frame = finish(timeline.to_step(step)).frame()
        if (start := passage_start(frame.number)) not in passages:
            passages[start] = finish(passage_from(timeline, start))
        yield passages[start], frame


def check_whole(passage, frame, box, pruned):
    layout = nearby_layout(passage, frame, box, pruned, note_width)
    path = [spot.node.first for spot in layout.spots if not spot.node.undone]
    assert path == [branch.first_step for branch in frame.path][layout.top :]
    assert path or not frame.path
    rows = {}
    for spot in layout.spots:
        node, x = spot.node, layout.pose.xs[spot.node.first]
        half = 6 if node.pruned else layout.size / 2
        assert box.left() <= x - half and x + half <= box.right()
        assert box.top() <= layout.pose.y(node.depth) <= box.bottom()
        assert (
            spot.name or node.pruned or spot.stands_for or layout.row_cells[node.depth] == node.cell
        )
        rows.setdefault(node.depth, []).append((x - half, x + half))
    for row in rows.values():
        assert all(left[1] <= right[0] + 0.01 for left, right in pairwise(row))
    # No finished node looks like a leaf unless it is one.
    parents = {spot.parent for spot in layout.spots}
    for node, _parent, _name, folded, _noted, stands_for in layout.spots:
        leaf = node.pruned or node.dead_end or (node.solved and node.cost <= 3)
        assert node.first in parents or folded or stands_for or leaf or not node.undone


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("puzzle", [ANTI_CLASSIC, EMPTY], ids=["hard", "empty"])
def test_the_present_node_shows_and_nothing_overlaps_or_leaves_the_box(name, puzzle):
    rng = Random(name)
    steps = sorted(rng.randrange(10**power) for power in (1, 2, 3, 4, 5) for _each in range(3))
    for passage, frame in looks(strategy_named(name, True), puzzle, steps):
        for box in BOXES:
            check_whole(passage, frame, box, pruned=False)
            check_whole(passage, frame, box, pruned=True)
            check_whole(outline_of(frame), frame, box, pruned=False)


@pytest.mark.parametrize("example", EXAMPLES)
def test_so_it_is_for_a_users_program(user, example):
    user.paste(SHORT)
    user.window.features.runner.run(Start(EXAMPLES[example], SHORT))
    wait_until(lambda: user.player.runs and user.player.runs[0].strategy.recorded)
    for passage, frame in looks(user.player.runs[0].strategy, SHORT, range(120)):
        check_whole(passage, frame, BOXES[frame.number % 3], pruned=frame.number % 2)


def test_a_small_tree_that_has_room_is_not_folded():
    ((passage, frame),) = looks(CLASSIC, SMALL_TREE, [163])
    layout = nearby_layout(passage, frame, QRect(0, 0, 580, 340), False, note_width)
    assert len(layout.spots) == frame.counters.placed == 18
    assert not any(spot.folded for spot in layout.spots)


def test_the_rows_seldom_move_and_a_rejected_digit_moves_nothing():
    box, steps = QRect(0, 0, 580, 340), range(9001, 9499)
    shown = [
        (frame, nearby_layout(passage, frame, box, False, note_width))
        for passage, frame in looks(CLASSIC, UNIQUE, steps)
    ]
    moves = sum(one.top != other.top for (_, one), (_, other) in pairwise(shown))
    depth_changes = sum(a.counters.depth != b.counters.depth for (a, _), (b, _) in pairwise(shown))
    assert 0 < moves < depth_changes / 3
    for (_, before), (_, after) in pairwise(shown):
        if after.rejected:
            assert all(
                after.pose.xs[s.node.first] == before.pose.xs[s.node.first] for s in before.spots
            )


def test_a_path_with_no_branches_in_view_has_its_failed_cousins_beside_it():
    ((passage, frame),) = looks(CLASSIC, UNIQUE, [9591])
    layout = nearby_layout(passage, frame, QRect(0, 0, 580, 340), False, note_width)
    cousins = [spot.node for spot in layout.spots if layout.is_cousin(spot)]
    assert [(node.depth, node.undone) for node in cousins] == [(layout.top, True)]
    assert layout.pose.xs[layout.root] == layout.pose.xs[frame.path[-1].first_step]
