"""The panels that can stand beside the board on a page. Each is drawn by the window's painter."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from sudoku_gui.messages.export import calls_above_text, lines_shown_text
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.code import CodePainter
from sudoku_gui.ui.draw.matrix.painter import paint_matrix
from sudoku_gui.ui.draw.pages.parts import RIGHT, card_inside, paint_card, write
from sudoku_gui.ui.draw.pages.surfaces import Layer, text_font
from sudoku_gui.ui.draw.pages.tree import PageTree
from sudoku_gui.ui.draw.panel import Panel, panel_title, panels_of
from sudoku_gui.ui.draw.source import SourcePainter
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.theme import Theme

# A counter's least width, and how much larger than the text it is unless it must shrink to fit.
_COUNTER_WIDTH, _COUNTER_SIZE = 170, 1.15
# Code must be read from the back of a room. On a slide these pixels are points.
_LARGE_TYPE, _SMALL_TYPE = 18, 12


def usual_panels(strategy: Strategy) -> frozenset[Panel]:
    """Return the panels that are shown unless the user chooses others."""
    if strategy.has_matrix:
        return frozenset({Panel.MATRIX, Panel.COUNTERS})
    # A user's program has longer lines than a listing, and needs the counters' room.
    left_out = Panel.STACK if strategy.has_listing or not strategy.source else Panel.COUNTERS
    return frozenset(panels_of(strategy)) - {left_out}


def listing_height(view: StepView) -> int:
    """Return the height of a card that holds the whole function in large type."""
    around = -card_inside(QRect(), titled=True).height()
    return ceil(CodePainter(view.listing).room_for(_LARGE_TYPE).height()) + around


def panel_layers(
    theme: Theme,
    cards: dict[Panel, QRect],
    view: StepView,
    tree: PageTree | None,
    motion: float = 1,
    *,
    whole_code: bool = False,
) -> list[Layer]:
    """Make a layer of each panel on its card. `tree` is laid out for the tree's.

    For the `whole_code` the type may be small.
    """

    def paint(panel: Panel, card: QRect, painter: QPainter) -> None:
        titled = panel is not Panel.COUNTERS or card.height() > card.width() / 2
        beside_title = paint_card(painter, theme, card, panel_title(panel) if titled else "")
        if tree and panel is Panel.TREE:
            tree.paint(painter, theme, beside_title)
            return
        painter.save()
        painter.setFont(text_font())
        box = card_inside(card, titled)
        left_out = paint_panel(painter, theme, box, panel, view, motion, whole_code=whole_code)
        painter.restore()
        if left_out:
            write(painter, beside_title, left_out, text_font(), theme.muted, RIGHT)

    return [partial(paint, panel, card) for panel, card in cards.items()]


def paint_panel(
    painter: QPainter,
    theme: Theme,
    box: QRect,
    panel: Panel,
    view: StepView,
    motion: float,
    *,
    whole_code: bool = False,
) -> str:
    """Paint any panel but the tree, which has a `TreePanel`. If only a part fits, say which."""
    match panel:
        case Panel.MATRIX:
            paint_matrix(painter, theme, QRectF(box), text_font(), view, motion)
        case Panel.STACK:
            return _paint_stack(painter, theme, box, view)
        case Panel.CODE if view.strategy.has_listing:
            return _paint_listing(painter, theme, box, view, whole_code)
        case Panel.CODE:
            _paint_source(painter, theme, box, view)
        case Panel.COUNTERS:
            _paint_counters(painter, theme, box, list(view.counts.values()))
    return ""


def _paint_counters(painter: QPainter, theme: Theme, box: QRect, counts: list[str]) -> None:
    """Paint phrases such as "18 placed" in a table."""
    font = scaled(text_font(), _COUNTER_SIZE)
    metrics, columns = QFontMetricsF(font), min(max(box.width() // _COUNTER_WIDTH, 1), 3)
    width, height = box.width() / columns, box.height() / ceil(len(counts) / columns)
    widest = max(map(metrics.horizontalAdvance, counts)) + metrics.height() / 2
    painter.setFont(scaled(font, min(width / widest, 1)))
    painter.setPen(theme.text)
    for place, text in enumerate(counts):
        down, across = divmod(place, columns)
        cell = QRectF(box.x() + across * width, box.y() + down * height, width, height)
        painter.drawText(cell, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def _paint_stack(painter: QPainter, theme: Theme, box: QRect, view: StepView) -> str:
    """Paint as many of the deepest calls as fit, over the row for what the last returns."""
    stack, calls = StackPainter(text_font(), view), len(view.depths)
    stack.width = box.width()
    hidden = max(calls + 1 - box.height() // ROW, 0)
    painter.translate(box.left(), box.top() - hidden * ROW)
    stack.paint(painter, theme, hidden * ROW, hidden * ROW + box.height())
    return calls_above_text(hidden) if hidden else ""


def _paint_listing(painter: QPainter, theme: Theme, box: QRect, view: StepView, whole: bool) -> str:
    """Paint the lines that fit in large type, or if wanted the `whole` where small type allows."""
    code, total = CodePainter(view.listing), len(view.listing.rows)
    whole = whole and code.room_for(_SMALL_TYPE).height() <= box.height()
    rows = range(total) if whole else code.rows_in(box.height(), _LARGE_TYPE, view.line.role)
    code.paint(painter, theme, QRectF(box), view.line, view.tone, rows)
    return lines_shown_text(rows.start + 1, rows.stop, total) if len(rows) < total else ""


def _paint_source(painter: QPainter, theme: Theme, box: QRect, view: StepView) -> None:
    """Paint the lines around the lit one, as large as the longest of them allows."""
    source = SourcePainter(view.strategy.source, view.strategy.language)
    for pixels in range(_LARGE_TYPE, _SMALL_TYPE - 1, -1):
        source.top = 0
        source.set_size(pixels)
        source.follow(view.source_line, box.height())
        shown = source.lines[source.top : source.top + box.height() // source.pitch]
        if source.width_of(shown) <= box.width():
            break
    rows = QRectF(box).adjusted(0, 0, 0, -(box.height() % source.pitch))
    source.paint_rows(painter, theme, rows, view)
