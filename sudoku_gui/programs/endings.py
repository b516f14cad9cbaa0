"""Turns a run into a recording, with what the program printed and how it ended."""

import re
from dataclasses import replace

from sudoku_gui.programs.answers import judge_answer
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.judging import ProgramFault
from sudoku_gui.programs.printed import printed_solution
from sudoku_gui.programs.recording import (
    NoStepsCause,
    RawRun,
    Recording,
    judged_steps,
    recording_of,
)
from sudoku_gui.programs.writes import Flag, with_unseen_answer

# Unlike a TypeError, these are seldom the result of a board in the wrong form.
_OWN_ERRORS = re.compile(
    "(Name|UnboundLocal|Recursion|Index|Key|ZeroDivision|StackOverflow)Error"
    "|(ArrayIndexOutOfBounds|Arithmetic)Exception"
)


def judged(result: RawRun) -> Recording:
    return replace(_judged(result), tracer=result.tracer)


def never_started(script: Recording) -> Recording:
    """Blame a run that showed nothing, since its solver works if it is called."""
    review = script.review._replace(fault=ProgramFault.NOT_STARTED)
    return replace(script, review=review, unwatched=None)


def _judged(result: RawRun) -> Recording:
    run, puzzle, writes, flags, _tracer = result
    printed = printed_solution(run.output, puzzle)
    # It may only be printing what it expects.
    answer = None if str(printed) in re.sub("[^1-9]", "", run.source) else printed
    is_used = bool(answer) or Flag.USED_FULL_BOARD in flags
    steps, review = judged_steps(puzzle, writes, run, is_used)
    if answer and not review.solutions:
        writes = with_unseen_answer(puzzle, writes, answer)
        steps, review = judged_steps(puzzle, writes, run, used_full_board=True)
    if not steps and (cause := _why_no_steps(result)):
        return Recording.of_nothing(cause, run)
    if review.fault in (None, ProgramFault.LOST) and run.ending is Ending.FINISHED:
        wrong = judge_answer(steps, run, bool(printed), is_used)
        # To erase the whole solution is the first fault, whatever is printed afterwards.
        is_lost = review.fault and bytes(steps.left) == puzzle
        review = wrong if wrong and not is_lost else review
    return recording_of(steps, review, run)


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
    if 0 not in result.puzzle:
        return None  # There was nothing to write.
    gave_up = Flag.BEGAN_SEARCH in result.flags and Flag.SEARCHED_UNSEEN not in result.flags
    return None if gave_up else NoStepsCause.NO_WRITES
