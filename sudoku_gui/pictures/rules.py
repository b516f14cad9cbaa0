"""Let the rules of sudoku settle unclear digits, and say which cells are left in doubt."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from math import log

import numpy as np

from sudoku_gui.pictures.arrays import Floats, Mask
from sudoku_gui.pictures.network import OTHER
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions

# A digit is clear if every rival is this many times less likely. The rules never change it.
CLEAR = 300
# A cell is in doubt if the net gives its reading less than this.
SURE = 0.8
MOST_READINGS = 200
FEWEST_CLUES = 17


def settle(classes: Floats, played: Mask) -> tuple[Grid, set[int]]:
    """Return the likeliest board whose clues have one solution, and its doubtful cells."""
    # A cell that looks like no digit could be any.
    chances = classes[:, :OTHER] + classes[:, OTHER:] / OTHER + 1e-12
    seen = Grid(chances.argmax(axis=1).tolist())
    costs = np.log(chances.max(axis=1, keepdims=True) / chances)
    clue_costs = np.where(played[:, None], np.inf, costs)
    clues = Grid(np.where(played, 0, list(seen)).tolist())
    for puzzle in islice(_readings(clues, clue_costs), MOST_READINGS):
        if solution := only_solution(puzzle):
            board = _with_entries(puzzle, solution, costs, played)
            return board, _unsure(board, chances) | _unproven(puzzle, clue_costs)
    # A misprint or a misreading: only the user can tell which.
    suspects = {cell for pair in clues.clashes() for cell in pair}
    weakest = np.argsort(chances.max(axis=1))[:3].tolist()
    return seen, _unsure(seen, chances) | (suspects or set(weakest))


def only_solution(puzzle: Grid) -> Grid | None:
    found = solutions(puzzle) if 81 - puzzle.count(0) >= FEWEST_CLUES else []
    return found[0] if len(found) == 1 else None


def _readings(likeliest: Grid, costs: Floats) -> Iterator[Grid]:
    """Yield the readings that change only unclear cells, the likeliest first."""
    changes = sorted(
        (float(costs[cell, digit]), cell, digit)
        for cell, digit in np.argwhere(costs < log(CLEAR)).tolist()
        if digit != likeliest[cell]
    )
    queue = [(0.0, 0, likeliest)]
    while queue:
        cost, start, reading = heappop(queue)
        yield reading
        for index, (extra, cell, digit) in enumerate(changes[start:], start):
            if reading[cell] == likeliest[cell] and cost + extra < 2 * log(CLEAR):
                heappush(queue, (cost + extra, index + 1, reading.with_digit(cell, digit)))


def _with_entries(puzzle: Grid, solution: Grid, costs: Floats, played: Mask) -> Grid:
    """Add the player's digits. An unclear one is taken to be right, if it could be."""
    board = puzzle
    for cell in np.flatnonzero(played).tolist():
        could_be_right = costs[cell, solution[cell]] < log(CLEAR)
        digit = solution[cell] if could_be_right else int(costs[cell].argmin())
        board = board.with_digit(cell, digit)
    return board


def _unsure(board: Grid, chances: Floats) -> set[int]:
    return {cell for cell, digit in enumerate(board) if chances[cell, digit] < SURE}


def _unproven(puzzle: Grid, costs: Floats) -> set[int]:
    """Return the cells with a likely rival that would make as good a puzzle."""
    return {
        cell
        for cell, digit in np.argwhere(costs < log(30)).tolist()
        if digit != puzzle[cell] and only_solution(puzzle.with_digit(cell, digit))
    }
