"""What the parts of the matrix's drawing share: type in a few sizes, boxes and arrows."""

from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = LEFT | Qt.TextFlag.TextWordWrap
TOP = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class MatrixLook(Enum):
    """The state of a column or a node. Each differs from the others in more than colour."""

    PLAIN = auto()
    COVERED = auto()  # Solid
    UNLINKED = auto()  # With a heavy edge
    RESTORED = auto()  # Dashed
    REPEATED = auto()  # Dotted
    EMPTY = auto()  # Solid, and always a 0


class Fonts:
    def __init__(self, font: QFont, em: float) -> None:
        self.large = Lettering(font, em * 1.4)
        self.text = Lettering(font, em * 0.96)
        self.label = Lettering(font, em * 0.88)
        self.strong = Lettering(font, em * 0.88, QFont.Weight.Bold)
        self.count = Lettering(font, em * 0.82)
        self.changed = Lettering(font, em * 0.82, QFont.Weight.Bold)
        self.small = Lettering(font, em * 0.7)


class Pen:
    """A painter with the theme, the fonts and the size of one drawing."""

    def __init__(self, painter: QPainter, theme: Theme, fonts: Fonts, em: float) -> None:
        self.painter, self.theme, self.fonts, self.em = painter, theme, fonts, em
        self.thin = max(em / 13, 1)

    def write(self, box: QRectF, text: str, font: QFont, ink: QColor, flags: int = LEFT) -> None:
        """Write in a box, in smaller type if a language needs more room than there is."""
        self.painter.setFont(_fitted(font, box.width(), box.height(), text, flags))
        self.painter.setPen(ink)
        self.painter.drawText(box, flags | Qt.TextFlag.TextDontClip, text)

    def box(self, box: QRectF, look: MatrixLook, text: str = "") -> None:
        theme, edge = self.theme, QPen(Qt.PenStyle.NoPen)
        if look is MatrixLook.PLAIN:
            fill, ink = theme.card, theme.text
            edge = QPen(blend(theme.line, theme.muted, 0.2), self.thin)
        elif look is MatrixLook.UNLINKED:
            fill, ink = theme.tint[Tone.ACCENT], theme.accent
            edge = QPen(ink, self.thin * 1.7)
        elif look is MatrixLook.REPEATED:
            fill, ink = theme.tint[Tone.NEUTRAL], theme.muted
            edge = QPen(theme.disabled, self.thin, Qt.PenStyle.DotLine)
        elif look is MatrixLook.RESTORED:
            fill, ink = theme.tint[Tone.WARN], theme.ink[Tone.WARN]
            edge = QPen(ink, self.thin)
            edge.setDashPattern([2.5, 1.5])
        else:
            fill, ink = (
                theme.accent if look is MatrixLook.COVERED else theme.ink[Tone.BAD],
                theme.card,
            )
        self.painter.setPen(edge)
        self.painter.setBrush(fill)
        radius = min(box.width(), box.height()) / 4.5
        self.painter.drawRoundedRect(box, radius, radius)
        if text:
            inside = box.adjusted(radius / 2, 0, -radius / 2, 0)
            self.write(inside, text, self.fonts.label.font, ink, CENTRE)

    def panel(self, box: QRectF) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(self.theme.tint[Tone.NEUTRAL])
        self.painter.drawRoundedRect(box, self.em / 3, self.em / 3)

    def arrow(
        self, line: QLineF, ink: QColor, *, heavy: bool = False, dashed: bool = False
    ) -> None:
        length = line.length()
        if not length:
            return
        back = (line.p1() - line.p2()) * min(self.em * 0.45 / length, 0.7)
        wing = QPointF(back.y(), -back.x()) * 0.55
        stroke = QPen(ink, self.thin * (1.7 if heavy else 1), c=Qt.PenCapStyle.FlatCap)
        if dashed:
            stroke.setDashPattern([3, 2])
        self.painter.setPen(stroke)
        self.painter.drawLine(line.p1(), line.p2() + back)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(ink)
        self.painter.drawPolygon([line.p2(), line.p2() + back + wing, line.p2() + back - wing])

    def ring(self, box: QRectF, ink: QColor) -> None:
        """Draw a heavy line around something, clear of it."""
        gap = self.thin * 1.8
        self.painter.setPen(QPen(ink, self.thin * 1.6))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(box.adjusted(-gap, -gap, gap, gap), gap * 2.2, gap * 2.2)


@lru_cache(maxsize=512)
def _fitted(font: QFont, width: float, height: float, text: str, flags: int) -> QFont:
    font = QFont(font)
    while font.pixelSize() > 6:
        needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, height), flags, text)
        lines_fit = needed.height() <= height or not flags & Qt.TextFlag.TextWordWrap
        if lines_fit and needed.width() <= width:
            break
        font.setPixelSize(font.pixelSize() - 1)
    return font
