"""The search of a stop, on a player of its own, with the board and the panels that show it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.lessons.exhibit import ExhibitKind
from sudoku_gui.lessons.lesson import LAST_STEP, Stop
from sudoku_gui.lessons.queens import queens_search
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.lengths import rough_number
from sudoku_gui.messages.words import number
from sudoku_gui.search.estimate import Totals, estimate_totals, is_out_of_reach
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import finish_unless
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.stop_view import stop_view
from sudoku_gui.ui.kit.banner import BannerHandle, Offer
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Progress, Worker
from sudoku_gui.ui.modes.learn.panels import StopPanels
from sudoku_gui.ui.panels.board.input import InputBoard
from sudoku_gui.ui.panels.exhibit import ExhibitStage
from sudoku_gui.ui.panels.matrix import LONGEST_MOTION_MS
from sudoku_gui.ui.playback.line_cursor import LineCursor
from sudoku_gui.ui.playback.player import FASTEST_TO_FOLLOW, Player
from sudoku_gui.ui.services.context import Context

_SLOW_MS, _MOTION_MS = 200, 280
# So many slices of a search are run with no need to know how long it is.
_NEAR = 200
# From this size on, finding all the ways to place the queens takes long enough to be felt.
_SLOW_BOARD = 7


def is_too_far(strategy: Strategy, step: int, length: int) -> bool:
    """Tell whether a stop's step, in a search of some length, would take too long to wait for."""
    return is_out_of_reach(strategy, min(step, length), to_the_end=step >= LAST_STEP)


