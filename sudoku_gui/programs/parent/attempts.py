"""Runs a Python file until something can be watched: as a script, or else through a call."""

import ast
import mmap
import re
import time
import warnings
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from importlib.util import decode_source
from math import inf
from pathlib import Path

from sudoku_gui.formats.cancellation import Cancelled, never, unless_abandoned
from sudoku_gui.programs import limits
from sudoku_gui.programs.child.request import Request
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.inspection.boards import PLAIN_DIGITS, cells_of
from sudoku_gui.programs.inspection.calls import likely_calls, likely_forms
from sudoku_gui.programs.inspection.outline import reads_input, shared_containers, starts_its_solver
from sudoku_gui.programs.inspection.supplying import PUZZLE, BoardForm, puzzle_literals
from sudoku_gui.programs.judging import has_proven_fault
from sudoku_gui.programs.parent.process import ChildResult, run_child
from sudoku_gui.programs.printed import printed_solution
from sudoku_gui.programs.recording import NoStepsCause, Recording, record
from sudoku_gui.programs.steps import Steps
from sudoku_gui.programs.writes import INFERRED, LOG_BYTES, Flag, WriteLog
from sudoku_gui.puzzle.grid import Grid

# It is given the number of writes so far.
_Progress = Callable[[int], None]

# For a solver that has no puzzle of its own. Every strategy backtracks on it, and none for long.
SPARE_PUZZLE = Grid.from_line(
    "...3..27.16....3..2....8.1...37....9.2..1...4..8..56..7.5....6..9...25..........."
)
_MOST_CALLS = 4
_SECONDS_BEFORE_FIRST_JUDGING = 2
# Enough writes to show how a program works, and few enough to judge in a moment.
_FEWEST_WRITES_TO_JUDGE, _MOST_WRITES_TO_JUDGE = 2000, 50_000
# Once a call has shown a fault, others get this long to show that it was the wrong call.
_SECONDS_FOR_SECOND_OPINION = 4
# Unlike a TypeError, these are seldom the result of a board in the wrong form.
_OWN_ERRORS = re.compile("(Name|UnboundLocal|Recursion|Index|Key|ZeroDivision)Error")


def run_program(
    path: Path,
    puzzle: Grid | None = None,
    call: str = "",
    *,
    spare: Grid = SPARE_PUZZLE,
    cancelled: Cancelled = never,
    abandoned: Cancelled = never,
    progress: _Progress = lambda _writes: None,
) -> Recording:
    """Run a program and review it. This blocks until it ends or meets a limit.

    Without a `puzzle` the program keeps its own, or is given `spare` if it has none. If it is
    `cancelled`, what was recorded is judged and returned; if `abandoned`, no time is spent on that.
    """
    run = Execution(name=path.name, call=call.strip())
    try:
        if path.stat().st_size > limits.SOURCE_MEGABYTES * 2**20:
            return Recording.of_nothing(NoStepsCause.TOO_LARGE, run)
        run = run._replace(source=source_of(path))
    except OSError as error:
        return Recording.of_nothing(
            NoStepsCause.UNREADABLE, run._replace(error=error.strerror or "")
        )
    except (SyntaxError, ValueError):
        return Recording.of_nothing(NoStepsCause.BAD_ENCODING, run)
    if run.call and not _parsed(run.call, "eval"):
        return Recording.of_nothing(NoStepsCause.BAD_CALL, run)
    request = Request(str(path.absolute()), run.source, puzzle, run.call, spare)
    attempts = _Attempts(request, lambda: cancelled() or abandoned(), progress)
    try:
        recording = unless_abandoned(attempts.best, abandoned)
    except OSError as error:
        return Recording.of_nothing(
            NoStepsCause.NOT_STARTED, run._replace(error=error.strerror or "")
        )
    return recording or Recording.of_nothing(
        NoStepsCause.CUT_SHORT, run._replace(ending=Ending.CANCELLED)
    )


def source_of(path: Path) -> str:
    """Read a Python file as Python does, up to the limit on its size."""
    with path.open("rb") as file:
        return decode_source(file.read(limits.SOURCE_MEGABYTES * 2**20))


