"""Which panels a frame has time for."""

import pytest

from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.draw.panel import STEP_PANELS, Panel
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.modes.watch.budget import TURN_SECONDS, FrameBudget
from tests.reference import SMALL_TREE

ALWAYS, CODE = {Panel.TREE, Panel.COUNTERS}, {Panel.CODE, Panel.STACK}
TURN = TURN_SECONDS * 1.01


@pytest.fixture
def frame_after():
    """Ask one budget about a frame that comes so many seconds after the last."""
    now = [0.0]
    budget = FrameBudget(lambda: now[0])

    def ask(seconds, strategy=CLASSIC, *, step=1, fast=True, growing=False):
        now[0] += seconds
        search = strategy.start(SMALL_TREE)
        search.advance(step)
        view = StepView(search.frame(), strategy, fast=fast)
        return budget.panels_for(view, tree_is_growing=growing)

    return ask


def test_a_step_that_can_be_followed_is_shown_everywhere(frame_after):
    for _frame in range(3):
        assert frame_after(0, fast=False, growing=True) == set(STEP_PANELS)


def test_so_is_the_last_step_of_a_fast_search(frame_after):
    frame_after(0)
    assert frame_after(0, step=10_000, growing=True) == set(STEP_PANELS)


def test_at_high_speed_the_code_and_the_stack_wait_for_their_turn(frame_after):
    frame_after(0)
    assert [frame_after(TURN / 3) for _frame in range(6)] == [ALWAYS, ALWAYS, ALWAYS | CODE] * 2


def test_the_matrix_loses_its_marks_at_once_and_then_has_every_third_turn(frame_after):
    links = STRATEGIES["dancing-links"]
    frame_after(0, links, fast=False)
    assert Panel.MATRIX in frame_after(0, links)
    turns = [frame_after(TURN, links) - ALWAYS for _frame in range(6)]
    assert turns == [CODE, {Panel.MATRIX}, CODE] * 2


def test_no_turn_comes_next_to_a_new_layout_of_the_tree(frame_after):
    frame_after(0)
    assert frame_after(TURN, growing=True) == ALWAYS
    assert frame_after(TURN / 4) == ALWAYS
    assert frame_after(TURN / 4) == ALWAYS | CODE
