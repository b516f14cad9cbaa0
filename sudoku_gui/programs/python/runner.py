"""Runs a Python file until something can be watched: as a script, with input, or through a call."""

import ast
import pickle
import re
import sys
import tempfile
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import sudoku_gui
from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.programs import CHILD_FLAG, limits
from sudoku_gui.programs.endings import judged, never_started
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.inputs import find_puzzle, input_forms
from sudoku_gui.programs.printed import printed_grids
from sudoku_gui.programs.python.child.imports import are_unchanged, imported_modules
from sudoku_gui.programs.python.child.request import MOMENTS_FILE, READ_FILE, Request
from sudoku_gui.programs.python.inspection.boards import PLAIN_DIGITS
from sudoku_gui.programs.python.inspection.calls import likely_calls, likely_forms
from sudoku_gui.programs.python.inspection.outline import (
    Outline,
    opens_window,
    readable_tree,
    reads_input,
    sets_fixed_cell,
    starts_its_solver,
    stores_outside_search,
    unprepared_names,
)
from sudoku_gui.programs.python.inspection.supplying import (
    PUZZLE,
    puzzle_literals,
    sparse_board,
)
from sudoku_gui.programs.recording import NoStepsCause, ProgramResult, RawRun, Recording, record
from sudoku_gui.programs.running import RunControl, Start, run_logged
from sudoku_gui.programs.source import Language
from sudoku_gui.programs.trace import Moment
from sudoku_gui.programs.writes import Flag
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import EMPTY, FEWEST_CLUES, Grid
from sudoku_gui.puzzle.verdict import solutions

_MOST_CALLS = 4
# Once an attempt has shown a fault, others get this long to show that it was the wrong one.
_SECONDS_FOR_SECOND_OPINION = 4
# Once the puzzle is on its board, no form of input is the cause of these.
_OWN_ERRORS = ("NameError", "UnboundLocalError", "RecursionError")
# What other processes do is not seen.
_USES_PROCESSES = re.compile(r"multiprocessing|concurrent|\bfork\b")
_NO_BLANKS = Grid(b"\1" * len(CELLS))
_START = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from sudoku_gui.programs.python.child.main import main; del sys.path[0]; main(sys.argv[2])"
)


class _Attempt(NamedTuple):
    """One process, and what came of it."""

    request: Request
    recording: Recording
    flags: set[Flag]
    # Whether its puzzle was seen on a board, or its solution printed.
    took_puzzle: bool = False
    lacked_input: bool = False

    @property
    def is_faulty(self) -> bool:
        return bool(self.recording.review.fault)

    @property
    def is_right(self) -> bool:
        return self.recording.result is ProgramResult.RIGHT

    @property
    def is_unsettled(self) -> bool:
        """Whether another way of starting the program might show more."""
        recording = self.recording
        shows_nothing = not (self.is_faulty or recording.review.solutions)
        return bool(recording.unwatched) or (
            shows_nothing and (recording.run.ending is Ending.UNSUPPLIED or not self.took_puzzle)
        )

    @property
    def was_refused(self) -> bool:
        """Whether the protection of the user's files ended it before it showed anything."""
        shows_nothing = not (self.is_faulty or self.recording.review.solutions)
        return shows_nothing and self.recording.run.error.startswith("PermissionError")

    def recording_on(self, puzzle: Grid) -> Recording:
        """Return its recording, with the puzzle even if nothing was seen."""
        unseen = self.recording
        if not unseen.unwatched:
            return unseen
        empty = record(puzzle, [], unseen.run, used_full_board=False)
        return replace(empty, unwatched=unseen.unwatched, tracer=unseen.tracer)

    def with_run(self, **facts: Any) -> "_Attempt":
        run = self.recording.run._replace(**facts)
        return self._replace(recording=replace(self.recording, run=run))


