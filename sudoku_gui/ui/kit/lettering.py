"""Short texts drawn many times a frame, each laid out only once."""

from functools import cached_property, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QStaticText


class Lettering:
    """One font. Centres text by the height of its digits, which is what the eye goes by."""

    def __init__(self, font: QFont, pixels: float, weight: QFont.Weight = QFont.Weight.Normal):
        self.font = QFont(font)
        self.font.setPixelSize(max(round(pixels), 1))
        self.font.setWeight(weight)
        self._laid_out = lru_cache(maxsize=1024)(lambda text, font=self.font: _lay_out(text, font))

    @cached_property
    def _rise(self) -> float:
        """Measured on first use, since measuring loads the font."""
        metrics = QFontMetricsF(self.font)
        return metrics.ascent() - metrics.capHeight() / 2

    def use(self, painter: QPainter, colour: QColor) -> None:
        painter.setFont(self.font)
        painter.setPen(colour)

    def put(self, painter: QPainter, centre: QPointF, text: str) -> None:
        """Draw with the font and colour of the last `use`."""
        static, half = self._laid_out(text)
        painter.drawStaticText(round(centre.x() - half), round(centre.y() - self._rise), static)

    def draw(self, painter: QPainter, centre: QPointF, text: str, colour: QColor) -> None:
        self.use(painter, colour)
        self.put(painter, centre, text)


def _lay_out(text: str, font: QFont) -> tuple[QStaticText, float]:
    static = QStaticText(text)
    static.setTextFormat(Qt.TextFormat.PlainText)
    return static, QFontMetricsF(font).horizontalAdvance(text) / 2


def scaled(font: QFont, factor: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    sized = QFont(font)
    sized.setPointSizeF(font.pointSizeF() * factor)
    sized.setWeight(weight)
    return sized
