import json
from random import Random

import pytest

from sudoku_gui.logic import guesses
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.history import ChangeKind, History
from sudoku_gui.logic.position import PAIRS, Position
from sudoku_gui.logic.state import Spent, facts_of, state_from
from sudoku_gui.puzzle.geometry import DIGITS_IN, bit
from tests.reference import UNIQUE

EMPTY_CELLS = UNIQUE.empty_cells()
START = Position.start(UNIQUE)


def written(game, cells):
    for cell in cells:
        game = game.then(game.position.write(cell, 1 + cell % 9))
    return game


def boards(game):
    return [state.position.board for state in game.history.backwards()][::-1]


def changed(state, rng):
    """Some other state, by any of the ways in which states differ."""
    cell, digit, position = rng.choice(EMPTY_CELLS[:9]), rng.randint(1, 9), state.position
    ruled_out = tuple(bit(digit) * (each == cell) for each in range(81))
    positions = [
        position.write(cell, digit),
        position.erase(cell),
        position.toggle_mark(cell, digit),
        position.toggle_colour([(cell, rng.choice([0, digit]))], rng.randrange(6)),
        guesses.write_own(guesses.try_guess(position), cell, digit),
        rng.choice([guesses.try_guess, guesses.keep, guesses.rule_out])(position),
        position._replace(eliminated=ruled_out, premises=position.board),
    ]
    return rng.choice(
        [
            *(state._replace(position=each) for each in positions),
            state.with_clue(cell, rng.choice([0, digit])),
            state._replace(doubtful=tuple(sorted({*state.doubtful} ^ {cell}))),
            state._replace(before_restart=Spent(rng.randrange(9999), rng.randrange(3))),
            state._replace(picture_closed=not state.picture_closed),
        ]
    )


def wandering(seed, length=60):
    rng, history = Random(seed), Game.start(START).history
    states = [history.state]
    while len(states) < length:
        if (state := changed(history.state, rng)) != history.state:
            history = history.then(state, rng.choice(list(ChangeKind)), rng.choice([None, 80, 0]))
            states.append(state)
    return history, states


@pytest.mark.parametrize("seed", range(10))
def test_every_state_comes_back_from_its_differences(seed):
    (history, states), rng = wandering(seed), Random(seed)
    assert list(history.backwards()) == states[::-1]
    assert History.replayed(history.changes) == history
    for index in rng.choices(range(len(states)), k=20):
        history = history.moved_to(index)
        assert history.state == states[index] == state_from(facts_of(states[index]))


@pytest.mark.parametrize("seed", range(5))
def test_a_history_that_is_cut_in_two_loses_no_state(seed):
    history, states = wandering(seed)
    kept, rest = history.split_after(20 + seed)
    assert [*rest.backwards(), *kept.backwards()] == states[::-1]
    assert not kept.can_redo


@pytest.mark.parametrize("damage", ["", "mvoe +d1:6", "move +d81:6", "move +d1:66", "move -d1:6"])
def test_a_damaged_history_is_read_up_to_the_damage(damage):
    game = written(Game.start(START), EMPTY_CELLS[5:9])
    *sound, _lost, last = game.history.changes
    assert History.replayed([*sound, damage, last]).state == game.history.moved_to(2).state


def test_a_move_is_stored_as_its_difference_however_long_the_game():
    game = Game.start(START)
    for move in range(3000):
        game = game.then(game.position.toggle_mark(2, 3 + move % 2))
    assert game.then(game.position.write(1, 6)).history.changes[-1] == "move +d1:6"
    assert game.history.moved_to(0).state.position == START


def test_a_saved_game_keeps_the_order_of_its_digits():
    game = written(Game.start(START), EMPTY_CELLS[12::-1]).spending(seconds=61, hints=2)
    again = Game.from_record(UNIQUE, json.loads(json.dumps(game.record(ordered=True))))
    assert again == game


def test_a_saved_rewind_of_the_second_release_can_be_undone():
    game = written(Game.start(START), EMPTY_CELLS[12::-1])
    earlier = game.record(ordered=True)
    game = written(game.then(game.history.moved_to(2).state.position), EMPTY_CELLS[20:22])
    record = game.record(ordered=True) | {"earlier": [earlier], "kept": 2}
    assert boards(Game.from_record(UNIQUE, record)) == boards(game)


@pytest.mark.parametrize(
    ("damage", "field"),
    [
        ({"guesses": {}}, "guesses"),
        ({"guesses": ["r1c2"]}, "guesses"),
        ({"guesses": [{"board": str(UNIQUE)}] * 27}, "guesses"),
        ({"guesses": [{"cell": "r1c2"}]}, "board"),
        ({"guesses": [{"board": "." * 81}]}, "board"),
        ({"guesses": [{"board": str(UNIQUE), "cell": "r0c2"}]}, "cell"),
        ({"guesses": [{"board": str(UNIQUE), "cell": 1}]}, "cell"),
        ({"ruled_out": "r1c2"}, "ruled_out"),
    ],
)
def test_a_damaged_guess_is_refused(damage, field):
    with pytest.raises(ValueError, match=f"^{field}:"):
        Game.from_record(UNIQUE, {"board": str(UNIQUE)} | damage)


@pytest.mark.parametrize("damage", [{"earlier": {}}, {"earlier": [3]}, {"kept": -1}, {"kept": "1"}])
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(ValueError, match=r"play|position"):
        Game.from_record(UNIQUE, {"board": str(UNIQUE)} | damage)


def test_a_highlight_is_no_move_and_outlasts_undo():
    game = written(Game.start(START), EMPTY_CELLS[:1])
    lit = game.then(game.position._replace(highlight=PAIRS))
    assert lit.history.changes == game.history.changes
    assert lit.history.moved_to(0).state.position == START._replace(highlight=PAIRS)


def test_a_highlight_follows_the_pencil_marks_where_there_are_any():
    fitting = UNIQUE.candidates()
    cell = next(cell for cell in EMPTY_CELLS if fitting[cell].bit_count() > 2)
    *_, digit = DIGITS_IN[fitting[cell]]
    position = START._replace(highlight=digit)
    assert position.highlighted() == {
        (c, digit) for c in EMPTY_CELLS if digit in DIGITS_IN[fitting[c]]
    }
    assert (cell, digit) not in position.toggle_mark(cell, digit - 1).highlighted()
    pairs = START._replace(highlight=PAIRS).highlighted()
    assert {c for c, _ in pairs} == {c for c in EMPTY_CELLS if fitting[c].bit_count() == 2}
