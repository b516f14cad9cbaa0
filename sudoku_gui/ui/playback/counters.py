"""A frame's counters, as a table of names and numbers."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_gui.messages.steps import counter_names
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import label, row


class CounterTable(QWidget):
    def __init__(self, counters: Iterable[str], size: float, columns: int = 1) -> None:
        super().__init__()
        self._names = counter_names()
        self.values = {name: Caption(size, align=Qt.AlignmentFlag.AlignRight) for name in counters}
        self._labels = {name: label(self._names[name], "muted") for name in self.values}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(0)
        for place, (name, value) in enumerate(self.values.items()):
            grid.addLayout(row(self._labels[name], value, gap=2), *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)

    def show_frame(self, frame: Frame) -> None:
        for name, value in self.values.items():
            # A strategy either rejects digits or gets stuck, so the two share a place.
            counter = "stuck" if name == "rejected" and not frame.stack.rejects else name
            self._labels[name].setText(self._names[counter])
            value.show_text(number(getattr(frame.counters, counter)))
