import random

import pytest

from sudoku_gui.puzzle import solver
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import Verdict, count_solutions, solutions
from tests import reference
from tests.engines import interpreted


@pytest.fixture(params=["as built", "interpreted"])
def solve(request):
    module = solver if request.param == "as built" else interpreted("puzzle.solver")
    return lambda puzzle, limit: module.Solver(puzzle, limit, keep=True).result()


@pytest.mark.parametrize("seed", range(12))
def test_finds_the_same_solutions_as_the_plain_solver(solve, seed):
    puzzle = reference.random_puzzle(random.Random(seed), clues=36)
    expected = sorted(reference.all_solutions(puzzle))
    count, found = solve(puzzle, 1000)
    assert (count, sorted(found)) == (len(expected), expected)


@pytest.mark.parametrize(
    ("puzzle", "count"),
    [
        (reference.ONE_CLUE_SHORT, 11),
        (reference.UNIQUE, 1),
        (reference.ANTI_CLASSIC, 1),
        (reference.NO_SOLUTION, 0),
        (reference.CLASHING, 0),
        (EMPTY, 20),
    ],
    ids=str,
)
def test_counts_up_to_the_limit(solve, puzzle, count):
    assert solve(puzzle, 20)[0] == count


@pytest.mark.parametrize("seed", range(5))
def test_sparse_unsolvable_grids_do_not_stall_it(seed):
    assert count_solutions(reference.shuffled(reference.ENDLESS, random.Random(seed))) == 0


def test_a_full_grid_is_its_own_solution():
    (full,) = solutions(reference.SHORT)
    assert solutions(full) == [full]
    assert solutions(full.with_digit(0, full[1])) == []


def test_verdicts():
    assert [Verdict.of(count) for count in (0, 1, 2, 1000)] == [
        "none",
        "unique",
        "multiple",
        "multiple",
    ]


def test_grid_lists_clashes_and_candidates():
    assert reference.CLASHING.clashes() == [(0, 1)]
    assert reference.ONE_CLUE_SHORT.candidates() == [
        0
        if digit
        else sum(1 << (fit - 1) for fit in reference.fitting(reference.ONE_CLUE_SHORT, cell))
        for cell, digit in enumerate(reference.ONE_CLUE_SHORT)
    ]


@pytest.mark.parametrize("line", ["1" * 80, "1" * 82, "²" * 81, "." * 81 + "\n"])
def test_grid_refuses_other_lines(line):
    with pytest.raises(ValueError, match="81"):
        Grid.from_line(line)


@pytest.mark.parametrize("built", [True, False], ids=["as built", "interpreted"])
def test_a_batch_gets_the_answers_that_each_puzzle_gets_alone(built):
    module = solver if built else interpreted("puzzle.solver")
    puzzles = [
        reference.ONE_CLUE_SHORT,
        reference.NO_SOLUTION,
        reference.CLASHING,
        reference.UNIQUE,
    ]
    alone = [solver.Solver(puzzle, 2, keep=True).result() for puzzle in puzzles]
    expected = [(n, (found or [p])[0]) for p, (n, found) in zip(puzzles, alone, strict=True)]
    assert module.solve_each(puzzles) == expected
    assert [count for count, _ in expected] == [2, 0, 0, 1]
