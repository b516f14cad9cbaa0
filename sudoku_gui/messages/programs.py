"""The review of a user's program in words. It says what happened, and only asks about a cause."""

import sys
from pathlib import Path

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.steps import frame_text
from sudoku_gui.messages.words import either, number, sentences
from sudoku_gui.programs import limits
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.judging import ProgramFault, Review
from sudoku_gui.programs.notebooks import is_notebook, place_of
from sudoku_gui.programs.recording import FaultCause, NoStepsCause, ProgramResult, Recording
from sudoku_gui.programs.source import Language
from sudoku_gui.programs.typos import typo_in
from sudoku_gui.puzzle.geometry import cell_name, shared_unit
from sudoku_gui.search.frame import Frame, Outcome
from sudoku_gui.search.strategies import Strategy


def caption_text(frame: Frame, strategy: Strategy) -> str:
    """Word a frame for an audience, which has no banner to read a program's fault in."""
    fault = strategy.fault
    if fault and fault.step == frame.number and isinstance(fault.recording, Recording):
        return review_text(fault.recording)
    return frame_text(frame, strategy.name)


def review_text(recording: Recording) -> str:
    """Name the first fault, or say that there is none, or why nothing could be watched."""
    if recording.unwatched:
        return _nothing_text(recording.unwatched, recording.run)
    if not recording.review.fault:
        text = _no_fault_text(recording)
    elif recording.trials.passed:
        text = sentences(_failed_trial_text(recording.trials.passed), _fault_text(recording))
    else:
        text = _fault_text(recording)
    script = recording.run.script
    return sentences(text, _script_text(script)) if script else text


def _script_text(script: Execution) -> str:
    """Say why a script's solver was called directly."""
    if script.missing_module:
        text = _("Only the solver was run, since the module {module} is not available here.")
    elif script.ending is Ending.UNSUPPLIED:
        text = _("Only the solver was run, since the script needs input, a file or a window.")
    else:
        text = _("Only the solver was run: the script itself wrote no digit.")
        return sentences(text, _ending_text(script)) if script.ending.is_cut_short else text
    return text.format(module=script.missing_module)


def limits_text() -> str:
    text = _(
        "A program is stopped after {seconds} seconds, {writes} writes to its board, "
        "{output} MB of output or {memory} MB of memory."
    )
    return text.format(**_limits())


def _limits() -> dict[str, object]:
    return {
        "seconds": limits.SECONDS,
        "writes": number(limits.WRITES),
        "output": limits.OUTPUT_MEGABYTES,
        "memory": number(limits.MEMORY_MEGABYTES),
    }


def _no_fault_text(recording: Recording) -> str:
    """Say just what was seen, since no number of puzzles proves a program right."""
    passed, _shows_first, limit = recording.trials
    if limit:
        text = ngettext(
            "There is no verdict: the program solved {count} puzzle, but did not finish the next.",
            "There is no verdict: the program solved {count} puzzles, but did not finish the next.",
            passed,
        )
        text = text.format(count=passed)
        return sentences(text, _ending_text(Execution(limit))) if limit.is_limit else text
    if recording.result is ProgramResult.UNDECIDED:
        return _undecided_text(recording)
    texts = [_run_text(recording)]
    if passed > 1 and recording.review.solutions:
        text = ngettext(
            "No fault was found. It solved all {count} puzzles, this one in {steps} step.",
            "No fault was found. It solved all {count} puzzles, this one in {steps} steps.",
            recording.steps,
        )
        texts = [text.format(count=passed, steps=number(recording.steps))]
    elif passed > 1:
        text = ngettext("It solved {count} other.", "It solved {count} others.", passed - 1)
        texts.append(text.format(count=passed - 1))
    elif passed:
        texts.append(_("It could be tried only on its own puzzle, which may hide a fault."))
    if recording.review.classic_steps is not None and passed != 1:
        if recording.review.classic_steps == recording.steps:
            ours = _("That is the same as classic backtracking.")
        elif recording.rejects_digits:
            ours = _("Classic backtracking takes {steps}.")
        else:
            ours = _("Classic backtracking takes {steps}, without the digits that it rejects.")
        texts.append(ours.format(steps=number(recording.review.classic_steps)))
    return sentences(*texts)


