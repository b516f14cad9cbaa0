"""Enter's board, on which clues are dragged, lines have menus, and a picture is checked."""

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter

from sudoku_gui.puzzle.geometry import ROWS, UNITS
from sudoku_gui.ui.draw.board.shapes import draw_frame, draw_line_number, draw_move
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.keyboard import keep_keys
from sudoku_gui.ui.kit.links import Hover
from sudoku_gui.ui.panels.board.input import InputBoard


class EnterBoard(InputBoard):
    selection_changed = Signal()
    # The selected cell, which was in doubt, is right.
    confirmed = Signal()
    # The selected cell's digit is the player's if it was a clue, and the other way round.
    switched = Signal()
    # The selected cell's digit was dropped on this cell.
    dropped = Signal(int)
    # It carries the place on the screen, and the row or column, or None for the selected cell.
    menu_requested = Signal(QPoint, object)

    def __init__(self) -> None:
        super().__init__()
        self.doubtful: tuple[int, ...] = ()
        self.movable = True
        self._drop_target: int | None = None
        self._pointed_line: int | None = None
        # Whether a press that would write over a digit is waiting, as it may begin a drag.
        self._click_waits = False
        keep_keys(self, Qt.Key.Key_M)
        Hover(self, self._line_at).pointed.connect(self._point_at_line)

    def select(self, cell: int) -> None:
        super().select(cell)
        self.selection_changed.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Let Tab stop at each doubtful cell, and leave the board after the last."""
        later = [cell for cell in self.doubtful if cell > self.selected]
        earlier = [cell for cell in reversed(self.doubtful) if cell < self.selected]
        if ahead := later if forwards else earlier:
            self.select(ahead[0])
            return True
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_return = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self._drop_target is not None:
            self._end_drag()
        elif is_return and self.selected in self.doubtful:
            # A key that is held down must not confirm cells that nobody has looked at.
            if not event.isAutoRepeat():
                self.confirmed.emit()
        elif event.key() == Qt.Key.Key_M:
            self.switched.emit()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.movable and self.scene.board[self.selected]:
            cell = self._dragged_to(event)
            self._aim_at(None if cell == self.selected else cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        target, clicked = self._drop_target, self._click_waits
        self._end_drag()
        if target is not None:
            self.dropped.emit(target)
        elif clicked:
            self.clicked.emit(self.selected)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell, line = self._cell_at(event.position()), self._line_at(event.position())
        left = event.button() == Qt.MouseButton.LeftButton
        if left and line is not None:
            self._ask_for_menu(event.position(), event.globalPosition().toPoint())
        elif left and cell is not None and self._chosen is not None and self.scene.board[cell]:
            self.select(cell)
            self._pressed_at, self._click_waits = event.position(), True
        else:
            super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._ask_for_menu(QPointF(event.pos()), event.globalPos())
        elif self.movable:
            corner = self.cell_box(self.selected).bottomRight()
            self.menu_requested.emit(self.mapToGlobal(corner), None)

    def _ask_for_menu(self, position: QPointF, on_screen: QPoint) -> None:
        """Select the cell at a position, or one in the line whose number is there."""
        cell, line = self._cell_at(position), self._line_at(position)
        if line is not None:
            row, column = divmod(self.selected, 9)
            cell = UNITS[line][column if line in ROWS else row]
        if cell is not None and self.movable:
            self.select(cell)
            self.menu_requested.emit(on_screen, line)

    def _line_at(self, position: QPointF) -> int | None:
        point = position * self.devicePixelRatioF()
        return self.board_painter().layout.line_at(point) if self.movable else None

    def _point_at_line(self, line: int | None) -> None:
        self._pointed_line = line
        self._show_pointer()

    def _aim_at(self, cell: int | None) -> None:
        if cell != self._drop_target:
            self._drop_target, self._click_waits = cell, False
            self._show_pointer()

    def _end_drag(self) -> None:
        self._pressed_at, self._click_waits = None, False
        self._aim_at(None)

    def _show_pointer(self) -> None:
        if self._drop_target is not None:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self._pointed_line is not None:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        self.update()

    def _paint(self, painter: QPainter, motion: float) -> None:
        layout, colours = self.board_painter().layout, theme.current()
        if self._pointed_line is not None:
            draw_line_number(painter, layout, self._pointed_line, colours)
        super()._paint(painter, motion)
        if (target := self._drop_target) is not None:
            if not self.scene.board[target]:
                digit = self.scene.board[self.selected]
                self.board_painter().paint_preview(painter, target, digit, colours)
            draw_frame(painter, layout, target, colours.accent, dashed=True)
            draw_move(painter, layout, self.selected, target, colours.accent)
