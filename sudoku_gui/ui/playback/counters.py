"""A frame's counters, as a table of names and numbers."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_gui.messages.steps import counter_names
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import label, row, widget_with

_PLACES = 6


class CounterTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._names = counter_names()
        self._places = [
            (label(look="muted"), Caption(1.1, align=Qt.AlignmentFlag.AlignRight))
            for _place in range(_PLACES)
        ]
        self._pairs = [widget_with(row(*pair, gap=2)) for pair in self._places]
        self.values: dict[str, Caption] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(18)
        self._grid.setVerticalSpacing(0)
        self.set_columns(3)

    def set_columns(self, columns: int) -> None:
        for place, pair in enumerate(self._pairs):
            self._grid.removeWidget(pair)
            self._grid.addWidget(pair, *divmod(place, columns))
            self._grid.setColumnStretch(place, 1 if place < columns else 0)

    def set_strategy(self, strategy: Strategy) -> None:
        failed = "rejected" if strategy.rejects_digits else "stuck"
        last = "solutions" if strategy.all_solutions else "deepest"
        counters = "placed", failed, "undone", "guesses", "depth", last
        self.values = {}
        for counter, (name, value) in zip(counters, self._places, strict=True):
            name.setText(self._names[counter])
            self.values[counter] = value

    def show_frame(self, frame: Frame) -> None:
        for counter, value in self.values.items():
            value.show_text(number(getattr(frame.counters, counter)))
