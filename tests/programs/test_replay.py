"""Whatever a program writes, its recording can be drawn and put into words."""

import random

import pytest

from sudoku_gui.messages.programs import review_text
from sudoku_gui.messages.steps import frame_text
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.recording import record
from sudoku_gui.programs.writes import CELL_SHIFT, LINE_SHIFT, MARKER
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.jumps import past_branch
from sudoku_gui.search.recipe import MY_PROGRAM
from sudoku_gui.search.timeline import END, Timeline, finish
from sudoku_gui.search.tree import nodes_in
from tests.programs.styles import PUZZLE


@pytest.mark.parametrize("seed", range(12))
def test_random_writes(seed):
    chance = random.Random(seed)
    # Some start from the solution, so that the board fills up.
    moves = list(enumerate(solutions(PUZZLE)[0])) * (seed % 2)
    cells = chance.sample(range(81) if seed % 3 else PUZZLE.empty_cells(), 6)
    moves += [(chance.choice(cells), chance.randint(0, MARKER)) for _ in range(seed * 5)]
    writes = [7 << LINE_SHIFT | cell << CELL_SHIFT | digit for cell, digit in moves]
    recording = record(
        PUZZLE, writes, Execution(chance.choice(list(Ending))), used_full_board=False
    )
    assert review_text(recording)
    assert recording.review.step <= recording.steps

    timeline = Timeline(recording.start, 16)
    assert finish(timeline.to_step(END)).frame().finished
    for step in range(recording.steps, -1, -1):
        frame = finish(timeline.to_step(step)).frame()
        assert frame_text(frame, MY_PROGRAM)
        assert len(frame.path) == frame.counters.depth
        assert all(frame.board[branch.cell] == branch.digit for branch in frame.path)
    assert finish(past_branch(timeline, recording.steps // 2)).step >= recording.steps // 2
    assert all(node.first <= node.last for node in finish(nodes_in(timeline, 0, recording.steps)))
