"""What the window shares with its modes and features."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.services.analysis import PuzzleAnalysis
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.entries import Entries
from sudoku_gui.ui.services.settings import Settings
from sudoku_gui.ui.services.signals import WorkspaceSignals
from sudoku_gui.workspace.chosen_search import ChosenSearch
from sudoku_gui.workspace.state import TabName, Workspace


class Navigator(QObject):
    """How any part of the window asks for a mode."""

    # It carries the TabName, and whether to show that afresh if it is showing.
    asked = Signal(object, bool)

    def switch(self, mode: TabName) -> None:
        self.asked.emit(mode, False)

    def reopen(self, mode: TabName) -> None:
        self.asked.emit(mode, True)


class Context(NamedTuple):
    workspace: Workspace
    signals: WorkspaceSignals
    settings: Settings
    autosave: Autosave
    entries: Entries
    analysis: PuzzleAnalysis
    banner: Banner
    navigator: Navigator

    @property
    def search(self) -> ChosenSearch:
        return self.workspace.search
