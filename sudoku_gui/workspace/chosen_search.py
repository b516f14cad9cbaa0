"""The search that Watch and Compare show, and the step at which each of them was left."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.entry import View
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import STRATEGY_NAMES

if TYPE_CHECKING:
    from sudoku_gui.search.strategies import Strategy
    from sudoku_gui.workspace.program import Program


class ChosenSearch:
    def __init__(
        self, puzzle: Grid, changed: Callable[[], object], moved: Callable[[], object]
    ) -> None:
        """`changed` is called when another search is chosen, and `moved` for another step."""
        self._puzzle, self._changed, self._moved = puzzle, changed, moved
        # The last of the app's own strategies that was chosen, which is the one that is saved.
        self.name, self.all_solutions = STRATEGY_NAMES[0], False
        self.program: Program | None = None
        self._program_chosen = False
        # Only for the modes that have searched this puzzle.
        self._steps: dict[ModeName, int] = {}

    @property
    def built_in(self) -> "Strategy":
        from sudoku_gui.search.strategies import strategy_named  # The launch needs no engine.

        return strategy_named(self.name, self.all_solutions)

    @property
    def strategy(self) -> "Strategy":
        """What Watch shows. The user's program is that only while its puzzle is on the board."""
        return program.strategy if (program := self.watched_program) else self.built_in

    @property
    def program_strategy(self) -> "Strategy | None":
        """The recording of the user's program, if it was made on this puzzle."""
        program = self.program
        return program.strategy if program and program.puzzle == self._puzzle else None

    @property
    def watched_program(self) -> "Program | None":
        return self.program if self._program_chosen and self.program_strategy else None

    def choose(self, strategy: "Strategy") -> None:
        """Choose what Watch shows. Its step is forgotten, as it means nothing in another search."""
        if strategy.recorded:
            self._choose(self.name, self.all_solutions, program=True)
        else:
            self._choose(strategy.name, strategy.all_solutions, program=False)

    def set_program(self, program: "Program | None") -> None:
        self.program, self._steps = program, {}
        self._changed()

    def step_in(self, mode: ModeName) -> int | None:
        """Return the step at which a mode was left, or None if it has not searched this puzzle."""
        return self._steps.get(mode)

    def keep_step(self, mode: ModeName, step: int | None) -> None:
        """Note where a mode is. With None, it will run its search from the start."""
        if step != self._steps.get(mode):
            if step is None:
                del self._steps[mode]
            else:
                self._steps[mode] = step
            self._moved()

    def view_in(self, mode: ModeName) -> View:
        """Return what is saved of the search, for a puzzle that is left in a mode."""
        timeline = _timeline_of(mode)
        # A recording is not saved, and its steps mean nothing in another search.
        recorded = timeline is ModeName.WATCH and self.watched_program
        step = 0 if recorded else self._steps.get(timeline, 0)
        return View(mode, self.name, self.all_solutions, step)

    def restore(self, view: View) -> None:
        """Go back to the search and the step of a view."""
        self._choose(view.strategy, view.all_solutions, program=False)
        self.restore_step(view)

    def restore_step(self, view: View) -> None:
        """Go back to the step of a view, if that is of the search that is chosen."""
        is_chosen = (view.strategy, view.all_solutions) == (self.name, self.all_solutions)
        searched = is_chosen and not self.watched_program and (view.step or view.mode.searches)
        self._steps = {_timeline_of(view.mode): view.step} if searched else {}

    def set_puzzle(self, puzzle: Grid) -> None:
        self._puzzle, self._steps = puzzle, {}

    def _choose(self, name: str, all_solutions: bool, *, program: bool) -> None:
        before = self.watched_program or (self.name, self.all_solutions)
        if all_solutions != self.all_solutions:
            self.keep_step(ModeName.COMPARE, None)
        self.name, self.all_solutions, self._program_chosen = name, all_solutions, program
        if (self.watched_program or (name, all_solutions)) != before:
            self._steps.pop(ModeName.WATCH, None)
            self._changed()


def _timeline_of(mode: ModeName) -> ModeName:
    return mode if mode is ModeName.COMPARE else ModeName.WATCH
