"""What the window needs of a mode, and what a mode gets from the window."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.analysis import PuzzleAnalysis
from sudoku_gui.ui.banner import Banner
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.settings import Settings

_LOWEST, _LOW = 350, 490


@dataclass(frozen=True)
class ModeContext:
    document: Document
    analysis: PuzzleAnalysis
    banner: Banner
    settings: Settings


class Mode(QWidget):
    # Asks the window for another mode, by name.
    mode_requested = Signal(str)

    def __init__(self, context: ModeContext) -> None:
        super().__init__()
        self.context = context
        self.active = False
        self.setMinimumHeight(_LOWEST)

    def scene(self) -> Scene:
        """The board as it is shown, to copy or export."""
        return Scene(self.context.document.puzzle, self.context.document.puzzle)

    def activate(self) -> None:
        """The mode has come on screen."""

    def deactivate(self) -> None:
        """It is going off screen, and must leave nothing running."""

    def fit(self, low: bool) -> None:
        """Make the most of a low window, such as a laptop's at 200% scale, or stop doing so."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self.height() < _LOW)

    def can_undo(self) -> bool:
        return self.context.document.history.can_undo

    def can_redo(self) -> bool:
        return self.context.document.history.can_redo

    def undo(self) -> None:
        self.context.document.undo()

    def redo(self) -> None:
        self.context.document.redo()
