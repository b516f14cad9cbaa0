"""Guesses, and what becomes of them through every other kind of move and edit."""

import json
from random import Random

import pytest

from sudoku_gui.formats.saved import dump_saved, load_saved
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, RowLink, entry_of_saved, position_text
from sudoku_gui.library.finding import latest
from sudoku_gui.library.keeping import keep as store
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.guesses import (
    GuessBranch,
    can_try,
    erase_own,
    go_back,
    keep,
    rule_out,
    tree_of,
    try_guess,
    write_own,
)
from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import GUESS_NAMES, NO_MARKS, Position
from sudoku_gui.logic.state import State
from sudoku_gui.puzzle.geometry import DIGITS_IN, bit
from sudoku_gui.puzzle.rearranging import swap
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.workspace import edits
from sudoku_gui.workspace.state import Workspace
from tests.library.samples import guessing_game, played
from tests.reference import UNIQUE

START = Position.start(UNIQUE)
ANSWER = solutions(UNIQUE)[0]
NESTED = guessing_game().position


def guessed(position, cell, digit):
    return write_own(try_guess(position), cell, digit)


def any_move(position, rng):
    """Make a move that neither opens nor closes a guess. It may undo work from before the guess."""
    tried = [level.tried[0] for level in position.levels() if level.tried]
    cell = rng.choice([cell for cell in UNIQUE.empty_cells() if cell not in tried][:12])
    digit = rng.randint(1, 9)
    moves = [
        write_own(position, cell, digit),
        write_own(position, cell, ANSWER[cell]),
        erase_own(position, [cell]),
        position.toggle_mark(cell, digit),
        position.toggle_colour([(cell, rng.choice([0, digit]))], rng.randrange(6)),
        position.fill_marks(),
        position.without_marks(),
    ]
    if not position.board[cell] and digit != ANSWER[cell]:
        by_hint = tuple(bit(digit) * (each == cell) for each in range(81))
        moves.append(position._replace(eliminated=by_hint, premises=position.board))
    return rng.choice(moves)


@pytest.fixture(params=["no restart", "library", "saved file"])
def restarted(request, tmp_path):
    library, link = Library(tmp_path), RowLink()

    def restart(game):
        if request.param == "library":
            store(library, {link: LibraryEntry(game)})
            stored = latest(library)
            assert (stored.entry.game, stored.damaged) == (game, False)
            return stored.entry.game
        if request.param == "saved file":
            return entry_of_saved(load_saved(dump_saved(LibraryEntry(game).saved()))).game
        return game

    return restart


@pytest.mark.parametrize("seed", range(6))
def test_going_back_from_a_guess_restores_the_position_exactly(seed, restarted):
    rng, game, marked, deepest = Random(seed), Game.start(START), [], 0
    for _turn in range(120):
        position, roll = game.position, rng.random()
        if roll < 0.25 and can_try(position):
            marked.append(position)
            game = game.then(try_guess(position))
        elif roll > 0.92 and marked:
            game, before = restarted(game), marked.pop()
            assert game.position == position
            assert go_back(game.position) == before
            if position.tried:
                cell, digit = position.tried
                ruled_out = rule_out(game.position)
                assert not (ruled_out.marks[cell] | ruled_out.candidates()[cell]) & bit(digit)
                before = before.erase(cell) if before.board[cell] == digit else before
                assert ruled_out._replace(marks=before.marks, ruled_out=before.ruled_out) == before
            ending = rng.choice([keep, rule_out if position.tried else go_back])
            game = game.then(ending(position))
        else:
            game = game.then(any_move(position, rng))
            if game.position.tried and not position.tried:
                marked[-1] = position._replace(guess=marked[-1].guess)
        deepest = max(deepest, game.position.depth)
    assert deepest >= 2
    position = restarted(game).position
    for before in reversed(marked):
        position = go_back(position)
        assert position == before
    assert position.guess is None


def test_a_saved_file_is_undone_through_its_guesses():
    record = json.loads(json.dumps(guessing_game().record(ordered=True)))
    past = [state.position for state in Game.from_record(UNIQUE, record).history.backwards()]
    assert [(len(each.player_cells()), each.depth) for each in past] == [
        *[(4, 2), (3, 2)],
        *[(3, 1), (2, 1), (1, 1)],
        *[(1, 0), (1, 0), (0, 0)],
    ]


def test_a_guess_leaves_the_order_of_the_digits_before_it():
    game = Game.start(START.write(5, 3))
    for move in (lambda it: it.write(1, 6), try_guess):
        game = game.then(move(game.position))
    assert game.record(ordered=True)["order"] == [5, 1]


def test_the_guess_is_the_first_digit_that_the_player_writes():
    waiting = try_guess(START.write(1, 6))
    assert try_guess(waiting) == rule_out(waiting) == write_own(waiting, 0, 7) == waiting
    assert write_own(write_own(waiting, 2, 3), 3, 7).tried == (2, 3)


@pytest.mark.parametrize(("digit", "left"), [(7, 6), (6, 0)])
def test_a_guess_may_be_written_over_a_digit_of_the_players(digit, left):
    position = write_own(guessed(START.write(1, 6), 1, digit), 2, 9)
    assert tree_of(position) == [GuessBranch(0, (1, digit), True, (1, 2))]
    assert go_back(position) == START.write(1, 6)
    assert rule_out(position) == Position(UNIQUE, UNIQUE.with_digit(1, left)).without_candidate(
        1, digit
    )


