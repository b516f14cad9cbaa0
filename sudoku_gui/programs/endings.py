"""Turns a run into a recording, with what the program printed and how it ended."""

import mmap
import re
from contextlib import closing
from dataclasses import replace

from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.printed import printed_solution
from sudoku_gui.programs.recording import NoStepsCause, RawRun, Recording, record
from sudoku_gui.programs.writes import INFERRED, LOG_BYTES, Flag, WriteLog

# Unlike a TypeError, these are seldom the result of a board in the wrong form.
_OWN_ERRORS = re.compile("(Name|UnboundLocal|Recursion|Index|Key|ZeroDivision)Error")


def judged(result: RawRun) -> Recording:
    return replace(_judged(result), tracer=result.tracer)


def _judged(result: RawRun) -> Recording:
    run, puzzle, writes, flags, _tracer = result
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


def _why_no_steps(result: RawRun) -> NoStepsCause | None:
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
