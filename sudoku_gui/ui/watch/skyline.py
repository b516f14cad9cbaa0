"""A stretch of a depth profile as a picture."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from sudoku_gui.search.profile import Profile
from sudoku_gui.ui.kit.theme import blend
from sudoku_gui.ui.watch.span import Span

_COLUMN = 2
# Steps this many pixels wide are drawn apart.
_WIDE_STEP = 6
_SOLID, _PALE, _CLEAR = b"\0", b"\1", b"\2"


def columns_for(width: int) -> int:
    return max(width // _COLUMN, 1)


class Skyline:
    """Solid up to the least depth in each column, and paler from there to the greatest.

    It is an image with a pixel for each column and depth, since a polygon this jagged takes
    most of a frame to fill.
    """

    def __init__(self, profile: Profile, span: Span, width: int) -> None:
        start, steps = span.start, span.steps
        count = min(columns_for(width), steps)
        # Step N is drawn up to its own mark, so the part before the cursor is what has happened.
        lows, highs = profile.depths([start + steps * n // count for n in range(count + 1)])
        # Scaled to what is in view, or a close-up of single steps would be a flat line.
        floor = max(min(lows) - 2, 0) if start else 0
        top = max(*highs, floor + 1)
        pixels = b"".join(
            _SOLID * (low - floor) + _PALE * (high - low) + _CLEAR * (top - high)
            for low, high in zip(lows, highs, strict=True)
        )
        lying = QImage(pixels, top - floor, count, top - floor, QImage.Format.Format_Indexed8)
        lying.setColorCount(3)
        self._image = lying.transformed(QTransform().rotate(-90))
        self._gaps = (
            [width * n // steps for n in range(steps)] if width >= _WIDE_STEP * steps else []
        )

    def paint(self, painter: QPainter, box: QRect, ink: QColor, paper: QColor) -> None:
        self._image.setColorTable([ink.rgb(), blend(ink, paper, 0.4).rgb(), paper.rgb()])
        painter.drawImage(box, self._image)
        for x in self._gaps:
            painter.fillRect(box.left() + x, box.top(), 1, box.height(), paper)
