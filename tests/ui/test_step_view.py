"""What is shown of a step, apart from any widget."""

from dataclasses import replace

from sudoku_gui.messages.examples import examples
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import CLASSIC, FaultSite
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


def test_another_line_changes_the_words_and_the_calls_but_not_the_board():
    view = replace(DEAD_END, other_line=lines_at(DEAD_END.frame, CLASSIC.listing)[-1])
    assert (DEAD_END.line.role, view.line.role) == (LineRole.FAIL, LineRole.RECURSE)
    assert view.sentence == "The recursive call has returned False."
    assert (view.depths, view.scene) == (DEAD_END.depths[:-1], DEAD_END.scene)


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


def test_watch_respells_its_sentence_when_the_code_changes_language(user):
    user.watch(SMALL_TREE)
    user.press("D")
    user.settle()
    user.click_button("Next Line")
    user.click_button("In C")
    assert user.modes.watch.board_panel.sentence.text == "The recursive call has returned false."