def _run_text(recording: Recording) -> str:
    """Say how the run that is shown came out."""
    count = recording.review.solutions
    if not count:
        text = _("This puzzle has no solution, and the program finds none.")
    elif not recording.steps:
        text = _("The grid is already full, and the program leaves it so.")
    elif recording.all_solutions and recording.outcome is not Outcome.SOLVED:
        text = ngettext(
            "The program finds {count} solution of this puzzle in {steps} steps.",
            "The program finds {count} solutions of this puzzle in {steps} steps.",
            count,
        )
    else:
        text = ngettext(
            "The program solves this puzzle in {steps} step.",
            "The program solves this puzzle in {steps} steps.",
            recording.steps,
        )
    return text.format(steps=number(recording.steps), count=number(count))


def _undecided_text(recording: Recording) -> str:
    if recording.review.solutions:
        text = _("There is no verdict: the program found a solution, but did not end.")
    else:
        text = ngettext(
            "There is no verdict: {steps} step shows no fault, but the puzzle is not solved.",
            "There is no verdict: {steps} steps show no fault, but the puzzle is not solved.",
            recording.steps,
        )
    text, run = text.format(steps=number(recording.steps)), recording.run
    return sentences(text, _ending_text(run)) if run.ending.is_cut_short else text


def _failed_trial_text(passed: int) -> str:
    text = ngettext(
        "The program passed on {count} puzzle, but it fails on this one.",
        "The program passed on {count} puzzles, but it fails on this one.",
        passed,
    )
    return text.format(count=passed)


def _ending_text(run: Execution) -> str:
    """Say what cut a run short."""
    if run.ending is Ending.UNSUPPLIED:
        return _("It ended with {error}").format(error=run.error)
    return {
        Ending.TIME_LIMIT: _("It was stopped at the limit of {seconds} seconds."),
        Ending.STEP_LIMIT: _("It was stopped at the limit of {writes} writes."),
        Ending.OUTPUT_LIMIT: _("It was stopped at the limit of {output} MB of output."),
        Ending.MEMORY_LIMIT: _("It was stopped at the limit of {memory} MB of memory."),
        Ending.CANCELLED: _("It was stopped before it ended."),
    }[run.ending].format(**_limits())


def _fault_text(recording: Recording) -> str:
    run, review, cause = recording.run, recording.review, recording.cause
    texts = [_cause_text(cause, review) if cause else _symptom_text(recording)]
    if typo := typo_in(run):
        if typo.typed:
            text = _("Line {line} has the full-width {typed} where {meant} is needed.")
        else:
            text = _("Is a semicolon missing at the end of line {line}?")
        texts.insert(0, text.format(**typo._asdict()))
    line = cause.line if cause else review.line
    if line and is_notebook(Path(run.name)):
        text = _("See line {within} of code cell {cell}, which is line {line} here.")
        cell, within = place_of(line, run.source)
        texts.insert(0, text.format(line=line, within=within, cell=cell))
    return sentences(*texts)


def _symptom_text(recording: Recording) -> str:
    review = recording.review
    who = _("Line {line}").format(line=review.line) if review.line else _("The program")
    return _fault_template(review, recording).format(
        who=who,
        line=review.line,
        digit=review.digit,
        cell=cell_name(review.cell or 0),
        other=cell_name(review.other or 0),
        error=recording.run.error,
    )


