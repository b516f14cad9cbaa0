"""All that the views need to draw one step.

A frame is also a whole machine, so the timeline's checkpoints are simply frames that it keeps.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.step import Step


class Outcome(StrEnum):
    RUNNING = "running"
    SOLVED = "solved"
    EXHAUSTED = "exhausted"


class Counters(NamedTuple):
    placed: int
    rejected: int
    undone: int
    stuck: int
    guesses: int
    depth: int
    deepest: int


class Stack(NamedTuple):
    """The machine's stack, packed small. `tree.levels` unfolds it."""

    choices: Sequence[int]
    options: Sequence[int]
    tried: Sequence[int]
    # The last step of each dead branch that hangs from the path, from the top down.
    undone_at: Sequence[int]
    # Whether an option that does not fit costs a step, or is never looked at.
    rejects: bool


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
    stack: Stack

    @property
    def finished(self) -> bool:
        return self.outcome is not Outcome.RUNNING
