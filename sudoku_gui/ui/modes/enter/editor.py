"""What keys and clicks on Enter's board do to the workspace."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.library.entry import RowLink
from sudoku_gui.messages.language import _
from sudoku_gui.messages.slips import dropped_text
from sudoku_gui.puzzle.diagnosis import looks_finished
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.rearranging import Rearrangement, dropped, swap
from sudoku_gui.puzzle.slips import Slip, SlipKind
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.modes.enter.board import EnterBoard
from sudoku_gui.ui.panels.board.pad import Pad
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace import edits


class Editor(QObject):
    """Edits the clues and, while they are shown among them, the player's own digits.

    Those are shown while a picture is reviewed, and while the user marks which digits are theirs.
    """

    marking_changed = Signal()

    def __init__(self, context: Context, board: EnterBoard, pad: Pad, page: QWidget) -> None:
        super().__init__(page)
        self._workspace, self._analysis, self._board = context.workspace, context.analysis, board
        self._banner, self._entries, self._pad = context.banner, context.entries, pad
        # Whether typing has filled the last cell, so that the next key has none to go in.
        self._past_end = False
        # The entry whose digits are being marked, so that going on to another ends that.
        self._marked: RowLink | None = None
        board.typed.connect(self._type)
        board.deleted.connect(lambda: self._answer(0))
        board.backspaced.connect(self._backspace)
        board.clicked.connect(self._pressed)
        board.activated.connect(self._pressed)
        board.switched.connect(self.switch_selected)
        board.confirmed.connect(self.confirm_selected)
        board.selection_changed.connect(self._return_from_end)
        context.signals.clues_changed.connect(self._return_from_end)
        pad.entered.connect(self._write)

    @property
    def marking(self) -> bool:
        return self._marked is self._workspace.link

    @property
    def reviewing(self) -> bool:
        return bool(self._workspace.picture or self._workspace.doubtful)

    @property
    def digits(self) -> Grid:
        """The digits that are shown, and can be edited."""
        return self._workspace.game.position.board if self._shows_own else self._workspace.puzzle

    @property
    def _shows_own(self) -> bool:
        return self.marking or self.reviewing

    def set_marking(self, marking: bool) -> None:
        changed = marking != self.marking
        self._marked = self._workspace.link if marking else None
        if changed:
            self._pad.let_go()
            self._analysis.finish_copying()
            self.marking_changed.emit()
            self._board.take_focus()

    def move_selected_to(self, cell: int) -> None:
        """Move the selected digit. If the cell holds another, the two change places."""
        if self.digits[self._board.selected]:
            self.rearrange(swap(self._board.selected, cell), cell)

    def rearrange(self, moves: Rearrangement, cell: int) -> None:
        """Move the digits that are shown, and select a cell. Say so if some leave the board."""
        before, doubtful = self.digits, self._workspace.doubtful
        finished = not self._analysis.copying
        if not any(before[each] or each in doubtful for each in moves):
            return
        lost = dropped(self._workspace.game.position.board, moves)
        edits.rearrange(self._workspace, moves, cell)
        # A line that was inserted or removed leaves one to be written.
        if finished and looks_finished(self._workspace.puzzle):
            self._analysis.finish_copying()
        settled = len(doubtful) - len(self._workspace.doubtful)
        if lost or settled:
            undo = Offer(_("Undo"), self._entries.undo)
            self._banner.show_message(Message(dropped_text(len(lost), settled), offers=[undo]))

    def mend(self, slip: Slip) -> None:
        if slip.kind is SlipKind.ROW_SKIPPED:
            self.rearrange(slip.moves, slip.cell // 9 * 9)
            return
        if slip.moves:
            self.rearrange(slip.moves, slip.destination)
        else:
            self._set_digit(slip.cell, slip.mended[slip.cell], is_clue=True)
        self._analysis.finish_copying()

    def _set_digit(self, cell: int, digit: int, *, is_clue: bool) -> None:
        if self._shows_own:
            edits.write_in_game(self._workspace, cell, digit, is_clue=is_clue)
        else:
            edits.write_clue(self._workspace, cell, digit)

    def switch_selected(self) -> None:
        if self._shows_own and self.digits[self._board.selected]:
            self._switch([self._board.selected])

    def switch_all(self) -> None:
        self._switch(self.digits.filled_cells())

    def make_all_clues(self) -> None:
        edits.choose_clues(self._workspace, self.digits)

    def confirm_selected(self) -> None:
        edits.confirm(self._workspace, [self._board.selected])
        self.select_next_doubt()

    def confirm_all(self) -> None:
        edits.confirm(self._workspace, self._workspace.doubtful)
        self._board.take_focus()

    def select_next_doubt(self) -> None:
        """Select the next doubtful cell, starting again from the top if need be."""
        doubtful, here = self._workspace.doubtful, self._board.selected
        self._board.select(min(doubtful, key=lambda cell: (cell <= here, cell), default=here))

    def _type(self, digit: int) -> None:
        cell = self._board.selected
        if self.marking and not digit:
            self.switch_selected()
        elif self._shows_own:
            self._answer(digit)
        elif self._past_end:
            text = _(
                "All 81 cells are typed, so that key wrote nothing. Was there a blank too many?"
            )
            self._banner.show_message(Message(text))
        else:
            self._write(digit)
            if cell == CELLS[-1]:
                self._analysis.finish_copying()
                edits.finish_typing(self._workspace)
                self._past_end = True
            else:
                self._board.select(cell + 1)

    def _backspace(self) -> None:
        # Only typing that moves on needs a step back.
        if not self._shows_own:
            self._board.select(self._board.selected - (not self._past_end))
        self._answer(0)

    def _return_from_end(self) -> None:
        self._past_end = False

    def _answer(self, digit: int) -> None:
        """Write by keyboard, which goes on from a doubtful cell to the next. The pad never does."""
        was_doubtful = self._board.selected in self._workspace.doubtful
        self._write(digit)
        if was_doubtful:
            self.select_next_doubt()

    def _pressed(self) -> None:
        if self.marking:
            self.switch_selected()

    def _write(self, digit: int) -> None:
        cell = self._board.selected
        self._set_digit(cell, digit, is_clue=not self._is_own(cell))

    def _is_own(self, cell: int) -> bool:
        """Tell whether a digit written in a cell is the player's rather than a clue.

        It is if the cell holds or held one of theirs, or if they have some and no clue is missing.
        """
        game, examination = self._workspace.game, self._analysis.examination
        if not self._shows_own or self._workspace.puzzle[cell]:
            return False
        complete = examination is not None and examination.verdict is Verdict.UNIQUE
        held_one = cell in game.history.written_cells()
        return held_one or (complete and bool(game.position.player_cells()))

    def _switch(self, cells: list[int]) -> None:
        """Turn the clues among some cells into the player's own digits, and those into clues."""
        puzzle, board = bytearray(self._workspace.puzzle), self.digits
        for cell in cells:
            puzzle[cell] = 0 if puzzle[cell] else board[cell]
        marking = self.marking
        edits.choose_clues(self._workspace, Grid(puzzle))
        self.set_marking(marking)  # A solved game has just left its entry for another.
