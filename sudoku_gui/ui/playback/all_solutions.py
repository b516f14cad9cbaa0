"""The choice to go on past a solution, which Watch and Compare both offer."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import toggle
from sudoku_gui.ui.services.context import Context


class AllSolutions(QObject):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._search = context.search
        on = self._search.built_in.all_solutions
        self.command: QAction = toggle(self, _("Find All Solutions"), on, self._choose)
        context.signals.search_changed.connect(self._show)

    def _choose(self, on: bool) -> None:
        self._search.choose(self._search.built_in._replace(all_solutions=on))

    def _show(self) -> None:
        self.command.setChecked(self._search.built_in.all_solutions)
