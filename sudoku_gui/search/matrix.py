"""The exact-cover matrix of dancing links at one step, worked out from a frame.

A column is a constraint (see puzzle/constraints.py), and a row is a digit in a cell.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from sudoku_gui.puzzle.constraints import cell_and_digit
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, UNITS_OF, bit
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Fate, Frame, Kind

# The columns come in groups: for cells, and for the digits of rows, columns and boxes. A row has a
# node in one column of each group.
GROUPS = 4
COLUMNS = range(GROUPS * len(CELLS))


class MatrixRow(NamedTuple):
    cell: int
    digit: int

    @property
    def columns(self) -> tuple[int, ...]:
        """The four constraints that it meets, in the order in which they are covered."""
        units = UNITS_OF[self.cell]
        return self.cell, *(len(CELLS) + unit * 9 + self.digit - 1 for unit in units)


ROWS_OF = [
    [MatrixRow(*cell_and_digit(column, digit - 1)) for digit in DIGITS] for column in COLUMNS
]

# The columns that are not covered, each with its rows from top to bottom.
Columns = dict[int, list[MatrixRow]]


class Links(NamedTuple):
    """A column's nodes by position: the header, its rows, then the header again, as in a ring."""

    up: list[int]
    down: list[int]


@dataclass(frozen=True)
class Matrix:
    frame: Frame
    # The matrix without the row in hand, then after each of that row's columns has been covered.
    stages: list[Columns]
    # The column with the fewest rows, and what has become of each. A full board has none.
    chosen: int | None
    fates: dict[MatrixRow, Fate]
    # The row in hand: the one that the step places or takes back, or that led to a dead end.
    row: MatrixRow | None

    @property
    def undoing(self) -> bool:
        return self.row is not None and self.fates.get(self.row) is Fate.UNDONE

    @property
    def stuck(self) -> bool:
        return self.chosen is not None and not self.fates

    @property
    def rows(self) -> list[MatrixRow]:
        """The chosen column's rows, or at a dead end the last that it had."""
        return [] if self.chosen is None else self.stages[0][self.chosen]

    @property
    def columns(self) -> Columns:
        """What the step leaves."""
        return self.stages[0 if self.undoing else -1]

    @property
    def ties(self) -> int:
        """How many columns have as few rows as the chosen one, which is the first of them."""
        return sum(len(rows) == len(self.fates) for rows in self.stages[0].values())

    def covered_by(self, column: int) -> MatrixRow | None:
        """Return the digit on the board that meets a constraint."""
        board = self.frame.board
        return next((row for row in ROWS_OF[column] if board[row.cell] == row.digit), None)

    def unlinked(self, column: int) -> list[list[MatrixRow]]:
        """List the rows that each cover takes out of a column, in the order of taking."""
        covers = zip(self.row.columns if self.row else (), self.stages, strict=False)
        return [
            [row for row in stage[covered] if covered != column and column in row.columns]
            for covered, stage in covers
        ]

    def most_affected(self) -> int | None:
        """Pick the column whose links show the step best.

        Of those that lose rows and stay, it is the one left with fewest. If the row has no rivals,
        it is the last of its own. If the step moves no row, it is the chosen column.
        """
        if self.row is None or self.stuck:
            return self.chosen
        before, after = self.stages[0], self.stages[-1]
        shrunk = [column for column, rows in after.items() if rows != before[column]]
        return min(shrunk, key=lambda column: len(after[column]), default=self.row.columns[-1])


def matrix_at(frame: Frame, *, next_choice: bool = False) -> Matrix:
    """Describe a frame's step, or with `next_choice` the deepest call's choice of a column."""
    step, depth, row = frame.step, frame.counters.depth, None
    if step and step.kind in (Kind.PLACE, Kind.UNDO) and not next_choice:
        row = MatrixRow(step.cell, step.digit)
        depth -= step.kind is Kind.PLACE
    if depth == len(frame.stack):
        return Matrix(frame, _stages(frame.board, None), None, {}, None)
    level = frame.stack[depth]
    if depth and not level.branches:
        latest = frame.path[-1]
        row = MatrixRow(latest.cell, latest.digit)
    fates = {MatrixRow(branch.cell, branch.digit): branch.fate for branch in level.branches}
    return Matrix(frame, _stages(frame.board, row), level.constraint, fates, row)


def links_without(rows: list[MatrixRow], unlinked: list[MatrixRow]) -> Links:
    """Link a column's rows, then take some out in order. Those keep their own links."""
    places = range(len(rows) + 2)
    up, down = [place - 1 for place in places], [place + 1 for place in places]
    for row in unlinked:
        node = rows.index(row) + 1
        down[up[node]] = down[node]
        up[down[node]] = up[node]
    return Links(up, down)


def _stages(board: Grid, row: MatrixRow | None) -> list[Columns]:
    if row is None:
        return [_columns(board)]
    return list(accumulate(row.columns, _cover, initial=_columns(board.with_digit(row.cell, 0))))


def _columns(board: Grid) -> Columns:
    met = {
        column for cell in CELLS if board[cell] for column in MatrixRow(cell, board[cell]).columns
    }
    candidates = board.candidates()
    return {
        column: [row for row in ROWS_OF[column] if candidates[row.cell] & bit(row.digit)]
        for column in COLUMNS
        if column not in met
    }


def _cover(columns: Columns, covered: int) -> Columns:
    """Take out a column, and its rows from all other columns."""
    left = dict(columns)
    for row in left.pop(covered):
        for column in set(row.columns) - {covered}:
            left[column] = [other for other in left[column] if other != row]
    return left
