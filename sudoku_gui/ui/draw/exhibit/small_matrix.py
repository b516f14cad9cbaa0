"""The small exact-cover matrix, drawn whole: as a table of ones, or as nodes with their links."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from sudoku_gui.lessons.cover import HEADS, ROOT, CoverAct, Entry
from sudoku_gui.lessons.exhibit import ExhibitMove
from sudoku_gui.messages.cover import bag_name, column_letter, link_key, node_name, thing_name
from sudoku_gui.ui.draw.exhibit.view import CoverView
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone

# In pitches: the room for the rows' names, for the columns' names, and under the last row.
_LEFT, _TOP, _BOTTOM = 1.3, 0.5, 0.25
# In pitches: the room for the key to the links, under the card.
_KEY = 0.45
# In pitches: a node's side, and how far from its line a link goes round a node.
_NODE, _DETOUR = 0.48, 0.38
# In pixels: how far apart the columns are spread, where the rows are closer than that.
_WIDEST = 56
_TONES = {CoverAct.STUCK: Tone.BAD, CoverAct.UNCOVER: Tone.WARN, CoverAct.SOLVED: Tone.GOOD}


class SmallMatrixDrawing:
    def __init__(self, view: CoverView, box: QRectF, font: QFont) -> None:
        self._view, search, links = view, view.search, view.exhibit.links
        self._rows, self._columns = range(len(search.rows)), range(search.width)
        self._now = now = search.steps[view.step]
        self._before = search.steps[max(view.step - 1, 0)].links
        self._open, self._left = now.links.columns(), search.rows_left(view.step)
        across, down = _LEFT + search.width + 0.25, _TOP + 1 + len(search.rows) + _BOTTOM
        self._pitch = pitch = max(
            min(box.width() / across, box.height() / (down + _KEY * links)), 8
        )
        # In a low box the columns stand further apart than the rows, to leave room for their names.
        self._across = max(min(box.width() / across, _WIDEST), pitch)
        self._card = QRectF(0, box.top(), across * self._across, down * pitch)
        self._card.moveLeft(box.center().x() - self._card.width() / 2)
        self._name = Lettering(font, max(min(self._across * 0.26, pitch * 0.36, 16), 7))
        self._node = Lettering(font, max(pitch * 0.22, 7))
        self._one = Lettering(font, pitch * (0.26 if links else 0.38))
        self._letter = Lettering(font, self._one.font.pixelSize(), QFont.Weight.Bold)
        self._tone = _TONES.get(now.act, Tone.ACCENT)

    def move_at(self, point: QPointF) -> ExhibitMove | None:
        """Return the row or the column at a point. In the table it is whichever is due."""
        row, column = (
            next((move for move in moves if self.box_of(move).contains(point)), None)
            for moves in (
                [ExhibitMove(row=row) for row in self._rows],
                [ExhibitMove(column=column) for column in self._columns],
            )
        )
        due = self._view.search.next_move(self._view.step)
        return (column or row) if due and due[0].column is not None else (row or column)

    def box_of(self, move: ExhibitMove) -> QRectF:
        box = self._card.adjusted(4, 4, -4, -4)
        centre = self._centre((move.row or 0, move.column or 0))
        if move.row is None:
            return QRectF(centre.x() - self._across / 2, box.top(), self._across, box.height())
        return QRectF(box.left(), centre.y() - self._pitch / 2, box.width(), self._pitch)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.setPen(QPen(theme.line, 1))
        painter.setBrush(theme.card)
        painter.drawRoundedRect(self._card.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        if not self._view.exhibit.links:
            self._paint_rules(painter, theme)
        self._paint_bands(painter, theme)
        self._paint_names(painter, theme)
        if self._view.exhibit.links:
            self._paint_links(painter, theme)
            self._paint_nodes(painter, theme)
            self._paint_key(painter, theme)
        else:
            self._paint_table(painter, theme)
        if (wrong := self._view.wrong) and wrong != ExhibitMove():
            painter.setPen(QPen(theme.ink[Tone.BAD], 2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.box_of(wrong), 8, 8)

    def _centre(self, entry: Entry) -> QPointF:
        row, column = entry
        x, y = (_LEFT + column + 0.5) * self._across, (_TOP + row + 1.5) * self._pitch
        return self._card.topLeft() + QPointF(x, y)

    def _entries(self) -> list[Entry]:
        return [(row, column) for row, own in enumerate(self._view.search.rows) for column in own]

    def _ink(self, theme: Theme, row: int) -> QColor:
        if row in self._now.picked:
            return theme.ink[Tone.GOOD if self._tone is Tone.GOOD else Tone.ACCENT]
        return theme.text if row in self._left else theme.disabled

    def _paint_bands(self, painter: QPainter, theme: Theme) -> None:
        """Shade the picked rows, and frame the column that the step is about."""
        now = self._now
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint[Tone.GOOD] if self._tone is Tone.GOOD else theme.selection)
        for row in now.picked:
            inset = self._pitch * 0.16
            painter.drawRoundedRect(
                self.box_of(ExhibitMove(row)).adjusted(0, inset, 0, -inset), 8, 8
            )
        links = self._view.exhibit.links
        # In the table a tick shows what is covered, and a frame would pass for a choice.
        if now.column >= 0 and (links or now.column in self._open):
            painter.setPen(QPen(theme.ink[self._tone], 1 if links else 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.box_of(ExhibitMove(column=now.column)), 8, 8)

    def _paint_names(self, painter: QPainter, theme: Theme) -> None:
        pitch = self._pitch
        for column in self._columns:
            above = self._centre((HEADS, column)) - QPointF(0, pitch * 0.68)
            ink = theme.text if column in self._open else theme.disabled
            self._name.draw(painter, above, thing_name(column), ink)
        for row in self._rows:
            ink, name = self._ink(theme, row), bag_name(row)
            centre = self._centre((row, -1)) + QPointF(pitch * 0.05, 0)
            half = QPointF(QFontMetricsF(self._name.font).horizontalAdvance(name) / 2 + 2, 0)
            self._name.draw(painter, centre, name, ink)
            if row in self._now.picked:
                tick = square(centre - half - QPointF(pitch * 0.14, 0), pitch * 0.2)
                draw_glyph(painter, Glyph.TICK, tick, ink)
            elif row not in self._left:
                painter.drawLine(QLineF(centre - half, centre + half))

    # As a table.

    def _table(self) -> QRectF:
        half = QPointF(self._across, self._pitch) / 2
        last = self._centre((self._rows[-1], self._columns[-1]))
        return QRectF(self._centre((0, 0)) - half, last + half)

    def _paint_rules(self, painter: QPainter, theme: Theme) -> None:
        table, pitch = self._table(), self._pitch
        painter.setPen(QPen(theme.line, 1))
        for row in self._rows:
            painter.drawLine(QLineF(table.topLeft(), table.topRight()).translated(0, row * pitch))
        for column in self._columns:
            edge = QLineF(table.topLeft(), table.bottomLeft())
            painter.drawLine(edge.translated(column * self._across, 0))

    def _paint_table(self, painter: QPainter, theme: Theme) -> None:
        table, pitch = self._table(), self._pitch
        for column in self._columns:
            centre, covered = self._centre((HEADS, column)), column not in self._open
            ink = theme.disabled if covered else theme.text
            self._letter.draw(painter, centre, column_letter(column), ink)
            if covered:
                tick = square(centre + QPointF(pitch * 0.28, 0), pitch * 0.2)
                draw_glyph(painter, Glyph.TICK, tick, theme.ink[Tone.GOOD])
        for row, column in self._entries():
            lettering = self._letter if row in self._now.picked else self._one
            lettering.draw(painter, self._centre((row, column)), "1", self._ink(theme, row))
        painter.setPen(QPen(theme.disabled, 1.5))
        for row in set(self._rows).difference(self._left, self._now.picked):
            y = self._centre((row, 0)).y()
            painter.drawLine(
                QLineF(table.left() + pitch * 0.15, y, table.right() - pitch * 0.15, y)
            )

    # As linked nodes.

    def _is_linked(self, entry: Entry) -> bool:
        """Tell whether a node can be reached: a head from the root, another from its head."""
        row, column = entry
        if row == HEADS:
            return entry == ROOT or column in self._open
        return row in self._now.links.rows(column)

    def _paint_links(self, painter: QPainter, theme: Theme) -> None:
        links, before = self._now.links, self._before
        for row, own in enumerate(self._view.search.rows):
            painter.setPen(QPen(theme.line, 1))
            painter.drawLine(QLineF(self._centre((row, own[0])), self._centre((row, own[-1]))))
        changed, kept = _link_pens(theme)
        for heads, back, onward, earlier in (
            (False, links.up, links.down, before.down),
            (True, links.left, links.right, before.right),
        ):
            for node, target in onward.items():
                # A head never leaves its own column.
                if self._is_linked(node) or (node[0] == HEADS and not heads):
                    pen = QPen(theme.muted if heads or node[1] in self._open else theme.line, 1.3)
                    pen = changed if target != earlier[node] else pen
                    self._paint_link(painter, node, target, pen, 0, heads)
                # Every removed node keeps its links, but all of them would crowd the picture.
                elif self._is_latest_removal(node):
                    self._paint_link(painter, node, back[node], kept, -1, heads)
                    self._paint_link(painter, node, target, kept, 1, heads)

    def _is_latest_removal(self, node: Entry) -> bool:
        """Tell whether a node left its ring when the latest of the covered columns was covered."""
        steps = self._view.search.steps[1 : self._view.step + 1]
        covers = [it for it in steps if it.act is CoverAct.COVER and it.column not in self._open]
        latest = covers[-1].column
        if node[0] == HEADS:
            return node[1] == latest
        return node[0] in self._now.links.rows(latest)

    def _paint_link(
        self,
        painter: QPainter,
        node: Entry,
        target: Entry,
        pen: QPen,
        way: int,
        heads: bool,
    ) -> None:
        """Draw a link that goes forward (1), backward (-1), or both ways (0).

        One that closes a ring leaves the picture at its edge. A removed node's own link is drawn
        beside the line of the ring, and a ring goes round removed nodes on the other side.
        """
        axis, sign = int(heads), way or 1
        along, aside = (QPointF(1, 0), QPointF(0, 1)) if heads else (QPointF(0, 1), QPointF(1, 0))
        along, aside = along * self._pitch * sign, aside * self._pitch
        closes = (target[axis] - node[axis]) * sign <= 0
        edge = len(self._columns if heads else self._rows) if sign > 0 else -2
        last = edge if closes else target[axis]
        shift = aside * -0.13 if way else QPointF()
        path = QPainterPath(self._centre(node) + along * (_NODE / 2 + 0.02) + shift)
        places = [(HEADS, at) if heads else (at, node[1]) for at in range(node[axis], last, sign)]
        passed = [self._centre(place) for place in places[1:] if place in self._now.links.up]
        end = self._centre(target) - along * (_NODE / 2 + 0.02) + shift
        if closes:
            end = self._centre(places[-1]) + along * 0.62 + shift
        if passed:
            out = aside * (-_DETOUR if way else _DETOUR)
            entry, leaving = passed[0] - along * 0.62 + shift, passed[-1] + along * 0.55 + shift
            path.lineTo(entry)
            near, far = passed[0] + out - along * 0.15, passed[-1] + out + along * 0.12
            path.cubicTo(entry + along * 0.25, near - along * 0.25, near)
            path.lineTo(far)
            path.cubicTo(far + along * 0.25, leaving - along * 0.22, leaving)
        path.lineTo(end)
        painter.strokePath(path, pen)
        _arrowhead(painter, end, along * 0.11, aside * 0.05, pen.color())
        if not way:
            _arrowhead(painter, path.pointAtPercent(0), along * -0.11, aside * 0.05, pen.color())

    def _paint_nodes(self, painter: QPainter, theme: Theme) -> None:
        side = self._pitch * _NODE
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.text)
        painter.drawEllipse(square(self._centre(ROOT), side * 0.7))
        for entry in self._now.links.up:
            row, linked = entry[0], self._is_linked(entry)
            ink = self._ink(theme, row)
            if row == HEADS:
                ink = theme.text if linked else theme.disabled
            lifted = not linked and self._is_latest_removal(entry)
            ink = theme.ink[Tone.WARN] if lifted else ink
            style = Qt.PenStyle.SolidLine if linked else Qt.PenStyle.DashLine
            painter.setPen(QPen(ink, 1.4, style))
            painter.setBrush(theme.tint[Tone.WARN] if lifted else theme.card)
            roundness = 4 if row == HEADS else side / 2
            painter.drawRoundedRect(square(self._centre(entry), side), roundness, roundness)
            lettering = self._letter if row == HEADS else self._node
            lettering.draw(painter, self._centre(entry), node_name(entry), ink)

    def _paint_key(self, painter: QPainter, theme: Theme) -> None:
        if not self._now.picked:
            return
        pitch, width = self._pitch, QFontMetricsF(self._name.font).horizontalAdvance
        x, y = self._card.left() + pitch * 0.2, self._card.bottom() + pitch * _KEY * 0.6
        for pen, text in zip(_link_pens(theme), link_key(), strict=True):
            painter.setPen(pen)
            painter.drawLine(QLineF(x, y, x + pitch * 0.4, y))
            x += pitch * 0.5
            self._name.draw(painter, QPointF(x + width(text) / 2, y), text, theme.muted)
            x += width(text) + pitch * 0.3


def _link_pens(theme: Theme) -> tuple[QPen, QPen]:
    """Return the pens for a link that has just changed, and for one that a removed node keeps."""
    return QPen(theme.accent, 2.4), QPen(theme.ink[Tone.WARN], 1.2, Qt.PenStyle.DashLine)


def _arrowhead(
    painter: QPainter, tip: QPointF, along: QPointF, aside: QPointF, ink: QColor
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon([tip, tip - along + aside, tip - along - aside])
