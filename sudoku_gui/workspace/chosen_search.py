"""The search that Watch and Compare show, and the step at which each of them was left."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.strategies import CLASSIC, Strategy, strategy_named

if TYPE_CHECKING:
    from sudoku_gui.workspace.program import Program


class ChosenSearch:
    def __init__(
        self, puzzle: Grid, changed: Callable[[], object], moved: Callable[[], object]
    ) -> None:
        """`changed` is called when another search is chosen, and `moved` for another step."""
        self._puzzle, self._changed, self._moved = puzzle, changed, moved
        # The last of the app's own strategies that was chosen, which is the one that is saved.
        self.built_in = CLASSIC
        self.program: Program | None = None
        self._program_chosen = False
        # Only for the modes that have searched this puzzle.
        self._steps: dict[ModeName, int] = {}

    @property
    def strategy(self) -> Strategy:
        """What Watch shows. The user's program is that only while its puzzle is on the board."""
        return (self._program_chosen and self.program_strategy) or self.built_in

    @property
    def program_strategy(self) -> Strategy | None:
        """The recording of the user's program, if it was made on this puzzle."""
        program = self.program
        return program.strategy if program and program.puzzle == self._puzzle else None

    @property
    def watched_program(self) -> "Program | None":
        return self.program if self.strategy.recorded else None

    def choose(self, strategy: Strategy) -> None:
        """Choose what Watch shows. Its step is forgotten, as it means nothing in another search."""
        before, self._program_chosen = self.strategy, strategy.recorded
        if not strategy.recorded:
            if strategy.all_solutions != self.built_in.all_solutions:
                self.keep_step(ModeName.COMPARE, None)
            self.built_in = strategy
        if self.strategy != before:
            self._steps.pop(ModeName.WATCH, None)
            self._changed()

    def set_program(self, program: "Program") -> None:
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

    def step_to_save(self, mode: ModeName) -> int:
        timeline = _timeline_of(mode)
        # A recording is not saved, and its steps mean nothing in another search.
        recorded = timeline is ModeName.WATCH and self.strategy.recorded
        return 0 if recorded else self._steps.get(timeline, 0)

    def restore(self, moment: Saved) -> None:
        self.choose(strategy_named(moment.strategy, moment.all_solutions))
        searched = moment.step or moment.mode.searches
        self._steps = {_timeline_of(moment.mode): moment.step} if searched else {}

    def set_puzzle(self, puzzle: Grid) -> None:
        self._puzzle, self._steps = puzzle, {}


def _timeline_of(mode: ModeName) -> ModeName:
    return mode if mode is ModeName.COMPARE else ModeName.WATCH
