"""A user's source as a drawing, with the line that took the step marked."""

from itertools import islice

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sudoku_gui.programs.source import Language
from sudoku_gui.ui.draw.code import code_font
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.syntax import Piece, coloured_lines
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone

# No panel is wider, and a line of a megabyte would be slow to lay out.
_LONGEST_LINE = 400
_LEADING = 1.35
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class SourcePainter:
    """Lines count from 1. `top` is how many of them are scrolled out of view."""

    def __init__(self, source: str, language: str | None = None) -> None:
        self.lines = [line[:_LONGEST_LINE].expandtabs(4) for line in source.rstrip().split("\n")]
        self._uncoloured = coloured_lines("\n".join(self.lines), Language(language or "Python"))
        self._coloured: list[list[Piece]] = []
        self.top = 0
        self.set_size(12)

    def set_size(self, pixels: int) -> None:
        self._font = code_font(pixels)
        self._metrics = QFontMetricsF(self._font)
        self.column = self._metrics.horizontalAdvance("x")
        self.pitch = round(pixels * _LEADING)
        self._gutter = (len(str(len(self.lines))) + 3) * self.column

    def width_of(self, lines: list[str]) -> float:
        # A Chinese character has two bytes in this encoding, as it has two columns.
        widths = (len(line.encode("gbk", "replace")) for line in lines)
        return self._gutter + (max(widths, default=0) + 1) * self.column

    def pieces(self, number: int) -> list[Piece]:
        self._coloured += islice(self._uncoloured, max(number - len(self._coloured), 0))
        return self._coloured[number - 1]

    def follow(self, line: int | None, height: float) -> None:
        """Scroll only if a line is out of view or at its edge, since still text can be read."""
        rows = int(height // self.pitch)
        if line and not self.top + 1 < line < self.top + rows:
            self.top = max(min(line - (rows + 1) // 2, len(self.lines) - rows), 0)

    def paint_rows(self, painter: QPainter, theme: Theme, box: QRectF, view: StepView) -> None:
        """Draw the lines from `top` on, as far as the box goes.

        The line of a fault's cause is never out of sight: it stays at the edge that it would pass.
        """
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        rows = int(box.height() // self.pitch)
        numbers = list(range(self.top + 1, len(self.lines) + 1))
        cause, edge = view.cause_line, 0
        if cause and cause <= self.top:
            numbers[0], edge = cause, 1
        elif cause and self.top + rows < cause <= len(self.lines):
            numbers[rows - 1 :], edge = [cause], rows - 1
        for index, number in enumerate(numbers[: int(-(-box.height() // self.pitch))]):
            row = QRectF(box.left(), box.top() + index * self.pitch, box.width(), self.pitch)
            self._paint_line(painter, theme, row, number, view)
        if edge:
            y = box.top() + edge * self.pitch
            painter.setPen(theme.muted)
            painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y))

    def _paint_line(
        self, painter: QPainter, theme: Theme, row: QRectF, number: int, view: StepView
    ) -> None:
        tone = view.tone if number == view.source_line else None
        glyph = Glyph.FORWARD if tone else None
        if number == view.blamed_line:
            glyph, tone = Glyph.CROSS, tone and Tone.BAD
        elif number == view.cause_line:
            glyph, tone = Glyph.WARNING, Tone.BAD if tone else Tone.WARN
        if tone:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint[tone])
            painter.drawRoundedRect(row, 4, 4)
        if glyph:
            place = square(QPointF(row.left() + self.column, row.center().y()), self.column * 1.2)
            draw_glyph(painter, glyph, place, theme.ink[tone or Tone.BAD])
        gutter = QRectF(row.left(), row.top(), self._gutter - self.column, self.pitch)
        painter.setPen(theme.muted)
        painter.drawText(gutter, _RIGHT, str(number))
        left = self._gutter
        for text, ink in [(self.lines[number - 1], tone)] if tone else self.pieces(number):
            painter.setPen(theme.ink[ink] if ink else theme.text)
            painter.drawText(row.adjusted(left, 0, 0, 0), _LEFT, text)
            left += self._metrics.horizontalAdvance(text)
