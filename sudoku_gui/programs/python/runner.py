"""Runs a Python file until something can be watched: as a script, or else through a call."""

import ast
import sys
import tempfile
import time
import warnings
from dataclasses import replace
from pathlib import Path

import sudoku_gui
from sudoku_gui.programs import CHILD_FLAG
from sudoku_gui.programs.endings import judged
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.python.child.request import Request
from sudoku_gui.programs.python.inspection.boards import PLAIN_DIGITS, cells_of
from sudoku_gui.programs.python.inspection.calls import likely_calls, likely_forms
from sudoku_gui.programs.python.inspection.outline import (
    reads_input,
    shared_containers,
    starts_its_solver,
)
from sudoku_gui.programs.python.inspection.supplying import PUZZLE, BoardForm, puzzle_literals
from sudoku_gui.programs.recording import NoStepsCause, RawRun, Recording
from sudoku_gui.programs.running import RunControl, Start, run_logged
from sudoku_gui.programs.source import Language
from sudoku_gui.programs.writes import Flag
from sudoku_gui.puzzle.grid import Grid

_MOST_CALLS = 4
# Once a call has shown a fault, others get this long to show that it was the wrong call.
_SECONDS_FOR_SECOND_OPINION = 4
_START = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from sudoku_gui.programs.python.child.main import main; del sys.path[0]; main(sys.argv[2])"
)


def _parsed(source: str, mode: str = "exec") -> ast.AST | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, mode=mode)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class PythonRunner:
    """Each attempt has a process of its own."""

    def __init__(self, start: Start, source: str, spare: Grid) -> None:
        self._request = Request(str(start.path), source, start.puzzle, start.call, spare)
        self._named = Execution(name=start.path.name, source=source, language=Language.PYTHON)
        tree = _parsed(source)
        self._tree = tree if isinstance(tree, ast.Module) else ast.Module([], [])
        self._own_puzzles = [value for _node, value in puzzle_literals(self._tree)]

    def run_on(self, puzzle: Grid, control: RunControl) -> Recording | None:
        self._request = self._request._replace(puzzle=puzzle)
        recording = self.first_run(control)
        return recording if recording.puzzle == puzzle else None

    def first_run(self, control: RunControl) -> Recording:
        """Run the typed call, or else the script, and if that shows nothing, the likely calls."""
        self._control = replace(control)
        if self._request.call and not _parsed(self._request.call, "eval"):
            run = self._named._replace(call=self._request.call)
            return Recording.of_nothing(NoStepsCause.BAD_CALL, run)
        if call := self._request.call:
            return self._best_call([call], chosen=False)
        calls = likely_calls(self._tree)[:_MOST_CALLS]
        called = None
        if calls and self._request.puzzle and not self._own_puzzles:
            # The script has no literal to swap, so it is likely to solve some other puzzle.
            called = self._best_call(calls, chosen=True)
            if self._is_over() or (called.steps and not called.review.fault):
                return called
        script = judged(self._run(self._request))
        if not script.unwatched or not calls or self._is_over():
            return script
        called = called or self._best_call(calls, chosen=True)
        is_blamed_unfairly = called.review.fault and not self._may_blame(called, script.run)
        if is_blamed_unfairly or (
            called.unwatched and script.unwatched is NoStepsCause.MISSING_MODULE
        ):
            return Recording.of_nothing(script.unwatched, script.run._replace(call=calls[0]))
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
                recording = judged(result)
                if recording.steps and not recording.review.fault:
                    is_outdone = working_form and not recording.review.solutions
                    return best if best and is_outdone else recording
                if recording.steps and not working_form:
                    best, working_form = recording, form
                    soon = time.monotonic() + _SECONDS_FOR_SECOND_OPINION
                    self._control.deadline = min(self._control.deadline, soon)
                best = best or recording
                if self._is_over() or result.run.ending is Ending.ENDLESS:
                    return best
                if Flag.TOOK_ARGUMENT not in result.flags:
                    break
        assert best
        return best

    def _run_call(self, call: str, form: BoardForm, chosen: bool) -> RawRun:
        own = [PLAIN_DIGITS.of_all(cells_of(value) or []) for value in self._own_puzzles]
        argument = self._request.puzzle or next(iter(own), self._request.argument)
        result = self._run(self._request._replace(call=call, argument=argument, form=form))
        return result._replace(run=result.run._replace(call_chosen=chosen))

    def _run(self, request: Request) -> RawRun:
        with tempfile.TemporaryDirectory(prefix="sudoku-lab-", ignore_cleanup_errors=True) as name:
            request.save(Path(name))
            raw = run_logged([*_command(), name], Path(name), self._control)
        _ending, name, source, language, *_rest = self._named
        run = raw.run._replace(name=name, source=source, language=language, call=request.call)
        return raw._replace(run=run)

    def _is_over(self) -> bool:
        return bool(self._control.limit_met())


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        name = "sudoku-cli.exe" if sys.platform == "win32" else "sudoku-cli"
        return [str(Path(sys.executable).with_name(name)), CHILD_FLAG]
    return [sys.executable, "-c", _START, str(Path(sudoku_gui.__file__).parent.parent)]
