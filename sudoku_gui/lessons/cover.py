"""Exact cover by dancing links, on a matrix that is small enough to draw whole.

It follows the listing of search/dancing_links.py, in finer steps: each column that a row covers
or uncovers is a step of its own.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from sudoku_gui.lessons.exhibit import TAKE_BACK, ExhibitMove
from sudoku_gui.lessons.trail import Trail

# Six bags for a picnic, and which of seven things each holds.
BAGS = ((1, 2, 5), (2, 6), (0, 4, 6), (0, 3, 4), (1, 5), (1, 2, 6))
THINGS = 7

# A node's row and column. The columns' heads are in a row above the first.
Entry = tuple[int, int]
HEADS = -1
ROOT = (HEADS, -1)


class MatrixLinks(NamedTuple):
    """Every column is a ring through its head, and the heads are a ring through the root.

    A row's nodes never leave each other, so they need no links.
    """

    up: dict[Entry, Entry]
    down: dict[Entry, Entry]
    left: dict[Entry, Entry]
    right: dict[Entry, Entry]

    def copy(self) -> "MatrixLinks":
        return MatrixLinks(*map(dict, self))

    def columns(self) -> list[int]:
        """List the columns that are not covered."""
        return [column for _row, column in _around(ROOT, self.right)]

    def rows(self, column: int) -> list[int]:
        return [row for row, _column in _around((HEADS, column), self.down)]


def _around(head: Entry, onward: dict[Entry, Entry]) -> Iterator[Entry]:
    node = head
    while (node := onward[node]) != head:
        yield node


def _join(ring: list[Entry], back: dict[Entry, Entry], onward: dict[Entry, Entry]) -> None:
    for node, following in zip(ring, [*ring[1:], ring[0]], strict=True):
        onward[node], back[following] = following, node


def _unlink(node: Entry, back: dict[Entry, Entry], onward: dict[Entry, Entry]) -> None:
    onward[back[node]], back[onward[node]] = onward[node], back[node]


def _relink(node: Entry, back: dict[Entry, Entry], onward: dict[Entry, Entry]) -> None:
    onward[back[node]] = back[onward[node]] = node


class CoverAct(Enum):
    START = auto()
    CHOOSE = auto()
    # The chosen column has no row.
    STUCK = auto()
    PICK = auto()
    COVER = auto()
    UNCOVER = auto()
    SOLVED = auto()


class CoverStep(NamedTuple):
    act: CoverAct
    # The column that it is about, or -1.
    column: int
    # After the step. A row stays picked until its last column is uncovered.
    picked: tuple[int, ...]
    links: MatrixLinks
    # The number of the trail's frame that the tree and the stack show.
    frame: int


class CoverMistake(Enum):
    # Another kind of move is due.
    COLUMN_FIRST = auto()
    ROW_NEXT = auto()
    DEAD_END = auto()
    COVERED = auto()
    MORE_ROWS = auto()
    # A column as good as the solver's, or a row, that comes after it.
    LATER_COLUMN = auto()
    LATER_ROW = auto()
    PICKED = auto()
    REMOVED = auto()
    NOT_IN_COLUMN = auto()
    TRIED = auto()


class CoverSearch:
    def __init__(self, rows: Sequence[Sequence[int]], width: int) -> None:
        self.rows, self.width = rows, width
        self._links = links = MatrixLinks({}, {}, {}, {})
        _join([ROOT, *((HEADS, column) for column in range(width))], links.left, links.right)
        for column in range(width):
            holders = [row for row, columns in enumerate(rows) if column in columns]
            _join([(row, column) for row in (HEADS, *holders)], links.up, links.down)
        self.trail = Trail()
        self.steps: list[CoverStep] = []
        self._note(CoverAct.START, -1, ())
        self._solve(())

    def __len__(self) -> int:
        return len(self.steps) - 1

    def _solve(self, picked: tuple[int, ...]) -> bool:
        links, trail = self._links, self.trail
        if not links.columns():
            trail.solved()
            self._note(CoverAct.SOLVED, -1, picked)
            return True
        chosen = min(links.columns(), key=lambda column: len(links.rows(column)))
        rows = links.rows(chosen)
        trail.enter(chosen, [row + 1 for row in rows])
        if not rows:
            trail.stuck()
        self._note(CoverAct.CHOOSE if rows else CoverAct.STUCK, chosen, picked)
        for row in rows:
            trail.place(row + 1)
            self._note(CoverAct.PICK, chosen, (*picked, row))
            columns = self._ring(row, chosen)
            for column in columns:
                self._cover(column)
                self._note(CoverAct.COVER, column, (*picked, row))
            if self._solve((*picked, row)):
                return True
            trail.undo()
            for column in reversed(columns):
                self._uncover(column)
                self._note(CoverAct.UNCOVER, column, picked if column == chosen else (*picked, row))
        return False

    def _cover(self, column: int) -> None:
        """Take a column out of the heads' ring, and its rows out of all their other columns."""
        up, down, left, right = self._links
        _unlink((HEADS, column), left, right)
        for row, _column in _around((HEADS, column), down):
            for other in self._ring(row, column)[1:]:
                _unlink((row, other), up, down)

    def _uncover(self, column: int) -> None:
        up, down, left, right = self._links
        for row, _column in _around((HEADS, column), up):
            for other in reversed(self._ring(row, column)[1:]):
                _relink((row, other), up, down)
        _relink((HEADS, column), left, right)

    def _ring(self, row: int, first: int) -> list[int]:
        """List a row's columns, going round to the right from one of them."""
        return sorted(self.rows[row], key=lambda column: (column - first) % self.width)

    def _note(self, act: CoverAct, column: int, picked: tuple[int, ...]) -> None:
        self.steps.append(CoverStep(act, column, picked, self._links.copy(), len(self.trail)))

    def rows_left(self, step: int) -> list[int]:
        """List the rows of which no column is covered."""
        columns = set(self.steps[step].links.columns())
        return [row for row, own in enumerate(self.rows) if columns.issuperset(own)]

    def next_move(self, step: int) -> tuple[ExhibitMove, int] | None:
        """Return the next choice after a step, and the last of the steps that follow from it."""
        for number in range(step + 1, len(self.steps)):
            act, column, picked, *_ = self.steps[number]
            if act in (CoverAct.CHOOSE, CoverAct.STUCK):
                return ExhibitMove(column=column), number
            if act is CoverAct.PICK:
                last = number + len(self.rows[picked[-1]])
                solves = self.steps[last + 1].act is CoverAct.SOLVED
                return ExhibitMove(row=picked[-1]), last + solves
            if act is CoverAct.UNCOVER and len(picked) < len(self.steps[number - 1].picked):
                return TAKE_BACK, number
        return None

    def mistake(self, step: int, move: ExhibitMove) -> CoverMistake | None:
        """Tell why a move is not the solver's next. To point at a picked row is to take it back."""
        due = self.next_move(step)
        assert due
        right, now = due[0], self.steps[step]
        if right == TAKE_BACK:
            return (
                None if move in (TAKE_BACK, ExhibitMove(now.picked[-1])) else CoverMistake.DEAD_END
            )
        if move == right:
            return None
        if right.column is not None:
            if move.column is None:
                return CoverMistake.COLUMN_FIRST
            if move.column not in now.links.columns():
                return CoverMistake.COVERED
            more = len(now.links.rows(move.column)) > len(now.links.rows(right.column))
            return CoverMistake.MORE_ROWS if more else CoverMistake.LATER_COLUMN
        assert right.row is not None
        if move.row is None:
            return CoverMistake.ROW_NEXT
        if move.row in now.picked:
            return CoverMistake.PICKED
        if move.row not in self.rows_left(step):
            return CoverMistake.REMOVED
        if now.column not in self.rows[move.row]:
            return CoverMistake.NOT_IN_COLUMN
        return CoverMistake.TRIED if move.row < right.row else CoverMistake.LATER_ROW

    def settled(self, step: int) -> int:
        """Return the first step from this one on at which no row is half covered."""
        while step < len(self) and not self._is_settled(self.steps[step]):
            step += 1
        return step

    def _is_settled(self, now: CoverStep) -> bool:
        covered = self.width - len(now.links.columns())
        return covered == sum(len(self.rows[row]) for row in now.picked)


@cache
def picnic_search() -> CoverSearch:
    return CoverSearch(BAGS, THINGS)
