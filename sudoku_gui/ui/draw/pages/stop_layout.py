"""The words of a lesson's slide, and the room that they leave for the board and the panels."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QFont, QPainter, QTextLayout, QTextOption

from sudoku_gui.ui.draw.pages.layout import HEADING, MARGIN
from sudoku_gui.ui.draw.pages.parts import BOLD
from sudoku_gui.ui.draw.pages.surfaces import text_font
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone

_GAP = 14
# The design is larger for several panels, which makes their text smaller.
_SIZES = QSize(960, 540), QSize(1280, 720)
# The sizes of type, as shares of the slide's height. Below the last, line breaks give way.
_LARGEST, _BESIDE_PANELS, _READABLE, _SMALL = 1 / 19, 1 / 25, 1 / 32, 1 / 64
# The most of the height that the words take: over panels, and over the board as well.
_OVER_PANELS, _OVER_ALL = 0.5, (0.3, 0.55)


class Paragraph(NamedTuple):
    text: str
    bold: bool = False
    muted: bool = False
    # An answer has a box, and the right one is ticked once that is told.
    boxed: bool = False
    ticked: bool = False


class SetText:
    """Paragraphs, broken into lines for one width and size. Answers may stand in columns."""

    def __init__(
        self, paragraphs: Sequence[Paragraph], width: int, pixels: float, columns: int = 1
    ) -> None:
        self.pixels, self.placed = pixels, list[tuple[Paragraph, QTextLayout, QRectF]]()
        gap, top, bottom, column = pixels / 3, 0.0, 0.0, 0
        for paragraph in paragraphs:
            across = columns if paragraph.boxed and not paragraph.ticked else 1
            if not 0 < column < across:
                top, column = bottom + gap * bool(bottom), 0
            share, pad = (width + gap) / across, gap * paragraph.boxed
            weight = BOLD if paragraph.bold or paragraph.ticked else QFont.Weight.Normal
            font = text_font(pixels * (0.85 if paragraph.boxed or paragraph.muted else 1), weight)
            room = share - gap - 4 * pad - pixels * paragraph.ticked
            lines, height = _broken(paragraph.text, font, room, QPointF(2 * pad, pad))
            box = QRectF(column * share, top, share - gap, height + 2 * pad)
            self.placed.append((paragraph, lines, box))
            bottom, column = max(bottom, box.bottom()), column + paragraph.boxed
        self.height = ceil(bottom)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        good = theme.ink[Tone.GOOD]
        for paragraph, lines, box in self.placed:
            if paragraph.boxed:
                painter.setPen(good if paragraph.ticked else theme.line)
                painter.setBrush(theme.tint[Tone.GOOD] if paragraph.ticked else theme.card)
                painter.drawRoundedRect(box, 8, 8)
            if paragraph.ticked:
                centre = QPointF(box.right() - self.pixels, box.center().y())
                draw_glyph(painter, Glyph.TICK, square(centre, self.pixels * 0.7), good)
            painter.setPen(theme.muted if paragraph.muted else theme.text)
            lines.draw(painter, box.topLeft())


class StopLayout:
    """The words stand beside the board, over any panel. Where that is too tight, they go on top."""

    def __init__(self, paragraphs: Sequence[Paragraph], panels: int) -> None:
        """`panels` counts those that need more than a strip."""
        self.size = _SIZES[panels > 1]
        self._paragraphs = [paragraph for paragraph in paragraphs if paragraph.text.strip()]
        body = QRect(0, 0, self.size.width(), self.size.height())
        body.adjust(MARGIN, HEADING, -MARGIN, -MARGIN)
        column = body.adjusted(body.height() + _GAP, 0, 0, 0)
        text = None
        if panels < 2:
            most = column.height() * (_OVER_PANELS if panels else 1)
            largest, smallest = (_BESIDE_PANELS, _READABLE) if panels else (_LARGEST, _SMALL)
            text = self._fitted(column.width(), most, largest, smallest)
        place = column if text else body
        self.text, self.corner = text or self._on_top(body), place.topLeft()
        below = place.adjusted(0, self.text.height + _GAP * bool(self.text.height), 0, 0)
        side = body.height() if text else below.height()
        self.board = QRect(body.left(), body.bottom() + 1 - side, side, side)
        self.panels = below if text else below.adjusted(side + _GAP, 0, 0, 0)

    def paint_text(self, painter: QPainter, theme: Theme) -> None:
        painter.translate(self.corner)
        self.text.paint(painter, theme)

    def _on_top(self, body: QRect) -> SetText:
        width, (usual, most) = body.width(), (body.height() * share for share in _OVER_ALL)
        text = self._fitted(width, usual, _BESIDE_PANELS, _READABLE, 2)
        if text := text or self._fitted(width, most, _READABLE, _SMALL, 2):
            return text
        self._paragraphs = [it._replace(text=" ".join(it.text.split())) for it in self._paragraphs]
        return next(it for it in self._shrinking(width, _READABLE, 2) if it.height <= most)

    def _fitted(
        self, width: int, height: float, largest: float, smallest: float, columns: int = 1
    ) -> SetText | None:
        """Set the words as large as they fit, unless they would be too small."""
        texts = self._shrinking(width, largest, columns)
        while (text := next(texts)).pixels >= smallest * self.size.height():
            if text.height <= height:
                return text
        return None

    def _shrinking(self, width: int, share: float, columns: int) -> Iterator[SetText]:
        while True:
            yield SetText(self._paragraphs, width, share * self.size.height(), columns)
            share *= 0.93


def _broken(text: str, font: QFont, width: float, corner: QPointF) -> tuple[QTextLayout, float]:
    """Break a text into lines, even within a word that is too long, and give their height."""
    # Else "first" would be copied from a PDF with one character for its "fi".
    font.setFeature(QFont.Tag("liga"), 0)
    layout, option = (
        QTextLayout(text.strip().replace("\n", "\N{LINE SEPARATOR}"), font),
        QTextOption(),
    )
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    height = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(corner + QPointF(0, height))
        height += line.height()
    layout.endLayout()
    return layout, height
