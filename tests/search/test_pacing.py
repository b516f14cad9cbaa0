"""Auto, on a simulated clock."""

import pytest

from sudoku_gui.messages.examples import examples
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.pacing import SLOW, Pace, first_undo
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.search.timeline import END
from tests import reference
from tests.engines import needs_compiled
from tests.search.walks import single_stepped


def times(pace, tick=0.015):
    """When each step that is shown comes up."""
    shown, position, now = {0: 0}, 0.0, 0.0
    while position < pace.length and now < 100:
        position += pace.rate(int(position)) * tick
        now += tick
        shown.setdefault(min(int(position), pace.length), now)
    return shown


def pace_of(strategy, puzzle):
    machine = strategy.start(puzzle)
    machine.advance(END)
    return Pace(first_undo(strategy.start(puzzle)), machine.step, exact=True)


def test_the_first_undo_of_the_opening_puzzle_is_seen_within_15_seconds():
    pace = pace_of(CLASSIC, examples()["opening"].puzzle)
    shown = times(pace)
    assert shown[pace.first_undo] < 15
    assert all(step in shown and pace.rate(step) == SLOW for step in range(pace.first_undo + 3))


@needs_compiled
@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("example", examples())
def test_every_example_that_ends_is_over_within_a_minute(example, name):
    if example == "endless" and name in ("classic", "fewest-candidates"):
        pytest.skip("it takes trillions of steps")
    pace = pace_of(STRATEGIES[name], examples()[example].puzzle)
    assert times(pace)[pace.length] < 60


@pytest.mark.parametrize("tick", [0.015, 0.1])
@pytest.mark.parametrize("undo", [0, 10, 78, 79, 200, 811])
@pytest.mark.parametrize("length", [900, 10**5, 10**10])
def test_any_search_is_slow_at_its_first_undo_and_its_end(length, undo, tick):
    shown = times(Pace(undo, length, exact=True), tick)
    slow = [*range(20), *range(max(undo - 20, 0), undo + 3), *range(length - 20, length + 1)]
    assert set(slow) <= shown.keys()
    assert shown[length] < 50


def test_the_speed_rises_steadily_and_does_not_slow_for_a_mere_estimate():
    pace = Pace(78, 10**9, exact=False)
    rates = [pace.rate(step) for step in (*times(pace), 2 * 10**9)]
    assert rates == sorted(rates)
    assert (rates[0], rates[-1]) == (SLOW, pytest.approx(10**8))


def test_the_first_undo_is_found(strategy):
    for puzzle in (reference.SHORT, reference.NO_SOLUTION):
        frames = single_stepped(strategy, puzzle, 200)[1:]
        undo = next((frame.number for frame in frames if frame.step.kind is Kind.UNDO), 0)
        assert first_undo(strategy.start(puzzle)) == undo
