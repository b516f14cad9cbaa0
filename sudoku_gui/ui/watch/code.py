"""The strategy's listing, with the present line marked."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.playback.scenes import frame_tone

# The system's own choice on Windows is Courier New, which is thin and wide.
_FAMILIES = ["Consolas", "Menlo", "DejaVu Sans Mono"]
_INDENT = 16
_SMALLEST, _LARGEST = 9, 22


class CodeLine(NamedTuple):
    text: str
    # The step or outcome at which the line is lit.
    event: str


def event_of(frame: Frame) -> str:
    if frame.finished:
        return frame.outcome.value
    return frame.step.kind.name.lower() if frame.step else "start"


class CodeView(QWidget):
    """Sizes its font to its panel, so that the whole listing is always in view."""

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.StaticText, _("Code"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._lines: list[CodeLine] = []
        self._lit = ("start", Tone.ACCENT)
        self._font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self._font.setFamilies([*_FAMILIES, self._font.family()])
        self._font.setStyleHint(QFont.StyleHint.Monospace)
        self._font.setPixelSize(100)
        self._aspect = QFontMetricsF(self._font).horizontalAdvance("x") / 100

    @property
    def current_line(self) -> str:
        return next(line.text for line in self._lines if line.event == self._lit[0])

    def set_listing(self, listing: str) -> None:
        self._lines = [CodeLine(*line.partition("  # ")[::2]) for line in listing.splitlines()]
        self.setMinimumHeight(len(self._lines) * (_SMALLEST + 3))
        self.update()

    def show_frame(self, frame: Frame, calm: bool) -> None:
        lit = event_of(frame), Tone.NEUTRAL if calm and not frame.finished else frame_tone(frame)
        if lit != self._lit:
            self._lit = lit
            self.setAccessibleDescription(self.current_line.strip())
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(270, 250)

    def minimumSizeHint(self) -> QSize:
        return QSize(190, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._lines:
            return
        colours, (lit, tone) = theme.current(), self._lit
        columns = max(len(line.text) for line in self._lines)
        across = (self.width() - _INDENT) / columns / self._aspect
        size = min(max(min(across, self.height() / len(self._lines) / 1.2), _SMALLEST), _LARGEST)
        pitch = min(self.height() / len(self._lines), size * 1.75)
        self._font.setPixelSize(int(size))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            for index, line in enumerate(self._lines):
                box = QRectF(0, index * pitch, self.width(), pitch)
                if line.event == lit:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colours.tint[tone])
                    painter.drawRoundedRect(box, 4, 4)
                    pointer = square(QPointF(_INDENT / 2, box.center().y()), 9)
                    draw_glyph(painter, Glyph.FORWARD, pointer, colours.ink[tone])
                painter.setPen(colours.ink[tone] if line.event == lit else colours.text)
                flags = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
                painter.drawText(box.adjusted(_INDENT, 0, 0, 0), flags, line.text)
