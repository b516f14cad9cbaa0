"""The user's program as the workspace holds it: what was asked for, and what came of it."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sudoku_gui.programs.recording import ProgramResult, Recording, record
from sudoku_gui.programs.replay import SLICE
from sudoku_gui.programs.running import Start
from sudoku_gui.programs.trace import Moment
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.search.recipe import MY_PROGRAM
from sudoku_gui.search.strategies import FaultSite, Strategy


@dataclass
class TypedStart:
    """The call and the input that the user has typed since a run. None is for no change."""

    call: str | None = None
    input: str | None = None


@dataclass(frozen=True, eq=False)
class Program:
    """It lasts until the app quits. Nothing of it is stored, so nothing stored can run it."""

    recording: Recording
    # Its file, unless it is output that was pasted or piped.
    path: Path | None
    # None for a program's printed output.
    start: Start | None
    # The user's puzzle, whose place the program's own, or one that it was tried on, may have taken.
    displaced: Grid
    typed: TypedStart = field(default_factory=TypedStart)

    @property
    def name(self) -> str:
        return self.path.name if self.path else ""

    @property
    def puzzle(self) -> Grid:
        """A program that took no step may have had no puzzle, and leaves the user's in place."""
        if self.recording.steps and self.recording.puzzle:
            return self.recording.puzzle
        return EMPTY if self.displaced.clashes() else self.displaced

    @property
    def input(self) -> str | None:
        """What it was given to read, or None if it reads nothing."""
        given = self.recording.run.input
        return self.start.input if given is None and self.start else given

    @property
    def next_start(self) -> Start | None:
        """How it is to be run again: as it was, but for what has been typed since."""
        start, typed = self.start, self.typed
        if start and typed.call is not None:
            start = start._replace(call=typed.call.strip())
        if start and typed.input is not None:
            start = start._replace(puzzle=None, input=typed.input)
        return start

    def typed_since(self, earlier: TypedStart) -> TypedStart:
        """Return the text of each box that has been edited since it held `earlier`."""
        typed, since = self.typed, TypedStart()
        if typed.call != earlier.call:
            since.call = self.recording.run.call if typed.call is None else typed.call
        if typed.input != earlier.input:
            since.input = self.input if typed.input is None else typed.input
        return since

    @property
    def has_chosen_puzzle(self) -> bool:
        """Whether the user chose its puzzle or typed its input, so that no other was tried."""
        return bool(self.start and (self.start.puzzle or self.start.input is not None))

    @property
    def has_typed_puzzle(self) -> bool:
        """Whether its puzzle came from input that the user typed, and so is theirs."""
        return bool(self.start and self.start.input is not None and self.recording.steps)

    @property
    def fault(self) -> FaultSite | None:
        review, cause = self.recording.review, self.recording.cause
        if self.recording.unwatched or not review.fault:
            return None
        site = FaultSite(review.step, review.line, review.cell, review.other, self.recording)
        return site._replace(cause_line=cause.line) if cause else site

    @property
    def deciding_moment(self) -> Moment | None:
        """The return of the call that caused the fault, if that is known."""
        return self.recording.cause.returned if self.recording.cause else None

    def other_puzzle(self, on_board: Grid) -> Grid | None:
        """Return the user's puzzle, if it has one that the program has not run on."""
        mine = self.displaced if on_board == self.puzzle else on_board
        return None if mine in (self.puzzle, EMPTY) or mine.clashes() else mine

    @cached_property
    def strategy(self) -> Strategy:
        recording = self.recording
        if not recording.steps:
            recording = record(self.puzzle, [], recording.run, used_full_board=False)
        return Strategy(
            MY_PROGRAM,
            lambda _puzzle, _all_solutions: recording.start(),
            recording.run.source,
            pace=SLICE,
            rejects_digits=recording.rejects_digits,
            shows_candidates=False,
            all_solutions=recording.all_solutions,
            fault=self.fault,
            stopped_at=recording.run.line,
            language=recording.run.language,
            is_right=self.recording.result is ProgramResult.RIGHT,
        )
