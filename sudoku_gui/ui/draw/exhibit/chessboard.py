"""The chessboard of N queens, beside the list of cells that the solver really fills."""

from functools import cache
from itertools import product
from math import ceil, sqrt

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF

from sudoku_gui.lessons.exhibit import ExhibitMove
from sudoku_gui.lessons.queens import Square, attacks
from sudoku_gui.search.frame import Fate, Kind
from sudoku_gui.ui.draw.exhibit.view import QueensView
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

_GUTTER = 22
# The width of the list of cells, with the gap before it, as a share of the board's side.
_LIST = 0.15
# On a smaller square a queen is only a dot.
_LEAST_SQUARE = 14
# The tips of a queen's crown and the notches between them, from the centre of a unit square.
_TIPS = (-0.31, -0.17), (-0.165, -0.27), (0, -0.31), (0.165, -0.27), (0.31, -0.17)
_NOTCHES = (-0.16, 0.02), (-0.058, -0.02), (0.058, -0.02), (0.16, 0.02)


@cache
def _queen() -> QPainterPath:
    zigzag = [point for pair in zip(_TIPS, [*_NOTCHES, (0.2, 0.2)], strict=True) for point in pair]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in [*zigzag, (-0.2, 0.2)]]))
    path.closeSubpath()
    for tip in _TIPS:
        ball = QPainterPath()
        ball.addEllipse(QPointF(*tip), 0.048, 0.048)
        path = path.united(ball)
    path.addRoundedRect(QRectF(-0.24, 0.24, 0.48, 0.09), 0.035, 0.035)
    return path


def _paint_queen(painter: QPainter, box: QRectF, ink: QColor, hollow: bool = False) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width(), box.height())
    if hollow:
        painter.strokePath(_queen(), QPen(ink, 0.018, j=Qt.PenJoinStyle.RoundJoin))
    else:
        painter.fillPath(_queen(), ink)
    painter.restore()


def _square_colour(theme: Theme, at: Square) -> QColor:
    return blend(theme.card, theme.muted, 0.16) if sum(at) % 2 else theme.card


