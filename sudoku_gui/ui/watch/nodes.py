"""The nodes of the search tree. Each look is drawn once, as a hundred are shown every frame."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from sudoku_gui.search.tree import Fate
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import LIGHT, Theme, Tone

NODE = 24
_SIZE = QSize(36, 28)
_CENTRE = QPoint(18, 14)


class Node(NamedTuple):
    fate: Fate
    # A digit, a cell's name, or nothing for a mere dot.
    text: str
    # A guess on the path, or the branch that the step is about.
    bold: bool


class NodePictures:
    def __init__(self, font: QFont) -> None:
        self._digit, self._name = Lettering(font, 14), Lettering(font, 11)
        self._bold_digit = Lettering(font, 14, QFont.Weight.Bold)
        self._theme, self._ratio = LIGHT, 1.0
        self._pictures: dict[Node, QPixmap] = {}

    def prepare(self, theme: Theme, ratio: float) -> None:
        if theme is not self._theme or ratio != self._ratio:
            self._theme, self._ratio, self._pictures = theme, ratio, {}

    def draw(self, painter: QPainter, centre: QPoint, node: Node) -> None:
        if node not in self._pictures:
            self._pictures[node] = picture = QPixmap(_SIZE * self._ratio)
            picture.setDevicePixelRatio(self._ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as onto:
                onto.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(onto, node)
        painter.drawPixmap(centre - _CENTRE, self._pictures[node])

    def _paint(self, painter: QPainter, node: Node) -> None:
        theme, centre, named = self._theme, _CENTRE.toPointF(), len(node.text) > 1
        box = square(centre, NODE).adjusted(*((-4, 2, 4, -2) if named else (0, 0, 0, 0)))
        lettering, ink = self._digit, theme.muted
        match node.fate:
            case Fate.UNTRIED if not node.text:
                _bubble(painter, square(centre, 4), theme.line, theme.line)
            case Fate.REJECTED:
                if node.bold:
                    ink = theme.ink[Tone.BAD]
                    _bubble(painter, box, ink, theme.tint[Tone.BAD], 2)
                painter.setPen(QPen(ink, 1))
                painter.drawLine(centre - QPointF(6, 6), centre + QPointF(6, 6))
            case Fate.DEAD:
                ink = theme.ink[Tone.WARN]
                _bubble(painter, box, ink, theme.tint[Tone.WARN], 2 if node.bold else 1)
            case Fate.TAKEN if node.bold:
                _bubble(painter, box, theme.accent, theme.accent)
                lettering, ink = self._bold_digit, theme.card
            case Fate.TAKEN:
                ink = theme.accent
                painter.setPen(QPen(ink, 1))
                painter.setBrush(theme.tint[Tone.ACCENT])
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 3, 3)
        (self._name if named else lettering).draw(painter, centre, node.text, ink)


def _bubble(painter: QPainter, box: QRectF, edge: QColor, fill: QColor, width: float = 1) -> None:
    painter.setPen(QPen(edge, width))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
