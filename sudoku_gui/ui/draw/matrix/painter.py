"""The matrix as a drawing: every column's count, the chosen column's rows, and a close-up."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontInfo, QPainter

from sudoku_gui.messages.language import _
from sudoku_gui.messages.matrix import choice_text, pointed_text
from sudoku_gui.search.matrix import GROUPS, Matrix, MatrixRow
from sudoku_gui.ui.draw.matrix.close_up import LinksCloseUp
from sudoku_gui.ui.draw.matrix.counts import mark_step, paint_counts, paint_key
from sudoku_gui.ui.draw.matrix.layout import MatrixLayout
from sudoku_gui.ui.draw.matrix.pen import WRAPPED, Fonts, Pen
from sudoku_gui.ui.draw.matrix.rows import paint_rows, rows_shown
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import Theme, Tone


def paint_matrix(
    painter: QPainter, theme: Theme, box: QRectF, font: QFont, view: StepView, motion: float = 1
) -> None:
    """Paint a step's matrix into a box, without keeping its layout for another frame."""
    MatrixPainter(box, font).paint(painter, theme, view.matrix, motion=motion, fast=view.fleeting)


def columns_covered(matrix: Matrix, motion: float) -> float:
    """Count the row's columns that are covered at a moment of its step. Undoing runs backwards."""
    if matrix.row is None:
        return 0
    if matrix.stuck:
        return GROUPS
    return GROUPS * (1 - motion if matrix.undoing else motion)


class MatrixPainter:
    def __init__(self, box: QRectF, font: QFont, *, links: bool = True) -> None:
        self.layout = MatrixLayout(box, QFontInfo(font).pixelSize(), links=links)
        self._fonts = Fonts(font, self.layout.em)

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        matrix: Matrix,
        *,
        motion: float = 1,
        pointed: int | MatrixRow | None = None,
        fast: bool = False,
    ) -> None:
        """Paint a matrix. `motion` is how far its step has got, from 0 to 1.

        A `fast` one lacks the marks of the step, which would flash. A painter that is clipped to
        the close-up is spared the rest.
        """
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        at, covered = self.layout, columns_covered(matrix, motion)
        pen = Pen(painter, theme, self._fonts, at.em)
        clip = painter.clipBoundingRect().toRect()
        if not (
            at.close_up and painter.hasClipping() and at.close_up.toAlignedRect().contains(clip)
        ):
            self._paint_table(pen, matrix, round(covered), pointed, fast)
        if at.close_up:
            pen.panel(at.close_up)
        if not fast and (close_up := self._close_up(matrix, pointed, covered)):
            close_up.paint(pen)
        painter.restore()

    def target_at(self, matrix: Matrix, point: QPointF) -> int | MatrixRow | None:
        """Find the column or the row at a point."""
        for column, tile in enumerate(self.layout.tiles):
            if tile.adjusted(0, 0, 1, 1).contains(point):
                return column
        for row, box in rows_shown(self.layout, matrix).items():
            if box.contains(point):
                return row
        close_up = self._close_up(matrix, None, columns_covered(matrix, 1))
        return close_up.row_at(point) if close_up else None

    def _close_up(
        self, matrix: Matrix, pointed: int | MatrixRow | None, covered: float
    ) -> LinksCloseUp | None:
        column = matrix.most_affected()
        if isinstance(pointed, int) and pointed in matrix.stages[0]:
            column = pointed
        if column is None or self.layout.close_up is None:
            return None
        return LinksCloseUp(self.layout.close_up, self.layout.em, matrix, column, covered)

    def _paint_table(
        self, pen: Pen, matrix: Matrix, covered: int, pointed: int | MatrixRow | None, fast: bool
    ) -> None:
        at = self.layout
        paint_counts(pen, at, matrix.stages[covered])
        if at.has_words:
            paint_key(pen, at, undoing=matrix.undoing and not fast)
            words = _sentence(matrix, pointed, fast)
            pen.write(at.sentence, words, self._fonts.text.font, pen.theme.text, WRAPPED)
        if not fast:
            mark_step(pen, at, matrix, covered)
            paint_rows(pen, at, matrix, covered)
        if pointed is not None:
            self._paint_pointed(pen, {} if fast else rows_shown(at, matrix), pointed)

    def _paint_pointed(
        self, pen: Pen, shown: dict[MatrixRow, QRectF], pointed: int | MatrixRow
    ) -> None:
        ink = pen.theme.ink[Tone.GOOD]
        for column in pointed.columns if isinstance(pointed, MatrixRow) else [pointed]:
            pen.ring(self.layout.tiles[column], ink)
        if isinstance(pointed, MatrixRow) and pointed in shown:
            pen.ring(shown[pointed].adjusted(pen.thin, 3 * pen.thin, 0, -3 * pen.thin), ink)


def _sentence(matrix: Matrix, pointed: int | MatrixRow | None, fast: bool) -> str:
    if pointed is not None:
        return pointed_text(matrix, pointed)
    if fast:
        return _("Pause or slow down to see each choice, and the links that it changes.")
    return choice_text(matrix)
