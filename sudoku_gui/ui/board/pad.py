"""The digits as buttons, so that the mouse alone is enough."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import DIGITS
from sudoku_gui.ui.kit.widgets import button, scaled


class Pad(QWidget):
    pressed = Signal(int)  # 0 to erase

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Digit pad"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        self.keys = {}
        for place, digit in enumerate((*DIGITS, 0)):
            key = button(str(digit) if digit else _("Erase"), partial(self.pressed.emit, digit))
            key.setFont(scaled(self.font(), 1.6 if digit else 1))
            key.setFixedHeight(round(self.fontMetrics().height() * 2.6))
            grid.addWidget(key, *divmod(place, 5))
            grid.setColumnStretch(place % 5, 1)
            self.keys[digit] = key
