"""The widget that shows a user's source, and follows the line that took the step."""

from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.source import SourcePainter
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.keyboard import ARROWS, keep_keys
from sudoku_gui.ui.kit.theme import Tone

_CODE_SIZE = 0.92


class SourceView(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.StaticText, _("Code"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_keys(self, *ARROWS)
        self.set_source("", None)

    @property
    def current_line(self) -> str:
        return "".join(self.drawing.lines[self.line - 1 : self.line]).strip() if self.line else ""

    def set_source(self, source: str, faulty: int | None) -> None:
        self.drawing = SourcePainter(source)
        self.drawing.faulty = faulty
        self.line: int | None = None
        self._tone = Tone.ACCENT
        self._measure()

    def show_line(self, line: int | None, tone: Tone) -> None:
        if (line, tone) != (self.line, self._tone):
            self.line, self._tone = line, tone
            self.setAccessibleDescription(self.current_line)
            self._follow()

    def sizeHint(self) -> QSize:
        return QSize(480, 170)

    def minimumSizeHint(self) -> QSize:
        return QSize(220, 2 * self.drawing.pitch)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._measure()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, view = theme.current(), QRectF(self.viewport().rect())
        self.drawing.top = self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, colours.card)
            box = view.adjusted(-self.horizontalScrollBar().value(), 0, 0, 0)
            self.drawing.paint_rows(painter, colours, box, self.line, self._tone)
            if self.hasFocus():
                painter.setPen(colours.text)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(view.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)

    def _measure(self) -> None:
        drawing, view = self.drawing, self.viewport().size()
        drawing.set_size(round(QFontInfo(self.font()).pixelSize() * _CODE_SIZE))
        down, across = self.verticalScrollBar(), self.horizontalScrollBar()
        down.setPageStep(view.height() // drawing.pitch)
        down.setRange(0, max(len(drawing.lines) - down.pageStep(), 0))
        across.setSingleStep(round(4 * drawing.column))
        across.setPageStep(view.width())
        across.setRange(0, max(ceil(drawing.width) - view.width(), 0))
        self._follow()

    def _follow(self) -> None:
        bar = self.verticalScrollBar()
        self.drawing.top = bar.value()
        self.drawing.follow(self.line, self.viewport().height())
        bar.setValue(self.drawing.top)
        self.viewport().update()
