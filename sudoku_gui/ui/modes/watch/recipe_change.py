"""What the latest change of strategy was worth."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.messages.pruning import totals_text
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.estimate import estimate_totals
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import finish_unless
from sudoku_gui.ui.kit.worker import Worker

# A search is counted for so many slices of about a millisecond, and then estimated.
_SLICES = 300


class RecipeChange(QObject):
    """Remembers the strategy that was last watched on the same puzzle, and counts both searches."""

    # It carries the two totals in words, or nothing.
    counted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.before: Strategy | None = None
        self._watched: tuple[Grid, Strategy] | None = None
        self._worker = Worker(self)

    def note(self, puzzle: Grid, strategy: Strategy) -> None:
        if self._watched == (puzzle, strategy):
            return
        last_puzzle, last = self._watched or (None, strategy)
        self._watched = puzzle, strategy
        same_task = (last_puzzle, last.all_solutions) == (puzzle, strategy.all_solutions)
        self.before = last if same_task and last.has_listing and strategy.has_listing else None
        self._worker.cancel()
        self.counted.emit("")
        if self.before:
            self._worker.run_queued(partial(_count, puzzle, last, strategy), self.counted.emit)


def _count(puzzle: Grid, before: Strategy, now: Strategy, cancelled: Callable[[], bool]) -> str:
    old, new = (
        finish_unless(cancelled, estimate_totals(it, puzzle, _SLICES)) for it in (before, now)
    )
    return totals_text(old, new) if old and new else ""
