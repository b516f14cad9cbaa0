"""The search of a stop, on a player of its own, with the board and the panels that show it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from sudoku_gui.lessons.lesson import Stop
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.stop_view import stop_view
from sudoku_gui.ui.kit.banner import BannerHandle, Offer
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.kit.worker import Progress
from sudoku_gui.ui.modes.learn.panels import StopPanels
from sudoku_gui.ui.panels.board.input import InputBoard
from sudoku_gui.ui.panels.exhibit import ExhibitStage
from sudoku_gui.ui.panels.matrix import LONGEST_MOTION_MS
from sudoku_gui.ui.playback.line_cursor import LineCursor
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.services.context import Context

_SLOW_MS, _MOTION_MS = 200, 280
_FASTEST_TO_FOLLOW = 8


class StopSearch(QObject):
    # There is another `view`.
    shown = Signal()
    # The user has given up waiting for a far step.
    cancelled = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = context.settings
        self.board, self.stage = InputBoard(), ExhibitStage()
        self.panels = StopPanels(self.stage.panels)
        self.player = Player(self)
        self.lines = LineCursor(self.player, self)
        self.job = Job(self, BannerHandle(context.banner), delay_ms=_SLOW_MS)
        self._jump = Job(self, BannerHandle(context.banner), delay_ms=_SLOW_MS)
        self.view: StepView | None = None
        # The strategy whose lines need no mark, and the steps a second of a run.
        self.changed_from: Strategy | None = None
        self.rate = 0.0
        # Whether the student is the solver, so that the views come from their moves.
        self.by_hand = False
        self._loaded: object = None
        self._then: Callable[[], object] | None = None
        for signal in (self.player.moved, self.player.changed, self.lines.moved):
            signal.connect(self._refresh)
        self.player.failed.connect(self._fail)

    @property
    def frame(self) -> Frame:
        return self.player.runs[0].frame

    @property
    def strategy(self) -> Strategy:
        return self.player.runs[0].strategy

    def show_stop(self, stop: Stop, then: Callable[[], object] = lambda: None) -> None:
        """Go to a stop's step. A search that is already loaded keeps its checkpoints."""
        strategy, self._then = strategy_of(stop), None
        self.view, self.rate, self.by_hand = None, 0, False
        self.lines.reset()
        self.board.setHidden(bool(stop.exhibit))
        self.stage.setVisible(bool(stop.exhibit))
        if stop.exhibit:
            self.stage.show_exhibit(stop.exhibit, stop.step, stop.panels, stop.all_solutions)
        self.panels.choose(stop, strategy)
        if stop.exhibit:
            self.unload()
            then()
            return
        self.panels.tree.show_asked(None)
        self.panels.tree.glide.wanted = not self._settings.reduce_motion
        if self._loaded != (stop.puzzle, strategy):
            self._loaded = None
            self.player.load(stop.puzzle, [strategy])
            self.panels.tree.set_run(self.player.runs[0])
            self._loaded = stop.puzzle, strategy
        self.go_to(stop.step, then)

    def go_to(self, step: int, then: Callable[[], object] | None = None) -> None:
        """Go to a step, or to the end if that comes first, and then call a function."""
        self._then = then
        self.player.go_to(step)

    def unload(self) -> None:
        self._loaded = self._then = self.view = None
        self.job.cancel()
        self._jump.end()
        self.player.unload()
        self.panels.tree.set_run(None)

    def _refresh(self) -> None:
        if not self._loaded:
            return
        waiting = self.player.goal is not None
        if waiting:
            self._jump.follow(self._progress, Offer(_("Cancel"), self._cancel))
        else:
            self._jump.end()
        # Until the first frame of a stop arrives, the last stop's would only flash by.
        if not self.by_hand and (self.view or self.player.fast or not waiting):
            self._show_frame()
        if not waiting and (then := self._then):
            self._then = None
            then()

    def _show_frame(self) -> None:
        fast = self.player.fast or self.rate > _FASTEST_TO_FOLLOW
        view = stop_view(self.frame, self.strategy, fast=fast, other_line=self.lines.other_line)
        before, view = self.view, replace(view, changed_from=self.changed_from)
        if view == before:
            return
        self.view = view
        stepped = before is not None and view.frame.number == before.frame.number + 1
        moves = stepped and not (fast or self._settings.reduce_motion)
        self.board.show_scene(view.scene, _MOTION_MS * moves, spoken=not fast)
        self.panels.show_view(view, self.rate)
        self.panels.matrix.animate(LONGEST_MOTION_MS * (moves and not self.rate))
        self.shown.emit()

    def _progress(self) -> Progress:
        step, goal = self.player.step, self.player.goal or 1
        text = _("Running ahead: {steps} steps so far.").format(steps=number(step))
        return Progress(text, min(step / goal, 1))

    def _cancel(self) -> None:
        self._then = None
        self.player.pause()
        self.cancelled.emit()

    def _fail(self, error: Exception) -> None:
        self._cancel()
        raise error
