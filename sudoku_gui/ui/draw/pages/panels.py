"""The panels that can stand beside the board on a page. Each is drawn by the window's painter."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from sudoku_gui.messages.language import _
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.lines import Line, lines_at, main_line
from sudoku_gui.search.matrix import matrix_at
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.board.step_scenes import frame_tone
from sudoku_gui.ui.draw.code import CodePainter, shown_listing
from sudoku_gui.ui.draw.counters import CounterPainter, counts_of
from sudoku_gui.ui.draw.matrix.painter import MatrixPainter
from sudoku_gui.ui.draw.pages.surfaces import text_font
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.draw.source import SourcePainter
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from sudoku_gui.ui.kit.theme import Theme, Tone

# In the order in which they are stacked.
PAGE_PANELS = (Panel.TREE, Panel.MATRIX, Panel.STACK, Panel.CODE, Panel.COUNTERS)
# The least width for a counter's name and number.
_COUNTER_WIDTH = 130


def panel_title(panel: Panel) -> str:
    return {
        Panel.TREE: _("Search tree"),
        Panel.MATRIX: _("Exact cover"),
        Panel.STACK: _("Call stack"),
        Panel.CODE: _("Code"),
        Panel.COUNTERS: _("Counters"),
    }[panel]


def panels_of(strategy: Strategy) -> list[Panel]:
    """List the panels that a strategy has."""
    has = {
        Panel.MATRIX: strategy.has_matrix,
        Panel.STACK: not strategy.recorded,
        Panel.CODE: bool(strategy.source),
    }
    return [panel for panel in PAGE_PANELS if has.get(panel, True)]


def usual_panels(strategy: Strategy) -> frozenset[Panel]:
    """Return the panels that are shown unless the user chooses others."""
    if strategy.has_matrix:
        return frozenset({Panel.MATRIX, Panel.COUNTERS})
    # A user's program has longer lines than a listing, and needs the counters' room.
    left_out = Panel.COUNTERS if strategy.recorded and strategy.source else Panel.STACK
    return frozenset(panels_of(strategy)) - {left_out}


class ShownStep(NamedTuple):
    """What a panel shows."""

    frame: Frame
    strategy: Strategy
    # Whether steps go by too fast to follow, so that nothing may flash.
    fast: bool
    motion: float
    code_in_c: bool

    @property
    def tone(self) -> Tone:
        return Tone.NEUTRAL if self.fast else frame_tone(self.frame)

    @property
    def line(self) -> Line:
        lines = lines_at(self.frame, self.strategy.listing)
        return lines[main_line(self.frame, lines)]


def paint_code(painter: QPainter, theme: Theme, box: QRect, shown: ShownStep) -> None:
    strategy, area = shown.strategy, QRectF(box)
    if strategy.recorded:
        source, fault = SourcePainter(strategy.source), strategy.fault
        source.faulty = fault.line if fault else None
        blamed = source.faulty if fault and fault.step == shown.frame.number else None
        source.paint(painter, theme, area, blamed or shown.frame.line, shown.tone)
    else:
        listing = shown_listing(strategy, shown.code_in_c)
        CodePainter(listing).paint(painter, theme, area, shown.line, shown.tone)


def paint_stack(painter: QPainter, theme: Theme, box: QRect, shown: ShownStep) -> None:
    """Paint as many of the deepest calls as fit, over the row for what the last returns."""
    stack = StackPainter(text_font())
    stack.width = box.width()
    stack.in_c = shown.code_in_c
    stack.set_line(shown.frame, shown.strategy, shown.line, shown.tone)
    top = max(len(stack.depths) + 1 - box.height() // ROW, 0) * ROW
    painter.translate(box.left(), box.top() - top)
    stack.paint(painter, theme, top, top + box.height())


def paint_matrix(painter: QPainter, theme: Theme, box: QRect, shown: ShownStep) -> None:
    drawing, matrix = MatrixPainter(QRectF(box), text_font()), matrix_at(shown.frame)
    drawing.paint(painter, theme, matrix, motion=shown.motion, fast=shown.fast)


def paint_counters(painter: QPainter, theme: Theme, box: QRect, shown: ShownStep) -> None:
    counts = list(counts_of(shown.frame, shown.strategy).values())
    columns = min(max(box.width() // _COUNTER_WIDTH, 1), 3)
    CounterPainter(text_font(), columns).paint(painter, theme, QRectF(box), counts)


PAINTERS = {
    Panel.MATRIX: paint_matrix,
    Panel.STACK: paint_stack,
    Panel.CODE: paint_code,
    Panel.COUNTERS: paint_counters,
}
