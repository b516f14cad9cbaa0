"""Small symbols, and the buttons that show them. They are drawn as shapes, since fonts differ."""

from enum import Enum

from PySide6 import QtWidgets
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QMenu, QSizePolicy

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
    PLUS = "2,6 10,6 | 6,2 6,10"
    MINUS = "2,6 10,6"
    FIT = "4,2 1,2 1,10 4,10 | 8,2 11,2 11,10 8,10"
    CROSS = "2.5,2.5 9.5,9.5 | 9.5,2.5 2.5,9.5"
    TICK = "1.5,6.5 4.5,9.5 10.5,2.5"
    WARNING = "6,1.5 11,10.5 1,10.5 6,1.5"
    INFO = "6,1.4 6,1.5 | 4.5,5 6,5 6,10.5 | 4,10.5 8,10.5"
    UNDO = "4,1.5 1.5,4 4,6.5 | 1.5,4 7.5,4 9,4.4 10.1,5.5 10.5,7 10.1,8.5 9,9.6 7.5,10 5,10"
    REDO = "8,1.5 10.5,4 8,6.5 | 10.5,4 4.5,4 3,4.4 1.9,5.5 1.5,7 1.9,8.5 3,9.6 4.5,10 7,10"
    ERASE = "3.5,2 12,2 12,10 3.5,10 0,6 | 0,6 3.5,2 | 5.8,4.5 8.8,7.5 | 8.8,4.5 5.8,7.5"
    CHECK = "8,1.5 1.5,1.5 1.5,10.5 10.5,10.5 10.5,6.5 | 4,5.5 6,7.7 11,1.8"
    PENCIL = "1.5,10.5 2,7.8 8.5,1.3 10.7,3.5 4.2,10 | 4.2,10 1.5,10.5 | 7,2.8 9.2,5"
    PAUSE = "3.8,2 3.8,10 | 8.2,2 8.2,10"
    RESUME = "3.5,2 10,6 3.5,10 3.5,2"
    UNFOLD = "2,4 6,8 10,4"
    FOLD = "2,8 6,4 10,8"


def draw_glyph(
    painter: QPainter, glyph: Glyph, box: QRectF, colour: QColor, width: float = 1.6
) -> None:
    """Draw a symbol. `width` is that of its strokes, on its grid."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / 12, box.height() / 12)
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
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

    def show_glyph(self, glyph: Glyph) -> None:
        self._glyph = glyph
        self.update()

    def sizeHint(self) -> QSize:
        height = super().sizeHint().height()
        return QSize(height + 4, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_face(painter, self)
            colour = self.palette().color(QPalette.ColorRole.ButtonText)
            box = square(QRectF(self.rect()).center(), px(self, 13))
            draw_glyph(painter, self._glyph, box, colour)


class LabelledButton(Button):
    """Has its text at the foot, and room above that for a subclass to paint in."""

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 8, px(self, 46))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _above_text(self) -> QPointF:
        return QPointF(self.width() / 2, px(self, 13))


class LabelledGlyphButton(LabelledButton):
    """Shows a symbol above its text."""

    def __init__(self, command: QAction, glyph: Glyph) -> None:
        super().__init__(command, "tool")
        self._glyph = glyph

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.current()
        ink = colours.text if self.isEnabled() else colours.disabled
        with QPainter(self) as painter:
            draw_glyph(painter, self._glyph, square(self._above_text(), px(self, 19)), ink, 1.1)


class Switch(LabelledButton):
    """Shows whether its command is on as a knob in a track, above its text."""

    def __init__(self, command: QAction) -> None:
        super().__init__(command, "switch", repeats=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            _draw_switch(painter, self, self._above_text(), px(self, 9))


class QuietButton(Button):
    """Has no frame, and leaves a place at the end of its text for a subclass to paint in."""

    def __init__(self, command: QAction | None, room: int) -> None:
        """`room` is the width of that place, in design pixels."""
        super().__init__(command, "quiet", repeats=False)
        self._room = room
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().horizontalAdvance(self.text())
        return QSize(text + px(self, self._room + 12), px(self, 26))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.current(), QRectF(self.rect())
        ink = colours.muted if self.isEnabled() else colours.disabled
        with QPainter(self) as painter:
            draw_face(painter, self)
            painter.setPen(ink)
            words = box.adjusted(px(self, 5), 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
            end = QPointF(box.right() - px(self, 3 + self._room / 2), box.center().y())
            self._paint_end(painter, end, ink)

    def _paint_end(self, painter: QPainter, centre: QPointF, ink: QColor) -> None:
        raise NotImplementedError


class InlineSwitch(QuietButton):
    """A switch that stands after its text."""

    def __init__(self, command: QAction) -> None:
        super().__init__(command, room=36)

    def _paint_end(self, painter: QPainter, centre: QPointF, ink: QColor) -> None:
        _draw_switch(painter, self, centre, px(self, 8))


class Disclosure(QuietButton):
    """Opens a menu, or folds and unfolds a panel. An arrow shows which way it will go."""

    def __init__(self, opens: QAction | QMenu) -> None:
        super().__init__(opens if isinstance(opens, QAction) else None, room=13)
        if isinstance(opens, QMenu):
            self.setText(opens.menuAction().iconText())
            self.setMenu(opens)
            self.setPopupMode(Button.ToolButtonPopupMode.InstantPopup)

    def _paint_end(self, painter: QPainter, centre: QPointF, ink: QColor) -> None:
        arrow = Glyph.FOLD if self.isChecked() else Glyph.UNFOLD
        draw_glyph(painter, arrow, square(centre, px(self, 11)), ink)


def draw_face(painter: QPainter, button: Button) -> None:
    """Draw a button as its look says, but without its text."""
    # PySide builds a class when it is first named, and these have 600 constants.
    option = QtWidgets.QStyleOptionToolButton()
    button.initStyleOption(option)
    option.text = ""
    control = QtWidgets.QStyle.ComplexControl.CC_ToolButton
    button.style().drawComplexControl(control, option, painter, button)


def _draw_switch(painter: QPainter, button: Button, centre: QPointF, radius: int) -> None:
    """Draw a track whose knob is at the left when off, and at the right with a tick when on."""
    colours, on, travel = theme.current(), button.isChecked(), QPointF(radius * 0.9, 0)
    ink = colours.accent if on and button.isEnabled() else colours.disabled
    track = square(centre - travel, 2 * radius) | square(centre + travel, 2 * radius)
    knob = centre + travel if on else centre - travel
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(ink)
    painter.setBrush(ink if on else colours.groove)
    painter.drawRoundedRect(track, radius, radius)
    painter.setBrush(colours.card)
    painter.drawEllipse(square(knob, 2 * radius - 3))
    if on:
        draw_glyph(painter, Glyph.TICK, square(knob, radius), ink, 2)
