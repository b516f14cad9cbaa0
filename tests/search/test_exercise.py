from itertools import repeat
from random import Random

import pytest

from sudoku_gui.lessons.small_puzzle import fresh_exercise, practice_puzzle
from sudoku_gui.messages.exercise import trace_words
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.exercise import MOST_LINES, exercise_of, make_exercise
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.recipe import DANCING_LINKS, RECIPES
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, strategy_named
from sudoku_gui.search.timeline import finish
from tests.reference import CLASHING, SHORT, UNIQUE


def by_hand(board, depth=0):
    """Classic's trace, as a student is asked to write it. It returns whether it solved."""
    if not board.empty_cells():
        return True
    cell = board.empty_cells()[0]
    fitting = [digit for digit in range(1, 10) if not board.with_digit(cell, digit).clashes()]
    if not fitting:
        yield Kind.STUCK, cell, [], depth
    for digit in fitting:
        yield Kind.PLACE, cell, fitting, depth + 1
        if (yield from by_hand(board.with_digit(cell, digit), depth + 1)):
            return True
        yield Kind.UNDO, cell, fitting, depth
    return False


def test_the_answers_are_what_a_student_should_write():
    exercise = finish(make_exercise(repeat(SHORT), CLASSIC, Random(1)))
    written = [
        (line.kind, line.constraint, [digit for _cell, digit in line.options], line.depth)
        for line in exercise.trace
    ]
    assert written == list(by_hand(exercise.puzzle))
    assert exercise.count_of(Kind.UNDO) and len(written) <= MOST_LINES
    assert exercise.puzzle.extends(SHORT)
    assert [exercise.board] == solutions(SHORT)


@pytest.mark.parametrize("name", [*map(str, RECIPES), DANCING_LINKS])
def test_every_strategy_gets_a_short_exercise_with_a_dead_end(name, monkeypatch):
    monkeypatch.setattr("sudoku_gui.search.exercise._CHOICES", 1)
    exercise = finish(fresh_exercise(strategy_named(name, all_solutions=True), Random(name)))
    assert exercise.count_of(Kind.STUCK) and exercise.count_of(Kind.UNDO)
    assert len(exercise.trace) <= MOST_LINES
    assert [exercise.board] == solutions(exercise.puzzle)


def test_a_practice_puzzle_has_the_fewest_blanks_that_allow_a_dead_end():
    strategy = strategy_named("classic")
    puzzle = practice_puzzle(strategy, Random(1), lambda: False)
    assert puzzle.count(0) == 3 and exercise_of(puzzle, strategy).count_of(Kind.STUCK)


def test_with_no_pruning_each_full_board_is_a_line_and_the_search_returns_to_the_first_cell():
    exercise = finish(fresh_exercise(strategy_named("boxes/down/none"), Random(1)))
    lines = [trace_words(line)[1:] for line in exercise.trace]
    assert lines[:4] == [
        ["1–9", "place 9", "1"],
        ["1–9", "place 9", "2"],
        ["a clash", "dead end", "2"],
        ["1–9", "take back 9", "1"],
    ]
    assert lines[28:30] == [["1–9", "take back 9", "0"], ["1–9", "place 8", "1"]]


@pytest.mark.parametrize("puzzle", [UNIQUE, CLASHING, solutions(UNIQUE)[0].with_digit(0, 0)])
def test_a_long_search_or_one_that_never_goes_back_is_no_exercise(puzzle):
    assert not any(exercise_of(puzzle, strategy) for strategy in STRATEGIES.values())
