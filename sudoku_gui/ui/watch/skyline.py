"""A stretch of a depth profile as a shape."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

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
        count = min(columns_for(size.width()), span.steps)
        edges = [span.start + span.steps * column // count for column in range(count + 1)]
        # Step N is drawn up to its own mark, so the part before the cursor is what has happened.
        depths = [profile.depths(edges[n] + 1, edges[n + 1]) or (0, 0) for n in range(count)]
        across = [span.share(edge) * size.width() for edge in edges]
        # Scaled to what is in view, or a close-up of single steps would be a flat line.
        top = max(high for _low, high in depths)
        floor = max(min(low for low, _high in depths) - 2, 0) if span.start else 0
        rise = size.height() / max(top - floor, 1)
        self._gaps = across if size.width() / span.steps >= _WIDE_STEP else []
        self._lows, self._highs = (
            self._outline(across, [(pair[side] - floor) * rise for pair in depths])
            for side in (0, 1)
        )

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
                painter.fillRect(round(x), 0, 1, self._size.height(), theme.card)
        return picture

    def _outline(self, across: list[float], heights: list[float]) -> QPolygonF:
        floor, before = self._size.height(), 0.0
        points = []
        for x, height in zip(across, [*heights, 0.0], strict=True):
            if height != before:
                points += [QPointF(x, floor - before), QPointF(x, floor - height)]
                before = height
        return QPolygonF(points)
