"""The search tree as seen from one step: the path, and what hangs from each of its levels."""

from enum import Enum, auto
from typing import NamedTuple

from sudoku_gui.puzzle.constraints import cell_and_digit
from sudoku_gui.search.frame import Frame


class Fate(Enum):
    UNTRIED = auto()
    REJECTED = auto()
    DEAD = auto()
    TAKEN = auto()


class Branch(NamedTuple):
    option: int
    cell: int
    digit: int
    fate: Fate
    first_step: int = 0
    # The steps that a dead branch took, its place and undo included.
    cost: int = 0


class Level(NamedTuple):
    constraint: int
    branches: list[Branch]
    # Whether several options fit, so that taking one is a guess.
    guess: bool

    @property
    def taken(self) -> Branch | None:
        return next((branch for branch in self.branches if branch.fate is Fate.TAKEN), None)


def levels(frame: Frame) -> list[Level]:
    """A level for each placed digit, then the one being filled. The cost is that of 81 levels."""
    stack = frame.stack
    undone_at = iter(stack.undone_at)
    step = 0
    found = []
    for depth, constraint in enumerate(stack.choices):
        options, tried = stack.options[depth], stack.tried[depth]
        branches = []
        for option in range(9):
            fits = options >> option & 1
            if not (fits or stack.rejects):
                continue
            first_step, cost = step + 1, 0
            if option >= tried:
                fate, first_step = Fate.UNTRIED, 0
            elif not fits:
                fate, step = Fate.REJECTED, step + 1
            elif option == tried - 1 and depth < frame.counters.depth:
                fate, step = Fate.TAKEN, step + 1
            else:
                fate, step = Fate.DEAD, next(undone_at)
                cost = step - first_step + 1
            cell, digit = cell_and_digit(constraint, option)
            branches.append(Branch(option, cell, digit, fate, first_step, cost))
        found.append(Level(constraint, branches, options.bit_count() > 1))
    return found


def step_that_placed(frame: Frame, cell: int) -> int | None:
    path = (level.taken for level in levels(frame))
    return next((branch.first_step for branch in path if branch and branch.cell == cell), None)


def guessed_cells(frame: Frame) -> set[int]:
    stack = frame.stack
    return {
        cell_and_digit(stack.choices[depth], stack.tried[depth] - 1)[0]
        for depth in range(frame.counters.depth)
        if stack.options[depth].bit_count() > 1
    }
