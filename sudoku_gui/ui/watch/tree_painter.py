"""The levels of the search tree as a drawing: a row for each level, a column for each option."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import constraint_name
from sudoku_gui.messages.words import short_number
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.step import Kind
from sudoku_gui.search.tree import Branch, Fate, Level, levels
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone

ROW = 48
_NODE = 24


class TreePainter:
    def __init__(self, font: QFont) -> None:
        self._digit = Lettering(font, 14)
        self._bold = Lettering(font, 14, QFont.Weight.Bold)
        self._small = Lettering(font, 11)
        self._label = Lettering(font, 13)
        self.width = 300
        self.levels: list[Level] = []
        self._gutter = 0
        self._rejects = False
        # The branch that the step is about, and how to show that.
        self._present: tuple[Branch, Tone] | None = None

    def set_frame(self, frame: Frame, calm: bool = False) -> None:
        self.levels, self._rejects = levels(frame), frame.stack.rejects
        self._gutter = 40 if self._rejects else 84
        self._present, step = None, frame.step
        if step and step.kind in (Kind.REJECT, Kind.UNDO) and not calm:
            move = step.cell, step.digit
            branch = next(b for b in self.levels[-1].branches if (b.cell, b.digit) == move)
            self._present = branch, Tone.BAD if step.kind is Kind.REJECT else Tone.WARN

    def centre(self, depth: int, branch: Branch) -> QPointF:
        pitch = (self.width - self._gutter - 8) / 9
        return QPointF(self._gutter + (branch.option + 0.5) * pitch, depth * ROW + _NODE / 2 + 4)

    def branch_at(self, point: QPointF) -> Branch | None:
        depth = int(point.y() // ROW)
        for branch in self.levels[depth].branches if 0 <= depth < len(self.levels) else ():
            if abs(self.centre(depth, branch).x() - point.x()) <= _NODE * 0.6:
                return branch
        return None

    def paint(self, painter: QPainter, theme: Theme, top: float, bottom: float) -> None:
        """Only the rows between `top` and `bottom`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        depths = range(int(top // ROW), min(int(bottom // ROW) + 2, len(self.levels)))
        for depth in depths:
            self._edge(painter, theme, depth)
        for depth in depths:
            level = self.levels[depth]
            self._label.use(painter, theme.muted)
            box = QRectF(0, depth * ROW + 4, self._gutter + 10, _NODE)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, constraint_name(level.constraint))
            for branch in level.branches:
                self._node(painter, theme, level, branch, self.centre(depth, branch))
            if not level.branches:
                self._dead_end(painter, theme, box.translated(self._gutter + 10, 0))

    def _edge(self, painter: QPainter, theme: Theme, depth: int) -> None:
        """From the path above to the branch that is taken here, or is being looked at."""
        above = self.levels[depth - 1].taken if depth else None
        below, tone = self.levels[depth].taken, Tone.ACCENT
        if not below and self._present:
            below, tone = self._present
        if above and below:
            style = Qt.PenStyle.SolidLine if tone is Tone.ACCENT else Qt.PenStyle.DashLine
            painter.setPen(QPen(theme.ink[tone], 1.8, style, Qt.PenCapStyle.RoundCap))
            half = QPointF(0, _NODE / 2 - 1)
            painter.drawLine(self.centre(depth - 1, above) + half, self.centre(depth, below) - half)

    def _node(
        self, painter: QPainter, theme: Theme, level: Level, branch: Branch, centre: QPointF
    ) -> None:
        # Where a digit is looking for a place, the options are cells.
        on_cell = level.constraint in CELLS
        text = str(branch.digit) if on_cell else cell_name(branch.cell)
        box = square(centre, _NODE).adjusted(*((0, 0, 0, 0) if on_cell else (-4, 2, 4, -2)))
        lettering, ink = self._digit if on_cell else self._small, theme.muted
        present = self._present is not None and self._present[0] is branch
        match branch.fate:
            case Fate.UNTRIED if self._rejects:
                _bubble(painter, square(centre, 4), theme.line, theme.line)
                return
            case Fate.REJECTED:
                if present:
                    ink = theme.ink[Tone.BAD]
                    _bubble(painter, box, ink, theme.tint[Tone.BAD], 2)
                painter.setPen(QPen(ink, 1))
                painter.drawLine(centre + QPointF(-6, -6), centre + QPointF(6, 6))
            case Fate.DEAD:
                ink = theme.ink[Tone.WARN]
                _bubble(painter, box, ink, theme.tint[Tone.WARN], 2 if present else 1)
                below = centre + QPointF(0, _NODE / 2 + 7)
                cost = short_number(branch.cost)
                # The path may pass behind it.
                half = QPointF(len(cost) * 3.5 + 1, 5)
                painter.fillRect(QRectF(below - half, below + half), theme.card)
                self._small.draw(painter, below, cost, ink)
            case Fate.TAKEN if level.guess or self._rejects:
                _bubble(painter, box, theme.accent, theme.accent)
                lettering, ink = self._bold if on_cell else self._small, theme.card
            case Fate.TAKEN:
                ink = theme.accent
                painter.setPen(QPen(ink, 1))
                painter.setBrush(theme.tint[Tone.ACCENT])
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 3, 3)
        lettering.draw(painter, centre, text, ink)

    def _dead_end(self, painter: QPainter, theme: Theme, box: QRectF) -> None:
        ink = theme.ink[Tone.BAD]
        draw_glyph(painter, Glyph.CROSS, square(QPointF(box.left() + 6, box.center().y()), 12), ink)
        self._label.use(painter, ink)
        flags = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
        painter.drawText(box.translated(18, 0), flags, _("no options"))


def _bubble(painter: QPainter, box: QRectF, edge: QColor, fill: QColor, width: float = 1) -> None:
    painter.setPen(QPen(edge, width))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
