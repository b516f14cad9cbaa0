"""All that is shown of one step of an exhibit, for the window and for slides alike."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property

from sudoku_gui.lessons.cover import CoverAct, CoverSearch, picnic_search
from sudoku_gui.lessons.exhibit import Exhibit, ExhibitKind, ExhibitMove
from sudoku_gui.lessons.queens import (
    QUEENS_SOURCE,
    QueensMistake,
    QueensSearch,
    Square,
    attacker_of,
    queens_search,
)
from sudoku_gui.messages import cover, queens
from sudoku_gui.messages.steps import too_fast_text
from sudoku_gui.messages.words import unit_name
from sudoku_gui.search.frame import Kind, Outcome
from sudoku_gui.search.lines import Line, Value, lines_at
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.recipe import DANCING_LINKS
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.draw.step_view import StepView


@dataclass(frozen=True)
class ExhibitView(ABC):
    exhibit: Exhibit
    step: int
    all_solutions: bool = False
    # Whether steps go by too fast to follow.
    fast: bool = False
    # A move that the student has just made, and that was not the solver's.
    wrong: ExhibitMove | None = None

    @property
    @abstractmethod
    def search(self) -> QueensSearch | CoverSearch: ...

    @property
    @abstractmethod
    def calls(self) -> StepView:
        """The same step for the tree, the stack, the listing and the counters. It has no board."""

    @property
    @abstractmethod
    def sentence(self) -> str: ...

    @property
    @abstractmethod
    def description(self) -> str:
        """The picture in words, for a screen reader."""

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What a student who is the solver is asked to do."""

    @abstractmethod
    def objection(self, move: ExhibitMove) -> str:
        """Say why a move is not the solver's next, or nothing if it is."""

    @abstractmethod
    def cell_name(self, cell: int) -> str:
        """Name what a call fills."""

    def settled(self) -> "ExhibitView":
        """Go on to the end of a move that is half made, from where a student can take over."""
        return self

    @abstractmethod
    def move_text(self, since: int) -> str:
        """Word the move that led here from an earlier step."""

    def value_text(self, name: str, value: Value) -> str:
        """Word a variable of the listing."""
        match value:
            case (_cell, int(digit)):
                return str(digit)
            case int() if name != "digit":
                return self.cell_name(value)
        return str(value)

    @property
    def finished(self) -> bool:
        return self.step == len(self.search)


class QueensView(ExhibitView):
    @property
    def search(self) -> QueensSearch:
        return queens_search(self.exhibit.size, self.all_solutions)

    @cached_property
    def calls(self) -> StepView:
        strategy = CLASSIC._replace(source=QUEENS_SOURCE, all_solutions=self.all_solutions)
        return StepView(self.search.trail.frame(self.step), strategy, fast=self.fast)

    @cached_property
    def queens(self) -> list[Square]:
        return self.search.queens_at(self.step)

    @property
    def attack(self) -> tuple[Square, Square] | None:
        """A queen and the square that it attacks, if the step or a wrong move is about those."""
        step, wrong = self.calls.frame.step, self.wrong
        if wrong and self.search.mistake(self.step, wrong) is QueensMistake.ATTACKED:
            square = wrong.row or 0, wrong.column or 0
        elif step and step.kind is Kind.REJECT and not (wrong or self.fast or self.finished):
            square = step.cell, step.digit - 1
        else:
            return None
        attacker = attacker_of(square, self.queens)
        return attacker and (attacker, square)

    @property
    def sentence(self) -> str:
        return too_fast_text() if self.calls.fleeting else queens.queens_text(self.calls.frame)

    @property
    def description(self) -> str:
        return queens.queens_description(self.exhibit.size, self.queens)

    @property
    def prompt(self) -> str:
        return queens.queens_prompt(self.search, self.step)

    def objection(self, move: ExhibitMove) -> str:
        mistake = self.search.mistake(self.step, move)
        return queens.queens_mistake_text(self.search, self.step, move, mistake) if mistake else ""

    def cell_name(self, cell: int) -> str:
        return unit_name(cell)

    def move_text(self, since: int) -> str:
        return queens.queens_move_text(self.calls.frame)


class CoverView(ExhibitView):
    @property
    def search(self) -> CoverSearch:
        return picnic_search()

    @cached_property
    def calls(self) -> StepView:
        now, strategy = self.search.steps[self.step], STRATEGIES[DANCING_LINKS]
        frame, line = self.search.trail.frame(now.frame), None
        if now.act is CoverAct.CHOOSE:
            line = Line(LineRole.CHOOSE, frame.counters.depth)
        elif now.act in (CoverAct.PICK, CoverAct.COVER):
            # The frame is that of the whole row, whose columns are not all covered yet.
            counters = frame.counters._replace(solutions=0)
            frame = replace(frame, outcome=Outcome.RUNNING, counters=counters)
            line = lines_at(frame, strategy.listing)[0]
        return StepView(frame, strategy, other_line=line)

    @property
    def sentence(self) -> str:
        text = cover.links_text if self.exhibit.links else cover.cover_text
        return text(self.search, self.step)

    @property
    def description(self) -> str:
        return cover.cover_description(self.search, self.step)

    @property
    def prompt(self) -> str:
        return cover.cover_prompt(self.search, self.step)

    def objection(self, move: ExhibitMove) -> str:
        mistake = self.search.mistake(self.step, move)
        return cover.cover_mistake_text(self.search, self.step, move, mistake) if mistake else ""

    def cell_name(self, cell: int) -> str:
        return cover.column_letter(cell)

    def settled(self) -> ExhibitView:
        return replace(self, step=self.search.settled(self.step))

    def move_text(self, since: int) -> str:
        return cover.cover_move_text(self.search, since, self.step)


def exhibit_view(exhibit: Exhibit, step: int, all_solutions: bool = False) -> ExhibitView:
    """Return an exhibit at a step. One past the end of its search stands for the end."""
    kind = QueensView if exhibit.kind is ExhibitKind.QUEENS else CoverView
    start = kind(exhibit, 0, all_solutions)
    return replace(start, step=min(step, len(start.search)))
