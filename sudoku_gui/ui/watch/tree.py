"""The search tree's panel: it follows the search, scrolls, and goes to a branch that is picked."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import branch_text
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import Branch
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, announce, describe
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.keyboard import ARROWS, keep_keys
from sudoku_gui.ui.watch.tree_painter import ROW, TreePainter


class TreeView(QAbstractScrollArea):
    # The first step of the branch.
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.Tree, _("Search tree"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(ROW // 2)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        keep_keys(self, *ARROWS)
        self.drawing = TreePainter(self.font())
        # The keyboard's place: a level, and a branch among that level's.
        self._cursor = (0, 0)

    def show_frame(self, frame: Frame, calm: bool) -> None:
        before = len(self.drawing.levels)
        self.drawing.set_frame(frame, calm)
        self._follow(afresh=abs(len(self.drawing.levels) - before) > 1)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(370, 300)

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 2 * ROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.drawing.width = self.viewport().width()
        self._follow(afresh=True)

    def _follow(self, afresh: bool) -> None:
        """Scroll only when the deepest level nears an edge: a tree that holds still is readable."""
        bar, rows = self.verticalScrollBar(), max(self.viewport().height() // ROW, 1)
        count = len(self.drawing.levels)
        lowest, highest = max(count - rows, 0), max(count - rows + rows // 3, 0)
        top = min(max(0 if afresh else round(bar.value() / ROW), lowest), highest) * ROW
        bar.setRange(0, top)
        bar.setPageStep(rows * ROW)
        bar.setValue(top)
        bar.setEnabled(top > 0)
        self._cursor = max(count - 1, 0), 0

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, top = theme.current(), self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colours.card)
            painter.translate(0, -top)
            self.drawing.paint(painter, colours, top, top + self.viewport().height())
            if self.hasFocus():
                branch, depth = self._branch(), self._cursor[0]
                centre = self.drawing.centre(depth, branch) if branch else QPoint(18, depth * ROW)
                painter.setPen(QPen(colours.text, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(square(centre.toPointF(), 30), 6, 6)

    def _branch(self) -> Branch | None:
        depth, index = self._cursor
        branches = self.drawing.levels[depth].branches if self.drawing.levels else []
        return branches[min(index, len(branches) - 1)] if branches else None

    def _branch_under(self, position: QPointF) -> Branch | None:
        return self.drawing.branch_at(position + QPointF(0, self.verticalScrollBar().value()))

    def _pick(self, branch: Branch | None) -> None:
        if branch and branch.first_step:
            self.picked.emit(branch.first_step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(self._branch_under(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        branch, shape = self._branch_under(event.position()), Qt.CursorShape
        clickable = branch is not None and branch.first_step > 0
        self.viewport().setCursor(shape.PointingHandCursor if clickable else shape.ArrowCursor)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            branch = self._branch_under(event.pos().toPointF())
            QToolTip.showText(event.globalPos(), branch_text(branch) if branch else "", self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self._branch())
        elif key in ARROWS and self.drawing.levels:
            self._move_cursor(*ARROWS[key])
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, down: int, across: int) -> None:
        depth = min(max(self._cursor[0] + down, 0), len(self.drawing.levels) - 1)
        level = self.drawing.levels[depth]
        index = level.branches.index(level.taken) if down and level.taken else self._cursor[1]
        self._cursor = depth, (index + across) % max(len(level.branches), 1)
        bar = self.verticalScrollBar()
        bar.setValue(max(min(bar.value(), depth * ROW), (depth + 1) * ROW - bar.pageStep()))
        self.viewport().update()
        if branch := self._branch():
            announce(self, branch_text(branch))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()
