"""Paging through a puzzle's solutions, from the one that the chosen strategy reaches."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.diagnosis import differing_cells
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT
from sudoku_gui.ui.kit.pager import Pager
from sudoku_gui.ui.kit.widgets import Card, label
from sudoku_gui.ui.kit.worker import Worker

if TYPE_CHECKING:
    from sudoku_gui.search.strategies import Strategy

ListSolutions = Callable[[Grid, "Strategy"], list[Grid]]


class SolutionPages(Card):
    """Finds the solutions to show. It is itself visible only while there are several."""

    changed = Signal()
    found_none = Signal()

    def __init__(self, list_solutions: ListSolutions) -> None:
        self.pager, self.note = Pager(), label(look="muted", wrap=True)
        super().__init__("", self.pager, self.note)
        self._worker, self._list_solutions = Worker(self), list_solutions
        self._solutions: list[Grid] = []
        self.differing: list[int] = []
        self.pager.turned.connect(self.changed)
        self.hide()

    @property
    def current(self) -> Grid | None:
        return self._solutions[self.pager.page] if self._solutions else None

    def begin(self, puzzle: Grid, strategy: "Strategy") -> None:
        self._worker.run_latest(
            partial(self._list_solutions, puzzle, strategy), partial(self._open, strategy)
        )

    def end(self) -> None:
        self._worker.cancel()
        self._show([])

    def _open(self, strategy: "Strategy", found: list[Grid]) -> None:
        first = _("Solution 1 is the one that the chosen strategy, {strategy}, reaches.")
        differ = _("Dashed cells differ between the solutions.")
        self.note.setText(sentences(first.format(strategy=wording(strategy.name).name), differ))
        self._show(found)
        if not found:
            self.found_none.emit()

    def _show(self, found: list[Grid]) -> None:
        self._solutions, self.differing = found, differing_cells(found)
        if len(found) < COUNT_LIMIT:
            self.pager.set_pages(len(found), _("Solution {page} of {pages}"))
        else:
            self.pager.set_pages(len(found), _("Solution {page} of the first {pages}"))
        self.setVisible(len(found) > 1)
        self.changed.emit()
