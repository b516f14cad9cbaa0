"""Turns keys and clicks on Play's board into moves: digits, pencil marks or colours."""

from PySide6.QtCore import QObject

from sudoku_gui.logic.guesses import erase_own, work_follows_guess_in, write_own
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.cells import about_cell
from sudoku_gui.messages.guesses import begun_again_text, notes_taken_back_text
from sudoku_gui.messages.hints import taken_away_text
from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.modes.play.controller import GameController
from sudoku_gui.ui.modes.play.pens import Pens
from sudoku_gui.ui.modes.play.state import PlayState
from sudoku_gui.ui.panels.board.pad import Pad
from sudoku_gui.ui.panels.board.selection import SelectionBoard


class Moves(QObject):
    def __init__(self, controller: GameController, state: PlayState, board: SelectionBoard) -> None:
        super().__init__(controller)
        self._controller, self._state, self._board = controller, state, board
        self.pens = Pens(controller, board)
        self.pencil = toggle(self, _("Pencil"), False, lambda _on: self.explain(), "P")
        self.erase_marks = action(self, _("Erase All Marks"), self._erase_marks, "Shift+A")

    def listen_to(self, pad: Pad, how: Caption) -> None:
        """`how` is where to say what the next click will do."""
        board, self._pad, self._how = self._board, pad, how
        board.typed.connect(self._type)
        board.pencilled.connect(self._pencil)
        board.deleted.connect(self._erase)
        board.backspaced.connect(self._erase)
        board.activated.connect(lambda: self._colour(0))
        board.released.connect(lambda digit: self._colour(digit * self.pens.colours_marks))
        board.extended.connect(self._pad.let_go)
        self._pad.entered.connect(self._press)
        self._pad.chosen_changed.connect(self._digit_chosen)
        self.pens.changed.connect(self._pen_changed)
        self.explain()

    @property
    def makes_notes(self) -> bool:
        """Whether a digit key pencils or colours."""
        return self.pencil.isChecked() or self.pens.held is not None

    def make_and_say(self, position: Position, *said: str) -> None:
        """Make a move that changes much, and say so with an offer to undo it."""
        self._controller.move_to(position)
        self._state.show(None, self._controller.undoable(*said))

    def _change_digits(self, after: Position) -> None:
        """Write or erase in the selection. If what followed a guess goes too, say so."""
        before, cells = self._controller.game.position, self._board.selection
        if lost := set(before.cells_not_in(after)) - cells:
            self.make_and_say(after, begun_again_text(after.guess_name), taken_away_text(len(lost)))
        elif after.guess and after != before and work_follows_guess_in(before, cells):
            self.make_and_say(after, begun_again_text(after.guess_name), notes_taken_back_text())
        else:
            self._controller.move_to(after)

    def _type(self, digit: int) -> None:
        if self.pens.held is None:
            self._press(digit)
        else:
            self._colour(digit)

    def _press(self, digit: int) -> None:
        if not digit:
            self._erase()
        elif self.pencil.isChecked() or len(self._board.selection) > 1:
            self._pencil(digit)
        elif self._may_write():
            position = self._controller.game.position
            self._change_digits(write_own(position, self._board.selected, digit))

    def _pencil(self, digit: int) -> None:
        if not self._may_write():
            return
        board, cells = self._controller.game.position.board, self._board.selection
        if not all(board[cell] for cell in cells):
            self._controller.pencil(cells, digit)
        elif len(cells) > 1:
            self._refuse(_("Pencil marks go in empty cells, and all of these hold a digit."))
        else:
            text = _("Pencil marks go in empty cells. Erase the digit in {cell} first.")
            self._refuse(about_cell(text, self._board.selected))

    def _erase(self) -> None:
        if self.pens.held is not None:
            if self.may_move():
                self.pens.wipe()
        elif self._may_write():
            self._change_digits(erase_own(self._controller.game.position, self._board.selection))

    def _erase_marks(self) -> None:
        if not self.may_move():
            return
        position = self._controller.game.position
        if (erased := position.without_marks()) != position:
            self.make_and_say(erased, _("Your marks are erased."))
        elif any(self._controller.shown_position().marks):
            self._refuse(_("These marks are not yours. Switch Automatic Marks off to hide them."))
        else:
            self._refuse(_("There are no marks to erase."))

    def _colour(self, digit: int) -> None:
        if self.pens.held is not None and self.may_move():
            self.pens.colour(digit)

    def may_move(self) -> bool:
        """Tell whether a key may make a move. If the game is hidden, it only brings it back."""
        hidden = self._state.hides_game
        if hidden:
            self._state.close()
        return not hidden

    def _may_write(self) -> bool:
        """Tell whether a key may write in the selection, and if it may not, say why."""
        if not self.may_move():
            return False
        cell, position = self._board.selected, self._controller.game.position
        if position.is_solved():
            self._refuse(
                _("The puzzle is solved. To play it once more, choose Game ▸ Start Again.")
            )
        elif self._board.selection == {cell} and position.puzzle[cell]:
            self._refuse(about_cell(_("{cell} is a clue. Clues are changed in Enter."), cell))
        else:
            return True
        return False

    def _refuse(self, reason: str) -> None:
        self._state.show(self._state.shown, Message(reason))

    def _digit_chosen(self) -> None:
        if self._pad.chosen is not None:
            self.pens.hold(None)
        self.explain()

    def _pen_changed(self) -> None:
        if self.pens.held is not None:
            self._pad.let_go()
        self.explain()

    def explain(self) -> None:
        """Say what the next click will do."""
        self._pad.show_pencil(self.pencil.isChecked())
        if self.pens.held is None:
            self._pad.explain(self._how)
        else:
            marks = _("Click pencil marks to colour them. Esc puts the colour down.")
            cells = _("Click or drag over cells to colour them. Esc puts the colour down.")
            self._how.show_text(marks if self.pens.colours_marks else cells, Tone.ACCENT)