class StopSearch(QObject):
    # Another step is on show.
    shown = Signal()
    # A far step will not be reached. It carries the reason, in words.
    given_up = Signal(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = context.settings
        self.board, self.stage = InputBoard(), ExhibitStage()
        self.panels = StopPanels(self.stage.panels)
        self.player = Player(self)
        self.lines = LineCursor(self.player, self)
        self.job = Job(self, BannerHandle(context.banner), delay_ms=_SLOW_MS)
        self._jump = Job(self, BannerHandle(context.banner), delay_ms=_SLOW_MS)
        self._estimator = Worker(self)
        self.view: StepView | None = None
        # The strategy whose lines need no mark, and the steps a second of a run.
        self.changed_from: Strategy | None = None
        self.rate = 0.0
        # Whether the student is the solver, so that the views come from their moves.
        self.by_hand = False
        self.in_c = self._of_exhibit = False
        # The likely length of the search, once that has been asked for and found.
        self._estimate: int | None = None
        self._loaded: object = None
        self._then: Callable[[], object] | None = None
        for signal in (self.player.moved, self.player.changed, self.lines.moved):
            signal.connect(self._refresh)
        self.player.changed.connect(self._follow_jump)
        self.player.failed.connect(self._fail)

    @property
    def frame(self) -> Frame:
        return self.player.runs[0].frame

    @property
    def strategy(self) -> Strategy:
        return self.player.runs[0].strategy

    @property
    def step(self) -> int:
        """The step on show, or the near one that is on its way."""
        return self.stage.view.step if self._of_exhibit else self.player.bookmark

    @property
    def length(self) -> int | None:
        """The steps of the whole search, if they are known."""
        if self._of_exhibit:
            return len(self.stage.view.search)
        end = self.player.runs[0].extent.end
        return end.number if end else None

    @property
    def is_awaited(self) -> bool:
        """Whether something waits for a step that is slow to come."""
        return self._then is not None and self.player.fast

    @property
    def is_arriving(self) -> bool:
        """Whether a step is on its way, and has not yet proved slow to come."""
        return self.player.goal is not None and not self.player.fast

    @property
    def told(self) -> tuple[str, Tone | None]:
        """What the step on show does, and the tone of that."""
        if self._of_exhibit:
            return self.stage.view.sentence, Tone.GOOD if self.stage.view.finished else None
        return (spell_out(self.view.sentence), self.view.result_tone) if self.view else ("", None)

    def show_stop(self, stop: Stop, then: Callable[[], object] = lambda: None) -> None:
        """Go to a stop's step. A search that is already loaded keeps its checkpoints."""
        self.job.cancel()
        exhibit, self._then = stop.exhibit, None
        is_large = exhibit and exhibit.kind is ExhibitKind.QUEENS and exhibit.size >= _SLOW_BOARD
        if exhibit and is_large and stop.all_solutions:
            # It is cached, so that it is searched only here, off the GUI thread.
            self.job.run(
                lambda _cancelled: queens_search(exhibit.size, stop.all_solutions),
                lambda _search: self._show_stop(stop, then),
                _("Counting…"),
            )
        else:
            self._show_stop(stop, then)

    def go_to(self, step: int, then: Callable[[], object] | None = None) -> None:
        """Go to a step, or to the end if that comes first, and then call a function."""
        if self._of_exhibit:
            self.stage.go_to(step, fast=self.rate > FASTEST_TO_FOLLOW)
            self.shown.emit()
            if then:
                then()
            return
        self._then = then
        self.player.go_to(step)
        if step > _NEAR * self.strategy.slice:
            self._find_estimate()
            self._refuse_if_too_far()

    def reach(self, step: int) -> int:
        """Return about how far a run towards a step can get."""
        if (length := self.length) is not None:
            return min(step, length)
        near = _NEAR * self.strategy.slice
        if self._estimate is None:
            self._find_estimate()
            return min(step, self.player.runs[0].extent.known)
        return near if self._is_too_far(step) else min(step, self._estimate)

    def unload(self) -> None:
        self._loaded = self._then = self.view = None
        self.job.cancel()
        self._estimator.cancel()
        self.player.unload()
        self.panels.tree.set_run(None)

    def _show_stop(self, stop: Stop, then: Callable[[], object]) -> None:
        strategy = strategy_of(stop)
        self.view, self.rate, self.by_hand = None, 0, False
        self.in_c, self._of_exhibit = stop.in_c, bool(stop.exhibit)
        self.lines.reset()
        self.board.setHidden(self._of_exhibit)
        self.stage.setVisible(self._of_exhibit)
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
            self._loaded = self._estimate = None
            self._estimator.cancel()
            self.player.load(stop.puzzle, [strategy])
            self.panels.tree.set_run(self.player.runs[0])
            self._loaded = stop.puzzle, strategy
        self.go_to(stop.step, then)

    def _find_estimate(self) -> None:
        if self.length is None and self._estimate is None and not self._estimator.busy:
            work = estimate_totals(self.strategy, self.frame.puzzle, rough=True)
            self._estimator.run_replacing(partial(finish_unless, work=work), self._take_estimate)

    def _take_estimate(self, totals: Totals | None) -> None:
        if totals:
            self._estimate = totals.steps
            self._refuse_if_too_far()

    def _is_too_far(self, step: int) -> bool:
        if self._estimate is None or self.length is not None:
            return False
        return is_too_far(self.strategy, step, self._estimate)

    def _refuse_if_too_far(self) -> None:
        goal = self.player.goal
        if goal and self._estimate and self._is_too_far(goal):
            text = _("This stop needs about {steps} steps of the search, too many to wait for.")
            steps = self._estimate if goal >= LAST_STEP else min(goal, self._estimate)
            self._give_up(text.format(steps=rough_number(steps)))

    def _refresh(self) -> None:
        if not self._loaded:
            return
        waiting = self.player.goal is not None
        # Until the first frame of a stop arrives, the last stop's would only flash by.
        if not self.by_hand and (self.view or self.player.fast or not waiting):
            self._show_frame()
        if not waiting and (then := self._then):
            self._then = None
            then()

    def _show_frame(self) -> None:
        fast = self.player.fast or self.rate > FASTEST_TO_FOLLOW
        view = stop_view(
            self.frame, self.strategy, in_c=self.in_c, fast=fast, other_line=self.lines.other_line
        )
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

    def _follow_jump(self) -> None:
        if self.player.goal is None:
            self._jump.end()
        else:
            self._jump.follow(self._progress, Offer(_("Cancel"), self._cancel))

    def _progress(self) -> Progress:
        step, goal = self.player.step, self.player.goal or 1
        text = _("Running ahead: {steps} steps so far.").format(steps=number(step))
        return Progress(text, min(step / min(goal, self._estimate or goal), 1))

    def _cancel(self) -> None:
        self._give_up(_("The search was stopped before it reached the step of this stop."))

    def _give_up(self, reason: str) -> None:
        self._then = None
        self.player.pause()
        self.given_up.emit(reason)

    def _fail(self, error: Exception) -> None:
        self._cancel()
        raise error
