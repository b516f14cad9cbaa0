"""The player's game of the current puzzle, and the moves that can be made in it."""

from collections.abc import Collection

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from sudoku_gui.library.entry import HeadStart
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.hints import Hint, apply_hint
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.services.context import Context

_SECONDS_PER_SAVE = 15


class GameController(QObject):
    moved = Signal()
    highlighted = Signal()
    ticked = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._settings = context.workspace, context.settings
        context.signals.moved.connect(self._report_move)
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._tick)

    @property
    def game(self) -> Game:
        return self._workspace.game

    @property
    def clock_runs(self) -> bool:
        return self._clock.isActive()

    @property
    def begun_here(self) -> bool:
        """Whether the whole game was played in this app, so that its time and order are known."""
        return self._workspace.entry.head_start is not HeadStart.UNTIMED

    def shown_position(self) -> Position:
        """Return the position as shown: automatic marks fill each cell that has none."""
        position = self.game.position
        return position.fill_marks() if self._settings.automatic_marks else position

    def pencil(self, cells: Collection[int], digit: int) -> None:
        """Add a pencil mark to the cells that lack it, or else remove it from them all.

        Once every cell has marks the player is eliminating, so removing comes first.
        """
        position, shown = self.game.position, self.shown_position()
        having = [cell for cell in cells if shown.marks[cell] & bit(digit)]
        lacking = [cell for cell in cells if cell not in having and not shown.board[cell]]
        for cell in (having or lacking) if shown.is_fully_marked() else (lacking or having):
            position = position.with_marks(cell, shown.marks[cell]).toggle_mark(cell, digit)
        self.move_to(position)

    def highlight(self, highlight: int) -> None:
        self.move_to(self.game.position._replace(highlight=highlight))
        self.highlighted.emit()

    def apply(self, hint: Hint) -> None:
        position = apply_hint(self.game.position, hint)
        if isinstance(hint, Deduction) and not self._settings.automatic_marks:
            # Pencil in what is left, or an elimination would leave nothing to see.
            for cell, _digit in hint.eliminate:
                marks = position.marks[cell] or position.candidates()[cell]
                position = position.with_marks(cell, marks)
        self.move_to(position)

    def start_again(self, start: Position) -> None:
        self._workspace.keep_game(self.game.started_again(start))

    def keep_guess(self) -> None:
        self._workspace.keep_game(self.game.keeping_guess())

    def move_to(self, position: Position) -> None:
        """Make one move of whatever leads to this position."""
        self._workspace.keep_game(self.game.then(position))

    def take_back(self) -> None:
        """Undo the move that was just made."""
        self._workspace.travel(-1)

    def undoable(self, *said: str) -> Message:
        """Return the news of the move that was just made, with an offer to undo it."""
        return Message(sentences(*said), offers=[Offer(_("Undo"), self.take_back)])

    def run_clock(self, running: bool) -> None:
        if not running:
            self._clock.stop()
        elif not self.clock_runs:
            self._clock.start()

    def count_hint(self) -> None:
        self._workspace.keep_game(self.game.spending(hints=1))

    def _report_move(self) -> None:
        self.moved.emit()

    def _tick(self) -> None:
        # Time spent in a dialog, such as My Puzzles, would spoil a best time.
        if not QApplication.activeModalWidget():
            game = self.game.spending(seconds=1)
            self._workspace.keep_game(game, worth_saving=game.seconds % _SECONDS_PER_SAVE == 0)
            self.ticked.emit()
