"""What the window needs of a mode, and what a mode gets from the window."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.panel_choice import PanelChoice

_LOW = 490


class Mode(QWidget):
    """One of the window's pages."""

    # Asks the window for another mode. It carries a ModeName.
    mode_requested = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.active = False
        # The panels that can be hidden, if there are any.
        self.choice: PanelChoice | None = None
        context.banner.hover.pointed.connect(self._light)

    def scene(self) -> Scene:
        """Return the board as it is shown, to copy or export."""
        return Scene(self.context.document.puzzle, self.context.document.puzzle)

    def activate(self) -> None:
        """Start work, now that the mode is on screen."""

    def deactivate(self) -> None:
        """Stop all work, since the mode is going off screen."""

    def set_compact(self, compact: bool) -> None:
        """Switch to or from the compact layout for a low window, such as a laptop's at 200%."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        """Choose the layout for the present size of the window and of its text."""
        self.set_compact(self.height() < px(self, _LOW))

    def can_undo(self) -> bool:
        return self.context.document.history.can_undo

    def can_redo(self) -> bool:
        return self.context.document.history.can_redo

    def undo(self) -> None:
        self.context.document.undo()

    def redo(self) -> None:
        self.context.document.redo()

    def _light(self, cell: int | None) -> None:
        for board in self.findChildren(BoardView):
            board.light(cell)