class ChessboardDrawing:
    def __init__(self, view: QueensView, box: QRectF, font: QFont) -> None:
        self._view, self._size = view, view.exhibit.size
        side = min((box.width() - _GUTTER - 2) / (1 + _LIST), box.height() - _GUTTER - 2)
        self._pitch = max(int(side / self._size), 4)
        side = self._pitch * self._size
        left = round(box.center().x() - (side * (1 + _LIST) - _GUTTER) / 2)
        self._board = QRectF(left, round(box.top() + _GUTTER), side, side)
        self._number, self._digit = Lettering(font, 13), Lettering(font, max(side * 0.055, 11))

    def move_at(self, point: QPointF) -> ExhibitMove | None:
        inside = (point - self._board.topLeft()) / self._pitch
        on_board = 0 <= inside.x() < self._size and 0 <= inside.y() < self._size
        return ExhibitMove(int(inside.y()), int(inside.x())) if on_board else None

    def box_of(self, move: ExhibitMove) -> QRectF:
        return self._box((move.row or 0, move.column or 0))

    def paint(self, painter: QPainter, theme: Theme) -> None:
        view, frame = self._view, self._view.calls.frame
        if frame.finished and view.all_solutions:
            self._paint_solutions(painter, theme)
            return
        attack, lines = view.attack, range(self._size)
        for at in product(lines, lines):
            colour = _square_colour(theme, at)
            if attack and attacks(attack[0], at):
                colour = blend(colour, theme.ink[Tone.BAD], 0.16)
            painter.fillRect(self._box(at), colour)
        painter.setPen(QPen(theme.text, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self._board)
        solved = len(view.queens) == self._size and not view.calls.fleeting
        ink = theme.ink[Tone.GOOD if solved else Tone.ACCENT]
        self._paint_margins(painter, theme, ink)
        if not (view.fast or frame.finished):
            self._paint_step(painter, theme)
        if attack:
            self._paint_attack(painter, theme, *attack)
        elif view.wrong and view.wrong.row is not None:
            self._frame(painter, self.box_of(view.wrong), QPen(theme.ink[Tone.BAD], 3))
        for queen in view.queens:
            attacking = attack is not None and queen == attack[0]
            _paint_queen(painter, self._box(queen), theme.ink[Tone.BAD] if attacking else ink)

    def _box(self, at: Square) -> QRectF:
        corner = self._board.topLeft() + QPointF(at[1], at[0]) * self._pitch
        return QRectF(corner.x(), corner.y(), self._pitch, self._pitch)

    def _paint_margins(self, painter: QPainter, theme: Theme, ink: QColor) -> None:
        """Number the rows and the columns, and draw each row's cell at its end."""
        board, digits = self._board, self._view.calls.frame.board
        side = min(board.width() * _LIST * 0.7, self._pitch - 4)
        for index in range(self._size):
            centre = self._box((index, index)).center()
            for at in (
                QPointF(centre.x(), board.top() - _GUTTER / 2),
                QPointF(board.left() - _GUTTER / 2, centre.y()),
            ):
                self._number.draw(painter, at, str(index + 1), theme.muted)
            cell = square(
                QPointF(board.right() + board.width() * _LIST - side / 2, centre.y()), side
            )
            painter.setPen(QPen(theme.line, 1))
            painter.setBrush(theme.card)
            painter.drawRoundedRect(cell, 4, 4)
            if digits[index]:
                self._digit.draw(painter, cell.center(), str(digits[index]), ink)

    def _paint_step(self, painter: QPainter, theme: Theme) -> None:
        """Mark the squares that each waiting call has tried, and what the step has just done."""
        frame = self._view.calls.frame
        for row, digit, fate, first, cost in (it for level in frame.stack for it in level.branches):
            box = self._box((row, digit - 1))
            mark = square(box.center(), self._pitch * 0.2)
            if fate is Fate.REJECTED and (first < frame.number or self._view.wrong):
                draw_glyph(painter, Glyph.CROSS, mark, theme.muted)
            elif fate is Fate.UNDONE and first + cost - 1 == frame.number:
                _paint_queen(painter, box, theme.ink[Tone.WARN], hollow=True)
                self._frame(painter, box, QPen(theme.ink[Tone.WARN], 2, Qt.PenStyle.DashLine))
            elif fate is Fate.UNDONE:
                draw_glyph(painter, Glyph.UNDO, mark, theme.ink[Tone.WARN])
        if (step := frame.step) and step.kind is Kind.PLACE:
            self._frame(painter, self._box((step.cell, step.digit - 1)), QPen(theme.accent, 3))

    def _paint_attack(self, painter: QPainter, theme: Theme, queen: Square, at: Square) -> None:
        ink, box = theme.ink[Tone.BAD], self._box(at)
        start, lines = self._box(queen).center(), range(self._size)
        painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
        for way in product((-1, 0, 1), repeat=2):
            ray = [(queen[0] + way[0] * far, queen[1] + way[1] * far) for far in lines]
            on_board = [it for it in ray if it[0] in lines and it[1] in lines]
            painter.drawLine(start, self._box(on_board[-1]).center())
        line = QLineF(start, box.center())
        line.setLength(line.length() - self._pitch * 0.3)
        painter.setPen(QPen(ink, 3, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(line)
        self._frame(painter, box, QPen(ink, 3))
        draw_glyph(painter, Glyph.CROSS, square(box.center(), self._pitch * 0.5), ink, 1.2)

    def _frame(self, painter: QPainter, box: QRectF, pen: QPen) -> None:
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 6, 6)

    def _paint_solutions(self, painter: QPainter, theme: Theme) -> None:
        """Draw every solution small, since a search for all of them ends on an empty board."""
        solutions, lines = self._view.search.solutions, range(self._size)
        across, ink = ceil(sqrt(len(solutions))), theme.ink[Tone.GOOD]
        pitch = self._board.width() / across
        side = pitch * 0.92 / self._size
        spare = QPointF(
            self._board.width() * _LIST, (across - ceil(len(solutions) / across)) * pitch
        )
        for index, queens in enumerate(solutions):
            place = QPointF(index % across, index // across)
            corner = self._board.topLeft() + spare / 2 + place * pitch
            whole = QRectF(corner.x(), corner.y(), side * self._size, side * self._size)
            first = QRectF(corner.x(), corner.y(), side, side)
            painter.fillRect(whole, theme.card)
            for row, column in product(lines, lines) if side >= _LEAST_SQUARE else queens:
                box, at = first.translated(column * side, row * side), (row, column)
                painter.fillRect(box, _square_colour(theme, at) if side >= _LEAST_SQUARE else ink)
                if side >= _LEAST_SQUARE and at in queens:
                    _paint_queen(painter, box, ink)
            painter.setPen(QPen(theme.muted, 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(whole)
