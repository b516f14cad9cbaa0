"""The options of a call as small pictures. Each is drawn once, as a hundred show every frame."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from sudoku_gui.search.frame import Fate
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import LIGHT, Theme, Tone

_SIDE = 17
_SIZE = QSize(36, 22)
_CENTRE = QPoint(18, 11)


class OptionLook(NamedTuple):
    fate: Fate
    # A digit, a cell's name, or nothing for a mere dot.
    text: str
    # A guess on the path, or the option that the deepest call has in hand.
    bold: bool


class OptionPictures:
    def __init__(self, font: QFont) -> None:
        self._digit, self._name = Lettering(font, 12), Lettering(font, 11)
        self._bold_digit = Lettering(font, 12, QFont.Weight.Bold)
        self._theme, self._ratio = LIGHT, 1.0
        self._pictures: dict[OptionLook, QPixmap] = {}

    def prepare(self, theme: Theme, ratio: float) -> None:
        if theme is not self._theme or ratio != self._ratio:
            self._theme, self._ratio, self._pictures = theme, ratio, {}

    def draw(self, painter: QPainter, centre: QPoint, look: OptionLook) -> None:
        if not isinstance(painter.device(), QWidget):
            # A pixmap belongs to the GUI thread, and would blur in a PDF or an SVG.
            painter.save()
            painter.translate(centre - _CENTRE)
            self._paint(painter, look)
            painter.restore()
            return
        if look not in self._pictures:
            self._pictures[look] = picture = QPixmap(_SIZE * self._ratio)
            picture.setDevicePixelRatio(self._ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as onto:
                onto.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(onto, look)
        painter.drawPixmap(centre - _CENTRE, self._pictures[look])

    def _paint(self, painter: QPainter, look: OptionLook) -> None:
        theme, centre, named = self._theme, _CENTRE.toPointF(), len(look.text) > 1
        box = square(centre, _SIDE).adjusted(*((-7, 0, 7, 0) if named else (0, 0, 0, 0)))
        lettering, ink = self._digit, theme.muted
        match look.fate:
            case Fate.UNTRIED if look.bold:
                ink = theme.accent
                _bubble(painter, box, ink, theme.card, 1.6)
            case Fate.UNTRIED if not look.text:
                _bubble(painter, square(centre, 3), theme.disabled, theme.disabled)
            case Fate.REJECTED:
                if look.bold:
                    ink = theme.ink[Tone.BAD]
                    _bubble(painter, box, ink, theme.tint[Tone.BAD], 1.6)
                painter.setPen(QPen(ink, 1))
                painter.drawLine(centre - QPointF(5, 5), centre + QPointF(5, 5))
            case Fate.UNDONE:
                ink = theme.ink[Tone.WARN]
                _bubble(painter, box, ink, theme.tint[Tone.WARN], 1.8 if look.bold else 1)
            case Fate.TAKEN if look.bold:
                _bubble(painter, box, theme.accent, theme.accent)
                lettering, ink = self._bold_digit, theme.card
            case Fate.TAKEN:
                ink = theme.accent
                painter.setPen(QPen(ink, 1))
                painter.setBrush(theme.tint[Tone.ACCENT])
                painter.drawRoundedRect(box, 3, 3)
        (self._name if named else lettering).draw(painter, centre, look.text, ink)


def _bubble(painter: QPainter, box: QRectF, edge: QColor, fill: QColor, width: float = 1) -> None:
    painter.setPen(QPen(edge, width))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
