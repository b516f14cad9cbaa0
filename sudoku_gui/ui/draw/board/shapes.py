"""The marks that are drawn over cells and pencil marks."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from sudoku_gui.puzzle.geometry import UNITS
from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.scene import BoardLine, Mark, Shape, Spot, Weight
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

# In cells.
_LINE_WIDTHS = {Weight.FAINT: 1 / 45, Weight.PLAIN: 1 / 32, Weight.HEAVY: 1 / 19}
_SPOT_RADIUS = 0.145
# A link's tag is smaller than a candidate, or with its # it would cover the next one.
_TAG_SIZE = 0.8


def draw_mark(
    painter: QPainter, layout: BoardLayout, mark: Mark, theme: Theme, small: Lettering
) -> None:
    centre, pitch, ink = layout.centres[mark.cell], layout.pitch, theme.ink[mark.tone]
    match mark.shape:
        case Shape.FRAME | Shape.DASHED_FRAME:
            draw_frame(painter, layout, mark.cell, ink, dashed=mark.shape is Shape.DASHED_FRAME)
        case Shape.RING:
            _outline(painter, ink, pitch / 30)
            painter.drawEllipse(square(centre, pitch * 0.76))
        case Shape.STRIKE:
            _outline(painter, ink, pitch / 28)
            _strike(painter, square(centre, pitch * 0.5))
        case Shape.CROSS:
            draw_glyph(painter, Glyph.CROSS, square(centre, pitch * 0.5), ink)
        case Shape.BADGE:
            corner = centre + QPointF(0.32, -0.32) * pitch
            _solid(painter, ink)
            painter.drawEllipse(square(corner, pitch * 0.29))
            small.draw(painter, corner, mark.text, theme.card)
        case Shape.NUMBER | Shape.PAST_NUMBER:
            _draw_tag(painter, layout, mark, theme, small)
        case Shape.LETTER:
            small.draw(painter, centre + QPointF(*mark.offset) * pitch, mark.text, ink)


def tag_size(number: str) -> QSizeF:
    """Return the size of the tag that holds a link's number, in cells."""
    return QSizeF(0.25 + 0.125 * len(number), 0.22)


def _draw_tag(
    painter: QPainter, layout: BoardLayout, mark: Mark, theme: Theme, small: Lettering
) -> None:
    """Draw a link's number on a tag that no candidate could be taken for."""
    past, half = mark.shape is Shape.PAST_NUMBER, tag_size(mark.text) * layout.pitch / 2
    width, height = half.width(), half.height()
    flat = width - height / 2
    corners = [(width, 0), (flat, height), (-flat, height)]
    corners += [(-x, -y) for x, y in corners]
    centre, offset = layout.centres[mark.cell], QPointF(*mark.offset) * layout.pitch
    if (far := max(map(abs, mark.offset))) > 0.5:  # Its cell had no room, so a line leads there.
        _outline(painter, theme.text, layout.pitch / 60)
        painter.drawLine(centre + offset, centre + offset * 0.45 / far)
    painter.save()
    painter.translate(centre + offset)
    _solid(painter, theme.line if past else theme.text)
    painter.drawPolygon([QPointF(x, y) for x, y in corners])
    painter.scale(_TAG_SIZE, _TAG_SIZE)
    small.draw(painter, QPointF(), f"#{mark.text}", theme.text if past else theme.card)
    painter.restore()


def draw_frame(
    painter: QPainter, layout: BoardLayout, cell: int, ink: QColor, *, dashed: bool = False
) -> None:
    width = max(layout.pitch / 19, 2)
    _outline(painter, ink, width, dashed)
    box = square(layout.centres[cell], layout.pitch - width * 1.4)
    painter.drawRoundedRect(box, width * 1.5, width * 1.5)


