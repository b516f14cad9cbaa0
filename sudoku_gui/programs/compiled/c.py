"""Runs a C or C++ file until something can be watched: by its `main`, or else by its solver."""

from dataclasses import replace

from sudoku_gui.programs.compiled.c_building import CBuilder, needs_other_compiler
from sudoku_gui.programs.compiled.c_driving import driver, is_started, without_main
from sudoku_gui.programs.compiled.c_sources import joined
from sudoku_gui.programs.compiled.runner import CompiledRunner
from sudoku_gui.programs.compiled.standing_in import main_or_call, showed_nothing
from sudoku_gui.programs.compiled.syntax import Code
from sudoku_gui.programs.recording import NoStepsCause, Recording
from sudoku_gui.programs.running import RunControl, Start
from sudoku_gui.puzzle.grid import Grid


class CRunner:
    def __init__(self, start: Start, source: str, spare: Grid) -> None:
        self._start, self._source, self._spare = start, source, spare
        self._text = joined(start.path, source)
        self._runner = CompiledRunner(CBuilder, start, self._text, spare)

    def first_run(self, control: RunControl) -> Recording:
        whole = self._with_own_source(self._runner.first_run(control))
        code = Code(self._text)
        if not whole.steps and needs_other_compiler(code, whole.run):
            return Recording.of_nothing(NoStepsCause.NO_COMPILER, whole.run)
        if not showed_nothing(whole):
            return whole
        main, lone, called = self._runner, without_main(code), None
        if lone != self._text and driver(Code(lone)) and self._start.input is None:
            self._runner = CompiledRunner(CBuilder, self._start, lone, self._spare)
            run = self._with_own_source(self._runner.first_run(control))
            # The app may have left out something that `main` does for the solver.
            called = run if run.review.solutions and not run.review.fault else None
        return main_or_call(main, whole, called, is_started=is_started(code))

    def run_on(self, puzzle: Grid, control: RunControl) -> Recording | None:
        recording = self._runner.run_on(puzzle, control)
        return recording and self._with_own_source(recording)

    def _with_own_source(self, recording: Recording) -> Recording:
        return replace(recording, run=recording.run._replace(source=self._source))
