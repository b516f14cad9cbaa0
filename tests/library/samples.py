"""Entries and games for the library's tests and benchmark."""

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, RowLink, View
from sudoku_gui.library.keeping import keep
from sudoku_gui.library.overview import summaries
from sudoku_gui.logic import guesses
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from tests.reference import UNIQUE


def played(puzzle, count=81):
    """The first right moves, as cells and digits."""
    answer = solutions(puzzle)[0]
    return [(cell, answer[cell]) for cell in puzzle.empty_cells()[:count]]


def with_moves(grid, moves):
    for cell, digit in moves:
        grid = grid.with_digit(cell, digit)
    return grid


def relabelled(puzzle, rng):
    digits = [0, *rng.sample(range(1, 10), 9)]
    return Grid(digits[digit] for digit in puzzle)


def game_of(puzzle, moves=(), seconds=0):
    game = Game.start(Position.start(puzzle))
    for move in moves:
        game = game.then(game.position.write(*move))
    return game.spending(seconds=seconds)


def entry_of(puzzle, moves=(), seconds=0, **details):
    view = View(ModeName.PLAY if moves else ModeName.ENTER)
    return LibraryEntry(game_of(puzzle, moves, seconds), view, **details)


def add(library, entry):
    keep(library, {(link := RowLink()): entry})
    return link


def entries_in(folder):
    return [entry for entry in summaries(Library(folder)) if not entry.deleted_at]


def boards_in(folder):
    return [Grid.from_line(entry.board) for entry in entries_in(folder)]


def guessing_game():
    """A digit, a mark and a ruled-out guess; then guess A, with a digit after it, and guess B."""
    game = game_of(UNIQUE, [(1, 6)])
    for move, *given in [
        (Position.with_marks, 3, 0b11000110),
        (guesses.try_guess,),
        (guesses.write_own, 2, 3),
        (guesses.rule_out,),
        (guesses.try_guess,),
        (guesses.write_own, 3, 7),
        (guesses.write_own, 2, 9),
        (guesses.try_guess,),
        (guesses.write_own, 5, 3),
    ]:
        game = game.then(move(game.position, *given))
    return game
