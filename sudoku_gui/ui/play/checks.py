"""Checking without spoilers, and going back to the first mistake."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.logic.checking import Mistake, check_board, check_cell, first_mistake
from sudoku_gui.messages.cells import about_cell
from sudoku_gui.messages.hints import board_check_text, cell_check_text
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.verdicts import clash_text
from sudoku_gui.ui.banner import Banner, BannerHandle, Message, Offer
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.play.controller import GameController


class Checks(QObject):
    changed = Signal()

    def __init__(self, controller: GameController, board: InputBoard, banner: Banner) -> None:
        super().__init__(controller)
        self._controller, self._board, self._banner = controller, board, BannerHandle(banner)
        self._worker = Worker(self)
        # What the last check found, to mark on the board.
        self.mistake: Mistake | None = None
        self.cell = action(self, _("Check Cell"), self._check_cell, "C")
        self.all = action(self, _("Check Board"), self._check_board, "Shift+C")
        self.rewind = action(self, _("Rewind to First Mistake"), self._rewind, "R")

    def forget(self) -> None:
        """Drop the last check and any under way, since the board that is shown has changed."""
        self._worker.cancel()
        self._banner.withdraw()
        self.mistake = None

    def tell(self, text: str, cell: int) -> None:
        self._banner.show_message(Message(about_cell(text, cell)))

    def point_out_clash(self) -> None:
        board = self._controller.game.position.board
        if board.clashes():
            self._banner.show_message(Message(clash_text(board), Tone.BAD))

    def _check_cell(self) -> None:
        position, cell = self._controller.game.position, self._board.selected
        if not position.board[cell]:
            self.tell(_("{cell} is empty."), cell)
            return
        self._worker.run_latest(
            partial(check_cell, position, cell),
            lambda mistake: self._report(mistake, cell_check_text(cell, mistake)),
        )

    def _check_board(self) -> None:
        self._worker.run_latest(
            partial(check_board, self._controller.game.position),
            lambda mistake: self._report(mistake, board_check_text(mistake)),
        )

    def _report(self, mistake: Mistake | None, text: str) -> None:
        offers = [Offer(_("Rewind"), self._rewind)] if mistake and mistake.cells else []
        self._banner.show_message(Message(text, Tone.BAD if mistake else Tone.GOOD, offers))
        self.mistake = mistake
        self.changed.emit()

    def _rewind(self) -> None:
        self._worker.run_latest(
            partial(first_mistake, self._controller.game.history.past), self._go_back
        )

    def _go_back(self, index: int | None) -> None:
        if index is None:
            self._check_board()
            return
        moves = self._controller.game.history.index - max(index - 1, 0)
        self._controller.move_through_history(-moves)
        text = ngettext(
            "Went back {moves} move, to just before the first mistake.",
            "Went back {moves} moves, to just before the first mistake.",
            moves,
        )
        undo = Offer(_("Undo"), partial(self._controller.move_through_history, moves))
        self._banner.show_message(Message(text.format(moves=moves), offers=[undo]))