def _cause_text(cause: FaultCause, review: Review) -> str:
    if not cause.returned:
        template = _(
            "The loop on line {line}, in {function}, never puts the {digit} in {cell}, though that "
            "is the right digit. Is every digit from 1 to 9 tried, and accepted if it fits?"
        )
    elif review.fault is not ProgramFault.CLASH:
        template = _("{call} returned {value} at line {line}, but {digit} fits in {cell}.")
    else:
        assert review.other is not None
        template = (
            _(
                "{call} returned {value} at line {line}, so the {digit} stays in {cell}, "
                "but its row already has one in {other}."
            ),
            _(
                "{call} returned {value} at line {line}, so the {digit} stays in {cell}, "
                "but its column already has one in {other}."
            ),
            _(
                "{call} returned {value} at line {line}, so the {digit} stays in {cell}, "
                "but its box already has one in {other}."
            ),
        )[shared_unit(cause.cell, review.other) // 9]
    return template.format(
        call=cause.returned and cause.returned.calls[-1],
        value=cause.returned and cause.returned.value,
        function=cause.function,
        line=cause.line,
        digit=cause.digit,
        cell=cell_name(cause.cell),
        other=cell_name(review.other or 0),
    )


def _fault_template(review: Review, recording: Recording) -> str:
    match review.fault:
        case ProgramFault.CLUE:
            return _("{who} changes the clue {digit} in {cell}. Are the clues skipped?")
        case ProgramFault.CLASH:
            return _clash_template(review)
        case ProgramFault.UNDO:
            return _(
                "{who} goes back and changes {cell}, but the later digit in {other} is still "
                "there. Is each digit erased, wherever it is noted, when it leads nowhere?"
            )
        case ProgramFault.MARKER:
            return _(
                "{who} leaves a value in {cell} that is neither a digit nor the puzzle's blank. "
                "Are only 1 to 9 tried, and is a cell emptied with the value that it began with?"
            )
        case ProgramFault.SKIP:
            return _skip_template(review)
        case ProgramFault.NO_BACKTRACK:
            return _(
                "{who} goes on to {cell}, and leaves {other} empty. "
                "Is every cell looked at, and does the search go back when no digit fits?"
            )
        case ProgramFault.LOST:
            return _(
                "The program solves the puzzle, then erases the solution without printing or "
                "returning it. Does the search stop when the board is full?"
            )
        case ProgramFault.ANSWER:
            return _answer_template(review)
        case ProgramFault.NOT_STARTED:
            return _(
                "The script ends without starting its solver. Is that called, "
                "and is the line that calls it reached?"
            )
        case ProgramFault.CRASH if not recording.run.built:
            if not review.line:
                return _("The program does not compile: {error}")
            return _("Line {line} does not compile: {error}")
        case ProgramFault.CRASH if recording.run.error in ("RecursionError", "StackOverflowError"):
            return _("{who} recurses without end, until {error}. Does each call fill a new cell?")
        case ProgramFault.CRASH:
            return _("{who} fails with {error}")
        case ProgramFault.ENDLESS if review.line:
            return _("The loop on line {line} runs on and on, and writes nothing. Can it end?")
        case ProgramFault.ENDLESS:
            return _("The program runs on and on, and the board stays the same. Can its loop end?")
    if not recording.run.source:
        return _(
            "The output ends before the puzzle is solved. "
            "Is some of it missing, or does the search return too early?"
        )
    if recording.steps:
        return _("The program ends before the puzzle is solved. Does it return too early?")
    return _(
        "The program ends without writing a digit. Does it find the empty cells, "
        "and let any digit fit?"
    )


def _answer_template(review: Review) -> str:
    if review.cell is None:
        return _(
            "The program solves the puzzle, but says that it has no solution. "
            "Does the search report its success all the way back?"
        )
    if not review.digit:
        return _(
            "The program solves the puzzle, but prints no digit for {cell}. "
            "Does it print all of the board that it filled, and leave that as it is?"
        )
    return _(
        "The program solves the puzzle, but its answer has a wrong {digit} in {cell}. "
        "Is the board changed after the search, or printed wrongly?"
    )


def _clash_template(review: Review) -> str:
    assert review.cell is not None and review.other is not None
    return (
        _(
            "{who} keeps the {digit} in {cell}, but its row already has one in {other}. "
            "Is the row checked?"
        ),
        _(
            "{who} keeps the {digit} in {cell}, but its column already has one in {other}. "
            "Is the column checked?"
        ),
        _(
            "{who} keeps the {digit} in {cell}, but its box already has one in {other}. "
            "Is the box checked?"
        ),
    )[shared_unit(review.cell, review.other) // 9]


def _skip_template(review: Review) -> str:
    if review.cell == review.other:
        return _(
            "The program gives up the right digit in {cell}, the {digit}. "
            "Is a digit that fits being refused, or a success being ignored?"
        )
    return _(
        "The program gives up on {cell}, where the right digit is {digit}. "
        "Is every digit from 1 to 9 tried, and accepted if it fits?"
    )


def _nothing_text(cause: NoStepsCause, run: Execution) -> str:
    if cause is NoStepsCause.CUT_SHORT:
        return sentences(_("The program wrote no digit on a board."), _ending_text(run))
    return _nothing_template(cause, run).format(
        error=run.error, call=run.call, module=run.missing_module, size=limits.SOURCE_MEGABYTES
    )


def _nothing_template(cause: NoStepsCause, run: Execution) -> str:
    match cause:
        case NoStepsCause.UNREADABLE if run.error:
            return _("The file could not be read: {error}.")
        case NoStepsCause.UNREADABLE:
            return _("The file is neither a program nor text.")
        case NoStepsCause.BAD_ENCODING:
            return _("Python cannot read this file's encoding. Save it as UTF-8.")
        case NoStepsCause.BAD_NOTEBOOK:
            return _("This notebook is damaged, or its code is not Python.")
        case NoStepsCause.TOO_LARGE:
            return _("The program is larger than {size} MB.")
        case NoStepsCause.NOT_STARTED:
            return _("The program could not be started: {error}.")
        case NoStepsCause.NO_COMPILER:
            return _install_text(run.language)
        case NoStepsCause.MISSING_MODULE if run.language is not Language.PYTHON:
            return _("The program needs {module}, which is not available here.")
        case NoStepsCause.MISSING_MODULE:
            return _("The program needs the module {module}, which is not available here.")
        case NoStepsCause.BAD_CALL:
            return _("{call} is not a Python expression. A call looks like solve(puzzle).")
        case NoStepsCause.CALL_FAILED:
            return _("The call {call} wrote no digit, and failed with {error}")
        case NoStepsCause.NEEDS_INPUT if run.input and run.error in ("", "EOFError"):
            return _(
                "The program did not get a whole puzzle from its input. "
                "Does it read more, such as a count first, or in another layout?"
            )
        case NoStepsCause.NEEDS_INPUT if not run.error:
            return _("The program asks for input, a file or a window that it cannot have here.")
        case NoStepsCause.NEEDS_INPUT:
            return _(
                "The program asks for input, a file or a window that it cannot have here: {error}"
            )
        case NoStepsCause.NO_STEPS:
            return _(
                "The text shows no search. Programs in Python, C, C++ and Java are run. For any "
                "other, open what it printed, with the grid after each assignment or a line for "
                "each step."
            )
        case NoStepsCause.LESSON:
            return _("This is a lesson, not a program. Open its file with sudoku-gui.")
        case NoStepsCause.NO_PUZZLE:
            return _("These steps do not say which puzzle they solve. Give the puzzle too.")
        case NoStepsCause.OTHER_PUZZLE:
            return _("These steps are for another puzzle. Give that one, or print it before them.")
    if not run.source.strip():
        return _("The file is empty.")
    if run.call:
        return _("The call {call} wrote no digit on a 9×9 board. Does another call start it?")
    return _("The program wrote no digit on a 9×9 board, and no solver was found in it.")


def _install_text(language: Language | None) -> str:
    """Say what to install, and how on this system."""
    if language is Language.JAVA:
        text = _(
            "A Java program needs a JDK, and none was found. Install {what}, and run it again."
        )
        what = "default-jdk" if sys.platform == "linux" else "Eclipse Temurin"
    else:
        text = _(
            "A {language} program needs a compiler, and none was found. "
            "Install {what}, and run it again."
        )
        what = {
            "win32": either(["Dev-C++", "Code::Blocks (MinGW)", "MSYS2"]),
            "darwin": "Command Line Tools (xcode-select --install)",
        }.get(sys.platform, "g++")
    return text.format(language=language, what=what)
