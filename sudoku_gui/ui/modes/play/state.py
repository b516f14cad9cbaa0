"""What Play shows in place of the plain game. It is one value, so no two can be shown at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from sudoku_gui.logic.cell_questions import CellAnswer
from sudoku_gui.logic.checking import Mistake
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.hints import Hint
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.hints import Stage
from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.banner import Banner, BannerHandle, Message, Offer
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.kit.worker import Worker

Result = TypeVar("Result")
_SLOW_MS = 400


@dataclass(frozen=True)
class ShownHint:
    """A hint at one of its stages, or an answer about a cell, which is at the last."""

    hint: Hint | CellAnswer
    stage: Stage = Stage.WHERE
    # How far the user has walked along the reasoning; None for all of it.
    link: int | None = None

    @property
    def shows_reasoning(self) -> bool:
        return self.stage is Stage.REASONING


@dataclass(frozen=True)
class ShownMistake:
    mistake: Mistake


@dataclass(frozen=True)
class ShownSteps:
    """Every step that is available now, of which one is drawn."""

    steps: tuple[Deduction, ...]
    index: int = 0
    link: int | None = None


@dataclass(frozen=True)
class ShownSolution:
    """The logical solution: each step, and each position from the first to the one after them."""

    steps: tuple[Deduction, ...]
    positions: tuple[Position, ...]
    from_clues: bool
    # What keeps the reasoning from starting, if anything.
    mistake: Mistake | None
    index: int = 0
    link: int | None = None
    running: bool = False

    @property
    def at_end(self) -> bool:
        return self.index == len(self.steps)


@dataclass(frozen=True)
class Paused:
    pass


Shown = ShownHint | ShownMistake | ShownSteps | ShownSolution | Paused | None


class PlayState(QObject):
    """Holds what is shown. To show something else drops the work and the message of the last."""

    changed = Signal()

    def __init__(self, banner: Banner, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: Shown = None
        self._banner = BannerHandle(banner)
        self._job = Job(self, self._banner, Worker(self), _SLOW_MS)
        # What the result of the job under way is for.
        self.waiting: object = None

    @property
    def hides_game(self) -> bool:
        return isinstance(self.shown, Paused | ShownSolution)

    def show(self, shown: Shown, message: Message | None = None) -> None:
        self._job.cancel()
        self.shown, self.waiting = shown, None
        # A message replaces the last directly, which spares the banner a second layout.
        if message:
            self._banner.show_message(message)
        else:
            self._banner.withdraw()
        self.changed.emit()

    def close(self) -> None:
        """Go back to the plain game."""
        self.show(None)

    def walk_to(self, link: int | None) -> None:
        if isinstance(self.shown, ShownSolution):
            self.show(replace(self.shown, link=link, running=False))
        elif isinstance(self.shown, ShownHint | ShownSteps):
            self.show(replace(self.shown, link=link))

    def work_out(
        self, job: Callable[[Callable[[], bool]], Result], done: Callable[[Result], object]
    ) -> None:
        """Run a job off the GUI thread, unless something else is shown or asked for first."""
        self.waiting = done
        cancel = Offer(_("Cancel"), lambda: self.show(self.shown))
        self._job.run(job, partial(self._deliver, done), _("Thinking…"), stop=cancel)

    def _deliver(self, done: Callable[[Result], object], result: Result) -> None:
        self.waiting = None
        self._banner.withdraw()
        done(result)
