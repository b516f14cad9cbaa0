"""An exhibit and its panels, painted in any box. A slide needs only `paint_exhibit`."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from sudoku_gui.lessons.lesson import LessonPanel
from sudoku_gui.messages.language import _
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.code import CodePainter
from sudoku_gui.ui.draw.exhibit.chessboard import ChessboardDrawing
from sudoku_gui.ui.draw.exhibit.small_matrix import SmallMatrixDrawing
from sudoku_gui.ui.draw.exhibit.view import CoverView, ExhibitView, QueensView
from sudoku_gui.ui.draw.panel import Panel, panel_title
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from sudoku_gui.ui.draw.tree.drawing import nearby_nodes
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.node_layout import GUTTER
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme

_GAP, _PADDING, _TITLE, _COUNTERS = 8, 10, 20, 32
# The share of the width that the exhibit has beside its panels.
_SHARE = 0.5
# Two panels stand side by side in a box that is so many times as wide as it is high.
_WIDE = 1.5


def paint_exhibit(
    painter: QPainter,
    theme: Theme,
    box: QRectF,
    font: QFont,
    view: ExhibitView,
    panels: Sequence[LessonPanel] = (),
) -> None:
    """Paint the chessboard or the matrix, with any panels to its right."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if panels_shown(panels):
        share = box.width() * _SHARE
        paint_exhibit_panels(
            painter, theme, box.adjusted(share + _GAP, 0, 0, 0), font, view, panels
        )
        box = QRectF(box.left(), box.top(), share - _GAP, box.height())
    exhibit_drawing(view, box, font).paint(painter, theme)
    painter.restore()


def exhibit_drawing(
    view: ExhibitView, box: QRectF, font: QFont
) -> ChessboardDrawing | SmallMatrixDrawing:
    if isinstance(view, QueensView):
        return ChessboardDrawing(view, box, font)
    assert isinstance(view, CoverView)
    return SmallMatrixDrawing(view, box, font)


def panels_shown(panels: Sequence[LessonPanel]) -> list[LessonPanel]:
    """Leave out the matrix, which is sudoku's."""
    return [panel for panel in dict.fromkeys(panels) if panel is not LessonPanel.MATRIX]


def paint_exhibit_panels(
    painter: QPainter,
    theme: Theme,
    box: QRectF,
    font: QFont,
    view: ExhibitView,
    panels: Sequence[LessonPanel],
) -> None:
    """Paint each panel on a card. The counters are a line, and the others share what is left."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font)
    cards = [panel for panel in panels_shown(panels) if panel is not LessonPanel.COUNTERS]
    if LessonPanel.COUNTERS in panels:
        line = QRectF(box.left(), box.top(), box.width(), _COUNTERS)
        _paint_card(painter, theme, line)
        painter.setPen(theme.text)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, counts_text(view))
        box = box.adjusted(0, _COUNTERS + _GAP, 0, 0)
    for panel, card in zip(cards, _split(box, len(cards)), strict=True):
        _paint_card(painter, theme, card)
        painter.save()
        painter.setClipRect(card, Qt.ClipOperation.IntersectClip)
        inside = card.adjusted(_PADDING, _PADDING / 2, -_PADDING, -_PADDING / 2)
        if panel is LessonPanel.CODE:
            _paint_code(painter, theme, inside, view)
        elif panel is LessonPanel.STACK:
            _paint_stack(painter, theme, inside, font, view)
        else:
            _paint_tree(painter, theme, inside, font, view)
        painter.restore()


def counts_text(view: ExhibitView) -> str:
    return "  ·  ".join(view.calls.counts.values())


def _split(box: QRectF, count: int) -> list[QRectF]:
    across = box.width() > box.height() * _WIDE
    pitch = ((box.width() if across else box.height()) + _GAP) / max(count, 1)
    if across:
        first, step = QRectF(box.x(), box.y(), pitch - _GAP, box.height()), QPointF(pitch, 0)
    else:
        first, step = QRectF(box.x(), box.y(), box.width(), pitch - _GAP), QPointF(0, pitch)
    return [first.translated(step * index) for index in range(count)]


def _paint_card(painter: QPainter, theme: Theme, box: QRectF) -> None:
    painter.setPen(theme.line if theme.high_contrast else theme.card)
    painter.setBrush(theme.card)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)


def _titled(painter: QPainter, theme: Theme, box: QRectF, title: str) -> QRectF:
    """Write a title, and return the room under it."""
    painter.setPen(theme.muted)
    line = QRectF(box.left(), box.top(), box.width(), _TITLE)
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, title)
    return box.adjusted(0, _TITLE, 0, 0)


def _paint_code(painter: QPainter, theme: Theme, box: QRectF, view: ExhibitView) -> None:
    calls, listings = view.calls, {panel_title(Panel.CODE): CodePainter(view.calls.listing)}
    if view.exhibit.beside_sudoku and isinstance(view, QueensView):
        queens, sudoku = calls.listing, CLASSIC._replace(all_solutions=view.all_solutions).listing
        listings = {
            _("Sudoku"): CodePainter(sudoku, sudoku.rows_not_in(queens)),
            _("Queens"): CodePainter(queens, queens.rows_not_in(sudoku)),
        }
    for (title, code), part in zip(listings.items(), _split(box, len(listings)), strict=True):
        painter.save()
        room = _titled(painter, theme, part, title)
        # A listing has a least size of type, so in less room than that it is scaled down whole.
        least = code.room_for(10)
        scale = max(min(room.width() / least.width(), room.height() / least.height(), 1), 0.1)
        painter.translate(room.topLeft())
        painter.scale(scale, scale)
        code.paint(painter, theme, QRectF(QPointF(), room.size() / scale), calls.line, calls.tone)
        painter.restore()


def _paint_stack(
    painter: QPainter, theme: Theme, box: QRectF, font: QFont, view: ExhibitView
) -> None:
    """Paint as many of the deepest calls as fit, over the row for what the last returns."""
    room = _titled(painter, theme, box, panel_title(Panel.STACK)).toRect()
    stack = StackPainter(font, view.calls, view.value_text)
    stack.width = room.width()
    hidden = max(len(stack.depths) + 1 - max(room.height() // ROW, 2), 0) * ROW
    painter.translate(room.left(), room.top() - hidden)
    stack.paint(painter, theme, hidden, hidden + room.height())


def _paint_tree(
    painter: QPainter, theme: Theme, box: QRectF, font: QFont, view: ExhibitView
) -> None:
    """Paint sudoku's tree, with the exhibit's own names for its rows and nodes."""
    room, frame = _titled(painter, theme, box, panel_title(Panel.TREE)), view.calls.frame
    passage = view.search.trail.passage(frame.number)
    layout = nearby_nodes(passage, frame, room.toRect(), font, False).layout
    spots = [
        spot._replace(name=view.cell_name(spot.node.cell)) if spot.name else spot
        for spot in layout.spots
    ]
    NodeDrawing(layout._replace(spots=spots, row_cells={}), font).paint(painter, theme, frame, None)
    names = Lettering(font, 12)
    for depth, cell in layout.row_cells.items():
        centre = QPointF(room.left() + GUTTER / 2, layout.pose.y(depth))
        names.draw(painter, centre, view.cell_name(cell), theme.muted)
