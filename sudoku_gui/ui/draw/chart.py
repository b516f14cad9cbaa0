"""The measures of a race as bars. On a log scale, 64 and 691 million fit side by side."""

from math import ceil, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen

from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import measures
from sudoku_gui.messages.race_names import racer_names
from sudoku_gui.messages.words import number, short_number
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.theme import Theme, Tone

_LEFT = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
_CENTRE = int(Qt.AlignmentFlag.AlignCenter) | Qt.TextFlag.TextDontClip
# In lines of text: the highest that a row may be, and the least room for a label of the axis.
_HIGHEST_ROW, _TICK_ROOM = 2.4, 1.9


def paint_bar(painter: QPainter, theme: Theme, box: QRectF, *, done: bool) -> None:
    painter.setPen(QPen(theme.accent, 1))
    painter.setBrush(theme.accent if done else theme.tint[Tone.ACCENT])
    painter.drawRect(box.toRect())


class ChartDrawing:
    """A search that has not finished has a hollow bar, and a + after its number.

    All its sizes follow the font.
    """

    def __init__(self, frames: dict[str, Frame], box: QRectF, font: QFont) -> None:
        self._frames, self._box, self._font = frames, box, font
        metrics = QFontMetrics(font)
        self._em = em = metrics.height()
        self._row = int(min(box.height() / (len(frames) + 2), em * _HIGHEST_ROW))
        widest, names = int(box.width() / 3), racer_names(frames).values()
        self._names = [metrics.elidedText(it, Qt.TextElideMode.ElideRight, widest) for it in names]
        self._left = max(map(metrics.horizontalAdvance, [*self._names, _("log scale")])) + em
        self.measures = [measure for measure in measures(frames) if measure.charted]
        self._column = (box.width() - self._left) / len(self.measures)
        most = max((frame.number for frame in frames.values()), default=0)
        self._decades = max(ceil(log10(most + 1)), 2)
        # The longest bar must leave room for its number.
        room = metrics.horizontalAdvance(number(10**self._decades - 1) + "+") + em
        self._decade = max(self._column - room, 2 * em) / self._decades

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setFont(self._font)
        painter.setPen(theme.text)
        for index, name in enumerate(self._names, 1):
            painter.drawText(self._line(0, index), _LEFT, name)
        painter.setPen(theme.muted)
        painter.drawText(self._line(0, len(self._names) + 1), _LEFT, _("log scale"))
        for place, measure in enumerate(self.measures):
            x = self._left + place * self._column
            self._axis(painter, theme, x, measure.name)
            for index, frame in enumerate(self._frames.values(), 1):
                self._bar(painter, theme, self._line(x, index), measure.of(frame), frame.finished)

    def _line(self, x: float, index: int) -> QRectF:
        return QRectF(self._box.left() + x, self._box.top() + index * self._row, 1, self._row)

    def _axis(self, painter: QPainter, theme: Theme, x: float, title: str) -> None:
        painter.setPen(theme.text)
        painter.setFont(scaled(self._font, 1, QFont.Weight.Bold))
        painter.drawText(self._line(x, 0), _LEFT, title)
        painter.setFont(scaled(self._font, 0.85))
        for power in range(0, self._decades + 1, ceil(self._em * _TICK_ROOM / self._decade)):
            foot = self._line(round(x + power * self._decade), len(self._frames) + 1)
            painter.setPen(theme.line)
            painter.drawLine(QPointF(foot.x(), self._box.top() + self._row), foot.topLeft())
            painter.setPen(theme.muted)
            painter.drawText(foot, _CENTRE, short_number(10**power))
        painter.setFont(self._font)

    def _bar(self, painter: QPainter, theme: Theme, at: QRectF, value: int, done: bool) -> None:
        length = max(log10(value) * self._decade, 2) if value else 0
        if length:
            bar = QRectF(at.x(), at.y() + self._row / 5, length, self._row * 0.6)
            paint_bar(painter, theme, bar, done=done)
        text = number(value) + ("+" if value and not done else "")
        box = at.translated(length + self._em / 3, 0)
        painter.fillRect(painter.boundingRect(box, _LEFT, text), theme.card)
        painter.setPen(theme.text)
        painter.drawText(box, _LEFT, text)
