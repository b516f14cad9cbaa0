import json
from random import Random

import pytest

from sudoku_gui.logic.game import Game
from sudoku_gui.logic.position import PAIRS, Position
from sudoku_gui.puzzle.geometry import DIGITS_IN
from tests.reference import UNIQUE

EMPTY_CELLS = UNIQUE.empty_cells()


def reopened(game):
    return Game.from_record(UNIQUE, json.loads(json.dumps(game.record)))


def written(game, cells):
    for cell in cells:
        game = game.then(game.position.write(cell, 1 + cell % 9))
    return game


def boards(game):
    return [state.board for state in game.history.past]


def test_a_rewind_can_be_undone_in_a_reopened_game():
    game = written(Game.start(UNIQUE), EMPTY_CELLS[12::-1])
    game = written(game.then(game.history.states[2]), EMPTY_CELLS[20:22])
    assert boards(reopened(game)) == boards(game)


def test_so_can_a_rewind_that_takes_one_digit_and_some_marks():
    game = written(Game.start(UNIQUE), EMPTY_CELLS[:2])
    before = game.position.toggle_mark(EMPTY_CELLS[30], 4)
    game = game.then(before).then(game.history.states[1])
    assert reopened(game).history.moved(-1).current == before


def test_only_the_latest_removals_are_kept():
    game = Game.start(UNIQUE)
    for first in range(6):
        game = written(game, EMPTY_CELLS[first : first + 2]).then(Position.start(UNIQUE))
    assert boards(reopened(game)) == boards(game)[-10:]


@pytest.mark.parametrize("seed", range(20))
def test_any_game_reopens_at_its_position_and_is_then_saved_the_same(seed):
    rng, game = Random(seed), Game.start(UNIQUE)
    for _move in range(40):
        cell, digit, position = rng.choice(EMPTY_CELLS[:9]), rng.randint(1, 9), game.position
        moves = [position.write(cell, digit), position.erase(cell), rng.choice(game.history.past)]
        game = game.then(rng.choices([*moves, position.toggle_mark(cell, digit)], [6, 1, 1, 1])[0])
    again = reopened(game)
    assert again.position == game.position
    assert reopened(again).record == again.record


@pytest.mark.parametrize("damage", [{"earlier": {}}, {"earlier": [3]}, {"kept": -1}, {"kept": "1"}])
def test_a_damaged_history_is_refused(damage):
    with pytest.raises(ValueError, match=r"play|position"):
        Game.from_record(UNIQUE, Game.start(UNIQUE).record | damage)


def test_changes_of_highlight_in_a_row_are_one_move():
    game = written(Game.start(UNIQUE), EMPTY_CELLS[:1])
    cycled = game.highlighting(1).highlighting(2).highlighting(PAIRS)
    assert cycled.history.moved(-1).current == game.position
    assert cycled.highlighting(0) == game


def test_a_highlight_follows_the_pencil_marks_where_there_are_any():
    fitting = UNIQUE.candidates()
    cell = next(cell for cell in EMPTY_CELLS if fitting[cell].bit_count() > 2)
    *_, digit = DIGITS_IN[fitting[cell]]
    position = Game.start(UNIQUE).highlighting(digit).position
    assert position.highlighted() == {
        (c, digit) for c in EMPTY_CELLS if digit in DIGITS_IN[fitting[c]]
    }
    assert (cell, digit) not in position.toggle_mark(cell, digit - 1).highlighted()
    pairs = Game.start(UNIQUE).highlighting(PAIRS).position.highlighted()
    assert {c for c, _ in pairs} == {c for c in EMPTY_CELLS if fitting[c].bit_count() == 2}