class PythonRunner:
    def __init__(self, start: Start, source: str, spare: Grid) -> None:
        tree = readable_tree(source)
        self._tree = tree if isinstance(tree, ast.Module) else ast.Module([], [])
        literals = puzzle_literals(self._tree)
        self._literals = [Grid(PLAIN_DIGITS.of_all(cells)) for _node, cells in literals]
        self._own_puzzle, self._spare = next(iter(self._literals), None), spare
        # What it is given where it has to be given a puzzle.
        self._puzzle = start.puzzle or self._own_puzzle or spare
        self._start, typed = start, start.input or ""
        request = Request(str(start.path), source, call=start.call, argument=self._puzzle)
        request = request._replace(input=typed, input_form=find_puzzle(typed))
        self._request = self._working = request.on(start.puzzle) if start.puzzle else request
        # Whether the working request is known to hand on the puzzle that it is given.
        self._takes_puzzles = False

    def first_run(self, control: RunControl) -> Recording:
        self._first = self._from_its_start(self._first_attempt(control), control)
        self._working = self._first.request
        return self._first.recording

    def run_on(self, puzzle: Grid, control: RunControl) -> Recording | None:
        # A script that sets cells of its written-out puzzle would set them in ours.
        if self._working.call or not (self._literals and sets_fixed_cell(self._tree)):
            attempt = self._attempt(self._working.on(puzzle)._replace(protects_files=True), control)
            is_taken = attempt.took_puzzle or self._takes_puzzles
            if not attempt.was_refused and (is_taken or self._was_swapped(attempt, control)):
                self._takes_puzzles = True
                return attempt.recording_on(puzzle)
            if control.limit_met():
                return attempt.recording
        if self._takes_puzzles or self._working.call or not self._calls:
            return None
        # The script gets its puzzle in some way that cannot be swapped.
        if not (called := self._fair_call(self._request.on(puzzle), control)):
            return None
        self._working, self._takes_puzzles = called.request, True
        return called.recording

    def _was_swapped(self, trial: _Attempt, control: RunControl) -> bool:
        """Tell whether a run that showed nothing had the new puzzle in place of the first."""
        first = self._first.recording
        if trial.recording.run.ending.is_limit:
            return False
        if not (first.puzzle in self._literals or first.run.input or self._first.request.puzzle):
            return Flag.TOOK_ARGUMENT in self._first.flags
        # What was swapped may be a mere copy of its puzzle, as in a docstring.
        probe = self._attempt(trial.request._replace(watched=first.puzzle), control)
        return not (probe.recording.steps or control.limit_met())

    @cached_property
    def _calls(self) -> list[str]:
        return likely_calls(self._tree)[:_MOST_CALLS]

    def _first_attempt(self, control: RunControl) -> _Attempt:
        """Run the typed call, or else the script, and while nothing shows, try the other ways."""
        request = self._request
        if request.call and not readable_tree(request.call, "eval"):
            refusal = Recording.of_nothing(NoStepsCause.BAD_CALL, self._named(request, Execution()))
            return _Attempt(request, refusal, set())
        if request.call:
            forms = enumerate(likely_forms(self._tree))
            tries = (request._replace(form=form, protects_files=n > 0) for n, form in forms)
            return self._best(tries, control)
        if filled := self._with_filled_board(control):
            return filled
        script = self._attempt(request, control)
        if script.lacked_input and self._start.input is None and script.is_unsettled:
            fed = self._best(self._inputs(), control)
            if self._is_fair(fed):
                return fed
        if control.limit_met() or request.input or not self._calls:
            return script
        if script.is_unsettled:
            return self._call_in_place_of(script, control)
        if "random" in request.source and not (self._own_puzzle or script.recording.run.input):
            # What was watched may be the making of a puzzle, which says little of the solver.
            return self._fair_call(request, control) or script
        return script

    def _from_its_start(self, attempt: _Attempt, control: RunControl) -> _Attempt:
        """Watch again if its puzzle was recognised only once some digits had been filled in."""
        own, seen = self._own_puzzle, attempt.recording.puzzle
        is_late = own and seen and seen not in self._literals and seen.extends(own)
        if not is_late or attempt.request.puzzle or not attempt.is_right:
            return attempt
        again = self._attempt(attempt.request._replace(watched=own, protects_files=True), control)
        is_as_good = again.is_right and again.recording.run.ending is attempt.recording.run.ending
        if not is_as_good:
            return attempt
        return again._replace(request=attempt.request).with_run(script=attempt.recording.run.script)

    def _with_filled_board(self, control: RunControl) -> _Attempt | None:
        """Give a puzzle to a script whose own board has too few clues to show anything."""
        tree, request = self._tree, self._request._replace(protects_files=True)
        if request.input or "random" in request.source or not sparse_board(tree):
            return None
        if not starts_its_solver(tree) or (not self._own_puzzle and stores_outside_search(tree)):
            return None
        puzzle = self._start.puzzle or self._spare
        filled = self._attempt(request.on(puzzle)._replace(fills_board=True), control)
        if filled.is_unsettled or filled.recording.run.input or not filled.took_puzzle:
            return None
        if filled.is_faulty and not self._own_puzzle:
            # What was filled may be a table, beside a puzzle that it gets in some other way.
            as_it_is = self._attempt(request._replace(puzzle=None), control)
            own = as_it_is.recording.puzzle or EMPTY
            has_clues = len(CELLS) - own.count(0) >= FEWEST_CLUES
            if has_clues and (not as_it_is.is_faulty or solutions(own, 1)):
                return None
        return filled

    def _call_in_place_of(self, script: _Attempt, control: RunControl) -> _Attempt:
        """Call the solver of a script that showed nothing, and keep why it did not."""
        called = self._best(self._calls_on(self._request), control)
        run, cause = script.recording.run, script.recording.unwatched
        is_blamed_unfairly = called.is_faulty and not self._may_blame(called, run)
        if is_blamed_unfairly or (called.is_unsettled and cause is not NoStepsCause.NO_WRITES):
            return script.with_run(call=self._calls[0]) if cause else script
        if called.recording.steps and self._never_starts(script):
            return script._replace(recording=never_started(script.recording))
        # It is no news that a mere solver solves nothing, or a script some other puzzle.
        only_defines = not starts_its_solver(self._tree)
        is_as_meant = not self._own_puzzle and (only_defines or self._request.puzzle)
        if run.ending is Ending.FINISHED and is_as_meant:
            return called
        if run.ending is Ending.CANCELLED and cause is NoStepsCause.NO_WRITES:
            run = run._replace(ending=Ending.FINISHED)  # The user did not stop it.
        return called.with_run(script=run)

    def _never_starts(self, script: _Attempt) -> bool:
        """Tell a script that was meant to solve a puzzle from a module that offers a solver."""
        run, outline = script.recording.run, Outline(self._tree)
        if run.ending is not Ending.FINISHED or _USES_PROCESSES.search(run.source):
            return False
        if starts_its_solver(self._tree):
            return Flag.CALLED_FUNCTION not in script.flags
        shows_puzzle = any(printed_grids(run.output))
        return bool(self._own_puzzle) and (shows_puzzle or "main" in outline.functions)

    def _fair_call(self, request: Request, control: RunControl) -> _Attempt | None:
        """Call the solver of a script that does work, but not on the puzzle that is wanted."""
        called = self._best(self._calls_on(request), control)
        is_unfair = called.is_faulty and not self._is_prepared(called)
        return None if called.is_unsettled or is_unfair or not called.took_puzzle else called

    def _inputs(self) -> Iterator[Request]:
        for form in input_forms(self._request.source):
            yield self._request._replace(input_form=form, protects_files=True).on(self._puzzle)

    def _calls_on(self, request: Request) -> Iterator[Request]:
        forms = likely_forms(self._tree)
        for call in self._calls:
            for form in forms:
                yield request._replace(call=call, form=form, protects_files=True)

    # Whose fault it is, where the app chose how to start the program.

    def _is_fair(self, fed: _Attempt) -> bool:
        """Tell whether a run on input that the app made up may stand as the review."""
        if not fed.is_faulty:
            return not fed.is_unsettled
        # A game with a puzzle of its own may have taken the input for a player's moves.
        return _is_own_crash(fed) or (fed.recording.steps > 0 and not self._own_puzzle)

    def _may_blame(self, called: _Attempt, script: Execution) -> bool:
        if script.ending is Ending.FINISHED and not starts_its_solver(self._tree):
            return True
        solved_unseen = script.ending is Ending.FINISHED and not reads_input(script.source)
        return not (solved_unseen and not self._request.puzzle) and self._is_prepared(called)

    def _is_prepared(self, called: _Attempt) -> bool:
        """Tell whether a call had all that it needs, though part of the script did not run."""
        call = called.request.call
        takes_board = PUZZLE in call
        shows_enough = called.recording.steps or (takes_board and not opens_window(self._tree))
        return bool(shows_enough) and len(unprepared_names(self._tree, call)) + takes_board <= 1

    # Running.

    def _best(self, requests: Iterable[Request], control: RunControl) -> _Attempt:
        """Prefer an attempt that shows no fault, then one with steps, then the likeliest."""
        best: _Attempt | None = None
        # The calls that were given no board, so that its form makes no difference.
        formless = set()
        for request in requests:
            suspect = best if best and best.recording.steps and best.is_faulty else None
            is_other_layout = suspect and _layout(request) != _layout(suspect.request)
            if is_other_layout or request.call in formless:
                continue
            attempt = self._attempt(request, control)
            recording = attempt.recording
            if not (attempt.is_faulty or attempt.is_unsettled):
                return suspect if suspect and not recording.review.solutions else attempt
            if attempt.is_faulty and recording.steps and not suspect:
                best = attempt
                control = control.within(_SECONDS_FOR_SECOND_OPINION)
            elif not (request.call or suspect) and _is_own_crash(attempt):
                return attempt
            best = best or attempt
            if control.limit_met() or recording.run.ending is Ending.ENDLESS:
                break
            if request.call and Flag.TOOK_ARGUMENT not in attempt.flags:
                formless.add(request.call)
        assert best
        return best

    def _attempt(self, request: Request, control: RunControl) -> _Attempt:
        with _finished(request, control) as (raw, folder):
            read = (folder / READ_FILE).read_bytes() if (folder / READ_FILE).exists() else None
            repeat = request._replace(modules=imported_modules(folder))
        text = None if read is None else read.decode(errors="replace").replace("\r\n", "\n")
        run = self._named(request, raw.run)._replace(input=text or None)
        was_seen = raw.puzzle != EMPTY
        is_given = request.puzzle or Flag.TOOK_ARGUMENT in raw.flags
        given = request.watched or Grid(request.argument)
        # It may solve a puzzle out of sight, and print the answer.
        unseen = given if is_given else self._own_puzzle or EMPTY
        puzzle = raw.puzzle if was_seen else unseen
        tracer = partial(_trace, repeat, raw.writes)
        recording = judged(raw._replace(run=run, puzzle=puzzle, tracer=tracer))
        if run.ending is Ending.CANCELLED and not (recording.steps or control.limit_met()):
            # The watchdog ended it, since it was at work on no puzzle that could be watched.
            recording = replace(recording, unwatched=NoStepsCause.NO_WRITES)
        return _Attempt(request, recording, raw.flags, was_seen or recording.steps > 0, text == "")

    def _named(self, request: Request, run: Execution) -> Execution:
        return run._replace(
            name=self._start.path.name,
            source=request.source,
            language=Language.PYTHON,
            call=request.call,
            call_chosen=request.call != self._start.call,
        )


