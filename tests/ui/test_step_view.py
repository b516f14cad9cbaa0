"""What is shown of a step, apart from any widget."""

from dataclasses import replace
from itertools import pairwise

import pytest

from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.examples import examples
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, FaultSite, strategy_named
from sudoku_gui.ui.draw.board.scene import Shape
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import Tone
from tests.reference import SMALL_TREE
from tests.search.walks import single_stepped

FRAMES = list(single_stepped(CLASSIC, examples()["one-dead-end"].puzzle, 99))
DEAD_END = StepView(next(frame for frame in FRAMES if frame.dead_end), CLASSIC)


def test_a_fast_step_has_nothing_that_would_flash():
    fast = replace(DEAD_END, fast=True)
    assert DEAD_END.scene.marks
    assert (DEAD_END.tone, DEAD_END.returned) == (Tone.BAD, "This call returns False.")
    assert (fast.scene.marks, fast.tone, fast.returned) == ([], Tone.NEUTRAL, "")


def test_the_last_step_looks_the_same_at_any_speed():
    slow, fast = (StepView(FRAMES[-1], CLASSIC, fast=fast) for fast in (False, True))
    assert (slow.scene, slow.returned) == (fast.scene, fast.returned)
    assert slow.result_tone is fast.result_tone is Tone.GOOD


def test_another_line_changes_the_words_and_the_calls():
    view = replace(DEAD_END, other_line=lines_at(DEAD_END.frame, CLASSIC.listing)[-1])
    assert (DEAD_END.line.role, view.line.role) == (LineRole.FAIL, LineRole.RECURSE)
    assert view.sentence == "The recursive call has returned False."
    assert view.depths == DEAD_END.depths[:-1]


def line_by_line(strategy):
    for frame in single_stepped(strategy, SMALL_TREE, 999):
        main = StepView(frame, strategy)
        for line in lines_at(frame, strategy.listing):
            yield main if line == main.line else replace(main, other_line=line)


@pytest.mark.parametrize("all_solutions", [False, True])
@pytest.mark.parametrize("name", STRATEGIES)
def test_the_board_follows_the_sentence_line_by_line(name, all_solutions):
    for before, view in pairwise(line_by_line(strategy_named(name, all_solutions))):
        line, scene = view.line, view.scene
        marks = {mark.shape: mark for mark in scene.marks}
        assert (scene.board != before.scene.board) == (line.role in (LineRole.PLACE, LineRole.UNDO))
        assert (Shape.ARRIVING in marks) == (line.role is LineRole.PLACE)
        assert (Shape.LEAVING in marks) == (line.role is LineRole.UNDO)
        assert (Shape.STRIKE in marks) == ("does not fit" in view.sentence)
        tried = view.sentence.startswith(("The loop begins", "The loop goes on", "Nothing clashes"))
        assert (Shape.PROPOSAL in marks) == tried
        if digit := marks.get(Shape.PROPOSAL) or marks.get(Shape.STRIKE):
            assert f"{digit.text} " in view.sentence
        if Shape.FRAME in marks and (named := mentions(view.sentence)):
            assert marks[Shape.FRAME].cell == named[0].cell
        if line.role in (LineRole.PLACE, LineRole.CALL, LineRole.IS_FULL):
            assert Tone.GOOD not in scene.inks.values()
            assert view.tone is not Tone.GOOD


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_loop_begins_once_in_each_call(name):
    begun = set()
    for view in line_by_line(strategy_named(name)):
        depth = view.line.depth
        if view.line.role is LineRole.CALL:
            begun.discard(depth)
        elif view.sentence.startswith(("The loop begins", "The loop goes on")):
            assert view.sentence.startswith("The loop goes on") == (depth in begun)
            begun.add(depth)
    assert begun


def test_the_sentence_holds_still_at_speed():
    assert len({StepView(frame, CLASSIC, fast=True).sentence for frame in FRAMES[:-1]}) == 1


def test_each_counter_is_one_phrase():
    frame = list(single_stepped(CLASSIC, SMALL_TREE, 999))[163]
    counts = StepView(frame, CLASSIC).counts
    assert list(counts.values()) == ["18 placed", "14 taken back", "131 rejected"]


def test_a_part_is_worked_out_once_and_only_if_it_is_wanted(monkeypatch):
    monkeypatch.delattr("sudoku_gui.ui.draw.step_view.lines_at")
    view = replace(DEAD_END, fast=True)
    assert view.sentence
    assert view.scene is view.scene
    assert view.counts is view.counts


def test_the_blamed_line_is_lit_at_the_fault_or_else_at_the_end():
    frames = [replace(frame, line=3) for frame in (FRAMES[1], FRAMES[2], FRAMES[-1])]
    stopped = CLASSIC._replace(stopped_at=9)
    faulty = stopped._replace(fault=FaultSite(2, 7, None, None, None))
    assert [StepView(frame, faulty).source_line for frame in frames] == [3, 7, 3]
    assert [StepView(frame, stopped).source_line for frame in frames] == [3, 3, 9]
    assert [StepView(frame, faulty).blamed_line for frame in frames] == [None, 7, 7]
    assert [StepView(frame, stopped).blamed_line for frame in frames] == [None, None, 9]


def test_watch_respells_its_sentence_when_the_code_changes_language(user):
    user.watch(SMALL_TREE)
    user.press("C", "D")
    user.settle()
    user.click_button("Next Line")
    user.click_button("In C")
    assert user.modes.watch.commentary.sentence.text == "The recursive call has returned false."
