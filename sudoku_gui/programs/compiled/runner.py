"""Builds a program in C, C++ or Java with hooks in it, and runs it until it can be watched."""

import shutil
import time
import weakref
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple, Protocol

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.programs import limits
from sudoku_gui.programs.compiled.feeds import PUZZLE_FILE, Feed, Inlets, listed_clues
from sudoku_gui.programs.compiled.literals import puzzle_literals, with_puzzle
from sudoku_gui.programs.compiled.protocol import WORK_FOLDER, RecorderRequest, read_trace
from sudoku_gui.programs.compiled.syntax import Code, Function
from sudoku_gui.programs.compiled.toolchains import Toolchain, toolchain_for
from sudoku_gui.programs.endings import judged
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.inputs import find_puzzle
from sudoku_gui.programs.printed import printed_solution
from sudoku_gui.programs.recording import NoStepsCause, RawRun, Recording
from sudoku_gui.programs.running import RunControl, Start, run_logged
from sudoku_gui.programs.source import Language, language_of
from sudoku_gui.programs.trace import Moment
from sudoku_gui.puzzle.grid import EMPTY, Grid

# For a program whose board has not shown the puzzle, while the form of its input is in doubt.
_SECONDS_OF_PATIENCE = 0.4
_SECONDS_FOR_FEEDS, _SECONDS_FOR_PLAIN_RUN = 12, 2
_SECOND_OPINIONS, _SECONDS_FOR_SECOND_OPINIONS = 6, 1.5


class Built(NamedTuple):
    # It is run in a scratch folder, and the program's own arguments follow it.
    command: Sequence[str]
    # It adds the error and the line to a run that crashed or did not end, given its folder.
    explained: Callable[[Execution, Path], Execution]
    # The functions that a trace refers to by number.
    functions: Sequence[Function] = ()
    # Whether it takes the request's `supply` in place of its own puzzles. If not, it is rebuilt.
    takes_puzzle: bool = False
    # Whether it has no `main` of its own, and was given one that passes `supply` to its solver.
    is_driven: bool = False


class Builder(Protocol):
    """The part of a runner that knows the language. It is made from a file and a toolchain."""

    def build(
        self, code: Code, folder: Path, control: RunControl, hooks: bool
    ) -> Built | Execution:
        """Build a program in an empty folder, with or without the hooks that watch its board.

        If that fails, the result says why: it is `CRASHED` and not `built` if the program is at
        fault, has a `missing_module`, or has the ending of a limit. With any other, such as
        `FINISHED`, there is just nothing to run.
        """


class _Launch(NamedTuple):
    """All that it takes to run a built program, and to repeat that run."""

    built: Built
    request: RecorderRequest
    arguments: Sequence[str]
    typed: str
    files: dict[str, str]


