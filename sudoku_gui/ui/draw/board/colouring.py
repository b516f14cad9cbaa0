"""Draws the player's colours. Each has a pattern for cells and an outline for pencil marks."""

from math import cos, radians, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from sudoku_gui.ui.kit.theme import Theme, blend

# In the order of the colours. A pattern is stripes at some angles, or dots if there are none.
_STRIPES = ((45,), (135,), (0,), (90,), (), (0, 90))
# An outline is a regular polygon: its corners, the angle of the first, and its radius.
_OUTLINES = ((32, 0, 1.0), (4, 45, 1.25), (4, 0, 1.25), (6, 0, 1.12), (3, 90, 1.45), (3, 270, 1.45))
_STRIPES_ACROSS = 6


def paint_cell(painter: QPainter, box: QRectF, colour: int, theme: Theme) -> None:
    hue, gap = theme.pens[colour], box.height() / _STRIPES_ACROSS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(box)
    painter.fillRect(box, ground(colour, theme))
    painter.translate(box.center())
    steps = [(n + 0.5) * gap for n in range(-_STRIPES_ACROSS, _STRIPES_ACROSS)]
    width = gap / (7 if _STRIPES[colour] else 3)
    painter.setPen(QPen(blend(theme.card, hue, 0.42), max(width, 1), c=Qt.PenCapStyle.RoundCap))
    if not _STRIPES[colour]:
        painter.drawPoints([QPointF(x, y) for x in steps for y in steps])
    for angle in _STRIPES[colour]:
        painter.rotate(-angle)
        painter.drawLines([QLineF(-box.height(), y, box.height(), y) for y in steps])
        painter.rotate(angle)
    painter.restore()


def paint_chip(
    painter: QPainter, centre: QPointF, radius: float, colour: int, theme: Theme
) -> None:
    """Paint the shape that a coloured pencil mark stands on."""
    corners, first, size = _OUTLINES[colour]
    angles = [radians(first + 360 * n / corners) for n in range(corners)]
    path = QPainterPath()
    path.addPolygon(QPolygonF([centre + QPointF(cos(a), -sin(a)) * radius * size for a in angles]))
    path.closeSubpath()
    hue = theme.pens[colour]
    painter.setPen(QPen(hue, max(radius / 7, 1), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(chip_ground(colour, theme))
    painter.drawPath(path)


def ground(colour: int, theme: Theme) -> QColor:
    return blend(theme.card, theme.pens[colour], 0.16)


def chip_ground(colour: int, theme: Theme) -> QColor:
    return blend(theme.card, theme.pens[colour], 0.4)
