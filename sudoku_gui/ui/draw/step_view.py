"""All that is shown of one step of a search, for the window and for pages alike."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import NamedTuple

from sudoku_gui.messages.calls import line_text, return_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.programs import caption_text
from sudoku_gui.messages.steps import counter_names, frame_text, step_text
from sudoku_gui.messages.words import number
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import UNITS, shared_unit
from sudoku_gui.search.frame import Frame, Kind, Outcome, Step
from sudoku_gui.search.lines import Call, Line, call_at, lines_at, main_line
from sudoku_gui.search.listing import Listing
from sudoku_gui.search.matrix import Matrix, matrix_at
from sudoku_gui.search.strategies import FaultSite, Strategy
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.draw.code import shown_listing
from sudoku_gui.ui.kit.theme import Tone

_TONES = {Kind.PLACE: Tone.ACCENT, Kind.UNDO: Tone.WARN, Kind.FOUND: Tone.GOOD}


class Count(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True)
class StepView:
    """A step's scene, sentence, lit line, calls, counters and matrix.

    Each part is worked out when it is first asked for, so a frame pays only for what is drawn.
    Those who draw a view share its parts, and must not change them.
    """

    frame: Frame
    strategy: Strategy
    _options: KW_ONLY
    # Whether steps go by too fast to follow.
    fast: bool = False
    heat_map: bool = False
    code_in_c: bool = False
    # The line of the step that the user has gone to, unless it is the main one.
    other_line: Line | None = None
    # Whether the sentence names a program's fault, for those who have no banner to read it in.
    names_fault: bool = False

    @property
    def fleeting(self) -> bool:
        """Whether it is gone before it can be read, so that it has no marks, which would flash."""
        return self.fast and not self.frame.finished

    @cached_property
    def scene(self) -> Scene:
        scene = _scene(self.frame, self.strategy, self.fleeting)
        if self.heat_map:
            scene.show_heat(self.frame.heat)
        return scene

    @cached_property
    def sentence(self) -> str:
        frame, strategy, line = self.frame, self.strategy, self.other_line
        if line is None:
            return (
                caption_text(frame, strategy)
                if self.names_fault
                else frame_text(frame, strategy.name)
            )
        if frame.step and line == self._lines[0]:
            return step_text(frame.step, strategy.name)
        return line_text(line, frame, self.listing)

    @property
    def result_tone(self) -> Tone | None:
        """The tone of the sentence if that tells how the search ended, and otherwise None."""
        return self.tone if self.frame.finished and not self.other_line else None

    @cached_property
    def tone(self) -> Tone:
        """The tone of the lit line, and of the call that ran it."""
        frame, line = self.frame, self.other_line
        if frame.finished:
            return Tone.GOOD if frame.counters.solutions else Tone.BAD
        if self.fast:
            return Tone.NEUTRAL
        if frame.step is None or (line and line != self._lines[0] and not frame.returning):
            return Tone.ACCENT
        return _TONES.get(frame.step.kind, Tone.BAD)

    @cached_property
    def counts(self) -> dict[str, Count]:
        """The fields of `Counters` that say most about the strategy, in words."""
        failed = "rejected" if self.strategy.rejects_digits else "stuck"
        last = "solutions" if self.strategy.all_solutions else "deepest"
        names = counter_names()
        return {
            counter: Count(names[counter], number(getattr(self.frame.counters, counter)))
            for counter in ("placed", failed, "undone", "guesses", "depth", last)
        }

    # For a strategy that has a listing.

    @cached_property
    def listing(self) -> Listing:
        """The listing in the language that is shown."""
        return shown_listing(self.strategy, self.code_in_c)

    @cached_property
    def line(self) -> Line:
        """The lit line of the listing, which has just run."""
        return self.other_line or self._lines[main_line(self.frame, self._lines)]

    @property
    def depths(self) -> range:
        """The depths of the calls that have not returned."""
        return range(self.line.depth + 1)

    def call(self, depth: int) -> Call:
        return call_at(self.frame, self.strategy.listing, self.line, depth)

    @property
    def returned(self) -> str:
        """What the deepest call returns or has just been given, in words, if anything."""
        return "" if self.fleeting else return_text(self.line, self.frame, self.listing)

    @cached_property
    def _lines(self) -> list[Line]:
        return lines_at(self.frame, self.strategy.listing)

    # For one that has a program's source instead. Its lines count from 1.

    @property
    def blamed_line(self) -> int | None:
        return self.strategy.fault.line if self.strategy.fault else self.strategy.stopped_at

    @property
    def source_line(self) -> int | None:
        """The lit line: the one that took the step, or at the fault the one that is blamed."""
        fault = self.strategy.fault
        at_fault = fault.step == self.frame.number if fault else self.frame.finished
        return (at_fault and self.blamed_line) or self.frame.line

    # For one that has a matrix.

    @property
    def shows_next_choice(self) -> bool:
        """Whether the call that follows a placed digit has run the line that chooses its column."""
        frame, line = self.frame, self.other_line
        placed = frame.step is not None and frame.step.kind is Kind.PLACE
        return placed and line is not None and line.chosen and line.depth == frame.counters.depth

    @cached_property
    def matrix(self) -> Matrix:
        return matrix_at(self.frame, next_choice=self.shows_next_choice)


def _scene(frame: Frame, strategy: Strategy, fleeting: bool) -> Scene:
    scene = Scene(frame.puzzle, frame.board)
    placed = [cell for cell in frame.puzzle.empty_cells() if frame.board[cell]]
    solved = frame.outcome is Outcome.SOLVED or (_is_found(frame) and not fleeting)
    scene.fills = dict.fromkeys(placed, Tone.GOOD if solved else Tone.ACCENT)
    if solved:
        scene.inks = dict.fromkeys(placed, Tone.GOOD)
    if strategy.shows_candidates:
        scene.pencil = frame.board.candidates()
        for cell in sorted(frame.guessed_cells()):
            scene.mark(cell, Shape.BADGE, Tone.ACCENT, "?")
            scene.notes[cell] = _("a guess")
    if frame.step and not (fleeting or frame.finished):
        _mark_step(scene, frame.step, frame.dead_end)
    if strategy.may_clash and not fleeting:
        scene.mark_clashes()
        if strategy.fault and strategy.fault.step == frame.number:
            _mark_fault(scene, strategy.fault, frame.step)
    return scene


def _mark_fault(scene: Scene, fault: FaultSite, step: Step | None) -> None:
    # The step's own cell has a mark already.
    other = None if step and step.cell == fault.other else fault.other
    for cell, shape in ((fault.cell, Shape.FRAME), (other, Shape.RING)):
        if cell is not None:
            scene.fills[cell] = Tone.BAD
            scene.mark(cell, shape, Tone.BAD)
            scene.notes[cell] = _("named in the review")


def _is_found(frame: Frame) -> bool:
    return frame.step is not None and frame.step.kind is Kind.FOUND


def _mark_step(scene: Scene, step: Step, dead_end: bool) -> None:
    demand = unit_and_digit(step.constraint)
    match step.kind:
        case Kind.PLACE:
            scene.fill_units(demand[:1] if demand else (), Tone.GOOD)
            scene.mark(step.cell, Shape.FRAME, Tone.ACCENT)
            scene.mark(step.cell, Shape.ARRIVING, Tone.ACCENT)
        case Kind.REJECT if not dead_end:
            scene.fill_units([shared_unit(step.cell, step.clash)], Tone.BAD)
            scene.inks[step.clash] = Tone.BAD
            scene.mark(step.clash, Shape.RING, Tone.BAD)
            scene.mark(step.cell, Shape.FRAME, Tone.BAD)
            scene.mark(step.cell, Shape.STRIKE, Tone.BAD, str(step.digit))
        case Kind.UNDO:
            scene.fills[step.cell] = Tone.WARN
            scene.pencil = [0 if at == step.cell else mask for at, mask in enumerate(scene.pencil)]
            scene.mark(step.cell, Shape.DASHED_FRAME, Tone.WARN)
            scene.mark(step.cell, Shape.LEAVING, Tone.WARN, str(step.digit))
        case Kind.STUCK if demand:
            unit, digit = demand
            scene.fill_units([unit], Tone.BAD)
            scene.spots = {(cell, digit): Tone.BAD for cell in UNITS[unit] if not scene.board[cell]}
        case Kind.STUCK | Kind.REJECT:
            scene.fills[step.constraint] = Tone.BAD
            scene.notes[step.constraint] = _("nothing fits")
            scene.mark(step.constraint, Shape.FRAME, Tone.BAD)
            scene.mark(step.constraint, Shape.CROSS, Tone.BAD)
