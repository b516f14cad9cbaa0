import random

import pytest

from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.estimate import estimate_totals, quickest_strategy, reached_solution
from sudoku_gui.search.probe import Probe
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.search.timeline import END, finish
from tests import reference
from tests.engines import interpreted, needs_compiled


def end_of(strategy, puzzle):
    machine = strategy.start(puzzle)
    machine.advance(END)
    return machine.frame()


@pytest.mark.parametrize("name", STRATEGIES)
def test_the_solution_is_the_one_that_the_strategy_reaches(name):
    rng = random.Random(name)
    for _puzzle in range(12):
        puzzle = reference.random_puzzle(rng, 30)
        end = end_of(STRATEGIES[name], puzzle)
        assert reached_solution(STRATEGIES[name], puzzle) == (end.board if all(end.board) else None)
    assert reached_solution(STRATEGIES[name], reference.CLASHING) is None


def test_a_short_search_is_counted_exactly():
    assert finish(estimate_totals(CLASSIC, reference.SHORT)).steps == 500


@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
@pytest.mark.parametrize("name", STRATEGIES)
def test_probes_are_exact_where_there_is_no_choice(name, every):
    strategy = STRATEGIES[name]._replace(pace=1, all_solutions=every)
    full = next(reference.all_solutions(reference.SHORT))
    puzzle = full.with_digit(0, 0).with_digit(40, 0).with_digit(80, 0)
    assert finish(estimate_totals(strategy, puzzle)).steps == end_of(strategy, puzzle).number


@needs_compiled
@pytest.mark.parametrize(
    ("name", "puzzle", "steps"),
    [
        ("classic", reference.ANTI_CLASSIC, 691_752_849),
        ("classic", reference.LONG, 25_497_987_809),
        ("fewest-candidates", reference.ANTI_CLASSIC, 96_515),
    ],
    ids=["solved", "exhausted", "choosing"],
)
def test_a_long_search_is_estimated_closely_and_always_alike(name, puzzle, steps):
    first, second = (finish(estimate_totals(STRATEGIES[name], puzzle)).steps for _ in range(2))
    assert first == second == pytest.approx(steps, rel=0.25)


def test_the_interpreter_probes_alike():
    plain = interpreted("search.strategies").STRATEGIES["classic"]
    probes = interpreted("search.probe").Probe(plain.start(reference.UNIQUE))
    assert probes.estimate(20) == Probe(CLASSIC.start(reference.UNIQUE)).estimate(20)


def test_a_quicker_strategy_is_named_only_if_it_would_end():
    assert finish(quickest_strategy(CLASSIC, reference.ENDLESS, 10)).name == "propagation"
    every = CLASSIC._replace(all_solutions=True)
    assert finish(quickest_strategy(every, EMPTY, 10**6)) is None
