"""A user's source as a drawing, with the line that took the step marked."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sudoku_gui.ui.draw.code import code_font
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone

# No panel is wider, and a line of a megabyte would be slow to lay out.
_LONGEST_LINE = 400
_LEADING = 1.35
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class SourcePainter:
    """Lines count from 1. `top` is how many of them are scrolled out of view."""

    def __init__(self, source: str) -> None:
        self.lines = [line[:_LONGEST_LINE].expandtabs(4) for line in source.rstrip().split("\n")]
        self.top = 0
        self.set_size(12)

    def set_size(self, pixels: int) -> None:
        self._font = code_font(pixels)
        self.column = QFontMetricsF(self._font).horizontalAdvance("x")
        self.pitch = round(pixels * _LEADING)
        self._gutter = (len(str(len(self.lines))) + 3) * self.column

    @property
    def width(self) -> float:
        return self._gutter + (max(map(len, self.lines)) + 1) * self.column

    def follow(self, line: int | None, height: float) -> None:
        """Scroll only if a line is out of view or at its edge, since still text can be read."""
        rows = int(height // self.pitch)
        if line and not self.top + 1 < line < self.top + rows:
            self.top = max(min(line - (rows + 1) // 2, len(self.lines) - rows), 0)

    def paint_rows(self, painter: QPainter, theme: Theme, box: QRectF, view: StepView) -> None:
        """Draw the lines from `top` on, as far as the box goes."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        shown = self.lines[self.top : self.top + int(-(-box.height() // self.pitch))]
        for index, text in enumerate(shown):
            number = self.top + index + 1
            row = QRectF(box.left(), box.top() + index * self.pitch, box.width(), self.pitch)
            lit = view.tone if number == view.source_line else None
            if number == view.blamed_line:
                self._paint_mark(painter, theme, row, Glyph.CROSS, Tone.BAD, filled=bool(lit))
            elif lit:
                self._paint_mark(painter, theme, row, Glyph.FORWARD, lit, filled=True)
            gutter = QRectF(row.left(), row.top(), self._gutter - self.column, self.pitch)
            painter.setPen(theme.muted)
            painter.drawText(gutter, _RIGHT, str(number))
            ink = theme.muted if text.lstrip().startswith("#") else theme.text
            painter.setPen(
                theme.ink[Tone.BAD if number == view.blamed_line else lit] if lit else ink
            )
            painter.drawText(row.adjusted(self._gutter, 0, 0, 0), _LEFT, text)

    def _paint_mark(
        self, painter: QPainter, theme: Theme, row: QRectF, glyph: Glyph, tone: Tone, filled: bool
    ) -> None:
        if filled:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint[tone])
            painter.drawRoundedRect(row, 4, 4)
        centre = QPointF(row.left() + self.column, row.center().y())
        draw_glyph(painter, glyph, square(centre, self.column * 1.2), theme.ink[tone])