def _parsed(source: str, mode: str = "exec") -> ast.AST | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, mode=mode)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class _Attempts:
    """Each attempt has a process of its own, and they share the time limit."""

    def __init__(self, request: Request, cancelled: Cancelled, progress: _Progress) -> None:
        self._request, self._cancelled, self._progress = request, cancelled, progress
        self._deadline = time.monotonic() + limits.SECONDS
        tree = _parsed(request.source)
        self._tree = tree if isinstance(tree, ast.Module) else ast.Module([], [])
        self._own_puzzles = [value for _node, value in puzzle_literals(self._tree)]

    def best(self) -> Recording:
        """Run the typed call, or else the script, and if that shows nothing, the likely calls."""
        if call := self._request.call:
            return self._best_call([call], chosen=False)
        calls = likely_calls(self._tree)[:_MOST_CALLS]
        called = None
        if calls and self._request.puzzle and not self._own_puzzles:
            # The script has no literal to swap, so it is likely to solve some other puzzle.
            called = self._best_call(calls, chosen=True)
            if self._is_over() or (called.steps and not called.review.fault):
                return called
        script = _judged(self._run(self._request))
        if not script.cause or not calls or self._is_over():
            return script
        called = called or self._best_call(calls, chosen=True)
        is_blamed_unfairly = called.review.fault and not self._may_blame(called, script.run)
        if is_blamed_unfairly or (called.cause and script.cause is NoStepsCause.MISSING_MODULE):
            return Recording.of_nothing(script.cause, script.run._replace(call=calls[0]))
        if not (self._own_puzzles or starts_its_solver(self._tree)):
            return called  # It only defines a solver.
        return replace(called, run=called.run._replace(script=script.run))

    def _may_blame(self, called: Recording, script: Execution) -> bool:
        """Tell whether a fault in a call that the app chose is the program's own."""
        if not starts_its_solver(self._tree):
            return bool(called.steps) or script.ending is Ending.FINISHED
        solved_unseen = script.ending is Ending.FINISHED and not reads_input(script.source)
        # The part of the script that could not run may have had tables to fill, besides the board.
        takes_board = PUZZLE in called.run.call.rpartition("(")[2]
        has_tables = len(shared_containers(self._tree)) + takes_board > 1
        return bool(called.steps or takes_board) and not (solved_unseen or has_tables)

    def _best_call(self, calls: list[str], chosen: bool) -> Recording:
        """Prefer an attempt that shows no fault, then one with steps, then the likeliest."""
        best: Recording | None = None
        working_form = None
        for call in calls:
            for form in likely_forms(self._tree):
                if working_form and form.shape is not working_form.shape:
                    continue
                result = self._run_call(call, form, chosen)
                recording = _judged(result)
                if recording.steps and not recording.review.fault:
                    is_outdone = working_form and not recording.review.solutions
                    return best if best and is_outdone else recording
                if recording.steps and not working_form:
                    best, working_form = recording, form
                    soon = time.monotonic() + _SECONDS_FOR_SECOND_OPINION
                    self._deadline = min(self._deadline, soon)
                best = best or recording
                if self._is_over() or result.run.ending is Ending.ENDLESS:
                    return best
                if Flag.TOOK_ARGUMENT not in result.flags:
                    break
        assert best
        return best

    def _run_call(self, call: str, form: BoardForm, chosen: bool) -> ChildResult:
        own = [PLAIN_DIGITS.of_all(cells_of(value) or []) for value in self._own_puzzles]
        argument = self._request.puzzle or next(iter(own), self._request.argument)
        result = self._run(self._request._replace(call=call, argument=argument, form=form))
        return result._replace(run=result.run._replace(call_chosen=chosen))

    def _run(self, request: Request) -> ChildResult:
        judge_at = time.monotonic() + _SECONDS_BEFORE_FIRST_JUDGING

        def should_stop(log: WriteLog) -> bool:
            """Judge a long run once on the way, since a fault often makes a search far longer."""
            nonlocal judge_at
            self._progress(log.count)
            if time.monotonic() < judge_at or log.count < _FEWEST_WRITES_TO_JUDGE:
                return self._cancelled()
            judge_at = inf
            return has_proven_fault(Steps(log.puzzle, log.writes()[:_MOST_WRITES_TO_JUDGE]))

        return run_child(request, self._deadline, should_stop)

    def _is_over(self) -> bool:
        return self._cancelled() or time.monotonic() > self._deadline


def _judged(result: ChildResult) -> Recording:
    run, puzzle, writes, flags = result
    answer = printed_solution(run.output, puzzle)
    if answer and str(answer) in re.sub("[^1-9]", "", run.source):
        answer = None  # It may only be printing what it expects.
    recording = record(puzzle, writes, run, bool(answer) or Flag.USED_FULL_BOARD in flags)
    if answer and not recording.review.solutions:
        # It found the answer out of the recorder's sight.
        with closing(WriteLog(mmap.mmap(-1, LOG_BYTES))) as log:
            log.begin(puzzle)
            log.replay(writes)
            log.change_to(answer, 0, INFERRED)
            return record(puzzle, log.writes(), run, used_full_board=True)
    cause = None if recording.steps else _why_no_steps(result)
    return Recording.of_nothing(cause, run) if cause else recording


def _why_no_steps(result: ChildResult) -> NoStepsCause | None:
    """Say why nothing was watched, unless that is the program's own fault."""
    run = result.run
    if run.missing_module:
        return NoStepsCause.MISSING_MODULE
    if run.ending is Ending.CRASHED:
        is_ours = Flag.TOOK_ARGUMENT in result.flags or run.call_chosen
        if run.call and (run.line is None or (is_ours and not _OWN_ERRORS.match(run.error))):
            return NoStepsCause.CALL_FAILED
        return None
    if run.ending is Ending.ENDLESS:
        return None
    if run.ending is Ending.UNSUPPLIED:
        return NoStepsCause.NEEDS_INPUT
    if run.ending.is_cut_short:
        return NoStepsCause.CUT_SHORT
    gave_up = Flag.BEGAN_SEARCH in result.flags and Flag.SEARCHED_UNSEEN not in result.flags
    return None if gave_up else NoStepsCause.NO_WRITES
