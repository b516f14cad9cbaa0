"""The pictures of Help. The app's own painters draw them, from real searches and hints."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Step
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import END, Timeline, finish
from sudoku_gui.search.tree import nodes_in
from sudoku_gui.ui.draw.board.painter import paint_board
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.matrix.close_up import LinksCloseUp
from sudoku_gui.ui.draw.matrix.painter import columns_covered, paint_matrix
from sudoku_gui.ui.draw.matrix.pen import CENTRE, Fonts, MatrixLook, Pen
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing
from sudoku_gui.ui.draw.tree.drawing import SHORT_SPAN, all_nodes, may_fit
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Tone

SIDE = 300
_WIDE, _TREE_HEIGHT, _EM = 620, 240, 13


def first_view(strategy: Strategy, puzzle: Grid, wanted: Callable[[Step], bool]) -> StepView:
    """Return the view of the first such step, which must come early in the search."""
    machine = strategy.start(puzzle)
    while not ((step := machine.latest_step()) and wanted(step)):
        machine.advance(1)
    return StepView(machine.frame(), strategy)


def view_at(strategy: Strategy, puzzle: Grid, step: int) -> StepView:
    machine = strategy.start(puzzle)
    machine.advance(step)
    return StepView(machine.frame(), strategy)


def board_picture(scene: Scene, ratio: float, side: int = SIDE) -> QImage:
    image = _blank(side, side, ratio)
    with QPainter(image) as painter:
        painter.scale(1 / ratio, 1 / ratio)
        paint_board(painter, image.rect().toRectF(), scene, theme.current(), numbers=True)
    return image


def tree_picture(view: StepView, ratio: float) -> QImage:
    """Draw the whole of a short search, as nodes if they fit and otherwise as bars."""
    frame, strategy = view.frame, view.strategy
    timeline = Timeline(partial(strategy.start, frame.puzzle), strategy.slice)
    span = Span(0, finish(timeline.to_step(END)).step)
    image, box = _blank(SIDE, _TREE_HEIGHT, ratio), QRect(2, 2, SIDE - 4, _TREE_HEIGHT - 4)
    grain = 1 if span.steps <= SHORT_SPAN else span.steps // box.width() + 1
    profile = finish(timeline.profile(*span, grain))
    nodes = finish(nodes_in(timeline, *span)) if may_fit(profile, box) else []
    font = QApplication.font()
    singly = all_nodes(nodes, box, font, pruned=False)
    drawing = singly or BarDrawing(profile, span, box, font, zoomed=False)
    with QPainter(image) as painter:
        drawing.paint(painter, theme.current(), frame, None)
    return image


def stack_picture(view: StepView, ratio: float) -> QImage:
    drawing = StackPainter(QApplication.font(), view)
    drawing.width = SIDE
    height = (len(view.depths) + 1) * ROW
    image = _blank(SIDE, height, ratio)
    with QPainter(image) as painter:
        drawing.paint(painter, theme.current(), 0, height)
    return image


def queens_picture(ratio: float) -> QImage:
    """Draw four queens: a dead end after two, and a solution."""
    pitch, colours = SIDE / 9, theme.current()
    red = colours.ink[Tone.BAD]
    image = _blank(SIDE, round(4 * pitch) + 2, ratio)
    with QPainter(image) as painter:
        for left, queens in ((0, (0, 2)), (5 * pitch - 1, (1, 3, 0, 2))):
            for place in range(16):
                row, column = divmod(place, 4)
                box = QRectF(left + column * pitch, row * pitch, pitch, pitch)
                painter.setPen(colours.line)
                painter.setBrush(colours.card if (row + column) % 2 else colours.tint[Tone.NEUTRAL])
                painter.drawRect(box.translated(0.5, 0.5))
                if row == len(queens):
                    draw_glyph(painter, Glyph.CROSS, square(box.center(), 14), red)
                elif row < len(queens) and queens[row] == column:
                    draw_glyph(painter, Glyph.CROWN, square(box.center(), 20), colours.accent)
    return image


def cover_picture(rows: Sequence[str], picked: Collection[str], ratio: float) -> QImage:
    """Draw a small exact cover. Each row is the letters of the columns in which it has a 1."""
    columns, colours = sorted(set("".join(rows))), theme.current()
    across, down = SIDE / (len(columns) + 1.5), 2 * _EM
    image = _blank(SIDE, round((len(rows) + 1) * down), ratio)
    with QPainter(image) as painter:
        pen = _pen(painter)
        lefts = {name: (1.5 + at) * across for at, name in enumerate(columns)}
        for name, left in lefts.items():
            box = QRectF(left, 0, across, down)
            pen.write(box, name, pen.fonts.strong.font, colours.text, CENTRE)
        for at, row in enumerate(rows, 1):
            band = QRectF(0, at * down + 1, SIDE, down - 2)
            pen.panel(band)
            pen.write(band.translated(2 * _EM, 0), str(at), pen.fonts.strong.font, colours.text)
            if row in picked:
                tick = square(QPointF(_EM, band.center().y()), _EM)
                draw_glyph(painter, Glyph.TICK, tick, colours.accent)
            for name in row:
                node = QRectF(lefts[name], band.top(), across, band.height()).adjusted(8, 3, -8, -3)
                pen.box(node, MatrixLook.COVERED if row in picked else MatrixLook.PLAIN, "1")
    return image


def matrix_picture(view: StepView, ratio: float) -> QImage:
    image, box = _blank(_WIDE, 420, ratio), QRectF(2, 0, _WIDE - 6, 420)
    with QPainter(image) as painter:
        paint_matrix(painter, theme.current(), box, QApplication.font(), view)
    return image


def links_picture(views: Sequence[StepView], ratio: float) -> QImage:
    """Draw the close-ups of some steps, side by side."""
    width, height = 13 * _EM, 19 * _EM
    image = _blank((width + 8) * len(views) - 8, height, ratio)
    with QPainter(image) as painter:
        pen = _pen(painter)
        for at, matrix in enumerate(view.matrix for view in views):
            if (column := matrix.most_affected()) is not None:
                box = QRectF(at * (width + 8), 0, width, height)
                pen.panel(box)
                LinksCloseUp(box, _EM, matrix, column, columns_covered(matrix, 1)).paint(pen)
    return image


def _pen(painter: QPainter) -> Pen:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return Pen(painter, theme.current(), Fonts(QApplication.font(), _EM), _EM)


def _blank(width: int, height: int, ratio: float) -> QImage:
    image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(theme.current().card)
    return image
