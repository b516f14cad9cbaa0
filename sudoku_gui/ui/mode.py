"""What the window needs of a mode, and what a mode gets from the window."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.assessor import Assessor
from sudoku_gui.ui.banner import Banner
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.settings import Settings

_LOWEST, _LOW = 350, 490


@dataclass(frozen=True)
class Desk:
    document: Document
    assessor: Assessor
    banner: Banner
    settings: Settings


class Mode(QWidget):
    # Asks the window for another mode, by name.
    wants = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.active = False
        self.setMinimumHeight(_LOWEST)

    def scene(self) -> Scene:
        """The board as it is shown, to copy or export."""
        return Scene(self.desk.document.puzzle, self.desk.document.puzzle)

    def activate(self) -> None:
        """The mode has come on screen."""

    def deactivate(self) -> None:
        """It is going off screen, and must leave nothing running."""

    def fit(self, low: bool) -> None:
        """Make the most of a low window, such as a laptop's at 200% scale, or stop doing so."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self.height() < _LOW)

    def can_undo(self) -> bool:
        return self.desk.document.history.can_undo

    def can_redo(self) -> bool:
        return self.desk.document.history.can_redo

    def undo(self) -> None:
        self.desk.document.undo()

    def redo(self) -> None:
        self.desk.document.redo()