def _is_own_crash(attempt: _Attempt) -> bool:
    is_own = attempt.recording.run.error.startswith(_OWN_ERRORS)
    return attempt.is_faulty and attempt.took_puzzle and is_own


def _layout(request: Request) -> tuple[str, str]:
    """Describe how a request gives its puzzle, apart from the blank."""
    return request.form.shape, request.on(_NO_BLANKS).input


def _trace(
    request: Request,
    logged: Sequence[int],
    writes: Collection[int],
    lines: bool,
    cancelled: Cancelled,
) -> list[Moment] | None:
    """With a request and the writes that it led to, this is a `Tracer`."""
    if not (wanted := frozenset(count for count in writes if 0 <= count <= len(logged))):
        return []
    if not are_unchanged(request.modules or frozenset()):
        return None
    request = request._replace(protects_files=True, traced=wanted, traces_lines=lines)
    control = RunControl(time.monotonic() + limits.SECONDS, cancelled)
    try:
        with _finished(request, control) as (raw, folder):
            moments: list[Moment] = pickle.loads((folder / MOMENTS_FILE).read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):
        return None
    return moments if raw.writes == logged[: max(wanted)] else None


@contextmanager
def _finished(request: Request, control: RunControl) -> Iterator[tuple[RawRun, Path]]:
    """Run a request in a process of its own, and lend out the folder that it leaves."""
    with tempfile.TemporaryDirectory(prefix="sudoku-lab-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        request.save(folder)
        # Without a fixed seed, a set of strings has another order in each run.
        variables = {"PYTHONHASHSEED": "0", "TMPDIR": name}
        command = [*_command(), name]
        yield run_logged(command, folder, control, input=request.input, variables=variables), folder


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        name = "sudoku-cli.exe" if sys.platform == "win32" else "sudoku-cli"
        return [str(Path(sys.executable).with_name(name)), CHILD_FLAG]
    return [sys.executable, "-c", _START, str(Path(sudoku_gui.__file__).parent.parent)]
