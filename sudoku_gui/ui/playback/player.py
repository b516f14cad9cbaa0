"""One step clock for one or more searches. Playing turns elapsed time into a step to go to."""

from collections.abc import Iterable
from math import log
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.pacing import SLOW
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.ui.playback.thread import SeekPlan

# Steps a second. No engine quite keeps up with the last.
SPEEDS = (1, 2, 4, 8, 15, 30, 60, 250, 10**3, 10**4, 10**5, 10**6, 10**7, 10**8, 10**9)
FLAT_OUT = len(SPEEDS) - 1
_FASTEST_TO_FOLLOW = 8
_TICK_MS = 15
# Time lost to a stall is not made up for with a leap.
_LONGEST_TICK = 0.1


class Player(QObject):
    moved = Signal()
    explored = Signal()
    # The runs, the direction, the speed or the goal changed.
    changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[Run] = []
        self.direction = 0
        # An index into SPEEDS, or None for Auto.
        self.speed: int | None = None
        # Where a jump is going, until it arrives; END if that is not known.
        self.goal: int | None = None
        self._target = 0
        self._owed = self._last_tick = 0.0
        # Whether the last tick found a search still on its way.
        self._overdue = False
        self._clock = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)

    @property
    def step(self) -> int:
        """The step that every search has reached, or has finished before."""
        last = max((run.frame.number for run in self.runs), default=0)
        return min((run.frame.number for run in self._unfinished()), default=last)

    @property
    def bookmark(self) -> int:
        """The step to come back to."""
        return self.step if self.goal in (None, END) else self.goal or 0

    @property
    def finished(self) -> bool:
        return not self._unfinished()

    @property
    def rate(self) -> float:
        """The steps a second at which it runs, or would run from here."""
        if self.speed is not None:
            return SPEEDS[self.speed]
        if not self.runs:
            return SLOW
        # In a race, Auto follows the longest search.
        pace = max((run.pace for run in self.runs), key=lambda pace: pace.length)
        rate = pace.rate(self._target if self.direction else self.step)
        # Known steps can be skipped through faster than they were computed.
        return rate if pace.exact else min(rate, SPEEDS[FLAT_OUT])

    @property
    def nearest_speed(self) -> int:
        """The fixed speed that is closest to the rate."""
        rate = self.rate
        return min(range(len(SPEEDS)), key=lambda speed: abs(log(SPEEDS[speed] / rate)))

    @property
    def fast(self) -> bool:
        """Whether steps go by too fast to follow one by one."""
        if self.direction:
            return self.rate > _FASTEST_TO_FOLLOW
        return any(run.passing for run in self.runs)

    def load(self, puzzle: Grid, strategies: Iterable[Strategy]) -> None:
        self._close_runs()
        self.runs = [Run(strategy, puzzle, self) for strategy in strategies]
        for run in self.runs:
            run.moved.connect(self._run_moved)
            run.explored.connect(self.explored)
            run.failed.connect(self.failed)
        self.pause()

    def unload(self) -> None:
        self._close_runs()
        self.pause()

    def lend(self) -> Run:
        """Give up the only run, with all that it has explored, until `take_back`."""
        self._halt()
        run = self.runs.pop()
        self.changed.emit()
        return run

    def take_back(self, run: Run, step: int) -> None:
        self.runs = [run]
        self.go_to(step)

    def resume(self, step: int | None) -> None:
        """Wait at the step where a search was left, or play one that is new."""
        if step is None:
            self.play()
        else:
            self.go_to(step)

    def carry_on(self, speed: int | None, direction: int) -> None:
        """Go on at the speed and in the direction of the player that this one replaces."""
        self.set_speed(speed)
        if direction:
            self.play(direction)

    def play(self, direction: int = 1) -> None:
        """Start the clock. Going forwards from the end begins again at the start."""
        self._target = 0 if direction > 0 and self.finished else self.bookmark
        self._halt()
        self._send(self._target, self.runs if self.finished else self._unfinished())
        self.direction, self._owed, self._last_tick = direction, 0, monotonic()
        self._clock.start()
        if self.fast and not self._at_limit():
            # The first tick comes at once, so that the threads work while the first frame is drawn.
            self._last_tick -= _TICK_MS / 1000
            self._tick()
        self.changed.emit()

    def pause(self) -> None:
        """Stop the clock, or cancel a jump. Searches that raced ahead come back to the clock."""
        self._halt()
        self._send(self.step, self._unfinished())
        self.changed.emit()

    def set_speed(self, speed: int | None) -> None:
        self.speed = None if speed is None else min(max(speed, 0), FLAT_OUT)
        if self.direction and not self.finished:
            self.play(self.direction)
        self.changed.emit()

    def go_to(self, step: int) -> None:
        self._halt()
        step = min(max(step, 0), END)
        self._send(step, self.runs)
        self.goal = step if self._seeking() else None
        self.changed.emit()

    def step_by(self, steps: int) -> None:
        """Go on or back. It counts from a near goal, so that a slow answer loses no key press."""
        near = self.goal is not None and abs(self.goal - self.step) < 100
        self.go_to((self.bookmark if near else self.step) + steps)

    def seek(self, plan: SeekPlan) -> None:
        """Make a jump whose end is found on the way. The player must have one run."""
        self._halt()
        self.runs[0].seek(plan)
        self.goal = END
        self.changed.emit()

    def _tick(self) -> None:
        """Move the target on. The quickest search sets the pace, so a slow one holds nobody up."""
        now, rate = monotonic(), self.rate
        most = max(rate * _LONGEST_TICK, 1.5)
        self._owed = min(self._owed + rate * (now - self._last_tick), most)
        self._last_tick = now
        moving = self._unfinished() if self.direction > 0 else self.runs
        free = [run for run in moving if not run.seeking]
        self._overdue = self._seeking()
        if not self._overdue and self._at_limit():
            self.pause()
        elif free and self._owed >= 1:
            steps, self._owed = divmod(self._owed, 1)
            target = self._target + self.direction * int(steps)
            self._target = min(max(target, 0), max(self._horizon(), self._target))
            self._send(self._target, free)

    def _horizon(self) -> int:
        """Return the last step to run to for now.

        Auto does not overtake the running ahead, since it must know of the end to slow for it.
        """
        if self.speed is not None:
            return END
        exploring = (run for run in self.runs if not (run.extent.end or run.out_of_reach))
        return min((run.extent.known for run in exploring), default=END)

    def _at_limit(self) -> bool:
        return self.finished if self.direction > 0 else self.step == 0

    def _unfinished(self) -> list[Run]:
        return [run for run in self.runs if not run.frame.finished]

    def _send(self, step: int, runs: list[Run]) -> None:
        for run in runs:
            run.go_to(step)

    def _run_moved(self) -> None:
        arrived = self.goal is not None and not self._seeking()
        if arrived:
            self.goal = None
        if self.direction and self._overdue:
            # Before drawing, so that the thread has its next journey while the window is busy.
            self._tick()
        self.moved.emit()
        if arrived:
            self.changed.emit()

    def _seeking(self) -> bool:
        return any(run.seeking for run in self.runs)

    def _halt(self) -> None:
        self._clock.stop()
        self.direction, self.goal = 0, None
        for run in self.runs:
            run.seek(None)

    def _close_runs(self) -> None:
        for run in self.runs:
            run.close()
        self.runs = []
