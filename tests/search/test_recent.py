"""The tree as it stands at a step, against one that is built from every step up to there."""

import random

from sudoku_gui.search import recent
from sudoku_gui.search.recent import outline_of, passage_from, passage_start
from sudoku_gui.search.timeline import END, finish
from sudoku_gui.search.tree import nodes_until
from tests.search.walks import short_search, small_timeline, whole_tree


def test_a_passage_gives_the_path_its_branches_and_all_of_the_latest_steps(search, monkeypatch):
    monkeypatch.setattr(recent, "BLOCK", 15)
    monkeypatch.setattr(recent, "MOST_LEVELS", 81)
    rng = random.Random(5)
    frames = short_search(search, rng)
    timeline = small_timeline(search, frames[0].puzzle, 16, capacity=4)
    finish(timeline.to_step(END))
    for frame in [frames[0], frames[-1], *rng.choices(frames, k=12)]:
        start = passage_start(frame.number)
        so_far = nodes_until(whole_tree(frames[: frame.number + 1]), frame)
        assert nodes_until(whole_tree(frames), frame) == so_far
        hanging = {node.first for node in outline_of(frames[start]).nodes}
        expected = [node for node in so_far if node.first > start or node.first in hanging]
        assert finish(passage_from(timeline, start)).nodes_at(frame) == expected
