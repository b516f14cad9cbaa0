"""Plain text in which some words can be pointed at. There is no markup, so any text is safe."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QWidget

from sudoku_gui.ui.kit.scale import sized

# Where its words start and end in the text, and the number that they stand for.
TextLink = tuple[int, int, int]
FindLinks = Callable[[str], Sequence[TextLink]]


class LinkedText:
    """A text wrapped to a box and centred in its height, with its links underlined."""

    def __init__(
        self, text: str, links: Sequence[TextLink], font: QFont, box: QRect, align: Qt.AlignmentFlag
    ) -> None:
        self._links = links
        self._layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font)
        self._layout.setTextOption(QTextOption(align))
        self._layout.setFormats([_underline(start, end) for start, end, _target in links])
        self.width, self.height = 0.0, 0
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(box.width())
            line.setPosition(QPointF(0, self.height))
            self.width = max(self.width, line.naturalTextWidth())
            self.height += ceil(line.height())
        self._layout.endLayout()
        self._corner = QPointF(box.left(), box.top() + (box.height() - self.height) // 2)

    def draw(self, painter: QPainter) -> None:
        self._layout.draw(painter, self._corner)

    def target_at(self, position: QPointF) -> int | None:
        """Return what the link at a position stands for, if there is one."""
        point = position - self._corner
        for line in map(self._layout.lineAt, range(self._layout.lineCount())):
            if line.naturalTextRect().contains(point):
                index = line.xToCursor(point.x(), line.CursorPosition.CursorOnCharacter)
                return next((to for start, end, to in self._links if start <= index < end), None)
        return None


def _underline(start: int, end: int) -> QTextLayout.FormatRange:
    # Named only here, since PySide is slow to build it and the launch has no links.
    look = QtGui.QTextCharFormat()
    look.setUnderlineStyle(look.UnderlineStyle.DotLine)
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = start, end - start, look
    return span


class Hover(QObject):
    """Reports what the mouse points at in a widget, and None when it points there no longer."""

    pointed = Signal(object)

    def __init__(self, widget: QWidget, target_at: Callable[[QPointF], int | None]) -> None:
        super().__init__(widget)
        self._target_at = target_at
        self._target: int | None = None
        widget.setMouseTracking(True)
        widget.installEventFilter(self)

    def clear(self) -> None:
        """Point at nothing until the mouse moves, so that a changing text makes nothing flash."""
        self._point_at(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._point_at(self._target_at(event.position()))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.Hide):
            self.clear()
        return False

    def _point_at(self, target: int | None) -> None:
        if target != self._target:
            self._target = target
            self.pointed.emit(target)


class LinkedLabel(QLabel):
    """A wrapping label of plain text, whose `hover` reports the link that is pointed at."""

    def __init__(self, find_links: FindLinks, size: float = 1) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._find_links = find_links
        sized(self, size)
        self.hover = Hover(self, lambda position: self._laid_out().target_at(position))

    def setText(self, text: str) -> None:
        if text != self.text():
            self.hover.clear()
            super().setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._laid_out().draw(painter)

    def _laid_out(self) -> LinkedText:
        text, left = self.text(), Qt.AlignmentFlag.AlignLeft
        return LinkedText(text, self._find_links(text), self.font(), self.contentsRect(), left)