class CompiledRunner:
    def __init__(
        self, builder: Callable[[Path, Toolchain], Builder], start: Start, source: str, spare: Grid
    ) -> None:
        language = language_of(start.path) or Language.C
        self._start = start
        self._named = Execution(name=start.path.name, source=source, language=language)
        toolchain = toolchain_for(language)
        self._builder = toolchain and builder(start.path, toolchain)
        self._variables = toolchain.variables if toolchain else {}
        self._inlets = Inlets(Code(source), start.path.parent)
        self._code = Code(self._inlets.source)
        self._own = list(dict.fromkeys(each.puzzle for each in puzzle_literals(self._code)))
        # The input that the user typed, or else keeps in a file beside the program.
        self._text = self._inlets.own_text() if start.input is None else start.input
        self._found = find_puzzle(self._text or "")
        self._unswapped = self._found.puzzle if self._found else next(iter(self._own), spare)
        # It lasts as long as this runner, and so as long as any of its tracers.
        self._scratch = mkdtemp(prefix="sudoku-lab-")
        weakref.finalize(self, shutil.rmtree, self._scratch, ignore_errors=True)
        self._builds: dict[tuple[str, bool], Built | Execution] = {}
        self._hooks, self._hooks_are_checked = True, False
        self._feed = Feed()

    def first_run(self, control: RunControl) -> Recording:
        if not self._builder:
            return Recording.of_nothing(NoStepsCause.NO_COMPILER, self._named)
        puzzle = self._start.puzzle
        built = self._built(puzzle, control)
        if isinstance(built, Execution) and not control.limit_met():
            self._hooks = False
            built = self._built(puzzle, control)
        if isinstance(built, Execution):
            return judged(RawRun(self._with_name(built), EMPTY, [], set()))
        return self._checked(self._best_feed(built, control), puzzle, control)

    def run_on(self, puzzle: Grid, control: RunControl) -> Recording | None:
        built = self._built(puzzle, control)
        if isinstance(built, Execution) or not (self._own or self._feed.form or built.is_driven):
            return None
        raw = self._run(built, self._feed, puzzle, control)
        recording = self._judged(raw)
        return self._checked(recording, puzzle, control) if recording.puzzle == puzzle else None

    def _built(self, puzzle: Grid | None, control: RunControl) -> Built | Execution:
        """Build the program, unless a build that serves for this puzzle is at hand."""
        built = self._build(self._code, control)
        if puzzle and self._own and isinstance(built, Built) and not built.takes_puzzle:
            return self._build(Code(with_puzzle(self._code, puzzle)), control)
        return built

    def _build(self, code: Code, control: RunControl) -> Built | Execution:
        assert self._builder
        key = code.source, self._hooks
        if key not in self._builds:
            folder = Path(mkdtemp(dir=self._scratch))
            self._builds[key] = self._builder.build(code, folder, control, self._hooks)
        return self._builds[key]

    # Choosing the input.

    def _best_feed(self, built: Built, control: RunControl) -> Recording:
        """Try feeds until the program solves its puzzle, or else return the run that got furthest.

        A puzzle in the wrong form may reach its board and still mislead it, so a few more feeds
        are tried after a fault.
        """
        feeds = self._feeds(built)
        give_up_at = time.monotonic() + _SECONDS_FOR_FEEDS
        patience = _SECONDS_OF_PATIENCE if len(feeds) > 1 else 0
        best: tuple[tuple[bool, ...], Feed, Recording] | None = None
        tried_menus = not self._inlets.is_typed or self._start.input is not None
        while feeds and not (best and (control.limit_met() or time.monotonic() > give_up_at)):
            feed, began = feeds.pop(0), time.monotonic()
            raw = self._run(built, feed, self._start.puzzle, control, patience)
            recording, was_read = self._judged(raw), raw.puzzle != EMPTY
            is_solved = bool(recording.review.solutions)
            rank = is_solved, bool(recording.steps), not recording.unwatched, was_read
            if not best or rank > best[0]:
                best = rank, feed, recording
            if is_solved or (recording.steps and not feed.form):
                break
            if was_read and not recording.unwatched:
                feeds = feeds[:_SECOND_OPINIONS] if recording.steps else feeds
                give_up_at = min(give_up_at, began + _SECONDS_FOR_SECOND_OPINIONS)
            elif was_read and not tried_menus:
                feeds, tried_menus = feed.with_menu_choices() + feeds, True
        assert best
        _rank, self._feed, recording = best
        return recording

    def _feeds(self, built: Built) -> list[Feed]:
        if built.is_driven:
            return [Feed()]
        if self._text is None:
            return self._inlets.feeds(None, bool(self._own))
        if self._found:
            return self._inlets.feeds(self._found, bool(self._own))
        return [Feed(after=self._text, argument="file" if self._inlets.takes_argument else "")]

    # Running.

    def _run(
        self,
        built: Built,
        feed: Feed,
        puzzle: Grid | None,
        control: RunControl,
        patience: float = 0,
    ) -> RawRun:
        """Run the program once. Without a `puzzle` it keeps its own, or has the spare."""
        given = puzzle or self._unswapped
        text = feed.text(given)
        is_given = bool(feed.form or built.is_driven)
        others = [given] if is_given else listed_clues(text)
        watched = [puzzle] if puzzle else [*others, *self._own]
        request = RecorderRequest(watched, given if built.is_driven else puzzle, patience)
        files = dict.fromkeys((PUZZLE_FILE, *self._inlets.files), text) if text else {}
        files |= {n: own for n, own in self._inlets.files.items() if own and not find_puzzle(own)}
        typed = text if feed.typed is None else feed.typed
        launch = _Launch(built, request, feed.arguments(given), typed, files)
        raw, _moments = self._launch(launch, control)
        run = self._with_name(raw.run)._replace(input=text if self._inlets.exist else None)
        if raw.puzzle == EMPTY:
            # It may keep its digits in some other form, and still print the answer.
            solved = next((each for each in watched if printed_solution(run.output, each)), EMPTY)
            raw = raw._replace(puzzle=solved)
        tracer = partial(self._trace, launch, raw.writes) if self._hooks else None
        return raw._replace(run=run, tracer=tracer)

    def _launch(self, launch: _Launch, control: RunControl) -> tuple[RawRun, list[Moment]]:
        built = launch.built
        with TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as name:
            folder, work = Path(name), Path(name, WORK_FOLDER)
            work.mkdir()
            for file, text in launch.files.items():
                (work / file).write_text(text, encoding="utf-8")
            launch.request.save(folder)
            command = [*built.command, *launch.arguments]
            raw = run_logged(
                command, folder, control, cwd=work, input=launch.typed, variables=self._variables
            )
            raw = raw._replace(run=built.explained(raw.run, folder))
            return raw, read_trace(folder, built.functions)

    def _trace(
        self,
        launch: _Launch,
        logged: Sequence[int],
        writes: Collection[int],
        lines: bool,
        cancelled: Cancelled,
    ) -> list[Moment] | None:
        if not writes:
            return []
        control = RunControl(time.monotonic() + limits.SECONDS, cancelled)
        request = launch.request._replace(traced=writes, patience=0)
        raw, moments = self._launch(launch._replace(request=request), control)
        count = min(max(writes), len(logged))
        is_same = list(raw.writes[:count]) == list(logged[:count])
        return moments if is_same and not control.limit_met() else None

    def _with_name(self, run: Execution) -> Execution:
        named = self._named
        return run._replace(name=named.name, source=named.source, language=named.language)

    # Judging.

    def _judged(self, raw: RawRun) -> Recording:
        """Judge a run, but blame the program for nothing that may come from made-up input."""
        recording = judged(raw)
        if raw.run.ending is Ending.UNSUPPLIED:
            if recording.review.solutions:
                return judged(raw._replace(run=raw.run._replace(ending=Ending.FINISHED)))
            return Recording.of_nothing(NoStepsCause.NEEDS_INPUT, raw.run)
        if raw.puzzle == EMPTY and self._inlets.exist and not raw.run.ending.is_cut_short:
            is_own_input = self._start.input is not None and not recording.unwatched
            if not is_own_input:
                return Recording.of_nothing(NoStepsCause.NEEDS_INPUT, raw.run)
        return recording

    def _checked(self, recording: Recording, puzzle: Grid | None, control: RunControl) -> Recording:
        """Make sure, at the first failure, that the program also fails without the hooks.

        They may disturb one that relies on chance, such as the value of a variable it never set.
        """
        has_failed = recording.review.fault and not recording.review.solutions
        if not (has_failed and self._hooks) or self._hooks_are_checked:
            return recording
        self._hooks, self._hooks_are_checked = False, True
        built = self._built(puzzle, control)
        if isinstance(built, Built):
            soon = min(control.deadline, time.monotonic() + _SECONDS_FOR_PLAIN_RUN)
            plain = self._judged(
                self._run(built, self._feed, puzzle, replace(control, deadline=soon))
            )
            if plain.review.solutions and not plain.review.fault:
                return plain
        self._hooks = True
        return recording
