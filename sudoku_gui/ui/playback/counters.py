"""A frame's counters, as a table of names and numbers."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_gui.messages.steps import counter_names
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import label, row, widget_with


class CounterTable(QWidget):
    def __init__(self, counters: Iterable[str], size: float, columns: int) -> None:
        super().__init__()
        self._names = counter_names()
        self.values = {name: Caption(align=Qt.AlignmentFlag.AlignRight) for name in counters}
        self._labels = {name: label(self._names[name], "muted") for name in self.values}
        self._pairs = [
            widget_with(row(self._labels[n], self.values[n], gap=2)) for n in self.values
        ]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(22)
        self._grid.setVerticalSpacing(0)
        self.arrange(size, columns)

    def arrange(self, size: float, columns: int) -> None:
        for place, (pair, value) in enumerate(zip(self._pairs, self.values.values(), strict=True)):
            value.set_size(size, 1)
            self._grid.removeWidget(pair)
            self._grid.addWidget(pair, *divmod(place, columns))
            self._grid.setColumnStretch(place, 1 if place < columns else 0)

    def show_frame(self, frame: Frame) -> None:
        for name, value in self.values.items():
            # A strategy either rejects digits or gets stuck, so the two share a place.
            counter = "stuck" if name == "rejected" and not frame.stack.rejects else name
            self._labels[name].setText(self._names[counter])
            value.show_text(number(getattr(frame.counters, counter)))
