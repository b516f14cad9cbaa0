"""A race's moments: reaching one by its digits placed, and storing it as a step."""

from functools import partial
from random import Random

import pytest

from sudoku_gui.messages.race_names import racer_names, shared_text
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.jumps import placed_at, to_placed
from sudoku_gui.search.race import (
    READY_RACES,
    ReadyRace,
    placed_by_step,
    racers_stored_as,
    stored_racers,
    stored_step,
)
from sudoku_gui.search.recipe import RECIPES, STRATEGY_NAMES
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.search.timeline import END, Timeline, finish
from tests.reference import NO_SOLUTION, ONE_CLUE_SHORT, SMALL_TREE, STUCK_AT_ONCE, UNIQUE

NAMES = [*(recipe.name for recipe in RECIPES), "dancing-links"]


def timeline_of(name, puzzle, all_solutions=False):
    return Timeline(partial(strategy_named(name, all_solutions).start, puzzle), 512, capacity=8)


@pytest.mark.parametrize("seed", range(24))
def test_a_count_of_digits_leads_to_the_step_that_placed_the_last(seed):
    rng = Random(seed)
    puzzle = rng.choice([SMALL_TREE, UNIQUE, NO_SOLUTION, ONE_CLUE_SHORT, STUCK_AT_ONCE])
    timeline = timeline_of(rng.choice(NAMES), puzzle, all_solutions=seed % 3 == 0)
    search, steps = timeline.start(), [0]
    while not search.finished and len(steps) < 600:
        search.advance(1)
        if search.latest_step().kind is Kind.PLACE:
            steps.append(search.step)
    last = len(steps) - 1
    for count in rng.choices(range(max(last, 1)), k=25):
        assert finish(to_placed(count, timeline)).step == steps[count]
        assert finish(placed_at(steps[count], timeline)) == count
    if search.finished:
        assert all(finish(to_placed(count, timeline)).finished for count in (last or 1, END))


@pytest.mark.parametrize("race", ReadyRace)
@pytest.mark.parametrize("puzzle", [SMALL_TREE, UNIQUE], ids=["small", "real"])
def test_a_stored_step_leads_back_to_its_moment(race, puzzle):
    timelines = [timeline_of(name, puzzle) for name in READY_RACES[race]]

    def frames_at(count):
        return [finish(to_placed(count, timeline)).frame() for timeline in timelines]

    for count in [*range(0, 40, 3), 53, 54, 153, 3601, 4014, 4015, 4016, 9000]:
        frames = frames_at(count)
        step = stored_step(frames, count)
        at_step = [finish(timeline.to_step(step)).frame() for timeline in timelines]
        assert frames_at(placed_by_step(at_step, step)) == frames


def test_racers_are_stored_in_their_order_and_those_of_a_release_keep_its_order():
    racers = ["dancing-links", "propagation", "rows/down/none", "classic"]
    assert racers_stored_as(stored_racers(racers)) == racers
    assert racers_stored_as(stored_racers(racers[:2])) == racers[:2]
    assert racers_stored_as(["dancing-links", "classic"]) == ["classic", "dancing-links"]
    assert racers_stored_as(["classic", "rows/up/clashes", "most/up/none", "x"]) == ["classic"]


def test_racers_are_named_by_what_differs():
    pruning = READY_RACES[ReadyRace.PRUNING]
    assert list(racer_names(pruning).values())[:2] == ["No pruning", "Prune on a clash"]
    assert shared_text(pruning) == "In common: row by row, 1 to 9"
    assert racer_names(STRATEGY_NAMES)["classic"] == "Classic backtracking"
    mixed = racer_names(["classic", "boxes/down/clashes", "rows/down/clashes", "dancing-links"])
    assert [*mixed.values()][:3] == ["Classic backtracking", "Box by box, 9 to 1", "9 to 1"]


def test_no_two_racers_share_a_name():
    rng = Random(1)
    for _race in range(1500):
        racers = rng.sample(NAMES, rng.randint(2, 4))
        names = set(racer_names(racers).values())
        assert len(names) == len(racers) and "" not in names, racers


def test_beside_a_racer_that_is_no_recipe_a_name_leaves_nothing_out():
    names = racer_names(["fewest/down/forward", "fewest/down/singles", "dancing-links"])
    assert names["fewest/down/forward"] == "Tightest cell first, 9 to 1, prune by looking ahead"
