"""Let Me Try: the user takes Watch's search over, or practises on a small puzzle beside it."""

from functools import partial
from random import Random

from PySide6.QtCore import QMargins, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.lessons.small_puzzle import practice_puzzle
from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.draw.panel import STEP_PANELS
from sudoku_gui.ui.draw.turn import turn_view
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.widgets import Button, Card, row
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.modes.watch.commentary import Commentary
from sudoku_gui.ui.modes.watch.panels import Panels
from sudoku_gui.ui.modes.watch.tree_section import TreeSection
from sudoku_gui.ui.panels.board.input import InputBoard
from sudoku_gui.ui.panels.by_hand import ByHand
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.workspace.chosen_search import ChosenSearch

_GAP = 8


class TryingBar(Card):
    """Takes the place of the playback bar, and shows the user's moves in Watch's own panels.

    It borrows the player's run, so the player's commands are off and none can give a move away.
    """

    # Trying has begun or ended.
    switched = Signal()

    def __init__(
        self,
        player: Player,
        search: ChosenSearch,
        board: InputBoard,
        commentary: Commentary,
        tree: TreeSection,
        panels: Panels,
    ) -> None:
        super().__init__("")
        self._player, self._search = player, search
        self._commentary, self._tree, self._panels = commentary, tree, panels
        # The search of the user's own puzzle with the step reached, and that of a small puzzle.
        self._own: Run | None = None
        self._own_step = 0
        self._small: Run | None = None
        self._worker = Worker(self, awaited=True)
        self.hand = ByHand(board)
        self.start = action(self, _("Let Me Try"), self.begin, "Y")
        self.another = action(self, _("Another Puzzle"), self.practise)
        self.another.setToolTip(_("Try a small puzzle with a dead end. Your own puzzle is kept."))
        self.stop = action(self, _("Back to Watching"), self.leave, "Esc")
        self.setAccessibleName(self.start.text())
        self.setProperty("bar", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons = Button(self.another), Button(self.stop, "primary")
        self._ways_on = row(*self._buttons, gap=2)
        line = row(self.hand, self._ways_on, gap=_GAP)
        line.setStretch(0, 1)
        self.body.addLayout(line)
        self.hand.changed.connect(self._moved)
        self.hide()
        panels.choice.changed.connect(self._show_panels)
        panels.in_c.toggled.connect(self._show_panels)

    @property
    def active(self) -> bool:
        return self._own is not None

    @property
    def practising(self) -> bool:
        return self._small is not None

    @property
    def run(self) -> Run | None:
        """The search that the user is carrying out."""
        return self._small or self._own

    def fit(self, width: int, margins: QMargins) -> int:
        """Take one line or two, and return the height."""
        needed = sum(part.sizeHint().width() + _GAP for part in (self.hand, *self._buttons))
        one_line, ways = needed + margins.left() + margins.right() <= width, QBoxLayout.Direction
        self._ways_on.setDirection(ways.LeftToRight if one_line else ways.TopToBottom)
        self._ways_on.setSpacing(_GAP if one_line else 2)
        self.body.setContentsMargins(margins)
        self.setFixedHeight(height := self.heightForWidth(width))
        return height

    def begin(self) -> None:
        """Take over at the step on show, or after the end from the start."""
        self._own = run = self._player.lend()
        frame = run.frame
        if frame.finished:
            frame = run.strategy.start(frame.puzzle).frame()
        self.switched.emit()
        self._hand_over(run, frame)

    def practise(self) -> None:
        if self._own:
            self.another.setEnabled(False)
            work = partial(practice_puzzle, self._own.strategy, Random())
            self._worker.run_replacing(work, self._practise_on)

    def leave(self) -> None:
        """Give the search back to the player, at the step reached on the user's own puzzle."""
        if run := self._end():
            self._tree.set_run(run)
            self.switched.emit()
            self._player.take_back(run, self._own_step)

    def drop(self) -> None:
        """Stop trying, and close the search, which is no longer wanted."""
        if run := self._end():
            self._tree.set_run(None)
            run.close()
            self.switched.emit()

    def _end(self) -> Run | None:
        run, self._own = self._own, None
        self._worker.cancel()
        self.another.setEnabled(True)
        self.hand.end()
        self._replace_small(None)
        return run

    def _replace_small(self, run: Run | None) -> None:
        if self._small:
            self._small.close()
        self._small = run

    def _practise_on(self, puzzle: Grid | None) -> None:
        self.another.setEnabled(True)
        if puzzle and self._own:
            run = Run(self._own.strategy, puzzle, self)
            run.failed.connect(self._player.failed)
            self._replace_small(run)
            self._hand_over(run, run.frame)

    def _hand_over(self, run: Run, frame: Frame) -> None:
        self._tree.set_run(run)
        self.hand.begin(run.strategy, frame)

    def _moved(self) -> None:
        hand, run = self.hand, self.run
        assert run and hand.view
        step = hand.view.frame.number
        run.go_to(step)
        if not self._small:
            self._own_step = step
            self._search.keep_step(ModeName.WATCH, step)
        welcome = _("You are the solver: {strategy}. If in doubt, press Show Me.")
        said = hand.feedback or welcome.format(strategy=wording(run.strategy.name).name)
        if self._small:
            said = sentences(said, _("This is a practice puzzle."))
        self._commentary.show_try(hand.prompt, hand.view.result_tone, said, hand.tone)
        self._show_panels()

    def _show_panels(self) -> None:
        if self.active and (turn := self.hand.turn):
            view = turn_view(turn, code_in_c=self._panels.in_c.isChecked())
            self._panels.show_view(view, set(STEP_PANELS))
            self._tree.view.show_asked(turn.open_cell)
