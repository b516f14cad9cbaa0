"""A lesson as plain data: a list of stops, each a moment of a search with a caption."""

from enum import StrEnum
from typing import NamedTuple

from sudoku_gui.lessons.exhibit import Exhibit
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import STRATEGY_NAMES

# It is past the end of any search, and so stands for the end.
LAST_STEP = 2**62 - 1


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
    # The caption asks, and the answers are written in the lesson.
    CHOICE = "choice"
    # "Change the recipe" to that of another strategy.
    RECIPE = "recipe"
    # Run the search, or go through it by steps, up to a later step.
    RUN = "run"
    # The same, by lines of the listing.
    LINES = "lines"


class Answer(NamedTuple):
    text: str
    # Why it is wrong, or why it is right.
    reason: str = ""
    right: bool = False


class Ask(NamedTuple):
    kind: AskKind
    # For SOLVE: how many moves the student makes, unless the search ends sooner.
    moves: int = 5
    # For CHOICE. Just one is right.
    answers: tuple[Answer, ...] = ()
    # For RECIPE: the strategy to change to.
    strategy: str = ""
    # The step that is shown once it is answered. NEXT and SOLVE find their own. Without one, RUN
    # and LINES go to the end, and the others stay.
    until: int | None = None
    # What is said then.
    after: str = ""
    # For SOLVE: whether Another Puzzle is offered afterwards.
    practice: bool = True


class Stop(NamedTuple):
    puzzle: Grid
    strategy: str = STRATEGY_NAMES[0]
    # A step past the end of the search stands for the end.
    step: int = 0
    panels: tuple[LessonPanel, ...] = ()
    text: str = ""
    all_solutions: bool = False
    ask: Ask | None = None
    # Whether the tree also shows the digits that were rejected.
    show_pruned: bool = False
    # Whether classic backtracking is run with its undo left out.
    without_undo: bool = False
    # What is shown and searched in place of the puzzle.
    exhibit: Exhibit | None = None
    # Whether the code is shown in C, if the strategy has a listing in C.
    in_c: bool = False


class Lesson(NamedTuple):
    title: str
    stops: tuple[Stop, ...]
    # A line under the title in the list of lessons.
    summary: str = ""


class LessonPlace(NamedTuple):
    """Where in a lesson the student is."""

    lesson: Lesson
    stop: int = 0
    # That of a built-in lesson.
    name: str = ""
    answered: bool = False
    # The name under which one of the user's own lessons is kept.
    own: str = ""

    @property
    def shown(self) -> Stop:
        return self.lesson.stops[self.stop]

    @property
    def is_last(self) -> bool:
        return self.stop == len(self.lesson.stops) - 1
