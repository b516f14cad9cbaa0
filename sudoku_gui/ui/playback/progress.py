"""Tells the banner of long jumps, and of searches too long to watch to their end."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.messages.language import _
from sudoku_gui.messages.lengths import forecast_text
from sudoku_gui.messages.pruning import hopeless_text, prune_offer_text
from sudoku_gui.messages.race_names import racer_names
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import listed, number, sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.search.estimate import boards_checked, quickest_strategy
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import END, Sliced
from sudoku_gui.ui.kit.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Progress
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.ui.playback.thread import REACH_SECONDS
from sudoku_gui.ui.services.context import Context

_SLOW_MS = 200


class SearchProgress(QObject):
    solution_requested = Signal()

    def __init__(self, player: Player, context: Context) -> None:
        super().__init__(player)
        self._player, self._context = player, context
        self._banner = BannerHandle(context.banner)
        self._warned_of: Run | None = None
        self._jump = Job(self, self._banner, delay_ms=_SLOW_MS)
        player.changed.connect(self._changed)
        player.explored.connect(self._explored)

    def _changed(self) -> None:
        # Any step of a recording is at hand, and progress would take its review off the banner.
        may_be_slow = any(run.strategy.may_be_endless for run in self._player.runs)
        if self._player.goal is not None and may_be_slow:
            self._jump.follow(self._report, Offer(_("Cancel"), self._player.pause))
            return
        self._jump.end()
        self._explored()
        if self._warned_of not in self._player.runs:
            self._banner.withdraw()

    def _report(self) -> Progress:
        goal, step = self._player.goal or 0, self._player.step
        racing = self._player.race is not None
        if stored := self._player.clock.restoring:
            steps = (run.frame.number for run in self._player.runs if run.seeking)
            goal, step, racing = stored, min(steps, default=0), False
        if goal == END:
            text = (
                _("Running ahead: {steps} digits placed so far.")
                if racing
                else _("Running ahead: {steps} steps so far.")
            ).format(steps=number(step))
            endless = any(run.out_of_reach for run in self._player.runs)
            return Progress(sentences(text, self._outlook()) if endless else text)
        text = _("Going to {goal} digits placed…") if racing else _("Going to step {goal}…")
        return Progress(text.format(goal=number(goal)), min(step / max(goal, 1), 1))

    def _explored(self) -> None:
        runs = self._player.runs
        endless = [run for run in runs if run.out_of_reach]
        if self._warned_of in runs or not all(run.extent.end or run.forecast for run in runs):
            return
        run = max(endless, key=lambda run: run.pace.length, default=None)
        # During a jump, its progress has the banner.
        if not (run and run.forecast) or self._player.goal is not None:
            return
        self._warned_of = run
        if len(runs) > 1:
            self._warn(run, None)
        elif not run.strategy.prunes:
            count = _count_boards(run.strategy, run.frame.puzzle)
            run.ask("boards", lambda _timeline: count, partial(self._warn_unpruned, run))
        else:
            slices = REACH_SECONDS * run.forecast.rate / run.strategy.slice
            quickest = quickest_strategy(run.strategy, run.frame.puzzle, slices)
            run.ask("quicker", lambda _timeline: quickest, partial(self._warn, run))

    def _warn_unpruned(self, run: Run, boards: int) -> None:
        forecast, pruned = run.forecast, run.strategy.with_pruning
        if self._player.goal is None and forecast and pruned:
            text = hopeless_text(boards, forecast.steps / forecast.rate)
            offer = Offer(prune_offer_text(), partial(self._context.search.choose, pruned))
            self._banner.show_message(Message(text, Tone.WARN, [offer]))

    def _warn(self, run: Run, quicker: Strategy | None) -> None:
        if self._player.goal is not None or not run.forecast:
            return
        names = racer_names(each.strategy.name for each in self._player.runs)
        endless = [names[each.strategy.name] for each in self._player.runs if each.out_of_reach]
        if len(endless) > 1:
            text = _("{strategies} will not finish: the longest takes {length}.")
        elif len(self._player.runs) > 1:
            text = _("{strategies} will not finish: it takes {length}.")
        elif self._player.speed is None:
            text = _("Auto cannot reach the end of this search: it takes {length}.")
        else:
            text = _("This search is too long to watch to its end: it takes {length}.")
        length = forecast_text(run.estimate, run.extent.known, run.forecast.rate)
        text = text.format(strategies=listed(endless), length=length)
        if self._player.speed is None and len(endless) < len(self._player.runs):
            text = sentences(text, _("The race pauses when the others have finished."))
        offers = []
        if quicker:
            use = _("Use {strategy}").format(strategy=wording(quicker.name).name)
            offers.append(Offer(use, partial(self._context.search.choose, quicker)))
        if self._solvable():
            offers.append(Offer(_("Show Solution"), self.solution_requested.emit))
        elif len(endless) == 1:
            text = sentences(text, self._outlook())
        self._banner.show_message(Message(text, Tone.WARN, offers))

    def _solvable(self) -> bool:
        examination = self._context.analysis.examination
        return not (examination and examination.verdict is Verdict.NONE)

    def _outlook(self) -> str:
        """Say how the search would end. It is only for one whose end will never be seen."""
        if not self._solvable():
            return _("The puzzle has no solution, so the search must try everything.")
        if self._context.search.all_solutions:
            return _("To find all solutions, the search must try everything.")
        return _("The puzzle has a solution, so the search will find one in the end.")


def _count_boards(strategy: Strategy, puzzle: Grid) -> Sliced[int]:
    yield None
    return boards_checked(strategy, puzzle)