def test_all_that_followed_a_guess_goes_with_its_digit():
    marked = START.fill_marks()
    position = guessed(write_own(guessed(marked, 2, 3), 3, 7), 5, 8)
    assert erase_own(position, [2]) == erase_own(position, [3, 2, 5]) == try_guess(marked)
    assert write_own(position, 2, 9) == guessed(marked, 2, 9)
    assert write_own(position, 2, 3) == position
    assert erase_own(position, [3]) == position.erase(3)


def test_notes_from_before_the_digit_of_a_guess_outlast_it():
    def noted(position):
        return position.toggle_mark(3, 7).toggle_colour([(8, 0)], 1)

    position = write_own(noted(try_guess(START)), 2, 3)
    assert go_back(position) == noted(START)
    assert write_own(position, 2, 9) == guessed(noted(START), 2, 9)


def test_no_digit_takes_over_what_followed_a_guess_that_a_clue_covers():
    covered = State(write_own(guessed(START, 2, 3), 3, 7)).with_clue(2, 9).position
    assert write_own(covered, 5, 8) == guessed(Position.start(covered.puzzle), 5, 8)


def test_guesses_go_no_deeper_than_their_names():
    position = START
    for move in played(UNIQUE, len(GUESS_NAMES) + 1):
        position = guessed(position, *move)
    assert position.depth == len(GUESS_NAMES)
    assert Game.start(position).history.moved_to(0).state.position == position


def test_ruling_out_pencils_nothing_in():
    position = rule_out(guessed(START, 2, 3))
    assert position.marks == NO_MARKS
    assert (DIGITS_IN[START.candidates()[2]], DIGITS_IN[position.candidates()[2]]) == ((3, 9), (9,))


def test_a_ruling_is_taken_back_by_erasing_pencilling_or_writing_the_digit():
    position = rule_out(guessed(START, 2, 3))
    assert position.erase(2) == START
    assert position.toggle_mark(2, 3) == START.toggle_mark(2, 3)
    assert position.write(2, 3) == START.write(2, 3)
    assert position.write(2, 9).erase(2) == position
    marked = START.fill_marks()
    assert rule_out(guessed(marked, 2, 3)).with_candidates_back(2) == marked


def test_what_is_ruled_out_within_a_guess_stays_and_goes_with_it():
    position = rule_out(NESTED)
    assert keep(position).ruled_out[5] == bit(3)
    assert go_back(position).ruled_out[5] == 0


def test_the_tree_has_each_guess_under_the_one_around_it():
    assert tree_of(guessed(rule_out(NESTED), 5, 8)) == [
        GuessBranch(0, (2, 3), False),
        GuessBranch(0, (3, 7), True, (2, 3)),
        GuessBranch(1, (5, 3), False),
        GuessBranch(1, (5, 8), True, (5,)),
    ]


def test_solving_the_puzzle_keeps_every_guess_in_the_same_move():
    *moves, last = played(UNIQUE)
    position = rule_out(NESTED)
    for move in moves:
        position = write_own(position, *move)
    assert write_own(position, last[0], last[1] % 9 + 1).depth == 1
    assert write_own(position, *last) == Position(UNIQUE, ANSWER)


def test_erasing_all_marks_leaves_the_digits_the_colours_and_the_guesses():
    position = NESTED.fill_marks().toggle_colour([(8, 0)], 1)
    erased = position.without_marks()
    assert any(erased.ruled_out)
    assert erased == NESTED._replace(marks=NO_MARKS, colours=position.colours)


def test_positions_that_differ_only_in_their_guesses_are_different_work():
    positions = [NESTED, keep(NESTED), keep(keep(NESTED)), Position(UNIQUE, NESTED.board)]
    assert len(set(map(position_text, positions))) == len(positions)
    assert position_text(START) == f"{UNIQUE}/{UNIQUE}//"


@pytest.mark.parametrize("cell", [1, 2, 3, 5, 6])
def test_work_at_every_level_comes_back_from_under_a_clue(cell):
    covered = State(NESTED).with_clue(cell, 4)
    assert [level.puzzle[cell] for level in covered.position.levels()] == [4, 4, 4]
    assert covered.with_clue(cell, 0) == State(NESTED)
    back = covered._replace(position=go_back(covered.position))
    assert back.with_clue(cell, 0) == State(go_back(NESTED))


def test_work_under_a_clue_is_kept_or_taken_back_with_its_guess():
    def uncovered(game):
        return game.state.with_clue(2, 0).position.board[2]

    game = Game(History.start(State(guessed(START.write(2, 3), 2, 9)).with_clue(2, 9)))
    assert uncovered(game.keeping_guess()) == 9
    back = game.then(go_back(game.position))
    assert uncovered(back) == uncovered(back.then(try_guess(back.position))) == 3


def test_a_guess_that_a_clue_covers_cannot_be_ruled_out():
    position = State(NESTED).with_clue(5, 4).position
    assert rule_out(position) == position


def test_guesses_move_with_their_cells():
    moved = NESTED.rearranged(swap(5, 6) | swap(2, 7))
    assert (moved.tried, moved.ruled_out[7], go_back(moved).board[7]) == ((6, 3), bit(3), 9)
    assert NESTED.rearranged({5: None}).tried is None


def test_a_clue_that_becomes_the_players_digit_outlasts_the_guesses():
    workspace = Workspace(LibraryEntry(guessing_game()), lambda _change: None)
    edits.choose_clues(workspace, UNIQUE.with_digit(0, 0))
    assert [level.player_cells()[0] for level in workspace.game.position.levels()] == [0, 0, 0]
