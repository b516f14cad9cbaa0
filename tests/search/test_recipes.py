"""All 51 recipes, against their listings as Python runs them, and against going step by step."""

import hashlib
import random
from itertools import product

import pytest

from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.estimate import boards_checked, estimate_totals, reached_solution
from sudoku_gui.search.frame import Fate, Kind
from sudoku_gui.search.recent import passage_from
from sudoku_gui.search.recipe import (
    RECIPE_PARTS,
    RECIPES,
    Pruning,
    recipe_named,
    strategy_name,
)
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.search.timeline import END, finish
from tests import reference
from tests.engines import interpreted, needs_compiled
from tests.search.listing_runner import listing_steps
from tests.search.walks import blanked, single_stepped, small_timeline, whole_tree

UNPRUNED = [str(recipe) for recipe in RECIPES if recipe.pruning is Pruning.NONE]
each_recipe = pytest.mark.parametrize("name", [str(recipe) for recipe in RECIPES])


def puzzles_for(name):
    """A sparse one, one with no solution, and one that even no pruning finishes."""
    rng = random.Random(name)
    return [reference.random_puzzle(rng, 26), reference.NO_SOLUTION, blanked(rng, 2)]


def steps_of(frames):
    steps = (frame.step for frame in frames[1:])
    return [(s.kind.name.lower(), *((-1, 0) if s.kind is Kind.STUCK else s[3:5])) for s in steps]


def test_every_recipe_has_one_name_and_nothing_else_has_any():
    spelt = ["/".join(parts) for parts in product(*RECIPE_PARTS)]
    names = {strategy_name(text) for text in spelt} - {None}
    assert (len(spelt), len(names)) == (60, 51)
    assert strategy_name("rows/up/clashes") == strategy_name("classic") == "classic"
    assert strategy_name("fewest/up/forward") == "fewest-candidates"
    assert strategy_name("fewest/up/singles") == "propagation"
    for text in ("fewest/up/none", "rows/up", "rows/up/clashes/", "my-program", ""):
        assert strategy_name(text) is None


def test_a_changed_choice_always_holds_and_changes_others_only_if_it_must():
    for recipe, part in product(RECIPES, [part for parts in RECIPE_PARTS for part in parts]):
        changed = recipe.with_part(part)
        assert changed in RECIPES
        assert part in changed
        alone = "/".join(part if type(old) is type(part) else old for old in recipe)
        assert recipe_named(alone) in (None, changed)
    assert str(recipe_named("most/down/singles").with_part(Pruning.NONE)) == "rows/down/none"


@each_recipe
def test_the_listing_really_run_takes_the_engines_steps(name):
    for every, puzzle in zip([False, False, True], puzzles_for(name), strict=True):
        strategy = strategy_named(name, every)
        limit = 60 if strategy.looks_ahead else 300
        expected, result = listing_steps(strategy.listing, puzzle, limit)
        frames = single_stepped(strategy, puzzle, limit)
        assert steps_of(frames) == expected
        assert frames[-1].outcome == {True: "solved", "cut": "running"}.get(result, "exhausted")


@each_recipe
def test_the_interpreter_takes_the_same_steps(name):
    plain = interpreted("search.strategies").strategy_named(name).start(reference.UNIQUE)
    built = strategy_named(name).start(reference.UNIQUE)
    assert plain.advance(20, 10) == built.advance(20, 10)
    assert plain.frame() == built.frame()


@each_recipe
def test_rewinding_gives_the_frames_of_going_forward(name):
    rng = random.Random(name)
    for every, puzzle in zip([False, False, True], puzzles_for(name), strict=True):
        strategy = strategy_named(name, every)
        frames = single_stepped(strategy, puzzle, 300)
        timeline = small_timeline(strategy, puzzle, 32)
        for step in [len(frames) - 1, *rng.choices(range(len(frames)), k=12)]:
            assert finish(timeline.to_step(step)).frame() == frames[step]


