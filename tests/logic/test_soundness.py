"""Properties of whatever the techniques find along the solutions of seeded puzzles."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import LOOPS, Technique
from sudoku_gui.logic.finders import GRADING, deductions, findings
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import DIFFICULTY_OF
from sudoku_gui.logic.specimens import specimens
from sudoku_gui.logic.steps import FINDERS, every_step, finder_of
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from tests.logic.patterns import GRAVE
from tests.reference import PEERS, UNITS


def path(puzzle, unique, finders=FINDERS):
    candidates = Candidates.of(puzzle)
    for deduction in deductions(finders, candidates, unique):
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


@cache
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
    return [*made, Grid.from_line(GRAVE)]


@pytest.fixture(scope="module")
def steps(puzzles):
    return [(solutions(p)[0], *step) for p in puzzles for step in path(p, unique=True)]


@pytest.fixture(scope="module")
def all_found(steps):
    """Every step at some of those positions, and each technique's steps at its specimens."""
    stalled = [(solution, candidates) for solution, candidates, taken in steps if not taken.place]
    found = [(solution, each, every_step(each, unique=True)) for solution, each in stalled[::25]]
    for technique in Technique:
        for position in specimens(technique):
            candidates = Candidates.of(position.board, position.marks)
            its_steps = list(findings([finder_of(technique)], candidates, unique=True))
            found.append((solutions(position.board)[0], candidates, its_steps))
    return found


def test_all_that_any_technique_finds_is_true_and_drawable(all_found):
    met = set()
    for solution, candidates, found_here in all_found:
        nodes, true = alive(candidates), set(enumerate(solution))
        for found in found_here:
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


def test_each_step_of_the_hints_is_true(steps):
    for solution, _, taken in steps:
        assert not set(enumerate(solution)) & set(taken.eliminate)
        assert not taken.place or solution[taken.place.cell] == taken.place.digit


def test_long_reasoning_proves_its_eliminations_without_the_solution(all_found):
    for _, candidates, found_here in all_found:
        nodes, choices = alive(candidates), set(map(frozenset, options(candidates)))
        for found in (each for each in found_here if each.inferences):
            if found.sets:
                check_sets(found, nodes)
            else:
                inferred = (each for each in found.inferences if each.false)
                assert all(frozenset(each.false + each.true) in choices for each in inferred)
            if found.technique is Technique.FORCING_NET:
                check_net(found)
            else:
                check_chains(found, choices)


def conflict(group, other):
    return all(set(other) <= rivals(node) for node in group)


def check_sets(found, nodes):
    for cells, (false, true, _, _) in zip(found.sets, found.inferences, strict=True):
        inside = {node for node in nodes if node[0] in cells}
        assert any(set(cells) <= set(unit) for unit in UNITS)
        assert len({digit for _, digit in inside}) == len(cells) + 1
        assert false[0].digit != true[0].digit
        for group in false, true:
            assert set(group) == {node for node in inside if node[1] == group[0].digit}


def check_chains(found, choices):
    branches = found.branches()
    weak = [(a.true, b.false) for branch in branches for a, b in pairwise(branch)]
    first, last = found.inferences[0].false, found.inferences[-1].true
    if found.technique is Technique.FORCING_CHAIN:
        assert frozenset(branch[0].true[0] for branch in branches) in choices
        alternatives = [[branch[-1].true for branch in branches]]
    elif found.technique in LOOPS:
        weak.append((last, first))
        alternatives = weak
    else:
        alternatives = [(first, last)]
    assert all(conflict(*ends) for ends in weak)
    for target in found.eliminate:
        assert any(all(conflict(end, [target]) for end in ends) for ends in alternatives)


def check_net(found):
    supposition, *rest = found.inferences
    assert (supposition.false, supposition.true) == ((), found.eliminate)
    assert [len(each.true) for each in rest] == [1] * (len(rest) - 1) + [0]
    true = set(supposition.true)
    for each in rest:
        assert set(each.causes) <= true
        assert all(f in rivals(cause) for f, cause in zip(each.false, each.causes, strict=True))
        true.update(each.true)
    # Nothing is left in that the contradiction does not need.
    assert true == {cause for each in rest for cause in each.causes}


def test_a_single_is_never_passed_over(steps):
    for _, candidates, taken in steps:
        if not taken.place:
            assert all(len(group) != 1 for group in options(candidates))


def test_chains_are_the_shortest(steps):
    plain = Technique.CHAIN, Technique.LOOP
    chains = [(c, taken) for _, c, taken in steps if taken.technique in plain]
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
            steps = list(path(loose, len(completions) == 1, GRADING))
            if steps and clue % 16 == 0:  # The harder techniques, too, where these stop.
                stalled = steps[-1][0].after(steps[-1][1])
                steps += [(stalled, each) for each in every_step(stalled, len(completions) == 1)]
            for _, found in steps:
                assert not possible & set(found.eliminate)
                if found.place:
                    assert all(each[found.place.cell] == found.place.digit for each in completions)
                checked += len(completions) > 1
    assert checked > 500


def test_grades_rise_through_the_finders_and_so_do_ratings():
    entries = [DIFFICULTY_OF[finder.technique] for finder in FINDERS]
    ranks = [(entry.rating, list(Grade).index(entry.grade)) for entry in entries]
    assert all(list(column) == sorted(column) for column in zip(*ranks, strict=True))
