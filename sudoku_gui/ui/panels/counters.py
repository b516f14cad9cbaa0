"""The widget that shows a step's counters."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.counters import CounterPainter
from sudoku_gui.ui.draw.step_view import Count, StepView
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe


class CounterTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.StaticText, _("Counters"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.values: dict[str, Count] = {}
        self._columns = 3

    def set_columns(self, columns: int) -> None:
        self._columns = columns
        self.updateGeometry()
        self.update()

    def show_view(self, view: StepView) -> None:
        self.values = view.counts
        self.setAccessibleDescription("\n".join(map(" ".join, self.values.values())))
        self.update()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().averageCharWidth() * 18 * self._columns
        return QSize(width, CounterPainter(self.font(), self._columns).height)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 2 // 3, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        table, counts = CounterPainter(self.font(), self._columns), list(self.values.values())
        with QPainter(self) as painter:
            table.paint(painter, theme.current(), QRectF(self.rect()), counts)
