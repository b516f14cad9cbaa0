"""Asking about a cell: the commands, the board's context menu, and the foot of the hint's card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.logic.cell_questions import (
    CellAnswer,
    FilledCell,
    FittingDigits,
    PossibleDigit,
    digit_of_cell,
    what_fits,
    why_not,
    why_wrong,
)
from sudoku_gui.logic.checking import Mistake
from sudoku_gui.logic.deduction import Candidate
from sudoku_gui.messages.cells import about_cell
from sudoku_gui.messages.hints import Stage, cell_check_text
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import CELLS, DIGITS
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.keyboard import digit_of
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, WrappingRow, button, label, row, styled, widget_with
from sudoku_gui.ui.modes.play.controller import GameController
from sudoku_gui.ui.modes.play.more_tools import NarrowButton
from sudoku_gui.ui.modes.play.moves import Moves
from sudoku_gui.ui.modes.play.state import PlayState, ShownHint, ShownMistake
from sudoku_gui.ui.panels.board.input import InputBoard

# In design pixels. In a lower window, the link under a first hint would push the keys away.
_ROOM_TO_OFFER = 500


class CellQuestions(QWidget):
    """Offers the questions that follow from what the card shows, and has them answered there."""

    def __init__(
        self,
        controller: GameController,
        state: PlayState,
        moves: Moves,
        board: InputBoard,
        give: Callable[[CellAnswer | Mistake], None],
    ) -> None:
        super().__init__()
        self._controller, self._state, self._board, self._give = controller, state, board, give
        self._moves = moves
        self.ask = action(
            self, _("Ask About a Cell"), lambda: self._ask_what_fits(board.selected), "Q"
        )
        self.why = action(self, _("Why Is It Wrong?"), self._ask_why_wrong, "W")
        self.tell = action(
            self, _("Show the Cell’s Digit"), lambda: self._ask_for_digit(board.selected), "Shift+Q"
        )
        self._ask_link, self._why_link = Button(self.ask, "link"), Button(self.why, "link")
        self._tell_link = button(self.tell.text(), lambda: self._ask_for_digit(self._cell), "link")
        keys = []
        for digit in DIGITS:
            keys.append(
                NarrowButton(action(self, str(digit), partial(self._ask_why_not_here, digit)))
            )
            keys[-1].setAccessibleName(_("Why not {digit}?").format(digit=digit))
        self._why_not = widget_with(row(label(_("Why not"), "muted"), *keys, gap=2))
        parts = self._ask_link, self._why_link, self._why_not, self._tell_link
        styled(self, "clear").setLayout(WrappingRow(*parts))
        # The cell that the card is about.
        self._cell = 0
        board.clicked.connect(self._follow_click)
        board.installEventFilter(self)

    def refresh(self, shown: ShownHint | None) -> None:
        hint, board = shown.hint if shown else None, self._controller.game.position.board
        about_empty = isinstance(hint, CellAnswer) and not board[self._cell]
        wrong = bool(self._wrong_cells())
        looking = bool(shown and shown.stage is Stage.WHERE and not isinstance(hint, Mistake))
        looking &= self.window().height() >= px(self, _ROOM_TO_OFFER)
        self._ask_link.setVisible(looking)
        self._why_link.setVisible(wrong)
        self._why_not.setVisible(about_empty)
        self._tell_link.setVisible(about_empty and isinstance(hint, FittingDigits))
        self.setVisible(looking or wrong or about_empty)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._ask_by_key(event))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._board.selection == {self._cell} and self._ask_by_key(event)
        if isinstance(event, QContextMenuEvent) and not self._state.hides_game:
            self._open_menu(event)
            return True
        return False

    def _ask_by_key(self, event: QKeyEvent) -> bool:
        """Take a digit for its Why Not button, unless the card has just said that it goes there."""
        digit, shown = digit_of(event), self._state.shown
        pencils = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if pencils or self._moves.makes_notes:
            return False
        if not (digit and self._why_not.isVisible() and isinstance(shown, ShownHint)):
            return False
        match shown.hint:
            case FittingDigits(digits=(only,)) | PossibleDigit(Candidate(digit=only)) if (
                only == digit
            ):
                return False
        self._ask_why_not_here(digit)
        return True

    def _open_menu(self, event: QContextMenuEvent) -> None:
        """Open the menu of the cell that is pointed at, or for the menu key of the selected one."""
        board, place = self._board, event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            cell = next((c for c in CELLS if board.cell_box(c).contains(event.pos())), None)
        else:
            cell = board.selected
            place = board.mapToGlobal(board.cell_box(cell).bottomRight())
        position = self._controller.game.position
        if cell is not None and not position.puzzle[cell] and not position.is_solved():
            board.select(cell)
            self._menu_of(cell).popup(place)

    def _menu_of(self, cell: int) -> QMenu:
        menu = QMenu(self._board)
        menu.aboutToHide.connect(menu.deleteLater, Qt.ConnectionType.QueuedConnection)
        board = self._controller.game.position.board
        if board[cell]:
            return fill(menu, [action(menu, self.why.text(), partial(self._refute, cell))])
        doubts = [action(menu, str(d), partial(self._ask_why_not, cell, d)) for d in DIGITS]
        fitting = action(menu, _("What Can Go Here?"), partial(self._ask_what_fits, cell))
        return fill(menu, [fitting, fill(QMenu(_("Why Not"), menu), doubts), self.tell])

    def _follow_click(self, cell: int) -> None:
        shown = self._state.shown
        if isinstance(shown, ShownHint) and isinstance(shown.hint, FittingDigits | FilledCell):
            self._ask_what_fits(cell)

    def _ask_what_fits(self, cell: int) -> None:
        position = self._controller.game.position
        self._work_out(cell, lambda _cancelled: what_fits(position, cell))

    def _ask_why_not(self, cell: int, digit: int) -> None:
        position = self._controller.game.position
        self._work_out(cell, partial(why_not, position, Candidate(cell, digit)))

    def _ask_why_not_here(self, digit: int) -> None:
        self._ask_why_not(self._cell, digit)

    def _ask_for_digit(self, cell: int) -> None:
        position = self._controller.game.position
        self._work_out(cell, lambda _cancelled: digit_of_cell(position, cell))

    def _ask_why_wrong(self) -> None:
        """Ask about the selected digit, unless others are shown as wrong and it is not."""
        wrong, cell = self._wrong_cells(), self._board.selected
        self._refute(wrong[0] if wrong and cell not in wrong else cell)

    def _refute(self, cell: int) -> None:
        position = self._controller.game.position
        if position.board[cell]:
            self._work_out(cell, partial(why_wrong, position, cell))
        else:
            self._state.show(None, Message(about_cell(_("{cell} is empty."), cell)))

    def _wrong_cells(self) -> tuple[int, ...]:
        """Return the cells whose digits a hint or a check is pointing out."""
        match self._state.shown:
            case ShownHint(Mistake() as mistake) | ShownMistake(mistake) if mistake.in_digits:
                return mistake.cells
        return ()

    def _work_out(
        self, cell: int, job: Callable[[Callable[[], bool]], CellAnswer | Mistake | None]
    ) -> None:
        def answer(found: CellAnswer | Mistake | None) -> None:
            self._cell = cell
            if found:
                self._give(found)
            else:
                self._state.show(None, Message(cell_check_text(cell, None), Tone.GOOD))

        self._state.work_out(job, answer)
