from random import Random

import pytest

from sudoku_gui.logic import practice
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.hints import hint
from sudoku_gui.logic.practice import practice_position, worked_example
from sudoku_gui.logic.specimens import specimens


@pytest.mark.parametrize("technique", Technique)
def test_each_specimen_shows_its_technique(technique):
    assert {hint(position).technique for position in specimens(technique)} == {technique}
    position, step = worked_example(technique)
    assert hint(position) == step


@pytest.mark.parametrize("technique", [Technique.NAKED_SINGLE, Technique.XY_WING, Technique.CHAIN])
def test_a_common_technique_gets_a_new_puzzle(technique):
    tried = []
    position = practice_position(technique, Random(1), progress=tried.append)
    assert hint(position).technique is technique
    assert position.marks == position.candidates()
    assert position.player_cells()
    assert tried == list(range(1, len(tried) + 1))


@pytest.mark.parametrize("technique", Technique)
def test_any_technique_gets_a_shuffled_specimen_in_the_end(technique, monkeypatch):
    monkeypatch.setattr(practice, "NEW_PUZZLES", 0)
    position = practice_position(technique, Random(2))
    assert hint(position).technique is technique
    assert position.marks == position.candidates()
    assert position not in specimens(technique)


def test_cancelling():
    tried = []
    rare = Technique.HIDDEN_QUAD
    assert practice_position(rare, Random(0), lambda: len(tried) == 2, tried.append) is None
    assert tried == [1, 2]
