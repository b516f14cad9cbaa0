"""The rows of the chosen column, each drawn across the four groups."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFont, QPen

from sudoku_gui.messages.matrix import column_name, row_name
from sudoku_gui.search.frame import Fate
from sudoku_gui.search.matrix import GROUPS, Matrix, MatrixRow
from sudoku_gui.ui.draw.matrix.layout import MatrixLayout
from sudoku_gui.ui.draw.matrix.pen import MatrixLook, Pen
from sudoku_gui.ui.kit.theme import Tone


def rows_shown(at: MatrixLayout, matrix: Matrix) -> dict[MatrixRow, QRectF]:
    """Place as many of the chosen column's rows as fit, the one in hand among them."""
    rows, room = matrix.rows, at.rows
    first = max(rows.index(matrix.row) + 1 - len(room), 0) if matrix.row in rows else 0
    return dict(zip(rows[first:], room, strict=False))


def paint_rows(pen: Pen, at: MatrixLayout, matrix: Matrix, covered: int) -> None:
    """Draw the chosen column's rows, with a ring round the nodes that they have in it."""
    shown = rows_shown(at, matrix)
    if matrix.chosen is None or not shown:
        return
    for row, box in shown.items():
        _paint_row(pen, at, matrix, covered, row, box)
    nodes = [at.node(box, matrix.chosen // 81) for box in shown.values()]
    column = nodes[0].united(nodes[-1])
    pen.ring(column, pen.theme.text)
    if more := len(matrix.rows) - len(shown):
        corner = column.bottomLeft() - QPointF(0.9 * pen.em, 0.15 * pen.em)
        pen.fonts.small.draw(pen.painter, corner, f"+{more}", pen.theme.text)


def _paint_row(
    pen: Pen, at: MatrixLayout, matrix: Matrix, covered: int, row: MatrixRow, box: QRectF
) -> None:
    """Draw a row as four linked nodes, each under the group of its column."""
    in_hand, fate = row == matrix.row, matrix.fates.get(row)
    tones = {None: Tone.BAD, Fate.TAKEN: Tone.ACCENT, Fate.UNDONE: Tone.WARN}
    ink = pen.theme.ink[tones.get(fate, Tone.NEUTRAL)]
    font = QFont((pen.fonts.strong if in_hand else pen.fonts.label).font)
    font.setStrikeOut(fate in (None, Fate.UNDONE) and not in_hand)
    nodes = [at.node(box, group) for group in range(GROUPS)]
    pen.write(
        QRectF(box.topLeft(), QPointF(nodes[0].left(), box.bottom())), row_name(row), font, ink
    )
    middle = box.center().y()
    for one, following in pairwise(nodes):
        link = QLineF(one.right(), middle, following.left() - pen.thin * 2, middle)
        if not in_hand:
            pen.painter.setPen(QPen(pen.theme.line, pen.thin * 1.5))
            pen.painter.drawLine(link)
        else:
            # The arrows show the order, which is all that tells of it without motion.
            pen.arrow(QLineF(link.p2(), link.p1()) if matrix.undoing else link, ink, heavy=True)
    met = matrix.row.columns[:covered] if matrix.row and (in_hand or matrix.stuck) else ()
    rest = MatrixLook.RESTORED if in_hand and matrix.undoing else MatrixLook.PLAIN
    for node, column in zip(nodes, row.columns, strict=True):
        pen.box(node, MatrixLook.COVERED if column in met else rest, column_name(column))
