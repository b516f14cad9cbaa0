"""The pictures of Help. The app's own painters draw them, from real searches and hints."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.step import Step
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.board.painter import paint_board
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.watch.tree_painter import ROW, TreePainter

SIDE = 300


def first_frame(strategy: Strategy, puzzle: Grid, wanted: Callable[[Step], bool]) -> Frame:
    """Return the first frame with such a step, which must come early in the search."""
    machine = strategy.start(puzzle)
    while not ((step := machine.describe()) and wanted(step)):
        machine.advance(1)
    frame: Frame = machine.frame()
    return frame


def board_picture(scene: Scene, ratio: float, side: int = SIDE) -> QImage:
    image = _blank(side, side, ratio)
    with QPainter(image) as painter:
        painter.scale(1 / ratio, 1 / ratio)
        paint_board(painter, image.rect().toRectF(), scene, theme.current(), numbers=True)
    return image


def tree_picture(frame: Frame, ratio: float, rows: int = 5) -> QImage:
    drawing, image = TreePainter(QApplication.font()), _blank(SIDE, rows * ROW, ratio)
    drawing.width = SIDE
    drawing.set_frame(frame)
    top = max(len(drawing.levels) - rows, 0) * ROW
    with QPainter(image) as painter:
        painter.translate(0, -top)
        drawing.paint(painter, theme.current(), top, top + rows * ROW)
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


def _blank(width: int, height: int, ratio: float) -> QImage:
    image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(theme.current().card)
    return image
