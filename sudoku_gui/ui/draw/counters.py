"""A frame's counters, as a table of names and numbers. All its sizes follow the font."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from sudoku_gui.ui.draw.step_view import Count
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.theme import Theme

_COUNTERS = 6
# How much larger than its name a number is, unless it must shrink to fit.
_NUMBER_SIZE = 1.1
_LEFT = Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class CounterPainter:
    def __init__(self, font: QFont, columns: int) -> None:
        self._font, self._columns = font, columns
        self._number_font = scaled(font, _NUMBER_SIZE)
        self._names, self._numbers = QFontMetricsF(font), QFontMetricsF(self._number_font)
        self._rows = ceil(_COUNTERS / columns)
        self.height = ceil(self._numbers.lineSpacing()) * self._rows

    def paint(self, painter: QPainter, theme: Theme, box: QRectF, counts: list[Count]) -> None:
        gap = self._names.height()
        width, height = (box.width() + gap) / self._columns, box.height() / self._rows
        for place, (name, text) in enumerate(counts):
            down, across = divmod(place, self._columns)
            cell = QRectF(box.x() + across * width, box.y() + down * height, width - gap, height)
            painter.setFont(self._font)
            painter.setPen(theme.muted)
            painter.drawText(cell, _LEFT, name)
            room = cell.width() - self._names.horizontalAdvance(name + " ")
            share = max(room / self._numbers.horizontalAdvance(text), 0.5)
            painter.setFont(self._number_font if share >= 1 else scaled(self._number_font, share))
            painter.setPen(theme.text)
            painter.drawText(cell, _RIGHT, text)
