"""Decides whether a call of its solver may stand in for a `main` that showed nothing."""

import re
from dataclasses import replace

from sudoku_gui.programs.compiled.runner import CompiledRunner
from sudoku_gui.programs.endings import never_started
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.recording import NoStepsCause, Recording

_LACKS_FILE = re.compile("FileNotFound|NoSuchFile")
_LACKS_MOVE = re.compile("$|NoSuchElement")


def showed_nothing(script: Recording) -> bool:
    return script.unwatched in (NoStepsCause.NO_WRITES, NoStepsCause.NEEDS_INPUT)


def main_or_call(
    main: CompiledRunner,
    script: Recording,
    called: Recording | None,
    *,
    is_started: bool,
    is_beside_point: bool = False,
) -> Recording:
    """Choose between the `script` that `main` ran, and the run of a solver that the app `called`.

    A solver that works says nothing about the `main` around it, so it earns a pass only if that is
    a stub or cannot run here. `is_started` says that `main` leads to the solver, and
    `is_beside_point` that it opens a window, or that other files use the solver without it.
    """
    run = script.run
    is_stub = not main.has_puzzle and not run.error
    if run.ending is Ending.FINISHED and not (is_started or is_stub or is_beside_point):
        return never_started(script)
    if not called:
        return script
    has_ended = script.unwatched is NoStepsCause.NO_WRITES
    if called.review.fault:
        # One that ran its solver to the end knows better what that is for.
        may_stand_in = not (is_started and has_ended)
    else:
        is_game = main.has_shown_own_puzzle and not has_ended and _LACKS_MOVE.match(run.error)
        may_stand_in = bool(is_stub or is_beside_point or is_game or _LACKS_FILE.match(run.error))
    if not may_stand_in:
        return script
    return replace(called, run=called.run._replace(script=run, input=None))
