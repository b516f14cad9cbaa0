import hashlib
import inspect
import random
import shutil

import pytest

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.solver import COMPILED
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.frame import Fate, Kind
from sudoku_gui.search.recipe import STRATEGY_NAMES
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from tests import reference
from tests.engines import interpreted
from tests.search.listing_runner import listing_steps

HARD = Grid.from_line(
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
)


def walk(machine, limit):
    while machine.step < limit and not machine.finished:
        machine.advance(1)
        yield machine.frame()


def test_each_engine_is_what_it_claims():
    plain = interpreted("search.strategies").STRATEGIES
    for strategies, compiled in ((plain, False), (STRATEGIES, COMPILED)):
        machines = [type(each.start(HARD)) for each in strategies.values()]
        assert all(inspect.isfunction(machine.advance) != compiled for machine in machines)
    assert COMPILED or not shutil.which("cc")


@pytest.mark.parametrize("seed", range(7))
@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
def test_engine_makes_the_moves_of_its_listing(strategy, seed, every):
    strategy = strategy._replace(all_solutions=every)
    rng = random.Random(seed)
    fixed = [reference.STUCK_AT_ONCE, reference.NO_SOLUTION, HARD]
    puzzle = fixed[seed] if seed < 3 else reference.random_puzzle(rng, rng.randint(24, 45))
    limit = 2000 if strategy.name == "classic" else 80
    expected, result = listing_steps(strategy.listing, puzzle, limit)
    frames = list(walk(strategy.start(puzzle), limit))
    assert [(f.step.kind.name.lower(), f.step.cell, f.step.digit) for f in frames] == expected
    assert frames[-1].outcome == {True: "solved", "cut": "running"}.get(result, "exhausted")


def test_counters_heat_and_tree_tell_what_the_steps_did(strategy):
    kinds, heat, path, costs, guesses, deepest = [], [0] * 81, [], [[]], 0, 0
    dead_ends = 0
    for frame in walk(strategy.start(HARD), 500):
        step = frame.step
        kinds.append(step.kind)
        if step.kind is Kind.PLACE:
            heat[step.cell] += 1
            guesses += step.options > 1
            path.append((step.cell, frame.number, step.options > 1))
            costs.append([])
        elif step.kind is Kind.UNDO:
            costs.pop()
            first = path.pop()[1]
            costs[-1].append((first, frame.number - first + 1))
        elif step.kind is Kind.REJECT:
            peers = reference.PEERS[step.cell]
            assert step.clash == next(p for p in peers if frame.board[p] == step.digit)
        deepest = max(deepest, len(path))
        dead_ends += frame.dead_end
        assert frame.counters == (*map(kinds.count, Kind), guesses, dead_ends, len(path), deepest)
        assert list(frame.heat) == heat
        assert frame.guessed_cells() == {cell for cell, _, guess in path if guess}
        assert all(frame.step_that_placed(cell) == number for cell, number, _ in path[-1:])
        assert costs == [
            [(b.first_step, b.cost) for b in level.branches if b.fate is Fate.UNDONE]
            for level in frame.stack
        ]
    assert Kind.UNDO in kinds


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_the_verdict(name, seed):
    puzzle = reference.random_puzzle(random.Random(seed), clues=30)
    machine = STRATEGIES[name].start(puzzle)
    machine.advance(10**12)
    found = solutions(puzzle, 10**6)
    assert machine.outcome == ("solved" if found else "exhausted")
    assert machine.board() in (found or [puzzle])


def test_clashing_clues_and_full_grids_end_at_step_0(strategy):
    for puzzle, outcome in (
        (reference.CLASHING, "exhausted"),
        (solutions(reference.SHORT)[0], "solved"),
    ):
        machine = strategy.start(puzzle)
        machine.advance(5)
        frame = machine.frame()
        assert (frame.number, frame.outcome, frame.board, list(frame.stack)) == (
            0,
            outcome,
            puzzle,
            [],
        )


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("seed", range(6))
def test_all_solutions_are_those_of_the_verdict(name, seed):
    puzzle = reference.random_puzzle(random.Random(seed), clues=42 if name == "classic" else 34)
    frames = list(walk(STRATEGIES[name]._replace(all_solutions=True).start(puzzle), 10**6))
    found = [frame.board for frame in frames if frame.step.kind is Kind.FOUND]
    assert sorted(found) == sorted(solutions(puzzle, 10**6))
    assert (frames[-1].outcome, frames[-1].board) == ("exhausted", puzzle)
    assert frames[-1].counters.solutions == len(found)


def test_a_full_grid_is_found_once(strategy):
    machine = strategy._replace(all_solutions=True).start(solutions(reference.SHORT)[0])
    assert [(f.step.kind, f.outcome) for f in walk(machine, 5)] == [(Kind.FOUND, "exhausted")]


def test_steps_count_past_32_bits(strategy):
    near, far = strategy.start(HARD), strategy.start(HARD)
    far.restore(near.checkpoint()._replace(step=2**32 - 100))
    near.advance(300)
    far.advance(300)
    assert (far.step, far.board()) == (2**32 + 200, near.board())
    assert [step - 2**32 + 100 for step in far.frame().stack.undone_at] == list(
        near.frame().stack.undone_at
    )


def test_an_example_at_a_known_step():
    machine = CLASSIC.start(reference.ONE_CLUE_SHORT)
    machine.advance(9591)
    counters = machine.frame().counters
    assert (*counters[:3], counters.depth, counters.deepest) == (969, 7677, 945, 24, 26)
    machine.advance(10**6)
    assert machine.step == 27812


# Saved files name a step, so these may never change.
PINNED = {
    "classic": "97602cb6694c1ad6",
    "fewest-candidates": "67392b38178e9ee2",
    "propagation": "732904ad9e9fdf36",
    "dancing-links": "6ecb685c76fab2a8",
}


@pytest.mark.parametrize("name", STRATEGIES)
def test_the_order_of_steps_is_pinned(name):
    digest = hashlib.sha256()
    for puzzle in (reference.ONE_CLUE_SHORT, reference.NO_SOLUTION, HARD, reference.LONG):
        for frame in walk(STRATEGIES[name].start(puzzle), 3000):
            step = frame.step
            digest.update(f"{step.kind.name} {step.constraint} {step.cell} {step.digit};".encode())
    assert digest.hexdigest()[:16] == PINNED[name]


def test_the_names_that_the_launch_knows_are_those_of_the_strategies():
    assert tuple(STRATEGIES) == STRATEGY_NAMES