def draw_halo(painter: QPainter, layout: BoardLayout, cell: int, theme: Theme) -> None:
    """Draw a heavy frame on a cell's edges, outside any frame that the cell already has."""
    width = max(layout.pitch / 13, 3)
    for ink, thickness in ((theme.card, width * 1.7), (theme.text, width)):
        _outline(painter, ink, thickness)
        painter.drawRoundedRect(layout.cells[cell], width * 1.5, width * 1.5)


def draw_outline(painter: QPainter, layout: BoardLayout, unit: int, theme: Theme) -> None:
    width = layout.pitch / 28
    box = layout.cells[UNITS[unit][0]].united(layout.cells[UNITS[unit][-1]])
    _outline(painter, theme.ink[Tone.WARN], width)
    painter.drawRoundedRect(box.adjusted(width, width, -width, -width), width * 3, width * 3)


def draw_line_number(painter: QPainter, layout: BoardLayout, line: int, theme: Theme) -> None:
    """Draw a button behind the number of a row or a column."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _outline(painter, theme.accent, 1)
    painter.setBrush(theme.selection)
    painter.drawRoundedRect(layout.number_box(line).adjusted(1, 1, -1, -1), 4, 4)


def draw_move(painter: QPainter, layout: BoardLayout, cell: int, to: int, ink: QColor) -> None:
    """Draw an arrow between two cells that leaves the digits of both clear."""
    start, end = layout.centres[cell], layout.centres[to]
    step = (end - start) * layout.pitch / QLineF(start, end).length()
    tip, wing = end - step * 0.24, QPointF(step.y(), -step.x()) * 0.1
    base = tip - step * 0.18
    _outline(painter, ink, layout.pitch / 24)
    painter.drawLine(start + step * 0.28, base)
    _solid(painter, ink)
    painter.drawPolygon([tip, base + wing, base - wing])


def draw_leaving(
    painter: QPainter, layout: BoardLayout, mark: Mark, theme: Theme, big: Lettering, motion: float
) -> None:
    """Draw a digit that shrinks into a corner, with an arrow so that a still picture shows it."""
    centre, pitch, ink = layout.centres[mark.cell], layout.pitch, theme.ink[mark.tone]
    painter.save()
    painter.setOpacity(motion)
    draw_glyph(painter, Glyph.UNDO, square(centre + QPointF(0.1, 0.12) * pitch, pitch * 0.4), ink)
    painter.setOpacity(1)
    painter.translate(centre - QPointF(0.24, 0.22) * pitch * motion)
    painter.scale(1 - 0.42 * motion, 1 - 0.42 * motion)
    big.draw(painter, QPointF(), mark.text, ink)
    painter.restore()


def draw_seal(
    painter: QPainter, layout: BoardLayout, text: str, theme: Theme, small: Lettering
) -> None:
    """Frame the whole board, with a tick and a word on the frame if there is room above it."""
    ink, width, bounds = theme.ink[Tone.GOOD], layout.thick * 2, layout.bounds
    _outline(painter, ink, width)
    painter.drawRect(bounds.adjusted(width / 4, width / 4, -width / 4, -width / 4))
    if not layout.gutter:
        return
    height = layout.gutter + layout.pitch * 0.16
    words = QFontMetricsF(small.font).horizontalAdvance(text)
    # Wide enough to hide the numbers of three columns whole.
    tag = QRectF(0, 0, max(words + 2 * height, layout.pitch * 2.6), height)
    tag.moveCenter(QPointF(bounds.center().x(), bounds.top() - layout.gutter + height / 2))
    _solid(painter, ink)
    painter.drawRoundedRect(tag, height / 2, height / 2)
    tick = square(tag.center() - QPointF(words / 2 + height * 0.1, 0), height * 0.5)
    draw_glyph(painter, Glyph.TICK, tick, theme.card, 2)
    small.draw(painter, tag.center() + QPointF(height * 0.35, 0), text, theme.card)


def spot_radius(layout: BoardLayout, lettering: Lettering) -> float:
    """Return the radius of the shape behind a pencil mark that is picked out."""
    return max(layout.pitch * _SPOT_RADIUS, lettering.font.pixelSize() * 0.53)


def draw_spot(
    painter: QPainter, layout: BoardLayout, spot: Spot, tone: Tone, theme: Theme, small: Lettering
) -> None:
    """Highlight a pencil mark: struck if bad, solid if good, hollow if doubtful, else boxed."""
    centre, ink = layout.spot(spot), theme.ink[tone]
    box, solid = square(centre, 2 * spot_radius(layout, small)), tone in (Tone.GOOD, Tone.ACCENT)
    _outline(painter, ink, layout.pitch / 50)
    painter.setBrush(ink if solid else theme.tint[tone])
    if tone is Tone.ACCENT:
        painter.drawRoundedRect(box, box.width() / 6, box.width() / 6)
    else:
        painter.drawEllipse(box)
    if tone is Tone.BAD:
        _outline(painter, blend(ink, theme.card, 0.35), layout.pitch / 60)
        _strike(painter, box)
    small.draw(painter, centre, str(spot[1]), theme.card if solid else ink)


def draw_line(painter: QPainter, layout: BoardLayout, line: BoardLine, theme: Theme) -> None:
    ink, width = theme.ink[line.tone], layout.pitch * _LINE_WIDTHS[line.weight]
    if line.weight is Weight.FAINT:
        ink = blend(ink, theme.card, 0.5)
    if line.encloses:
        radius = layout.pitch * (_SPOT_RADIUS + 0.05)
        box = square(layout.spot(line.start), 2 * radius) | square(
            layout.spot(line.end), 2 * radius
        )
        _outline(painter, ink, layout.pitch / 45)
        painter.drawRoundedRect(box, radius, radius)
        return
    _outline(painter, ink, width, line.dashed)
    painter.drawPath(curve_of(layout, line))
    if line.arrow:
        _solid(painter, ink)
        painter.drawPolygon(arrowhead_of(layout, line))


def curve_of(layout: BoardLayout, line: BoardLine) -> QPainterPath:
    """Return a link as a curve, so that it misses the pencil marks straight between its ends.

    One between neighbouring marks bows the most, or they would hide it.
    """
    chord = QLineF(layout.spot(line.start), layout.spot(line.end))
    cells = chord.length() / layout.pitch
    bow = chord.normalVector()
    bow.setLength(layout.pitch * (0.6 if cells < 0.5 else min(max(cells * 0.14, 0.3), 0.42)))
    control = chord.center() + QPointF(bow.dx(), bow.dy())
    if not layout.bounds.contains((control + chord.center()) / 2):
        control = chord.center() - QPointF(bow.dx(), bow.dy())
    path = QPainterPath(chord.p1())
    path.quadTo(control, chord.p2())
    return path


def arrowhead_of(layout: BoardLayout, line: BoardLine) -> QPolygonF:
    """Return a triangle whose tip touches the highlighted pencil mark at a line's end."""
    curve, pitch = curve_of(layout, line), layout.pitch
    length, clear = pitch * (0.09 + _LINE_WIDTHS[line.weight] * 2), pitch * _SPOT_RADIUS
    tip, base = (
        curve.pointAtPercent(curve.percentAtLength(max(curve.length() - back, 0)))
        for back in (clear, clear + length)
    )
    wing = QPointF(base.y() - tip.y(), tip.x() - base.x()) * 0.45
    return QPolygonF([tip, base + wing, base - wing])


def _outline(painter: QPainter, ink: QColor, width: float, dashed: bool = False) -> None:
    pen = QPen(ink, max(width, 1), c=Qt.PenCapStyle.RoundCap)
    if dashed:
        pen.setDashPattern([1.6, 2.4])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _solid(painter: QPainter, ink: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)


def _strike(painter: QPainter, box: QRectF) -> None:
    # Falling, since a rising stroke would merge with those of 2, 4 and 7.
    painter.drawLine(box.topLeft(), box.bottomRight())
