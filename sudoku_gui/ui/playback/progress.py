"""Tells the banner of long jumps, and of searches too long to measure."""

from PySide6.QtCore import QObject, QTimer

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.banner import BannerHandle, Message
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.mode import ModeContext
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.playback.run import Run

_PROGRESS_MS = 200


class SearchProgress(QObject):
    def __init__(self, player: Player, context: ModeContext) -> None:
        super().__init__(player)
        self._player, self._context = player, context
        self._banner = BannerHandle(context.banner)
        self._warned_of: Run | None = None
        self._timer = QTimer(self, interval=_PROGRESS_MS)
        self._timer.timeout.connect(self._show_progress)
        player.changed.connect(self._changed)
        player.explored.connect(self._explored)

    def _changed(self) -> None:
        if self._player.goal is not None:
            self._timer.start()
            return
        self._timer.stop()
        if self._banner.shows_progress or self._warned_of not in self._player.runs:
            self._banner.withdraw()

    def _show_progress(self) -> None:
        goal, step = self._player.goal or 0, self._player.step
        if goal == END:
            text = _("Running ahead: {steps} steps so far.").format(steps=number(step))
            text, share = sentences(text, self._outlook()), 0.0
        else:
            text = _("Going to step {goal}…").format(goal=number(goal))
            share = min(step / max(goal, 1), 1)
        self._banner.show_progress(text, self._player.pause, share)

    def _explored(self) -> None:
        run, *others = self._player.runs
        if run.gave_up and not (others or run.extent.end or self._warned_of is run):
            self._warned_of = run
            if self._player.goal is None:
                text = _("This search is too long to measure.")
                self._banner.show_message(Message(sentences(text, self._outlook()), Tone.WARN))

    def _outlook(self) -> str:
        """The fast solver already knows how the search will end."""
        examination = self._context.analysis.examination
        if examination and examination.verdict is Verdict.NONE:
            return _("The puzzle has no solution, so the search must try everything.")
        return _("The puzzle has a solution, so the search will find one in the end.")