@each_recipe
def test_the_stack_and_the_tree_tell_the_steps_in_their_order(name):
    strategy, (sparse, _none, tiny) = strategy_named(name), puzzles_for(name)
    frames = single_stepped(strategy, sparse, 300)
    tried = (b for level in frames[-1].stack for b in level.branches if b.fate is not Fate.UNTRIED)
    for branch in tried:
        step = frames[branch.first_step].step
        assert (step.cell, step.digit) == (branch.cell, branch.digit)
        assert (step.kind is Kind.REJECT) == (branch.fate is Fate.REJECTED)
    frames = single_stepped(strategy, tiny, 300)
    timeline = small_timeline(strategy, tiny, 32)
    finish(timeline.to_step(END))
    assert finish(passage_from(timeline, 0)).nodes_at(frames[-1]) == whole_tree(frames)


@each_recipe
def test_the_solution_that_it_will_reach_is_known_without_running_it(name):
    strategy, rng = strategy_named(name), random.Random(name)
    puzzle = reference.random_puzzle(rng, 48) if strategy.prunes else blanked(rng, 3)
    machine = strategy.start(puzzle)
    machine.advance(END)
    solved = machine.frame().counters.solutions
    assert reached_solution(strategy, puzzle) == (machine.board() if solved else None)


@needs_compiled
@pytest.mark.parametrize(
    "name", ["columns/down/clashes", "boxes/least-constraining/forward", "most/down/singles"]
)
def test_both_totals_of_a_long_search_are_estimated(name):
    strategy = strategy_named(name, all_solutions=True)
    machine = strategy.start(reference.ANTI_CLASSIC if strategy.looks_ahead else reference.UNIQUE)
    machine.advance(END)
    end = machine.frame()
    totals = finish(
        estimate_totals(strategy._replace(pace=min(end.number // 2, 2**13)), end.puzzle)
    )
    assert not totals.exact
    assert totals[:2] == pytest.approx((end.number, end.counters.placed), rel=0.5)


@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
@pytest.mark.parametrize("name", UNPRUNED)
def test_the_count_for_no_pruning_is_exact(name, every):
    strategy, rng = strategy_named(name, every), random.Random(name)
    puzzles = [blanked(rng, blanks) for blanks in (0, 1, 2, 3, 3)]
    puzzles += [reference.TWO_SOLUTIONS_IN_FOUR, reference.NONE_IN_TWO]
    for puzzle in puzzles:
        machine = strategy.start(puzzle)
        machine.advance(END)
        end = machine.frame()
        assert finish(estimate_totals(strategy, puzzle)) == (end.number, end.counters.placed, True)
        assert boards_checked(strategy, puzzle) == end.counters.stuck + end.counters.solutions
        found = len(list(reference.all_solutions(puzzle)))
        assert end.counters.solutions == (found if every else min(found, 1))


def test_no_pruning_counts_past_64_bits():
    assert boards_checked(strategy_named("rows/up/none", True), EMPTY) == 9**81
    solution = next(reference.all_solutions(reference.UNIQUE))
    digits = "".join(str(solution[cell] - 1) for cell in reference.UNIQUE.empty_cells())
    assert boards_checked(strategy_named("rows/up/none"), reference.UNIQUE) == int(digits, 9) + 1


@pytest.mark.parametrize("name", UNPRUNED)
def test_a_full_board_that_fails_names_two_cells_that_clash(name):
    frames = single_stepped(strategy_named(name, True), blanked(random.Random(name), 2), 300)
    failed = [frame for frame in frames[1:] if frame.step.kind is Kind.STUCK]
    assert len(failed) == 80
    for frame in failed:
        step = frame.step
        assert all(frame.board)
        assert step.clash in reference.PEERS[step.cell]
        assert frame.board[step.cell] == frame.board[step.clash] == step.digit


def test_the_order_of_steps_is_pinned():
    """Saved files and lessons name a step, so this may never change."""
    digest = hashlib.sha256()
    for recipe, puzzle in product(RECIPES, (reference.ONE_CLUE_SHORT, reference.LONG)):
        machine = strategy_named(str(recipe)).start(puzzle)
        while machine.step < 500 and machine.advance(1):
            step = machine.latest_step()
            digest.update(f"{step.kind.name} {step.constraint} {step.cell} {step.digit};".encode())
    assert digest.hexdigest()[:16] == "ba12f808eddcd2f5"
