"""The panels that can stand beside the board on a page. Each is drawn by the window's painter."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.code import CodePainter
from sudoku_gui.ui.draw.counters import CounterPainter
from sudoku_gui.ui.draw.matrix.painter import paint_matrix
from sudoku_gui.ui.draw.pages.surfaces import text_font
from sudoku_gui.ui.draw.panel import Panel, panels_of
from sudoku_gui.ui.draw.source import SourcePainter
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import Theme

# The least width for a counter's name and number.
_COUNTER_WIDTH = 130


def usual_panels(strategy: Strategy) -> frozenset[Panel]:
    """Return the panels that are shown unless the user chooses others."""
    if strategy.has_matrix:
        return frozenset({Panel.MATRIX, Panel.COUNTERS})
    # A user's program has longer lines than a listing, and needs the counters' room.
    left_out = Panel.STACK if strategy.has_listing or not strategy.source else Panel.COUNTERS
    return frozenset(panels_of(strategy)) - {left_out}


def paint_panel(
    painter: QPainter, theme: Theme, box: QRect, panel: Panel, view: StepView, motion: float
) -> None:
    """Paint any panel but the tree, which needs the whole search and so has a `TreePanel`."""
    match panel:
        case Panel.MATRIX:
            paint_matrix(painter, theme, QRectF(box), text_font(), view, motion)
        case Panel.STACK:
            _paint_stack(painter, theme, box, view)
        case Panel.CODE if view.strategy.has_listing:
            CodePainter(view.listing).paint(painter, theme, QRectF(box), view.line, view.tone)
        case Panel.CODE:
            SourcePainter(view.strategy.source).paint(painter, theme, QRectF(box), view)
        case Panel.COUNTERS:
            columns = min(max(box.width() // _COUNTER_WIDTH, 1), 3)
            counts = list(view.counts.values())
            CounterPainter(text_font(), columns).paint(painter, theme, QRectF(box), counts)


def _paint_stack(painter: QPainter, theme: Theme, box: QRect, view: StepView) -> None:
    """Paint as many of the deepest calls as fit, over the row for what the last returns."""
    stack = StackPainter(text_font(), view)
    stack.width = box.width()
    top = max(len(view.depths) + 1 - box.height() // ROW, 0) * ROW
    painter.translate(box.left(), box.top() - top)
    stack.paint(painter, theme, top, top + box.height())
