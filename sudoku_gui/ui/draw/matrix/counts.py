"""All 324 columns as tiles in four groups, each with the number of rows that it has left."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPen

from sudoku_gui.messages.language import _
from sudoku_gui.messages.matrix import group_names
from sudoku_gui.search.matrix import COLUMNS, Columns, Matrix
from sudoku_gui.ui.draw.matrix.layout import MatrixLayout
from sudoku_gui.ui.draw.matrix.pen import CENTRE, TOP, MatrixLook, Pen
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Tone, blend

# What the lines of each group stand for, lettered as in a cell's name: rows, columns or boxes.
_LINES = "rrcb"


def paint_counts(pen: Pen, at: MatrixLayout, columns: Columns) -> None:
    _paint_headings(pen, at, columns)
    _paint_tiles(pen, at, columns)


def mark_step(pen: Pen, at: MatrixLayout, matrix: Matrix, covered: int) -> None:
    """Mark the columns that the step has changed so far, and the chosen one."""
    theme, tiles, columns = pen.theme, at.tiles, matrix.stages[covered]
    start = matrix.stages[-1 if matrix.undoing else 0]
    tone = Tone.WARN if matrix.undoing else Tone.ACCENT
    # The row's own columns run out of rows just before they are covered, which is no dead end.
    own = matrix.row.columns if matrix.row else ()
    for column, rows in columns.items():
        if not (rows or column in own):
            pen.box(tiles[column], MatrixLook.EMPTY, "0")
        elif column not in start:
            pen.box(tiles[column], MatrixLook.RESTORED, str(len(rows)))
        elif len(rows) != len(start[column]):
            _paint_changed(pen, tiles[column], len(rows), tone)
    for column in own[:covered]:
        _paint_covered(pen, tiles[column])
    if matrix.chosen is not None:
        pen.ring(tiles[matrix.chosen], theme.text)


def _paint_headings(pen: Pen, at: MatrixLayout, columns: Columns) -> None:
    em, theme, fonts = pen.em, pen.theme, pen.fonts
    for group, name in zip(at.groups, group_names(), strict=True):
        box = QRectF(group.left() - em / 2, at.box.top(), group.width() + em / 2, 1.3 * em)
        pen.write(box, name, fonts.strong.font, theme.text, CENTRE)
    fonts.small.use(pen.painter, theme.muted)
    for index, group in enumerate(at.groups):
        for line in range(9):
            above = QPointF(at.centres[index * 81 + line].x(), group.top() - 0.6 * em)
            beside = QPointF(group.left() - 0.65 * em, at.centres[line * 9].y())
            fonts.small.put(pen.painter, above, str(line + 1))
            fonts.small.put(pen.painter, beside, f"{_LINES[index]}{line + 1}")
    rows = sum(len(rows) for column, rows in columns.items() if column < 81)
    tallies = (len(columns), _("of 324 constraints")), (rows, _("of 729 options"))
    for half, (count, words) in enumerate(tallies):
        top = at.gutter.top() + half * at.gutter.height() / 2
        box = QRectF(at.gutter.left(), top, at.gutter.width(), 1.6 * em)
        pen.write(box, str(count), fonts.large.font, theme.text)
        box = QRectF(box.left(), box.bottom(), box.width(), 2.5 * em)
        pen.write(box, words, fonts.label.font, theme.muted, TOP)


def _paint_tiles(pen: Pen, at: MatrixLayout, columns: Columns) -> None:
    for group in at.groups:
        pen.panel(group.adjusted(-1, -1, 0, 0))
    _paint_dots(pen, [at.centres[column] for column in COLUMNS if column not in columns])
    pen.fonts.count.use(pen.painter, pen.theme.text)
    for column, rows in columns.items():
        pen.fonts.count.put(pen.painter, at.centres[column], str(len(rows)))


def paint_key(pen: Pen, at: MatrixLayout, *, undoing: bool) -> None:
    em, theme, font = pen.em, pen.theme, pen.fonts.label.font
    moved = _("just uncovered") if undoing else _("just covered")
    entries = _("options left"), _("changed"), _("chosen"), _("covered"), moved
    left, middle = at.groups[0].left(), at.key.center().y() + 0.15 * em
    tiles = []
    for words in entries:
        tiles.append(square(QPointF(left + em / 2, middle), em))
        pen.panel(tiles[-1])
        width = QFontMetricsF(font).horizontalAdvance(words) + 1
        pen.write(QRectF(left + 1.4 * em, middle - em, width, 2 * em), words, font, theme.muted)
        left += width + 2.6 * em
    plain, changed, chosen, covered, just_moved = tiles
    pen.fonts.count.draw(pen.painter, plain.center(), "3", theme.text)
    _paint_changed(pen, changed, 2, Tone.WARN if undoing else Tone.ACCENT)
    pen.ring(square(chosen.center(), em * 0.65), theme.text)
    _paint_dots(pen, [covered.center()])
    if undoing:
        pen.box(just_moved, MatrixLook.RESTORED)
    else:
        _paint_covered(pen, just_moved)


def _paint_dots(pen: Pen, centres: list[QPointF]) -> None:
    pen.painter.setPen(QPen(pen.theme.ahead, pen.em * 0.2, c=Qt.PenCapStyle.RoundCap))
    pen.painter.drawPoints(centres)


def _paint_changed(pen: Pen, tile: QRectF, count: int, tone: Tone) -> None:
    pen.painter.fillRect(tile, blend(pen.theme.card, pen.theme.ink[tone], 0.24))
    pen.fonts.changed.draw(pen.painter, tile.center(), str(count), pen.theme.text)


def _paint_covered(pen: Pen, tile: QRectF) -> None:
    pen.box(tile, MatrixLook.COVERED)
    draw_glyph(pen.painter, Glyph.TICK, square(tile.center(), pen.em * 0.68), pen.theme.card)
