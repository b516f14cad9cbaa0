"""All that is shown of one step of a search, for the window and for pages alike."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from sudoku_gui.messages.calls import line_text, return_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.moments import moment_text, returned_text
from sudoku_gui.messages.programs import caption_text
from sudoku_gui.messages.pruning import cut_text, node_cut_text
from sudoku_gui.messages.steps import counter_texts, frame_text, node_text, step_text, too_fast_text
from sudoku_gui.programs.recording import FaultCause
from sudoku_gui.programs.trace import Moment
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import PEERS, UNITS, bit, shared_unit
from sudoku_gui.search.frame import Fate, Frame, Kind, Outcome, Step
from sudoku_gui.search.lines import RETURNS, Call, Line, call_at, lines_at, main_line
from sudoku_gui.search.listing import LineRole, Listing
from sudoku_gui.search.matrix import Matrix, matrix_at
from sudoku_gui.search.strategies import FaultSite, Strategy
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.draw.code import shown_listing
from sudoku_gui.ui.kit.theme import Tone

_TONES = {Kind.PLACE: Tone.ACCENT, Kind.UNDO: Tone.WARN, Kind.FOUND: Tone.GOOD}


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
    # For a traced program: the moment that stands for the step, another that the user has gone
    # to, and the fault's cause if it is there, and if it is there or in the check that leads there.
    main_moment: Moment | None = None
    other_moment: Moment | None = None
    cause: FaultCause | None = None
    deciding: FaultCause | None = None
    # Whether the sentence names a program's fault, for those who have no banner to read it in.
    names_fault: bool = False
    # The strategy that this one was changed from, whose lines need no mark.
    changed_from: Strategy | None = None

    @property
    def fleeting(self) -> bool:
        """Whether it is gone before it can be read, so that it has no marks, which would flash."""
        return self.fast and not self.frame.finished

    @cached_property
    def scene(self) -> Scene:
        """The board, marked with what the sentence says."""
        frame, strategy, line = self.frame, self.strategy, self.other_line
        found = frame.outcome is Outcome.SOLVED or (_is_found(frame) and not self.fleeting)
        solved = found and strategy.is_right and not self._before_main_line
        scene = _unmarked_scene(frame, strategy, solved=solved)
        if self.deciding:
            _mark_cause(scene, self.deciding, self.tone)
        elif line and frame.step and line == self._lines[0]:
            _mark_step(scene, frame.step)
        elif line:
            _mark_line(scene, frame, line, self.tone)
        elif frame.step and not (self.fleeting or frame.finished or self.other_moment):
            if frame.returning and frame.step.kind is Kind.REJECT:
                _mark_failure(scene, frame.step.constraint, dead_end=frame.dead_end)
            else:
                _mark_step(scene, frame.step)
        if strategy.looks_ahead and not (self.fleeting or (frame.finished and not line)):
            _mark_lost_candidates(scene, frame)
        if strategy.may_clash and not self.fleeting:
            scene.mark_clashes()
            if strategy.fault and strategy.fault.step == frame.number:
                _mark_fault(scene, strategy.fault, frame.step)
        if self.heat_map:
            scene.show_heat(frame.heat)
        return scene

    @cached_property
    def sentence(self) -> str:
        frame, strategy, line = self.frame, self.strategy, self.other_line
        if self.fleeting:
            return too_fast_text()
        if self.other_moment:
            return moment_text(self.other_moment)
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
    def cut(self) -> str:
        """How many full boards the step rules out, in words, if it is a reject or a dead end."""
        return "" if self.fleeting or not self.strategy.has_listing else cut_text(self.frame)

    def describe(self, node: Node) -> str:
        """Word a node of the tree that is pointed at. A program's cuts may rule out too much."""
        return node_cut_text(node, self.frame) if self.strategy.has_listing else node_text(node)

    @property
    def result_tone(self) -> Tone | None:
        """The tone of the sentence if that tells how the search ended, and otherwise None."""
        is_between = self.other_line or self.other_moment
        return self.tone if self.frame.finished and not is_between else None

    @cached_property
    def tone(self) -> Tone:
        """The tone of the lit line, and of the call that ran it."""
        frame, line = self.frame, self.other_line
        if self.other_moment:
            return Tone.BAD if self.cause else Tone.ACCENT
        if not self.strategy.is_right and (frame.finished or _is_found(frame)):
            return Tone.BAD if self.strategy.fault else Tone.WARN
        if frame.finished and not self._before_main_line:
            return Tone.GOOD if frame.counters.solutions else Tone.BAD
        if self.fleeting:
            return Tone.NEUTRAL
        if frame.step is None or (line and line != self._lines[0] and not frame.returning):
            return Tone.ACCENT
        return _TONES.get(frame.step.kind, Tone.BAD)

    @cached_property
    def counts(self) -> dict[str, str]:
        """The fields of `Counters` that say most about the strategy, in words."""
        strategy, texts = self.strategy, counter_texts(self.frame.counters)
        shown = {
            "rejected": strategy.rejects_digits,
            "guesses": strategy.shows_candidates,
            "solutions": strategy.all_solutions,
        }
        return {counter: text for counter, text in texts.items() if shown.get(counter, True)}

    # For a strategy that has a listing.

    @cached_property
    def listing(self) -> Listing:
        """The listing in the language that is shown."""
        return shown_listing(self.strategy, self.code_in_c)

    @property
    def changed_rows(self) -> frozenset[int]:
        """The places of the lines that a change of recipe has brought into the listing."""
        before = self.changed_from
        if not (before and before.recipe and self.strategy.recipe):
            return frozenset()
        return self.listing.rows_not_in(shown_listing(before, self.code_in_c))

    @cached_property
    def line(self) -> Line:
        """The lit line of the listing, which has just run."""
        return self.other_line or self._lines[main_line(self.frame, self._lines)]

    @property
    def depths(self) -> range:
        """The depths of the calls that have not returned."""
        if self.strategy.has_listing:
            return range(self.line.depth + 1)
        return range(len(self.moment.calls) if self.moment else 0)

    def call(self, depth: int) -> Call:
        return call_at(self.frame, self.strategy.listing, self.line, depth)

    @property
    def returned(self) -> str:
        """What the deepest call returns or has just been given, in words, if anything."""
        if not self.strategy.has_listing:
            return returned_text(self.moment) if self.moment else ""
        return "" if self.fleeting else return_text(self.line, self.frame, self.listing)

    @cached_property
    def _lines(self) -> list[Line]:
        return lines_at(self.frame, self.strategy.listing)

    @property
    def _before_main_line(self) -> bool:
        """Whether the line that stands for the step, such as its `return`, has yet to run."""
        line = self.other_line
        return line is not None and self._lines.index(line) < main_line(self.frame, self._lines)

    # For one that has a program's source instead. Its lines count from 1.

    @property
    def moment(self) -> Moment | None:
        return self.other_moment or self.main_moment

    @property
    def verdict_is_in(self) -> bool:
        """Whether the program has come to its fault or its end, so that more can be told."""
        fault = self.strategy.fault
        return self.frame.finished or (fault is not None and self.frame.number >= fault.step)

    @property
    def blamed_line(self) -> int | None:
        if not self.verdict_is_in:
            return None
        return self.strategy.fault.line if self.strategy.fault else self.strategy.stopped_at

    @property
    def cause_line(self) -> int | None:
        fault = self.strategy.fault
        return fault.cause_line if fault and (self.verdict_is_in or self.deciding) else None

    @property
    def source_line(self) -> int | None:
        """The lit line: the one that took the step, or at the fault the one that is blamed."""
        if self.other_moment:
            return self.other_moment.calls[-1].line if self.other_moment.calls else None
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


