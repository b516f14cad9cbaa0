"""A frame's counters, each a phrase such as "18 placed", in a table that follows the font."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.theme import Theme

# How much larger than the font they are, unless they must shrink to fit.
_SIZE = 1.15


class CounterPainter:
    def __init__(self, font: QFont, columns: int) -> None:
        self._font, self._columns = scaled(font, _SIZE), columns

    def paint(self, painter: QPainter, theme: Theme, box: QRectF, counts: list[str]) -> None:
        metrics, rows = QFontMetricsF(self._font), ceil(len(counts) / self._columns)
        width, height = box.width() / self._columns, box.height() / rows
        widest = max(map(metrics.horizontalAdvance, counts)) + metrics.height() / 2
        painter.setFont(scaled(self._font, min(width / widest, 1)))
        painter.setPen(theme.text)
        for place, text in enumerate(counts):
            down, across = divmod(place, self._columns)
            cell = QRectF(box.x() + across * width, box.y() + down * height, width, height)
            painter.drawText(cell, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
