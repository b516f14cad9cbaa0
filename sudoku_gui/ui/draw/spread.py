"""The digits placed on many puzzles: a row of points for each racer, on a log scale."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from sudoku_gui.messages.language import _
from sudoku_gui.messages.race_names import racer_names
from sudoku_gui.messages.spread import median_text
from sudoku_gui.messages.words import short_number
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.theme import Theme, Tone, blend
from sudoku_gui.workspace.spread import Spread, Trial

_LEFT = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
_CENTRE = int(Qt.AlignmentFlag.AlignCenter) | Qt.TextFlag.TextDontClip
_WRAPPED = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextWordWrap
# In powers of ten: the longest empty stretch that is drawn, and the width of a break.
_LONGEST_GAP, _BREAK = 8, 1.5
# In lines of text: the highest that a row may be, and the least room for a label of the axis.
_HIGHEST_ROW, _TICK_ROOM = 11, 2.4
# Its multiples fall evenly between 0 and 1, which keeps the points of a row apart.
_GOLDEN = 0.6180339887


class PlotPoint(NamedTuple):
    # The racer's, from the top.
    place: int
    trial: Trial


class LogAxis:
    """The powers of ten that some counts span, less any long stretch that has none.

    Without that break, no pruning at 10⁵⁰ would squeeze the other racers into a corner.
    """

    def __init__(self, counts: Iterable[int]) -> None:
        used = {edge(log10(max(count, 1))) for count in counts for edge in (floor, ceil)} or {1, 6}
        first = min(used)
        # How far along each power is, in powers, and the middle of each break.
        self.powers: dict[int, float] = {first: 0}
        self.breaks: list[float] = []
        for low, high in pairwise(sorted(used | {first + 1})):
            at = self.powers[low]
            if high - low > _LONGEST_GAP:
                self.powers[high] = at + _BREAK
                self.breaks.append(at + _BREAK / 2)
            else:
                self.powers |= {power: at + power - low for power in range(low, high + 1)}
        self.length = max(self.powers.values())

    def place_of(self, count: int) -> float:
        """Return how far along a count is. A count of 0 stands at 1."""
        power = log10(max(count, 1))
        # Only a median can fall in a break.
        below = int(power)
        while below not in self.powers:
            below -= 1
        return self.powers[below] + min(power - below, 1)


class SpreadDrawing:
    """A disc is an exact count, and a hollow diamond an estimate. All sizes follow the font."""

    def __init__(self, spread: Spread, box: QRectF, font: QFont) -> None:
        self._spread, self._box, self._font = spread, box, font
        self._bold = scaled(font, 1, QFont.Weight.Bold)
        self._em = em = QFontMetricsF(font).height()
        self._names = list(racer_names(spread.names).values())
        widest = max(map(QFontMetricsF(self._bold).horizontalAdvance, self._names))
        left = min(widest + 2, box.width() / 5) + em
        self._row = min((box.height() - 3 * em) / len(self._names), _HIGHEST_ROW * em)
        height = self._row * len(self._names)
        self._plot = QRectF(box.left() + left, box.top(), box.width() - left - em, height)
        self.axis = LogAxis(it.placed for trial in spread.searched for it in trial.totals)
        self._decade = self._plot.width() / self.axis.length
        self._radius = min(max(self._row / 22, 0.16 * em), 0.27 * em)
        self._bands = [self._band(place) for place in range(len(self._names))]
        points = (PlotPoint(at, it) for it in spread.searched for at in range(len(self._names)))
        self._centres = [(point, self.centre_of(point)) for point in points]

    def centre_of(self, point: PlotPoint) -> QPointF:
        """Place a point. A puzzle is as high in one row as in another."""
        band = self._bands[point.place]
        share = (point.trial.number * _GOLDEN) % 1
        x = self._x_of(point.trial.totals[point.place].placed)
        return QPointF(x, band.top() + band.height() * share)

    def point_at(self, position: QPointF) -> PlotPoint | None:
        """Return the nearest point, if one is near."""
        distances = ((QLineF(position, centre).length(), it) for it, centre in self._centres)
        distance, point = min(distances, key=lambda pair: pair[0], default=(0, None))
        return point if distance <= self._em else None

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_rows(painter, theme)
        self._paint_axis(painter, theme)
        for exact in (True, False):
            centres = (at for it, at in self._centres if it.trial.totals[it.place].exact == exact)
            self._paint_marks(painter, theme, centres, exact=exact)
        for place in range(len(self._names)):
            self._paint_median(painter, theme, place)
        self._paint_key(painter, theme)

    def paint_chosen(self, painter: QPainter, theme: Theme, point: PlotPoint) -> None:
        """Ring a point, and join it to its puzzle in the other rows."""
        centres = [self.centre_of(point._replace(place=at)) for at in range(len(self._names))]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.text, 1, Qt.PenStyle.DashLine))
        painter.drawPolyline(centres)
        for place, centre in enumerate(centres):
            painter.setPen(QPen(theme.text, self._em / (6 if place == point.place else 14)))
            radius = self._radius + self._em / (3 if place == point.place else 6)
            painter.drawEllipse(centre, radius, radius)

    def _x_of(self, count: int) -> float:
        return self._plot.left() + self.axis.place_of(count) * self._decade

    def _strip(self, place: int) -> QRectF:
        return QRectF(
            self._box.left(), self._box.top() + place * self._row, self._box.width(), self._row
        )

    def _band(self, place: int) -> QRectF:
        """Return the part of a row that its points are in, under the median's words."""
        margin = self._row / 9
        return self._strip(place).adjusted(0, self._em + margin, 0, -margin)

    def _paint_rows(self, painter: QPainter, theme: Theme) -> None:
        painter.setFont(self._bold)
        for place, name in enumerate(self._names):
            strip = self._strip(place)
            painter.setPen(theme.line)
            painter.drawLine(strip.bottomLeft(), strip.bottomRight())
            strip.setRight(self._plot.left() - self._em)
            painter.setPen(theme.text)
            painter.drawText(strip, _WRAPPED, name)

    def _paint_axis(self, painter: QPainter, theme: Theme) -> None:
        plot, em, free = self._plot, self._em, 0.0
        painter.setFont(scaled(self._font, 0.9))
        for power, along in self.axis.powers.items():
            x = plot.left() + along * self._decade
            if x >= free:
                free = x + _TICK_ROOM * em
                painter.setPen(theme.peer)
                painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
                painter.setPen(theme.muted)
                painter.drawText(
                    QRectF(x, plot.bottom(), 0, 1.4 * em), _CENTRE, short_number(10**power)
                )
        for along in self.axis.breaks:
            self._paint_break(
                painter, theme, plot.left() + along * self._decade, plot.top(), plot.bottom()
            )

    def _paint_break(
        self, painter: QPainter, theme: Theme, x: float, top: float, bottom: float
    ) -> None:
        tooth = self._em / 6
        teeth = range(int((bottom - top) / tooth / 2) + 1)
        painter.setPen(theme.muted)
        for side in (x - tooth, x + tooth):
            painter.drawPolyline(
                [QPointF(side + tooth * (n % 2 - 0.5), top + 2 * tooth * n) for n in teeth]
            )

    def _paint_marks(
        self, painter: QPainter, theme: Theme, centres: Iterable[QPointF], *, exact: bool
    ) -> None:
        if exact:
            painter.setPen(QPen(theme.card, 0.7))
            painter.setBrush(
                theme.accent if theme.high_contrast else blend(theme.accent, theme.card, 0.2)
            )
            for centre in centres:
                painter.drawEllipse(centre, self._radius, self._radius)
            return
        reach = 1.35 * self._radius
        diamond = QPolygonF([QPointF(x, y) * reach for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))])
        painter.setPen(QPen(theme.ink[Tone.WARN], self._em / 11))
        painter.setBrush(theme.card)
        for centre in centres:
            painter.drawPolygon(diamond.translated(centre))

    def _paint_median(self, painter: QPainter, theme: Theme, place: int) -> None:
        if not (median := self._spread.median(place)):
            return
        x, band, text = self._x_of(median.placed), self._bands[place], median_text(median)
        top = band.top() - self._row / 18
        self._paint_median_line(
            painter, theme.text, QLineF(x, top, x, band.bottom() + self._row / 18)
        )
        width = QFontMetricsF(self._font).horizontalAdvance(text)
        left = min(max(x - width / 2, self._plot.left()), self._box.right() - width)
        words = QRectF(left, top - self._em, width, self._em)
        painter.fillRect(words, theme.card)
        painter.setFont(self._font)
        painter.drawText(words, _LEFT, text)

    def _paint_median_line(self, painter: QPainter, ink: QColor, line: QLineF) -> None:
        painter.setPen(QPen(ink, self._em / 6, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(line)

    def _paint_key(self, painter: QPainter, theme: Theme) -> None:
        em, width = self._em, QFontMetricsF(self._font).horizontalAdvance
        line = QRectF(self._box.left(), self._plot.bottom() + 1.5 * em, self._box.width(), 1.5 * em)
        painter.setFont(self._font)

        def explain(text: str) -> QPointF:
            """Write an entry, and return the place for its sample."""
            sample = QPointF(line.left() + em / 2, line.center().y())
            painter.setPen(theme.muted)
            painter.drawText(line.adjusted(1.2 * em, 0, 0, 0), _LEFT, text)
            line.setLeft(line.left() + 2.2 * em + width(text))
            return sample

        self._paint_marks(painter, theme, [explain(_("exact"))], exact=True)
        self._paint_marks(painter, theme, [explain(_("estimated"))], exact=False)
        middle, half = explain(_("median")), QPointF(0, em / 2)
        self._paint_median_line(painter, theme.text, QLineF(middle - half, middle + half))
        if self.axis.breaks:
            middle = explain(_("gap in the scale"))
            self._paint_break(painter, theme, middle.x(), middle.y() - em / 2, middle.y() + em / 2)
        painter.setPen(theme.text)
        painter.drawText(line, _LEFT | Qt.AlignmentFlag.AlignRight, _("Digits placed, log scale"))
