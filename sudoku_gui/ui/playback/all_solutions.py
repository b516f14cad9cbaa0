"""The choice to go on past a solution, which Watch and Compare both offer."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import toggle
from sudoku_gui.ui.services.document import Document


class AllSolutions(QObject):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        on = document.built_in_strategy.all_solutions
        self.command: QAction = toggle(self, _("Find All Solutions"), on, self._choose)
        document.search_changed.connect(self._show)

    def _choose(self, on: bool) -> None:
        self._document.set_strategy(self._document.built_in_strategy._replace(all_solutions=on))

    def _show(self) -> None:
        self.command.setChecked(self._document.built_in_strategy.all_solutions)
