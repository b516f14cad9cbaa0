"""What the window needs of a mode, and what a mode gets from the window."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.assessor import Assessor
from sudoku_gui.ui.banner import Banner
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.settings import Settings


@dataclass(frozen=True)
class Desk:
    document: Document
    assessor: Assessor
    banner: Banner
    settings: Settings


class Mode(QWidget):
    # Asks the window for another mode, by name.
    wants = Signal(str)

    # Whether it runs a search, which clashing clues prevent and an edit ends.
    searches = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.active = False

    def scene(self) -> Scene:
        """The board as it is shown, to copy or export."""
        return Scene(self.desk.document.puzzle, self.desk.document.puzzle)

    def enter(self) -> None:
        """The mode has come on screen."""

    def leave(self) -> None:
        """It is going off screen, and must leave nothing running."""

    def enlarge(self, large: bool) -> None:
        """Lay out for a projector, or for a desk again."""

    def can_undo(self) -> bool:
        return self.desk.document.history.can_undo

    def can_redo(self) -> bool:
        return self.desk.document.history.can_redo

    def undo(self) -> None:
        self.desk.document.undo()

    def redo(self) -> None:
        self.desk.document.redo()
