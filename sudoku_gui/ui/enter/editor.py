"""What keys and clicks on Enter's board do to the document."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.library.open_entry import OpenEntry
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.board.entry import DigitEntry
from sudoku_gui.ui.board.pad import Pad
from sudoku_gui.ui.enter.board import EnterBoard
from sudoku_gui.ui.mode import ModeContext


class Editor(QObject):
    """Edits the clues and, while they are shown among them, the player's own digits.

    Those are shown while a picture is reviewed, and while the user marks which digits are theirs.
    """

    marking_changed = Signal()

    def __init__(self, context: ModeContext, board: EnterBoard, pad: Pad, page: QWidget) -> None:
        super().__init__(page)
        self._document, self._analysis, self._board = context.document, context.analysis, board
        self.entry = DigitEntry(board, pad, page)
        # The entry whose digits are being marked, so that going on to another ends that.
        self._marked: OpenEntry | None = None
        board.typed.connect(self._type)
        board.deleted.connect(lambda: self._write(0))
        board.backspaced.connect(self._backspace)
        board.clicked.connect(self._pressed)
        board.activated.connect(self._pressed)
        board.switched.connect(self.switch_selected)
        board.confirmed.connect(self.confirm_selected)
        self.entry.entered.connect(self._write)

    @property
    def marking(self) -> bool:
        return self._marked is self._document.entry

    @property
    def reviewing(self) -> bool:
        return bool(self._document.picture or self._document.doubtful)

    @property
    def digits(self) -> Grid:
        """The digits that are shown, and can be edited."""
        return self._document.game.position.board if self._shows_own else self._document.puzzle

    @property
    def _shows_own(self) -> bool:
        return self.marking or self.reviewing

    def set_marking(self, marking: bool) -> None:
        changed = marking != self.marking
        self._marked = self._document.entry if marking else None
        if changed:
            self.entry.reset()
            self._analysis.finish_copying()
            self.marking_changed.emit()
            self._board.take_focus()

    def set_clue(self, cell: int, digit: int) -> None:
        if self._shows_own:
            puzzle = self._document.puzzle.with_digit(cell, digit)
            self._document.revise(puzzle, self.digits.with_digit(cell, digit), cell)
        else:
            self._document.write(cell, digit)

    def switch_selected(self) -> None:
        if self._shows_own and self.digits[self._board.selected]:
            self._switch([self._board.selected])

    def switch_all(self) -> None:
        self._switch(self.digits.filled_cells())

    def make_all_clues(self) -> None:
        self._document.reassign(self.digits)

    def confirm_selected(self) -> None:
        self._document.confirm([self._board.selected])
        self.select_next_doubt()

    def confirm_all(self) -> None:
        self._document.confirm(self._document.doubtful)
        self._board.take_focus()

    def select_next_doubt(self) -> None:
        """Select the next doubtful cell, starting again from the top if need be."""
        self.entry.close_picker()
        doubtful, here = self._document.doubtful, self._board.selected
        self._board.select(min(doubtful, key=lambda cell: (cell <= here, cell), default=here))

    def _type(self, digit: int) -> None:
        cell = self._board.selected
        if self.marking and not digit:
            self.switch_selected()
        elif self._shows_own:
            self._write(digit)
        else:
            self._write(digit)
            if cell == CELLS[-1]:
                self._analysis.finish_copying()
            self._board.select(cell + 1)

    def _backspace(self) -> None:
        # Only typing that moves on needs a step back.
        if not self._shows_own:
            self._board.select(self._board.selected - 1)
        self._write(0)

    def _pressed(self) -> None:
        if self.marking:
            self.switch_selected()

    def _write(self, digit: int) -> None:
        cell, puzzle = self._board.selected, self._document.puzzle
        was_doubtful = cell in self._document.doubtful
        if self._is_own(cell):
            self._document.revise(puzzle, self.digits.with_digit(cell, digit), cell)
        else:
            self.set_clue(cell, digit)
        if was_doubtful:
            self.select_next_doubt()

    def _is_own(self, cell: int) -> bool:
        """Tell whether a digit written in a cell is the player's rather than a clue.

        It is if the cell holds or held one of theirs, or if they have some and no clue is missing.
        """
        game, examination = self._document.game, self._analysis.examination
        if not self._shows_own or self._document.puzzle[cell]:
            return False
        complete = examination is not None and examination.verdict is Verdict.UNIQUE
        held_one = any(position.board[cell] for position in game.history.past)
        return held_one or (complete and bool(game.position.player_cells()))

    def _switch(self, cells: list[int]) -> None:
        """Turn the clues among some cells into the player's own digits, and those into clues."""
        puzzle, board = bytearray(self._document.puzzle), self.digits
        for cell in cells:
            puzzle[cell] = 0 if puzzle[cell] else board[cell]
        self._document.reassign(Grid(puzzle))
