"""A lesson as plain data: a list of stops, each a moment of a search with a caption."""

from enum import StrEnum
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import STRATEGY_NAMES


class LessonPanel(StrEnum):
    TREE = "tree"
    STACK = "stack"
    CODE = "code"
    MATRIX = "matrix"
    COUNTERS = "counters"


class AskKind(StrEnum):
    # "What happens next?" Its answers are worked out from the search.
    NEXT = "next"
    # "You be the solver", from this step on.
    SOLVE = "solve"


class Ask(NamedTuple):
    kind: AskKind
    # For SOLVE: how many moves the student makes, unless the search ends sooner.
    moves: int = 5


class Stop(NamedTuple):
    puzzle: Grid
    strategy: str = STRATEGY_NAMES[0]
    step: int = 0
    panels: tuple[LessonPanel, ...] = ()
    text: str = ""
    all_solutions: bool = False
    ask: Ask | None = None


class Lesson(NamedTuple):
    title: str
    stops: tuple[Stop, ...]