def _unmarked_scene(frame: Frame, strategy: Strategy, *, solved: bool) -> Scene:
    scene = Scene(frame.puzzle, frame.board)
    placed = [cell for cell in frame.puzzle.empty_cells() if frame.board[cell]]
    scene.fills = dict.fromkeys(placed, Tone.GOOD if solved else Tone.ACCENT)
    if solved:
        scene.inks = dict.fromkeys(placed, Tone.GOOD)
    if strategy.shows_candidates:
        scene.pencil = frame.board.candidates()
        for cell in sorted(frame.guessed_cells()):
            scene.mark(cell, Shape.BADGE, Tone.ACCENT, "?")
            scene.notes[cell] = _("a guess")
    return scene


def _mark_fault(scene: Scene, fault: FaultSite, step: Step | None) -> None:
    # The step's own cell has a mark already.
    other = None if step and step.cell == fault.other else fault.other
    for cell, shape in ((fault.cell, Shape.FRAME), (other, Shape.RING)):
        if cell is not None:
            scene.fills[cell] = Tone.BAD
            scene.mark(cell, shape, Tone.BAD)
            scene.notes[cell] = _("named in the review")


def _mark_cause(scene: Scene, cause: FaultCause, tone: Tone) -> None:
    """Mark the cell and the digit that the call was asked about."""
    scene.mark(cause.cell, Shape.FRAME, tone)
    scene.notes[cause.cell] = _("named in the review")
    if not scene.board[cause.cell]:
        scene.mark(cause.cell, Shape.PROPOSAL, tone, str(cause.digit))


