"""Ways to the next digit, on the boards where a player without marks is stuck."""

from dataclasses import replace
from random import Random

import pytest

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.checking import Mistake
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.finders import deductions, findings, simplest
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.hints import Reveal, apply_hint, hint, hint_to_digit, walkthrough
from sudoku_gui.logic.next_digit import way_to_digit
from sudoku_gui.logic.nodes import group_of, live_nodes
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.logic.scope import scope
from sudoku_gui.logic.steps import FINDERS, SINGLES, finder_of
from sudoku_gui.puzzle.verdict import solutions
from tests.logic.games import BEYOND, EXTREME, POINTING, SLIPS, SOLUTION, START, TWINS
from tests.reference import ONE_CLUE_SHORT, UNITS, all_solutions


@pytest.fixture(scope="module")
def puzzles():
    grades = [Grade.MEDIUM] * 6 + [Grade.HARD] * 8 + [Grade.EXPERT] * 5
    return [*(generate(grade, Random(seed)) for seed, grade in enumerate(grades)), EXTREME.puzzle]


@pytest.fixture(scope="module")
def ways(puzzles):
    found = []
    for board in puzzles:
        while way := way_to_digit(start := Candidates.of(board), unique=True):
            found += [(start, way)] * (len(way.steps) > 1)
            board = board.with_digit(*way.place)
        assert 0 not in board
    return found


def eliminations(technique, candidates):
    found = findings([finder_of(technique)], candidates, unique=True)
    return {each for step in found for each in step.eliminate}


def test_each_step_holds_without_those_that_were_left_out(ways):
    for now, way in ways:
        true = set(enumerate(solutions(now.board)[0]))
        *steps, single = way.steps
        for step in steps:
            assert step.masks == now.masks
            assert step.eliminate
            assert not true & set(step.eliminate)
            assert set(step.eliminate) <= eliminations(step.technique, now) or step.inferences
            for false, holds, unit, _ in (each for each in step.inferences if each.false):
                assert set(false + holds) <= set(group_of(live_nodes(now)))
                assert unit is None or set(false + holds) == places(now, false[0].digit, unit)
            now = now.after(step)
        assert single in findings(SINGLES, now, unique=True)
        assert way.place in true


def places(candidates, digit, unit):
    return {(cell, digit) for cell in UNITS[unit] if candidates.masks[cell] >> digit - 1 & 1}


def test_every_elimination_is_one_that_a_later_step_looks_at(ways):
    for _, way in ways:
        for at, step in enumerate(way.steps):
            later = {node for each in way.steps[at + 1 :] for node in group_of(scope(each))}
            assert set(step.eliminate) <= later


def test_ways_are_shorter_than_the_simplest_steps_and_use_no_harder_technique(ways):
    short = long = 0
    for start, way in ways:
        usual = []
        for step in deductions(FINDERS, start, unique=True):
            if step.place:
                break
            usual.append(step)
        assert hardest(way.steps) <= hardest(usual)
        short, long = short + len(way.steps) - 1, long + len(usual)
    assert short < 0.6 * long


def hardest(steps):
    return max(FINDERS.index(finder_of(step.technique)) for step in steps)


@pytest.mark.parametrize("technique", Technique)
def test_a_step_holds_whatever_the_candidates_outside_its_scope(technique):
    position, step = worked_example(technique)
    marked, fitting = Candidates.of(position.board, position.marks), Candidates.of(position.board)
    absent = group_of(scope(step) & live_nodes(fitting) & ~live_nodes(marked))
    widest = fitting.after(replace(step, place=None, eliminate=absent))
    if step.place:
        assert step.place in {each.place for each in finder_of(technique).find(widest)}
    else:
        assert set(step.eliminate) <= eliminations(technique, widest)
    shown = set(step.pattern + step.on + step.off)
    shown |= {node for each in step.inferences for node in each.false + each.true}
    assert shown <= set(group_of(scope(step))) | set(step.eliminate) or "rectangle" in technique


def test_the_walkthrough_takes_the_short_ways(puzzles):
    short = sum(len(walkthrough(Position.start(each))) - each.count(0) for each in puzzles[6:16])
    usual = [[*deductions(FINDERS, Candidates.of(each), unique=True)] for each in puzzles[6:16]]
    assert short < 0.8 * sum(not step.place for steps in usual for step in steps)


def test_a_way_leaves_only_its_digit_behind():
    way = hint_to_digit(POINTING)
    assert not simplest(SINGLES, Candidates.of(POINTING.board), unique=True)
    assert apply_hint(POINTING, way) == Position(
        POINTING.puzzle, POINTING.board.with_digit(*way.place)
    )


def test_singles_mistakes_and_dead_ends_are_as_in_any_hint():
    assert hint_to_digit(START) == hint(START)
    assert isinstance(hint_to_digit(START.write(*SLIPS[0])), Mistake)
    assert isinstance(hint_to_digit(TWINS), Reveal)
    assert isinstance(hint_to_digit(BEYOND), Reveal)
    assert hint_to_digit(Position(START.puzzle, SOLUTION)) is None


def test_with_several_solutions_a_way_keeps_them_all():
    completions, position = list(all_solutions(ONE_CLUE_SHORT)), Position.start(ONE_CLUE_SHORT)
    while not isinstance(given := hint_to_digit(position), Reveal):
        position = apply_hint(position, given)
    assert position.player_cells()
    assert list(map(len, (solutions(position.board, 100), completions))) == [len(completions)] * 2


def test_the_search_can_be_cancelled():
    assert way_to_digit(Candidates.of(POINTING.board), True, lambda: True) is None
