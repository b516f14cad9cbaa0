from random import Random

import pytest

from sudoku_gui.puzzle.diagnosis import (
    Repair,
    Symmetry,
    differing_cells,
    examine,
    find_suspects,
    looks_finished,
)
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT, Verdict, count_solutions
from tests import reference

FULL = next(reference.all_solutions(reference.SHORT))


def verdict(puzzle):
    return Verdict.of(count_solutions(puzzle, 2))


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (reference.UNIQUE, ("unique", 1, 1, [])),
        (reference.ONE_CLUE_SHORT, ("multiple", 11, 2, [])),
        (EMPTY, ("multiple", COUNT_LIMIT, 2, [])),
        (reference.NO_SOLUTION, ("none", 0, 0, [])),
        (reference.CLASHING, ("none", 0, 0, [(0, 1)])),
    ],
    ids=str,
)
def test_examination(puzzle, expected):
    found = examine(puzzle)
    assert (found.verdict, found.count, len(found.solutions), found.clashes) == expected


@pytest.mark.parametrize("puzzle", [reference.UNIQUE, FULL, EMPTY], ids=str)
def test_nothing_is_suspected_without_cause(puzzle):
    assert find_suspects(puzzle) == []


def test_the_opening_example_lacks_a_nine_in_its_corner():
    first = find_suspects(reference.ONE_CLUE_SHORT)[0]
    assert first == (80, [Repair(80, 9, Verdict.UNIQUE)], Symmetry.HALF_TURN)


def test_the_cells_in_which_solutions_differ():
    found = [*reference.all_solutions(reference.ONE_CLUE_SHORT)]
    assert differing_cells(found) == [c for c in range(81) if len({s[c] for s in found}) > 1]


@pytest.mark.parametrize("symmetry", Symmetry)
def test_each_symmetry_points_at_its_gap(symmetry):
    cells = Random(1).sample(range(81), 13)
    pattern = {*cells, *map(symmetry.partner, cells)}
    lost = next(cell for cell in cells if symmetry.partner(cell) != cell)
    puzzle = Grid(FULL[cell] if cell in pattern - {lost} else 0 for cell in range(81))
    first = find_suspects(puzzle)[0]
    assert (first.cell, first.symmetry) == (lost, symmetry)


def test_a_clue_that_breaks_the_pattern_is_suspected_first():
    first = find_suspects(reference.UNIQUE.with_digit(1, 3))[0]
    assert (first.cell, first.repairs[-1]) == (1, Repair(1, 0, Verdict.UNIQUE))


def test_of_two_clashing_clues_the_mistyped_one_comes_first():
    first = find_suspects(reference.SHORT.with_digit(0, 7))[0]
    assert first.repairs[0] == Repair(0, 5, Verdict.UNIQUE)


@pytest.mark.parametrize(
    "order",
    [lambda cell: cell // 9, lambda cell: cell % 9, lambda cell: reference.UNIQUE[cell] - 1],
    ids=["by rows", "by columns", "by digits"],
)
def test_a_copy_looks_finished_only_once_it_reaches_its_last_part(order):
    copies = [
        Grid(digit * (order(cell) < parts) for cell, digit in enumerate(reference.UNIQUE))
        for parts in range(10)
    ]
    assert [looks_finished(copy) for copy in copies] == [False] * 9 + [True]


def test_a_last_row_that_is_half_copied_does_not_look_finished():
    whole = Grid.from_line(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    )
    copies = [Grid(whole[:cells] + bytes(81 - cells)) for cells in (77, 80, 81)]
    assert [looks_finished(copy) for copy in copies] == [False, True, True]


def test_separate_clashes_are_all_suspected_though_no_one_repair_is_enough():
    suspects = find_suspects(Grid([1, 1, *[0] * 76, 2, 2, 2]))
    assert [suspect.repairs for suspect in suspects] == [
        [Repair(cell, 0, Verdict.NONE)] for cell in (78, 79, 80, 0, 1)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_a_typo_is_among_the_suspects_with_its_true_digit(seed):
    rng = Random(seed)
    puzzle = typed = reference.shuffled(reference.UNIQUE, rng)
    while verdict(typed) is not Verdict.NONE:
        cell = rng.choice(puzzle.filled_cells())
        typed = puzzle.with_digit(cell, rng.choice(reference.fitting(puzzle, cell)))
    suspects = find_suspects(typed)
    assert Repair(cell, puzzle[cell], Verdict.UNIQUE) in [r for s in suspects for r in s.repairs]
    curable = [suspect.curable for suspect in suspects if not suspect.symmetry]
    assert curable == sorted(curable, reverse=True)


@pytest.mark.parametrize("seed", range(20))
def test_every_repair_does_what_it_says(seed):
    rng = Random(seed)
    for puzzle in reference.random_puzzle(rng, 32), reference.shuffled(reference.ENDLESS, rng):
        for suspect in find_suspects(puzzle):
            assert suspect.repairs
            for repair in suspect.repairs:
                assert verdict(puzzle.with_digit(repair.cell, repair.digit)) is repair.verdict