def _is_found(frame: Frame) -> bool:
    return frame.step is not None and frame.step.kind is Kind.FOUND


def _mark_step(scene: Scene, step: Step) -> None:
    demand = unit_and_digit(step.constraint)
    match step.kind:
        case Kind.PLACE:
            scene.fill_units(demand[:1] if demand else (), Tone.GOOD)
            scene.mark(step.cell, Shape.FRAME, Tone.ACCENT)
            scene.mark(step.cell, Shape.ARRIVING, Tone.ACCENT)
        case Kind.REJECT:
            scene.fill_units([shared_unit(step.cell, step.clash)], Tone.BAD)
            scene.inks[step.clash] = Tone.BAD
            scene.mark(step.clash, Shape.RING, Tone.BAD)
            scene.mark(step.cell, Shape.FRAME, Tone.BAD)
            scene.mark(step.cell, Shape.STRIKE, Tone.BAD, str(step.digit))
        case Kind.UNDO:
            scene.fills[step.cell] = Tone.WARN
            _hide_pencil(scene, step.cell)
            scene.mark(step.cell, Shape.DASHED_FRAME, Tone.WARN)
            scene.mark(step.cell, Shape.LEAVING, Tone.WARN, str(step.digit))
        case Kind.STUCK if step.digit:
            scene.fill_units([shared_unit(step.cell, step.clash)], Tone.BAD)
            scene.inks[step.cell] = scene.inks[step.clash] = Tone.BAD
            scene.mark(step.clash, Shape.RING, Tone.BAD)
            scene.mark(step.cell, Shape.FRAME, Tone.BAD)
            scene.notes[step.cell] = scene.notes[step.clash] = _("clashes")
        case Kind.STUCK:
            _mark_failure(scene, step.constraint, dead_end=True)


def _mark_lost_candidates(scene: Scene, frame: Frame) -> None:
    """Strike out the candidates that the latest digit took from its peers, while that is news."""
    if not (frame.step and frame.step.kind in (Kind.PLACE, Kind.STUCK) and frame.counters.depth):
        return
    latest = frame.stack[frame.counters.depth - 1].latest
    assert latest
    before = frame.board.with_digit(latest.cell, 0).candidates()
    # The cell of a dead end has its cross instead.
    for peer in PEERS[latest.cell] - {frame.step.constraint}:
        if not frame.board[peer] and before[peer] & bit(latest.digit):
            scene.spots[peer, latest.digit] = Tone.BAD
            if before[peer] == bit(latest.digit):
                scene.fills[peer] = Tone.BAD
                scene.notes[peer] = _("no candidate left")


def _mark_failure(scene: Scene, constraint: int, *, dead_end: bool) -> None:
    """Mark what a call has failed to fill. At a dead end, no option ever fitted."""
    if demand := unit_and_digit(constraint):
        unit, digit = demand
        scene.fill_units([unit], Tone.BAD)
        scene.spots = {(cell, digit): Tone.BAD for cell in UNITS[unit] if not scene.board[cell]}
        return
    scene.fills[constraint] = Tone.BAD
    scene.notes[constraint] = _("nothing fits") if dead_end else _("nothing else fits")
    scene.mark(constraint, Shape.FRAME, Tone.BAD)
    if dead_end:
        scene.mark(constraint, Shape.CROSS, Tone.BAD)


def _mark_line(scene: Scene, frame: Frame, line: Line, tone: Tone) -> None:
    """Mark what a line is about, if it is one that takes no step."""
    if not line.chosen or line.depth == len(frame.stack):
        return
    constraint, option = frame.stack[line.depth].constraint, line.option
    if option and option.fate is Fate.UNTRIED:
        _hide_pencil(scene, option.cell)
        scene.mark(option.cell, Shape.FRAME, Tone.ACCENT)
        scene.mark(option.cell, Shape.PROPOSAL, Tone.ACCENT, str(option.digit))
    elif option and option.fate is Fate.TAKEN:
        scene.mark(option.cell, Shape.FRAME, tone)
    elif line.role in RETURNS or line.role is LineRole.LOOP:
        _mark_failure(scene, constraint, dead_end=False)
    elif demand := unit_and_digit(constraint):
        scene.fill_units(demand[:1], Tone.GOOD)
    else:
        scene.mark(constraint, Shape.FRAME, Tone.ACCENT)


def _hide_pencil(scene: Scene, cell: int) -> None:
    scene.pencil = [0 if at == cell else mask for at, mask in enumerate(scene.pencil)]
