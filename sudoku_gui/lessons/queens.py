"""N queens, solved by the function that solves sudoku.

The board is a list with a cell for each row. A cell's digit is the column of that row's queen.
"""

from enum import Enum, auto
from functools import cache, lru_cache

from sudoku_gui.lessons.exhibit import TAKE_BACK, ExhibitMove
from sudoku_gui.lessons.trail import Trail
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.strategies import CLASSIC

QUEENS_SOURCE = CLASSIC.source.replace("range(1, 10)", "range(1, N + 1)").replace("fits(", "safe(")

# A row and a column, counted from 0.
Square = tuple[int, int]


class QueensMistake(Enum):
    ATTACKED = auto()
    # The square is safe, but the solver has taken a queen back from it, or has yet to reach it.
    TRIED = auto()
    TOO_FAR_RIGHT = auto()
    ROW_FILLED = auto()
    ROW_AHEAD = auto()
    # The student takes a queen back while a safe square is left, or takes back an older one.
    SQUARE_LEFT = auto()
    NOT_THE_LATEST = auto()
    # The student moves the latest queen without taking it back.
    STILL_THERE = auto()


@cache
def attacks(queen: Square, square: Square) -> bool:
    down, across = abs(queen[0] - square[0]), abs(queen[1] - square[1])
    return queen != square and (down == across or not down or not across)


def attacker_of(square: Square, queens: list[Square]) -> Square | None:
    """Return the first of the queens that attacks a square."""
    return next((queen for queen in queens if attacks(queen, square)), None)


class QueensSearch:
    def __init__(self, size: int, all_solutions: bool) -> None:
        self.size, self._all_solutions = size, all_solutions
        self.trail = Trail()
        self.solutions: list[list[Square]] = []
        self._solve([])

    def __len__(self) -> int:
        return len(self.trail)

    def _solve(self, queens: list[Square]) -> bool:
        row, digits = len(queens), range(1, self.size + 1)
        if row == self.size:
            self.solutions.append(queens)
            (self.trail.found if self._all_solutions else self.trail.solved)()
            return not self._all_solutions
        self.trail.enter(row, digits)
        for column, digit in enumerate(digits):
            if attacker := attacker_of((row, column), queens):
                self.trail.reject(digit, attacker[0])
                continue
            self.trail.place(digit)
            if self._solve([*queens, (row, column)]):
                return True
            self.trail.undo()
        return False

    def queens_at(self, step: int) -> list[Square]:
        return [(branch.cell, branch.digit - 1) for branch in self.trail.frame(step).path]

    def next_move(self, step: int) -> tuple[ExhibitMove, int] | None:
        """Return the first place or undo after a step, and its number."""
        for number in range(step + 1, len(self) + 1):
            taken = self.trail.steps[number - 1].step
            if taken.kind is Kind.PLACE:
                return ExhibitMove(taken.cell, taken.digit - 1), number
            if taken.kind is Kind.UNDO:
                return TAKE_BACK, number
        return None

    def mistake(self, step: int, move: ExhibitMove) -> QueensMistake | None:
        """Tell why a move is not the solver's next. To point at a queen is to take it back."""
        due, queens = self.next_move(step), self.queens_at(step)
        assert due
        right, (row, column) = due[0], move
        if row is None or column is None or (row, column) in queens:
            if right != TAKE_BACK:
                return QueensMistake.SQUARE_LEFT
            return None if move in (TAKE_BACK, queens[-1]) else QueensMistake.NOT_THE_LATEST
        if row > len(queens):
            return QueensMistake.ROW_AHEAD
        if row < len(queens):
            moved = right == TAKE_BACK and row == len(queens) - 1
            return QueensMistake.STILL_THERE if moved else QueensMistake.ROW_FILLED
        if attacker_of((row, column), queens):
            return QueensMistake.ATTACKED
        if right.column is None or column < right.column:
            return QueensMistake.TRIED
        return QueensMistake.TOO_FAR_RIGHT if column > right.column else None


@lru_cache(maxsize=4)
def queens_search(size: int, all_solutions: bool) -> QueensSearch:
    return QueensSearch(size, all_solutions)
