"""Small symbols, drawn as shapes because fonts differ in which they have and how they look."""

from enum import Enum

from PySide6 import QtWidgets
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import Button


class Glyph(Enum):
    """A symbol, defined by its strokes.

    Strokes on a 12x12 grid, as `x,y` points. A stroke that ends where it began is filled.
    """

    START = "2,2 2,10 | 10,2 4,6 10,10 10,2"
    END = "10,2 10,10 | 2,2 8,6 2,10 2,2"
    BACK = "8,2 4,6 8,10"
    FORWARD = "4,2 8,6 4,10"
    REVERSE = "6,2.5 1,6 6,9.5 6,2.5 | 11,2.5 6,6 11,9.5 11,2.5"
    PLUS = "2,6 10,6 | 6,2 6,10"
    MINUS = "2,6 10,6"
    FIT = "4,2 1,2 1,10 4,10 | 8,2 11,2 11,10 8,10"
    CROSS = "2.5,2.5 9.5,9.5 | 9.5,2.5 2.5,9.5"
    TICK = "1.5,6.5 4.5,9.5 10.5,2.5"
    WARNING = "6,1.5 11,10.5 1,10.5 6,1.5"
    INFO = "6,1.4 6,1.5 | 4.5,5 6,5 6,10.5 | 4,10.5 8,10.5"
    CROWN = "2,10 1,3.5 4,7 6,2 8,7 11,3.5 10,10 2,10"
    UNDO = "4,1.5 1.5,4 4,6.5 | 1.5,4 8,4 10,5.2 10.5,7 10,8.8 8,10 5,10"
    REDO = "8,1.5 10.5,4 8,6.5 | 10.5,4 4,4 2,5.2 1.5,7 2,8.8 4,10 7,10"
    ERASE = "3,2 13,2 13,10 3,10 -1,6 | -1,6 3,2 | 5.8,4.5 8.8,7.5 | 8.8,4.5 5.8,7.5"


def draw_glyph(painter: QPainter, glyph: Glyph, box: QRectF, colour: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / 12, box.height() / 12)
    painter.setPen(QPen(colour, 1.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(colour)
    for stroke in glyph.value.split("|"):
        points = [QPointF(*map(float, point.split(","))) for point in stroke.split()]
        if points[0] == points[-1]:
            painter.drawPolygon(points)
        else:
            painter.drawPolyline(points)
    painter.restore()


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


class GlyphButton(Button):
    """Shows a symbol. Its action's text remains its tooltip and its name for screen readers."""

    def __init__(self, command: QAction, glyph: Glyph, look: str = "") -> None:
        super().__init__(command, look)
        self._glyph = glyph
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        height = super().sizeHint().height()
        return QSize(height + 4, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        # PySide builds a class when it is first named, and these have 600 constants.
        option = QtWidgets.QStyleOptionToolButton()
        self.initStyleOption(option)
        option.text = ""
        with QPainter(self) as painter:
            control = QtWidgets.QStyle.ComplexControl.CC_ToolButton
            self.style().drawComplexControl(control, option, painter, self)
            colour = self.palette().color(QPalette.ColorRole.ButtonText)
            box = square(QRectF(self.rect()).center(), px(self, 13))
            draw_glyph(painter, self._glyph, box, colour)


class LabelledGlyphButton(Button):
    """Shows a symbol above its text."""

    def __init__(self, command: QAction, glyph: Glyph) -> None:
        super().__init__(command, "tool")
        self._glyph = glyph

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.current()
        ink = colours.text if self.isEnabled() else colours.disabled
        with QPainter(self) as painter:
            draw_glyph(painter, self._glyph, square(_above_text(self), px(self, 15)), ink)


class Switch(Button):
    """Shows whether its command is on as a knob in a track, above its text."""

    def __init__(self, command: QAction) -> None:
        super().__init__(command, "switch", repeats=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, on, radius = theme.current(), self.isChecked(), px(self, 9)
        centre, travel = _above_text(self), QPointF(px(self, 8), 0)
        track = square(centre - travel, 2 * radius) | square(centre + travel, 2 * radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.accent if on else colours.disabled)
            painter.drawRoundedRect(track, radius, radius)
            painter.setBrush(colours.card)
            painter.drawEllipse(square(centre + travel * (1 if on else -1), 2 * radius - 4))


def _above_text(button: Button) -> QPointF:
    return QPointF(button.width() / 2, (button.height() - button.fontMetrics().height()) / 2 - 1)
