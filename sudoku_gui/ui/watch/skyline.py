"""A stretch of a depth profile as a shape."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygon

from sudoku_gui.search.profile import Profile
from sudoku_gui.ui.kit.theme import Theme, blend
from sudoku_gui.ui.watch.span import Span

_COLUMN = 2
# Steps this many pixels wide are drawn apart.
_WIDE_STEP = 6


def columns_for(width: int) -> int:
    return max(width // _COLUMN, 1)


class Skyline:
    """Solid up to the least depth in each column, and paler from there to the greatest."""

    def __init__(self, profile: Profile, span: Span, size: QSize) -> None:
        self._size = size
        start, steps, width = span.start, span.steps, size.width()
        count = min(columns_for(width), steps)
        # Step N is drawn up to its own mark, so the part before the cursor is what has happened.
        edges = [start + steps * column // count for column in range(count + 1)]
        across = [round((edge - start) * width / steps) for edge in edges]
        lows, highs = profile.depths(edges)
        # Scaled to what is in view, or a close-up of single steps would be a flat line.
        floor = max(min(lows) - 2, 0) if start else 0
        rise = size.height() / max(max(highs) - floor, 1)
        self._gaps = across if width / steps >= _WIDE_STEP else []
        self._lows = self._outline(across, [int((depth - floor) * rise) for depth in lows])
        self._highs = self._outline(across, [int((depth - floor) * rise) for depth in highs])

    def picture(self, colour: QColor, theme: Theme, ratio: float) -> QPixmap:
        picture = QPixmap(self._size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.card)
        with QPainter(picture) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(blend(colour, theme.card, 0.4))
            painter.drawPolygon(self._highs)
            painter.setBrush(colour)
            painter.drawPolygon(self._lows)
            for x in self._gaps:
                painter.fillRect(x, 0, 1, self._size.height(), theme.card)
        return picture

    def _outline(self, across: list[int], heights: list[int]) -> QPolygon:
        floor, before = self._size.height(), 0
        points = []
        for x, height in zip(across, [*heights, 0], strict=True):
            if height != before:
                points += [QPoint(x, floor - before), QPoint(x, floor - height)]
                before = height
        return QPolygon(points)
