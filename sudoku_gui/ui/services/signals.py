"""The workspace's changes as Qt signals, which let go of a listener when its window goes."""

from PySide6.QtCore import QObject, Signal

from sudoku_gui.workspace.state import Change


class WorkspaceSignals(QObject):
    """`Change` says what each of them means. The order of their listeners must not matter."""

    outdated = Signal()
    clues_changed = Signal()
    moved = Signal()
    search_changed = Signal()
    solved = Signal()
    modified = Signal()

    def report(self, change: Change) -> None:
        {
            Change.OUTDATED: self.outdated,
            Change.CLUES: self.clues_changed,
            Change.MOVE: self.moved,
            Change.SEARCH: self.search_changed,
            Change.SOLVED: self.solved,
            Change.MODIFIED: self.modified,
        }[change].emit()
