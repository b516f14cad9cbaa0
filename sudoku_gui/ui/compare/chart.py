"""The measures of a race as bars. On a log scale, 64 and 691 million fit side by side."""

from math import ceil, log10

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import measure_names, measures, standings_table
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import number, short_number
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.theme import Theme, Tone
from sudoku_gui.ui.kit.widgets import scaled

_LEFT = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
_CENTRE = int(Qt.AlignmentFlag.AlignCenter) | Qt.TextFlag.TextDontClip


class Chart(QWidget):
    """The chart. A search that has not finished has a hollow bar, and a + after its number."""

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.Chart, _("Chart of digits placed, guesses, undos and steps"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        self.frames: dict[str, Frame] = {}
        self._row = 0

    def show_frames(self, frames: dict[str, Frame], calm: bool) -> None:
        resized = len(frames) != len(self.frames)
        self.frames = frames
        if resized:
            self.updateGeometry()
        if not calm:
            self.setAccessibleDescription(standings_table(frames))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(500, self.fontMetrics().height() * (len(self.frames) + 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        self._row = min(self.height() // (len(self.frames) + 2), 44)
        names = [wording(strategy).name for strategy in self.frames]
        left = max(map(self.fontMetrics().horizontalAdvance, names), default=0) + 16
        width = (self.width() - left) / len(measure_names())
        most = max((frame.number for frame in self.frames.values()), default=0)
        decades = max(ceil(log10(most + 1)), 2)
        with QPainter(self) as painter:
            painter.setPen(colours.text)
            for index, name in enumerate(names, 1):
                painter.drawText(self._line(0, index), _LEFT, name)
            painter.setPen(colours.muted)
            painter.drawText(self._line(0, len(names) + 1), _LEFT, _("log scale"))
            # The longest bar must leave room for its number.
            room = self.fontMetrics().horizontalAdvance(number(10**decades - 1) + "+") + 18
            decade = max(width - room, 30) / decades
            for measure, title in enumerate(measure_names()):
                x = left + measure * width
                self._axis(painter, colours, x, decade, decades, title)
                for index, frame in enumerate(self.frames.values(), 1):
                    value = measures(frame)[measure]
                    self._bar(painter, colours, self._line(x, index), decade, value, frame.finished)

    def _line(self, x: float, index: int) -> QRectF:
        return QRectF(x, index * self._row, 1, self._row)

    def _axis(
        self, painter: QPainter, colours: Theme, x: float, decade: float, decades: int, title: str
    ) -> None:
        painter.setPen(colours.text)
        painter.setFont(scaled(self.font(), 1, QFont.Weight.Bold))
        painter.drawText(self._line(x, 0), _LEFT, title)
        painter.setFont(scaled(self.font(), 0.85))
        foot = len(self.frames) + 1
        for power in range(0, decades + 1, ceil(34 / decade)):
            tick = round(x + power * decade)
            painter.setPen(colours.line)
            painter.drawLine(QPointF(tick, self._row), QPointF(tick, foot * self._row + 1))
            painter.setPen(colours.muted)
            painter.drawText(self._line(tick, foot), _CENTRE, short_number(10**power))
        painter.setFont(self.font())

    def _bar(
        self, painter: QPainter, colours: Theme, at: QRectF, decade: float, value: int, done: bool
    ) -> None:
        length = max(log10(value) * decade, 2) if value else 0
        if length:
            painter.setPen(QPen(colours.accent, 1))
            painter.setBrush(colours.accent if done else colours.tint[Tone.ACCENT])
            bar = QRectF(at.x(), at.y() + self._row / 5, length, self._row * 0.6)
            painter.drawRect(bar.toRect())
        text, box = (
            number(value) + ("+" if value and not done else ""),
            at.translated(length + 6, 0),
        )
        painter.fillRect(painter.boundingRect(box, _LEFT, text), colours.card)
        painter.setPen(colours.text)
        painter.drawText(box, _LEFT, text)
