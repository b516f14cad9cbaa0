"""What the latest change of strategy was worth."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.messages.pruning import totals_text
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.estimate import Totals, totals_of_both
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.kit.worker import Worker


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
        self._watched = (puzzle, strategy) if strategy.has_listing else None
        same_task = (last_puzzle, last.all_solutions) == (puzzle, strategy.all_solutions)
        comparable = last.name != strategy.name and last.has_listing and strategy.has_listing
        self.before = last if same_task and comparable else None
        self._worker.cancel()
        self.counted.emit("")
        if self.before:
            self._worker.run_queued(partial(totals_of_both, last, strategy, puzzle), self._tell)

    def _tell(self, totals: tuple[Totals, Totals] | None) -> None:
        self.counted.emit(totals_text(*totals) if totals else "")
