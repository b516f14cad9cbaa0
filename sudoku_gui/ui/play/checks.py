"""Checking without spoilers, and going back to the first mistake."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.logic.checking import Mistake, check_board, check_cell, first_mistake
from sudoku_gui.messages.hints import board_check_text, cell_check_text
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.ui.banner import Banner, Message
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.play.seat import Seat


class Checks(QObject):
    found = Signal(object)

    def __init__(self, seat: Seat, board: InputBoard, banner: Banner) -> None:
        super().__init__(seat)
        self._seat, self._board, self._banner = seat, board, banner
        self._worker = Worker(self)
        self._said: Message | None = None
        self.cell = action(self, _("Check Cell"), self._check_cell, "C")
        self.all = action(self, _("Check Board"), self._check_board, "Shift+C")
        self.rewind = action(self, _("Rewind to First Mistake"), self._rewind, "R")

    def forget(self) -> None:
        """What was said, or is about to be, is no longer about the board that is shown."""
        self._worker.cancel()
        self._banner.withdraw(self._said)

    def _check_cell(self) -> None:
        position, cell = self._seat.game.position, self._board.selected
        if not position.board[cell]:
            self._say(Message(_("{cell} is empty.").format(cell=cell_name(cell))))
            return
        self._worker.run_latest(
            partial(check_cell, position, cell),
            lambda mistake: self._report(mistake, cell_check_text(cell, mistake)),
        )

    def _check_board(self) -> None:
        self._worker.run_latest(
            partial(check_board, self._seat.game.position),
            lambda mistake: self._report(mistake, board_check_text(mistake)),
        )

    def _report(self, mistake: Mistake | None, text: str) -> None:
        offer = (_("Rewind"), self._rewind) if mistake and mistake.cells else None
        self._say(Message(text, Tone.BAD if mistake else Tone.GOOD, offer))
        if mistake:
            self.found.emit(mistake)

    def _rewind(self) -> None:
        self._worker.run_latest(partial(first_mistake, self._seat.game.history.past), self._go_back)

    def _go_back(self, index: int | None) -> None:
        if index is None:
            self._check_board()
            return
        moves = self._seat.game.history.index - max(index - 1, 0)
        self._seat.travel(-moves)
        text = ngettext(
            "Went back {moves} move, to just before the first mistake.",
            "Went back {moves} moves, to just before the first mistake.",
            moves,
        )
        undo = _("Undo"), partial(self._seat.travel, moves)
        self._say(Message(text.format(moves=moves), offer=undo))

    def _say(self, message: Message) -> None:
        self._said = message
        self._banner.say(message)
