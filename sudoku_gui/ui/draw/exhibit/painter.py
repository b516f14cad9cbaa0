"""An exhibit and its panels, painted in any box."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from sudoku_gui.lessons.lesson import LessonPanel
from sudoku_gui.messages.language import _
from sudoku_gui.search.listing import LineRole, Listing
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.code import SMALLEST, CodePainter
from sudoku_gui.ui.draw.exhibit.chessboard import ChessboardDrawing
from sudoku_gui.ui.draw.exhibit.small_matrix import SmallMatrixDrawing
from sudoku_gui.ui.draw.exhibit.view import CoverView, ExhibitView, QueensView
from sudoku_gui.ui.draw.panel import Panel, panel_title
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.drawing import nearby_nodes
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.node_layout import GUTTER
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.scale import DESIGN_TEXT
from sudoku_gui.ui.kit.theme import Theme

_GAP, _PADDING, _TITLE, _COUNTERS = 8, 10, 20, 32
# Two panels stand side by side in a box that is so many times as wide as it is high.
_WIDE = 1.5
# Two listings that would have to shrink below this scale are cut short instead.
_LEGIBLE = 0.85
# A panel that is lower than this needs the room of its title.
_LOW = 150


def paint_exhibit(
    painter: QPainter, theme: Theme, box: QRectF, font: QFont, view: ExhibitView
) -> None:
    """Paint the chessboard or the matrix."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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
        text = counts_text(view)
        fit = (line.width() - _GAP) / QFontMetricsF(font).horizontalAdvance(text)
        Lettering(font, int(DESIGN_TEXT * min(fit, 1))).draw(
            painter, line.center(), text, theme.text
        )
        painter.setFont(font)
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


def _split(box: QRectF, count: int, across: bool = True) -> list[QRectF]:
    across = across and box.width() > box.height() * _WIDE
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


def _under_title(painter: QPainter, theme: Theme, box: QRectF, panel: Panel) -> QRectF:
    return box if box.height() < _LOW else _titled(painter, theme, box, panel_title(panel))


def _paint_code(painter: QPainter, theme: Theme, box: QRectF, view: ExhibitView) -> None:
    calls = view.calls
    if not (view.exhibit.beside_sudoku and isinstance(view, QueensView)):
        room = _under_title(painter, theme, box, Panel.CODE)
        _paint_listing(painter, theme, room, CodePainter(calls.listing), calls)
        return
    pair = CLASSIC._replace(all_solutions=view.all_solutions).listing, calls.listing
    parts = _split(box, 2)
    if _scale(CodePainter(calls.listing), parts[0].adjusted(0, _TITLE, 0, 0)) < _LEGIBLE:
        pair, parts = (_loop_of(pair[0]), _loop_of(pair[1])), _split(box, 2, across=False)
    for title, listing, other, part in zip(
        (_("Sudoku"), _("Queens")), pair, pair[::-1], parts, strict=True
    ):
        code = CodePainter(listing, listing.rows_not_in(other))
        _paint_listing(painter, theme, _titled(painter, theme, part, title), code, calls)


def _loop_of(listing: Listing) -> Listing:
    """Cut a listing down to the lines from its loop to its recursive call."""
    roles = [role for role, _text in listing.rows]
    return Listing(listing.rows[roles.index(LineRole.LOOP) : roles.index(LineRole.RECURSE) + 1])


def _scale(code: CodePainter, box: QRectF) -> float:
    """Return how far a listing must shrink, since its own type has a least size."""
    least = code.room_for(SMALLEST + 1)
    return max(min(box.width() / least.width(), box.height() / least.height(), 1), 0.1)


def _paint_listing(
    painter: QPainter, theme: Theme, box: QRectF, code: CodePainter, calls: StepView
) -> None:
    scale = _scale(code, box)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    code.paint(painter, theme, QRectF(QPointF(), box.size() / scale), calls.line, calls.tone)
    painter.restore()


def _paint_stack(
    painter: QPainter, theme: Theme, box: QRectF, font: QFont, view: ExhibitView
) -> None:
    """Paint as many of the deepest calls as fit, over the row for what the last returns."""
    room = _under_title(painter, theme, box, Panel.STACK).toRect()
    stack = StackPainter(font, view.calls, view.value_text)
    stack.width = room.width()
    hidden = max(len(stack.depths) + 1 - max(room.height() // ROW, 2), 0) * ROW
    painter.translate(room.left(), room.top() - hidden)
    stack.paint(painter, theme, hidden, hidden + room.height())


def _paint_tree(
    painter: QPainter, theme: Theme, box: QRectF, font: QFont, view: ExhibitView
) -> None:
    """Paint sudoku's tree, with the exhibit's own names for its rows and nodes."""
    room, frame = _under_title(painter, theme, box, Panel.TREE), view.calls.frame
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
