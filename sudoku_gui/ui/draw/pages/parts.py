"""The parts that all pages are made of: text, cards and the board."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTransform

from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.painter import BoardPainter
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.pages.layout import HEADING, MARGIN
from sudoku_gui.ui.draw.pages.surfaces import Layer, text_font
from sudoku_gui.ui.kit.theme import Theme

BOLD = QFont.Weight.Bold
LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
_PADDING, _TITLE = 10, 28
_HEADING_TEXT = 17


def write(
    painter: QPainter, box: QRect, text: str, font: QFont, ink: QColor, align: int = LEFT
) -> int:
    """Write one line, cut short if need be, and return its width."""
    metrics = QFontMetrics(font)
    fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, fitted)
    return metrics.horizontalAdvance(fitted)


def write_wrapped(painter: QPainter, box: QRect, text: str, font: QFont, ink: QColor) -> None:
    """Write a text in as many lines as it needs, and smaller if those would not fit."""
    flags, font = LEFT | Qt.TextFlag.TextWordWrap, QFont(font)
    while not _fits(QFontMetrics(font).boundingRect(box, flags, text), box):
        font.setPointSizeF(font.pointSizeF() * 0.9)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, flags, text)


def _fits(text: QRect, box: QRect) -> bool:
    return text.width() <= box.width() and text.height() <= box.height()


def paint_heading(
    painter: QPainter, theme: Theme, width: int, title: str, subtitle: str, place: str
) -> None:
    """Paint the top line of a page. `place` goes at its right end."""
    box, plain = QRect(MARGIN, 2, width - 2 * MARGIN, HEADING - 2), text_font(_HEADING_TEXT - 2)
    box.adjust(0, 0, -write(painter, box, place, plain, theme.text, RIGHT) - MARGIN, 0)
    taken = write(painter, box, title, text_font(_HEADING_TEXT, BOLD), theme.text)
    write(painter, box.adjusted(taken + MARGIN, 1, 0, 1), subtitle, plain, theme.muted)


def card_inside(card: QRect, titled: bool) -> QRect:
    return card.adjusted(_PADDING, _TITLE if titled else _PADDING - 2, -_PADDING, 2 - _PADDING)


def paint_card(painter: QPainter, theme: Theme, card: QRect, title: str = "") -> QRect:
    """Paint an empty card, and return the room that is left beside its title."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.line)
    painter.setBrush(theme.card)
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
    line = QRect(card.left() + _PADDING, card.top() + 2, card.width() - 2 * _PADDING, _TITLE - 2)
    taken = write(painter, line, title, text_font(weight=BOLD), theme.text) if title else 0
    return line.adjusted(taken + MARGIN, 0, 0, 0)


def board_layer(theme: Theme, card: QRect, scene: Scene, motion: float = 1) -> Layer:
    def paint(painter: QPainter) -> None:
        paint_card(painter, theme, card)
        paint_scene(painter, theme, card.adjusted(4, 4, -10, -10), scene, motion)

    return paint


def paint_scene(
    painter: QPainter, theme: Theme, box: QRect, scene: Scene, motion: float = 1
) -> None:
    """Paint a board in the surface's own pixels, which is what keeps its lines crisp."""
    scale, onto = painter.transform().m11(), painter.transform().mapRect(box)
    layout = BoardLayout(onto.width(), onto.height(), onto.width() / 24, scale)
    painter.save()
    painter.setTransform(QTransform.fromTranslate(onto.left(), onto.top()))
    BoardPainter(layout, text_font()).paint(painter, scene, theme, motion=motion)
    painter.restore()
