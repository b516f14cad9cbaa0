"""Checking without spoilers, and the two cures for a mistake: to erase it, or to rewind."""

from functools import partial

from PySide6.QtCore import QObject

from sudoku_gui.logic.checking import Mistake, PlayFault, before_first_mistake, check_cell
from sudoku_gui.logic.hints import mistake_in
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.cells import about_cell
from sudoku_gui.messages.hints import board_check_text, cell_check_text, cure_name, taken_away_text
from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.modes.play.cell_questions import CellQuestions
from sudoku_gui.ui.modes.play.controller import GameController
from sudoku_gui.ui.modes.play.state import PlayState, ShownMistake
from sudoku_gui.ui.panels.board.input import InputBoard


class Checks(QObject):
    def __init__(
        self,
        controller: GameController,
        state: PlayState,
        board: InputBoard,
        questions: CellQuestions,
    ) -> None:
        super().__init__(controller)
        self._questions = questions
        self._controller, self._state, self._board = controller, state, board
        self.cell = action(self, _("Check Cell"), self._check_cell, "C")
        self.all = action(self, _("Check Board"), self._check_board, "Shift+C")
        self.rewind = action(self, _("Rewind to First Mistake"), self._rewind, "R")

    def _check_cell(self) -> None:
        position, cell = self._controller.game.position, self._board.selected
        if not position.board[cell]:
            ask = Offer(_("What Can Go Here?"), self._questions.ask.trigger)
            self._state.show(None, Message(about_cell(_("{cell} is empty."), cell), offers=[ask]))
            return
        self._state.work_out(
            lambda _cancelled: check_cell(position, cell),
            lambda mistake: self._report(mistake, cell_check_text(cell, mistake)),
        )

    def _check_board(self) -> None:
        position = self._controller.shown_position()
        self._state.work_out(
            lambda _cancelled: mistake_in(position),
            lambda mistake: self._report(mistake, board_check_text(mistake)),
        )

    def _report(self, mistake: Mistake | None, text: str) -> None:
        if not mistake:
            self._state.show(None, Message(text, Tone.GOOD))
            return
        offers = [Offer(_("Why?"), self._questions.why.trigger)] if mistake.in_digits else []
        if mistake.cells:
            offers.append(Offer(cure_name(mistake), partial(self._controller.apply, mistake)))
            if self._controller.begun_here and mistake.fault is not PlayFault.MISSING_MARKS:
                offers.append(Offer(_("Rewind"), self._rewind))
        self._state.show(ShownMistake(mistake), Message(text, Tone.BAD, offers))

    def _rewind(self) -> None:
        past = (state.position for state in self._controller.game.history.backwards())
        self._state.work_out(lambda _cancelled: before_first_mistake(past), self._go_back)

    def _go_back(self, then: Position | None) -> None:
        if not then:
            self._check_board()
            return
        lost = len(self._controller.game.position.cells_not_in(then))
        self._controller.move_to(then)
        text = _("Went back to just before the first mistake.")
        self._state.show(None, self._controller.undoable(text, taken_away_text(lost)))
