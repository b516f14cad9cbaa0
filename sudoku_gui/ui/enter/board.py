"""Enter's board, with the keys for checking a picture and for marking one's own digits."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.kit.keyboard import keep_keys


class EnterBoard(InputBoard):
    selection_changed = Signal()
    # The selected cell, which was in doubt, is right.
    confirmed = Signal()
    # The selected cell's digit is the player's if it was a clue, and the other way round.
    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.doubtful: tuple[int, ...] = ()
        keep_keys(self, Qt.Key.Key_M)

    def select(self, cell: int) -> None:
        super().select(cell)
        self.selection_changed.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Let Tab stop at each doubtful cell, and leave the board after the last."""
        later = [cell for cell in self.doubtful if cell > self.selected]
        earlier = [cell for cell in reversed(self.doubtful) if cell < self.selected]
        if ahead := later if forwards else earlier:
            self.select(ahead[0])
            return True
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_return = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_return and self.selected in self.doubtful:
            # A key that is held down must not confirm cells that nobody has looked at.
            if not event.isAutoRepeat():
                self.confirmed.emit()
        elif event.key() == Qt.Key.Key_M:
            self.switched.emit()
        else:
            super().keyPressEvent(event)
