"""Properties of whatever the techniques find along the solutions of seeded puzzles."""

from random import Random

import pytest

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.repertoire import REPERTOIRE, deductions
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from tests.logic.patterns import GRAVE
from tests.reference import PEERS, UNITS

# Too rare to meet by chance.
JELLYFISH = "....5.....7...315.1..9..3.82..3...1..9.5.8.6..8...9..55.8..2..6.691...8.....8...."


def path(puzzle, unique):
    candidates = Candidates.of(puzzle)
    for deduction in deductions(candidates, unique):
        yield candidates, deduction
        candidates = candidates.after(deduction)


def alive(candidates):
    masks = candidates.masks
    return {(c, d) for c in range(81) for d in range(1, 10) if masks[c] >> d - 1 & 1}


def options(candidates):
    """The candidates of each cell, and of each digit in each unit: one of each set is true."""
    nodes = alive(candidates)
    groups = [{(cell, digit) for digit in range(1, 10)} for cell in range(81)]
    groups += [{(cell, digit) for cell in unit} for unit in UNITS for digit in range(1, 10)]
    return [group & nodes for group in groups]


def rivals(node):
    cell, digit = node
    return {(p, digit) for p in PEERS[cell]} | {(cell, d) for d in range(1, 10) if d != digit}


def shortest_chain(candidates):
    """Its number of links, by breadth-first search from each candidate; None if there is none."""
    nodes, strong = alive(candidates), {}
    for a, b in (group for group in options(candidates) if len(group) == 2):
        strong.setdefault(a, set()).add(b)
        strong.setdefault(b, set()).add(a)
    lengths = []
    for start in strong:
        seen, ends, links = set(), strong[start], 1
        while ends:
            false = set().union(*map(rivals, ends)) & nodes
            if false & rivals(start):
                lengths.append(links)
                break
            seen |= ends
            ends = {end for node in false for end in strong.get(node, ())} - seen
            links += 2
    return min(lengths, default=None)


@pytest.fixture(scope="module")
def puzzles():
    grades = [Grade.EXPERT] * 16 + [Grade.EXTREME] * 6
    made = [generate(grade, Random(seed)) for seed, grade in enumerate(grades)]
    return [*made, Grid.from_line(JELLYFISH), Grid.from_line(GRAVE)]


@pytest.fixture(scope="module")
def steps(puzzles):
    return [(solutions(p)[0], *step) for p in puzzles for step in path(p, unique=True)]


def test_all_that_any_technique_finds_is_true_and_drawable(steps):
    met = set()
    for solution, candidates, taken in steps:
        if taken.place and candidates.board.count(0) % 8:
            continue
        nodes, true = alive(candidates), set(enumerate(solution))
        for found in (each for entry in REPERTOIRE.values() for each in entry.find(candidates)):
            met.add(found.technique)
            assert bool(found.place) != bool(found.eliminate)
            assert found.place is None or found.place in true
            assert not true & set(found.eliminate)
            assert found.focus.units or found.focus.cells
            assert set(found.roles()) <= nodes
            for start, end, strong in found.links:
                assert {start, end} <= set(found.roles())
                assert true & {start, end} if strong else end in rivals(start)
    assert met == set(Technique)


def test_a_single_is_never_passed_over(steps):
    for _, candidates, taken in steps:
        if not taken.place:
            assert all(len(group) != 1 for group in options(candidates))


def test_chains_are_the_shortest(steps):
    chains = [(c, taken) for _, c, taken in steps if taken.technique is Technique.CHAIN]
    assert len({len(taken.inferences) for _, taken in chains}) > 2
    for candidates, taken in chains:
        assert 2 * len(taken.inferences) - 1 == shortest_chain(candidates)


def test_candidates_stay_consistent(steps):
    for _, candidates, _ in steps:
        assert candidates == Candidates.of(candidates.board, candidates.masks)


def test_no_completion_is_lost_where_there_are_several(puzzles):
    rng, checked = Random(0), 0
    for puzzle in puzzles:
        for clue in rng.sample(puzzle.filled_cells(), 4):
            loose = puzzle.with_digit(clue, 0)
            completions = solutions(loose, 200)
            possible = {node for each in completions for node in enumerate(each)}
            for _, found in path(loose, unique=len(completions) == 1):
                assert not possible & set(found.eliminate)
                if found.place:
                    assert all(each[found.place.cell] == found.place.digit for each in completions)
                checked += len(completions) > 1
    assert checked > 500


def test_ratings_and_grades_rise_through_the_repertoire():
    ranks = [(entry.rating, list(Grade).index(entry.grade)) for entry in REPERTOIRE.values()]
    assert all(list(column) == sorted(column) for column in zip(*ranks, strict=True))
