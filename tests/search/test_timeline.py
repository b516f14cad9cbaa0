import random
from collections import deque
from itertools import islice, pairwise
from operator import attrgetter

import pytest

from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.depths import Depths
from sudoku_gui.search.jumps import past_branch, to_next, to_previous
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.search.timeline import END, Timeline, finish
from tests import reference
from tests.search.walks import dead_ends, short_search, single_stepped, small_timeline

DEAD_ENDS, SOLUTIONS = attrgetter("dead_ends"), attrgetter("solutions")


@pytest.mark.parametrize("seed", range(2))
def test_any_mix_of_jumps_gives_the_frames_of_single_stepping(search, seed):
    rng = random.Random(seed)
    frames = short_search(search, rng)
    end, ends = len(frames) - 1, dead_ends(frames)
    found = [b.number for a, b in pairwise(frames) if b.counters.solutions > a.counters.solutions]
    timeline = small_timeline(search, frames[0].puzzle, rng.choice([3, 16, 300]))
    at = 0
    for turn in range(50):
        target = rng.randint(0, end * (turn + 1) // 30)
        depth = frames[at].counters.depth
        way_out = next((f.number for f in frames[at:] if f.counters.depth < depth), end)
        count, steps = rng.choice([(DEAD_ENDS, ends), (SOLUTIONS, found)])
        seek, at = rng.choice(
            [
                (timeline.to_step(target), min(target, end)),
                (timeline.to_step(max(at - 1, 0)), max(at - 1, 0)),
                (to_next(count, timeline, at), min([n for n in steps if n > at], default=at)),
                (to_previous(count, timeline, at), max([n for n in steps if n < at], default=at)),
                (past_branch(timeline, at), way_out),
            ]
        )
        assert finish(seek).frame() == frames[at]
        # A seek dropped half way leaves nothing amiss.
        deque(islice(timeline.to_step(rng.randint(0, target)), 2))
    assert finish(timeline.to_step(END)).frame() == timeline.extent().end == frames[-1]


@pytest.mark.parametrize(
    ("strategy", "puzzle", "least_gap"),
    [
        (CLASSIC, reference.ONE_CLUE_SHORT, 100),
        # A search for one solution cannot go this long: up and down 81 levels, at ten steps each.
        (STRATEGIES["dancing-links"]._replace(all_solutions=True), EMPTY, 2 * 81 * 10),
    ],
    ids=["first solution", "all solutions"],
)
def test_a_jump_crosses_the_widest_gap_between_dead_ends(strategy, puzzle, least_gap):
    ends = [0, *dead_ends(single_stepped(strategy, puzzle, 28_000))]
    before, after = max(pairwise(ends), key=lambda pair: pair[1] - pair[0])
    assert after - before > least_gap
    timeline = small_timeline(strategy, puzzle, 64)
    finish(timeline.to_step(before))
    assert finish(to_next(DEAD_ENDS, timeline, before)).step == after
    assert finish(to_previous(DEAD_ENDS, timeline, after)).step == (before or after)


def test_profiles_hold_the_true_depths(search):
    frames = short_search(search, random.Random(5))
    depths, end = [frame.counters.depth for frame in frames], len(frames) - 1
    timeline = small_timeline(search, frames[0].puzzle, 16)
    finish(timeline.to_step(END))
    closer = [finish(timeline.profile(start, end, n)) for start, n in ((0, 37), (end // 2, 1))]
    for profile in (timeline.extent().profile, *closer):
        assert profile.edge(len(profile.samples)) == end
        for index, sample in enumerate(profile.samples):
            seen = depths[profile.edge(index) + 1 : profile.edge(index + 1) + 1]
            assert (sample.low, sample.high) == (min(seen), max(seen))


def test_a_merged_profile_can_be_continued():
    timeline = small_timeline(CLASSIC, reference.ONE_CLUE_SHORT, 100, capacity=64)
    timeline.explore()
    merged = timeline.extent().profile.part(0, END, 4)
    for _slice in range(20):
        timeline.explore()
        longer = timeline.extent().profile
        merged = merged.continued(longer)
        assert (merged.stop, merged.samples) == (longer.stop, longer.part(0, END, 4).samples)


def test_checkpoints_stay_bounded_on_an_endless_search():
    timeline = small_timeline(CLASSIC, reference.ENDLESS, 256, capacity=8)
    for _ in range(600):
        timeline.explore()
        assert len(timeline._kept) <= 8
    extent = timeline.extent()
    assert (extent.end, extent.known) == (None, 600 * 256)
    assert 32 <= len(extent.profile.samples) < 64


class Recording:
    """Meets the protocol with nothing but a list of frames."""

    def __init__(self, frames):
        self.frames, self.step = frames, 0

    finished = property(lambda self: self.frame().finished)

    def advance(self, steps, times=1):
        passed = self.frames[self.step + 1 : self.step + 1 + steps * times]
        self.step += len(passed)
        depths = [frame.counters.depth for frame in passed]
        stretches = [depths[at : at + steps] for at in range(0, len(depths), steps)]
        return [Depths(min(stretch), max(stretch)) for stretch in stretches]

    def frame(self):
        return self.frames[self.step]

    def checkpoint(self):
        return self.step

    def restore(self, checkpoint):
        self.step = checkpoint


def test_a_recording_can_stand_in_for_a_strategy():
    frames = single_stepped(CLASSIC, reference.SHORT, 500)
    timeline = Timeline(lambda: Recording(frames), 16, capacity=2)
    for step in (500, 3, 250):
        assert finish(timeline.to_step(step)).frame() == frames[step]
    assert finish(to_next(DEAD_ENDS, timeline, 0)).step == dead_ends(frames)[0]
