"""Bars and nodes, against a tree that is built from every step."""

import random

import pytest

from sudoku_gui.search.timeline import END, finish
from sudoku_gui.search.tree import Bar, bars_of, node_at, nodes_in, nodes_within
from tests.search.walks import short_search, small_timeline, whole_tree


def explored(search, rng):
    frames = short_search(search, rng)
    timeline = small_timeline(search, frames[0].puzzle, rng.choice([16, 64]), capacity=4)
    finish(timeline.to_step(END))
    return frames, timeline


def bars_from(nodes, frames, profile):
    """Each node's whole samples, if it has any."""
    edges = [profile.edge(index) for index in range(len(profile.samples) + 1)]
    for node in nodes:
        first, last = node.first, node.last - node.undone
        inside = [edge for edge in edges if first - 1 <= edge <= last]
        if len(inside) > 1 and not node.pruned:
            seen = frames[max(first, profile.start + 1) : min(last, profile.stop) + 1]
            yield Bar(node.depth, inside[0], inside[-1], any(all(f.board) for f in seen))


@pytest.mark.parametrize("seed", range(2))
def test_the_bars_at_any_zoom_are_those_of_the_whole_tree(search, seed):
    rng = random.Random(seed)
    frames, timeline = explored(search, rng)
    nodes = whole_tree(frames)
    for _zoom in range(15):
        start, stop = sorted(rng.sample(range(len(frames)), 2))
        closer = finish(timeline.profile(start, stop, rng.choice([1, 2, 5, 11])))
        for profile in (timeline.extent().profile, closer):
            shown = profile.part(start, stop, rng.randint(1, 4))
            assert shown.covers(start, stop)
            assert sorted(bars_of(shown)) == sorted(bars_from(nodes, frames, shown))


def test_nodes_are_those_of_the_whole_tree(search):
    rng = random.Random(3)
    frames, timeline = explored(search, rng)
    nodes = whole_tree(frames)
    assert finish(nodes_in(timeline, 0, END)) == nodes
    for _look in range(8):
        start = rng.randrange(len(frames) - 1)
        stop = min(start + rng.randint(1, 60), len(frames) - 1)
        path = [node for node in nodes if node.is_placed_at(start)]
        depth = rng.randint(0, len(path))
        assert finish(node_at(timeline, start, depth)) == [*path, None][depth]
        top = min(frame.counters.depth for frame in frames[start : stop + 1]) - 1
        tried = [node for node in nodes if start < node.first <= stop]
        assert finish(nodes_in(timeline, start, stop)) == path[max(top, 0) :] + tried
        wider = finish(nodes_in(timeline, max(start - 20, 0), stop + 20))
        assert nodes_within(wider, start, stop) == path[max(top, 0) :] + tried


def test_a_branch_that_outlasts_what_is_known_is_left_open(strategy):
    frames = short_search(strategy, random.Random(1))
    timeline = small_timeline(strategy, frames[0].puzzle, 16)
    node = next(node for node in whole_tree(frames) if node.undone and node.cost > 4)
    finish(timeline.to_step(node.last - 1))
    found = finish(node_at(timeline, node.first, node.depth))
    assert (found.first, found.last, found.undone) == (node.first, node.last - 1, False)
