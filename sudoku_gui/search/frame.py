"""One step of a search, and all that the views need to draw it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid


class Kind(IntEnum):
    PLACE = 1
    REJECT = 2
    UNDO = 3
    STUCK = 4
    # The board is full, and the search goes on for more solutions.
    FOUND = 5


class Step(NamedTuple):
    kind: Kind
    # What this level of the search is filling (see puzzle/constraints.py), and how many of its
    # options fit. On a full board there is nothing to fill.
    constraint: int = -1
    options: int = 0
    # The option in hand. A stuck step's constraint says what ran out. It has a cell and a digit
    # only on a full board, where they are one of two that clash.
    cell: int = -1
    digit: int = 0
    # For that step and for a reject, the peer that also holds the digit.
    clash: int = -1


class Outcome(StrEnum):
    RUNNING = "running"
    SOLVED = "solved"
    EXHAUSTED = "exhausted"
    # A user's program ended, or was ended, with no solution on the board.
    STOPPED = "stopped"


class Counters(NamedTuple):
    placed: int
    rejected: int
    undone: int
    stuck: int
    solutions: int
    guesses: int
    dead_ends: int
    depth: int
    deepest: int


class Fate(Enum):
    UNTRIED = auto()
    REJECTED = auto()
    UNDONE = auto()
    TAKEN = auto()


class Branch(NamedTuple):
    """One option of a level, and what has become of it."""

    cell: int
    digit: int
    fate: Fate
    first_step: int = 0
    # The steps that an undone branch took, its place and undo included.
    cost: int = 0


class Level(NamedTuple):
    """One call of the recursion: what it is filling, and its options in the order of trying."""

    constraint: int
    branches: list[Branch]
    # Whether several options fit, so that taking one is a guess.
    guess: bool

    @property
    def latest(self) -> Branch | None:
        """The last option that was tried."""
        return next((b for b in reversed(self.branches) if b.fate is not Fate.UNTRIED), None)

    @property
    def taken(self) -> Branch | None:
        latest = self.latest
        return latest if latest and latest.fate is Fate.TAKEN else None


@dataclass(frozen=True, slots=True)
class Frame:
    puzzle: Grid
    board: Grid
    number: int
    step: Step | None
    outcome: Outcome
    counters: Counters
    # How many digits have been written in each cell.
    heat: Sequence[int]
    # A level for each placed digit, then the one being filled unless the board is solved.
    stack: Sequence[Level]
    # Whether the deepest call has nothing left to try, so that it returns next.
    returning: bool
    # Whether that is because nothing fitted at all.
    dead_end: bool
    # In a user's program, the number of the line that took the step.
    line: int | None = None
    # The digit that it wrote over the one that this step takes back, if it did not erase that.
    written_over: int = 0

    @property
    def finished(self) -> bool:
        return self.outcome is not Outcome.RUNNING

    @property
    def at_solution(self) -> bool:
        """Whether the board is solved, though the search may go on for more."""
        return self.counters.depth == len(self.stack)

    @property
    def path(self) -> list[Branch]:
        """The placed digits, from the first to the latest."""
        return [branch for level in self.stack if (branch := level.taken)]

    @property
    def blanks(self) -> int:
        """How many cells the puzzle leaves empty."""
        return self.puzzle.count(0)

    def step_that_placed(self, cell: int) -> int | None:
        return next((branch.first_step for branch in self.path if branch.cell == cell), None)

    def guessed_cells(self) -> set[int]:
        return {branch.cell for level in self.stack if level.guess and (branch := level.taken)}
