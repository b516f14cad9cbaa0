"""Entering digits with the mouse, cell first or digit first, in Enter and Play alike."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.puzzle.geometry import DIGITS_IN
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.board.pad import Pad
from sudoku_gui.ui.board.picker import Picker


class DigitEntry(QObject):
    """Turns clicks on a board and its pad into digits for the selected cell.

    Cell first: a click on a cell opens the picker, and the next digit pressed goes in that cell.
    Digit first: a digit pressed at any other time is chosen, and goes in each cell that is clicked.
    Erase works in both ways too. With many cells selected, a digit is for them.
    """

    entered = Signal(int)  # 0 to erase
    chosen_changed = Signal()

    def __init__(self, board: InputBoard, pad: Pad, page: QWidget) -> None:
        super().__init__(page)
        self._board, self._pad, self._page = board, pad, page
        # Made on first use, to keep the launch short.
        self.picker: Picker | None = None
        # The chosen digit, 0 for Erase, and what it has replaced in each cell.
        self.chosen: int | None = None
        self._replaced: dict[int, int] = {}
        self._digits = EMPTY
        self._locked: Container[int] = ()
        self._marks: Sequence[int] | None = None
        board.clicked.connect(self._click)
        board.activated.connect(self._activate)
        board.left.connect(self.close_picker)
        board.typed.connect(lambda: self._choose(None))
        pad.pressed.connect(self._press)
        board.installEventFilter(self)
        page.installEventFilter(self)

    @property
    def picking(self) -> bool:
        return self.picker is not None and self.picker.isVisible()

    def show_digits(
        self, digits: Grid, locked: Container[int] = (), marks: Sequence[int] | None = None
    ) -> None:
        """Take note of the board. `marks` are given while presses toggle pencil marks."""
        self._digits, self._locked, self._marks = digits, locked, marks
        self._show_keys()

    def close_picker(self) -> None:
        if self.picker:
            self.picker.hide()

    def reset(self) -> None:
        """Close the picker, and let go of the chosen digit."""
        self.close_picker()
        self._choose(None)

    def offer_digits(self, cell: int) -> None:
        """Select a cell and open the picker at it, as a click does when no digit is chosen."""
        self.reset()
        self._click(cell)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape and (self.picking or self.chosen is not None):
                self.reset()
                return True
            if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.close_picker()
        elif event.type() == QEvent.Type.Hide:
            self.reset()
        elif watched is self._page and event.type() == QEvent.Type.MouseButtonPress:
            # A press reaches the page only if neither a cell nor a control took it.
            self.close_picker()
        elif watched is self._board and event.type() == QEvent.Type.Resize and self.picking:
            self._open_picker()
        return False

    def _activate(self, cell: int) -> None:
        if len(self._board.selection) == 1:
            self._click(cell)

    def _click(self, cell: int) -> None:
        was_picking_here = self.picking and cell == self._board.selected
        self.close_picker()
        self._board.select(cell)
        if self.chosen is None:
            if not was_picking_here and cell not in self._locked:
                self._open_picker()
        elif self._digits[cell] == self.chosen and self._marks is None:
            self.entered.emit(self._replaced.pop(cell, 0))
        else:
            self._replaced[cell] = self._digits[cell]
            self.entered.emit(self.chosen)

    def _press(self, digit: int) -> None:
        if not self.picking and len(self._board.selection) == 1:
            self._choose(None if digit == self.chosen else digit)
            return
        # A cell usually gets several pencil marks.
        if self._marks is None or not digit:
            self.close_picker()
        self.entered.emit(digit)

    def _choose(self, digit: int | None) -> None:
        if digit != self.chosen:
            self.chosen, self._replaced = digit, {}
            self._board.show_chosen(digit or 0)
            self._show_keys()
            self.chosen_changed.emit()

    def _open_picker(self) -> None:
        if not self.picker:
            self.picker = Picker(self._board)
            self.picker.pad.pressed.connect(self._press)
        self._show_keys()
        self.picker.open_at(self._board.cell_box(self._board.selected))

    def _show_keys(self) -> None:
        complete, cell = self._digits.complete_digits(), self._board.selected
        self._pad.show_digits([self.chosen], complete)
        if self.picker:
            held = (
                [self._digits[cell] or None]
                if self._marks is None
                else DIGITS_IN[self._marks[cell]]
            )
            self.picker.pad.show_digits(held, complete)
