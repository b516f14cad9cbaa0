"""The levels of the search tree as a drawing: a row for each level, a column for each option."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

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
from sudoku_gui.ui.watch.nodes import NODE, Node, NodePictures

ROW = 48


class TreePainter:
    def __init__(self, font: QFont) -> None:
        self._nodes = NodePictures(font)
        self._small = Lettering(font, 11)
        self._label = Lettering(font, 13)
        self.width = 300
        self.levels: list[Level] = []
        self._gutter = 0
        self._rejects = False
        # The branch that the step is about, and how to show that.
        self._current_branch: tuple[Branch, Tone] | None = None

    def set_frame(self, frame: Frame, calm: bool = False) -> None:
        self.levels, self._rejects = levels(frame), frame.stack.rejects
        self._gutter = 40 if self._rejects else 84
        self._current_branch, step = None, frame.step
        if step and step.kind in (Kind.REJECT, Kind.UNDO) and not calm:
            move = step.cell, step.digit
            branch = next(b for b in self.levels[-1].branches if (b.cell, b.digit) == move)
            self._current_branch = branch, Tone.BAD if step.kind is Kind.REJECT else Tone.WARN

    def centre(self, depth: int, branch: Branch) -> QPoint:
        pitch = (self.width - self._gutter - 8) / 9
        x = round(self._gutter + (branch.option + 0.5) * pitch)
        return QPoint(x, depth * ROW + NODE // 2 + 4)

    def branch_at(self, point: QPointF) -> Branch | None:
        depth = int(point.y() // ROW)
        for branch in self.levels[depth].branches if 0 <= depth < len(self.levels) else ():
            if abs(self.centre(depth, branch).x() - point.x()) <= NODE * 0.6:
                return branch
        return None

    def paint(self, painter: QPainter, theme: Theme, top: float, bottom: float) -> None:
        """Only the rows between `top` and `bottom`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._nodes.prepare(theme, painter.device().devicePixelRatioF())
        depths = range(int(top // ROW), min(int(bottom // ROW) + 2, len(self.levels)))
        for depth in depths:
            self._edge(painter, theme, depth)
        for depth in depths:
            level = self.levels[depth]
            self._label.use(painter, theme.muted)
            box = QRectF(0, depth * ROW + 4, self._gutter + 10, NODE)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, constraint_name(level.constraint))
            for branch in level.branches:
                self._node(painter, theme, level, branch, self.centre(depth, branch))
            if not level.branches:
                self._dead_end(painter, theme, box.translated(self._gutter + 10, 0))

    def _edge(self, painter: QPainter, theme: Theme, depth: int) -> None:
        """From the path above to the branch that is taken here, or is being looked at."""
        above = self.levels[depth - 1].taken if depth else None
        below, tone = self.levels[depth].taken, Tone.ACCENT
        if not below and self._current_branch:
            below, tone = self._current_branch
        if above and below:
            style = Qt.PenStyle.SolidLine if tone is Tone.ACCENT else Qt.PenStyle.DashLine
            painter.setPen(QPen(theme.ink[tone], 1.8, style, Qt.PenCapStyle.RoundCap))
            half = QPoint(0, NODE // 2 - 1)
            painter.drawLine(self.centre(depth - 1, above) + half, self.centre(depth, below) - half)

    def _node(
        self, painter: QPainter, theme: Theme, level: Level, branch: Branch, centre: QPoint
    ) -> None:
        # Where a digit is looking for a place, the options are cells.
        text = str(branch.digit) if level.constraint in CELLS else cell_name(branch.cell)
        if branch.fate is Fate.UNTRIED and self._rejects:
            text = ""
        current = self._current_branch is not None and self._current_branch[0] is branch
        bold = current or (branch.fate is Fate.TAKEN and (level.guess or self._rejects))
        self._nodes.draw(painter, centre, Node(branch.fate, text, bold))
        if branch.cost:
            cost, below = short_number(branch.cost), centre + QPoint(0, NODE // 2 + 7)
            # The path may pass behind it.
            half = QPoint(len(cost) * 4, 5)
            painter.fillRect(QRect(below - half, below + half), theme.card)
            self._small.draw(painter, below.toPointF(), cost, theme.ink[Tone.WARN])

    def _dead_end(self, painter: QPainter, theme: Theme, box: QRectF) -> None:
        ink = theme.ink[Tone.BAD]
        draw_glyph(painter, Glyph.CROSS, square(QPointF(box.left() + 6, box.center().y()), 12), ink)
        self._label.use(painter, ink)
        flags = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip
        painter.drawText(box.translated(18, 0), flags, _("no options"))
