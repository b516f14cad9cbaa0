import random
from collections import deque
from itertools import islice, pairwise

import pytest

from sudoku_gui.search.frame import Outcome
from sudoku_gui.search.step import Kind
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.search.timeline import END, Timeline
from sudoku_gui.search.tree import levels
from tests import reference


def last(work):
    """What a journey returns, or what a zoom yields last."""

    def all_of_it():
        if returned := (yield from work):
            yield returned

    return deque(all_of_it(), maxlen=1)[0]


def single_stepped(strategy, puzzle, limit):
    machine = strategy.start(puzzle)
    frames = [machine.frame()]
    while machine.outcome() is Outcome.RUNNING and len(frames) <= limit:
        machine.advance(1)
        frames.append(machine.frame())
    return frames


def short_search(strategy, rng):
    """A whole search, frame by frame, long enough to thin a small timeline many times."""
    while True:
        clues = 38 if strategy.name == "classic" else 22
        frames = single_stepped(strategy, reference.random_puzzle(rng, clues), 1500)
        if frames[-1].finished and frames[-1].counters.undone > 3:
            return frames


def dead_ends(frames):
    moves = [f for f in frames[1:] if f.step.kind in (Kind.PLACE, Kind.UNDO)]
    pairs = pairwise(moves)
    return [b.number for a, b in pairs if (a.step.kind, b.step.kind) == (Kind.PLACE, Kind.UNDO)]


@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_jumps_gives_the_frames_of_single_stepping(strategy, seed):
    rng = random.Random(seed)
    frames = short_search(strategy, rng)
    end, ends = len(frames) - 1, dead_ends(frames)
    timeline = Timeline(strategy._replace(pace=rng.choice([3, 16, 300])), frames[0].puzzle, 2)
    at = 0
    for turn in range(40):
        target = rng.randint(0, end * (turn + 1) // 30)
        depth = frames[at].counters.depth
        way_out = next((f.number for f in frames[at:] if f.counters.depth < depth), end)
        seek, at = rng.choice(
            [
                (timeline.to_step(target), min(target, end)),
                (timeline.to_step(max(at - 1, 0)), max(at - 1, 0)),
                (timeline.to_next_dead_end(at), min([n for n in ends if n > at], default=at)),
                (timeline.to_previous_dead_end(at), max([n for n in ends if n < at], default=at)),
                (timeline.past_branch(at), way_out),
            ]
        )
        frame = last(seek).frame()
        assert frame == frames[at]
        assert levels(frame) == levels(frames[at])
        # A journey dropped half way leaves nothing amiss.
        deque(islice(timeline.to_step(rng.randint(0, target)), 2))
    assert last(timeline.to_step(END)).frame() == timeline.extent().end == frames[-1]


def test_profiles_hold_the_true_depths(strategy):
    rng = random.Random(5)
    frames = short_search(strategy, rng)
    depths, end = [frame.counters.depth for frame in frames], len(frames) - 1
    timeline = Timeline(strategy._replace(pace=16), frames[0].puzzle, 2)
    last(timeline.to_step(END))
    zooms = [last(timeline.zoom(start, end, n)) for start, n in ((0, 7), (end // 2, 1000))]
    assert zooms[1].grain == 1
    for profile in (timeline.extent().profile, *zooms):
        for first in range(profile.start + 1, end + 1, profile.grain):
            seen = depths[first : first + profile.grain]
            assert profile.depths([first - 1, first]) == ([min(seen)], [max(seen)])


def test_checkpoints_stay_bounded_on_an_endless_search():
    timeline = Timeline(CLASSIC._replace(pace=256), reference.ENDLESS, capacity=8)
    for _ in range(600):
        timeline.explore()
        assert len(timeline._checkpoints) <= 8
    extent = timeline.extent()
    assert extent.end is None
    assert len(extent.profile.lows) == 64
    assert extent.profile.stop // 2 <= extent.known < extent.profile.stop
