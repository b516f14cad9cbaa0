"""The derived lines and variables, against the listing as Python runs it."""

import random

import pytest

from sudoku_gui.puzzle.constraints import cell_and_digit
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.lines import RETURNS, call_at, lines_at, main_line, result_of
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.recipe import RECIPES
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, strategy_named
from tests import reference
from tests.search.listing_runner import listing_visits
from tests.search.walks import blanked, dead_ends, short_search, single_stepped


def comparable(variables, board):
    """The runner's column is its rows, and ours is the number of its constraint."""
    if "column" not in variables:
        return variables
    column = variables["column"]
    if isinstance(column, int):
        moves = (cell_and_digit(column, option) for option in range(9))
        rows = [(c, d) for c, d in moves if not board[c] and d in reference.fitting(board, c)]
        return variables | {"column": rows}
    return variables | {"column": column.rows}


def derived_visits(frames, listing):
    boards = {}
    for frame in frames:
        boards[frame.counters.depth] = frame.board
        for line in lines_at(frame, listing):
            calls = [call_at(frame, listing, line, depth) for depth in range(line.depth + 1)]
            variables = [comparable(call.variables, boards[n]) for n, call in enumerate(calls)]
            gives = line.role in RETURNS or line.resumed
            yield line.role, variables, result_of(line, frame, listing) if gives else None


def check(strategy, frames):
    listing, puzzle = strategy.listing, frames[0].puzzle
    really = listing_visits(listing, puzzle, len(frames) - 1)
    really = [
        (role, [comparable(v, None) for v in calls], result) for role, calls, result in really
    ]
    derived = list(derived_visits(frames, listing))
    # Cut short, Python may already have begun the line of the next step.
    assert derived == (really if frames[-1].finished else really[: len(derived)])


@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
@pytest.mark.parametrize("name", STRATEGIES)
def test_lines_and_variables_are_those_of_the_listing_really_run(name, every):
    strategy, rng = STRATEGIES[name]._replace(all_solutions=every), random.Random(name)
    check(strategy, short_search(strategy, rng)[:120])
    full = solutions(reference.SHORT)[0]
    puzzles = [full, reference.STUCK_AT_ONCE, reference.SMALL_TREE]
    for puzzle in puzzles + [reference.random_puzzle(rng, 58) for _ in range(4)]:
        check(strategy, single_stepped(strategy, puzzle, 1000))


@pytest.mark.parametrize("name", [str(recipe) for recipe in RECIPES])
def test_so_are_those_of_every_recipe(name):
    rng = random.Random(name)
    check(strategy := strategy_named(name), single_stepped(strategy, reference.SMALL_TREE, 40))
    for puzzle, every in (
        (blanked(rng, 1), False),
        (reference.NONE_IN_TWO, False),
        (blanked(rng, 1), True),
    ):
        check(strategy := strategy_named(name, every), single_stepped(strategy, puzzle, 40))


def test_the_main_line_of_a_dead_end_and_of_the_solution_is_a_return():
    frames = single_stepped(CLASSIC, reference.SMALL_TREE, 1000)
    roles = []
    for step in (0, 1, dead_ends(frames)[0], dead_ends(frames)[0] + 1, -1):
        lines = lines_at(frames[step], CLASSIC.listing)
        roles.append(lines[main_line(frames[step], lines)].role)
    assert roles == [LineRole.CALL, LineRole.FITS, LineRole.FAIL, LineRole.UNDO, LineRole.SOLVED]
