"""The digits as buttons, so that the mouse alone is enough."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import DIGITS
from sudoku_gui.ui.kit.widgets import button, scaled, styled


class Pad(QWidget):
    pressed = Signal(int)  # 0 to erase

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Digit pad"))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        self.keys = {}
        for digit in (*DIGITS, 0):
            key = button(str(digit) if digit else _("Erase"), partial(self.pressed.emit, digit))
            styled(key, "key")
            key.setFont(scaled(self.font(), 1.6 if digit else 1))
            key.setFixedHeight(round(self.fontMetrics().height() * 2.6))
            self.keys[digit] = key
        self._across = 0
        self.set_compact(compact=False)

    def set_compact(self, compact: bool) -> None:
        across = 10 if compact else 5
        if across == self._across:
            return
        for place, key in enumerate(self.keys.values()):
            self._grid.removeWidget(key)
            self._grid.addWidget(key, *divmod(place, across))
            self._grid.setColumnStretch(place, 1 if place < across else 0)
        self._across = across
