"""Plays a search, or a race of several. It turns elapsed time into a moment to go to."""

from collections.abc import Iterable
from math import log
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.pacing import SLOW
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.playback.clocks import RaceClock, SearchClock
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.ui.playback.thread import SeekPlan

# Steps a second. No engine quite keeps up with the last.
SPEEDS = (1, 2, 4, 8, 15, 30, 60, 250, 10**3, 10**4, 10**5, 10**6, 10**7, 10**8, 10**9)
FLAT_OUT = len(SPEEDS) - 1
FASTEST_TO_FOLLOW = 8
_TICK_MS = 15
# Time lost to a stall is not made up for with a leap.
_LONGEST_TICK = 0.1


class Player(QObject):
    """Its steps are those of its clock: a search's own, or in a race the digits placed."""

    moved = Signal()
    explored = Signal()
    # The runs, the direction, the speed or the goal changed.
    changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.clock = SearchClock([], self._arrived)
        self.direction = 0
        # An index into SPEEDS, or None for Auto.
        self.speed: int | None = None
        # Where a jump is going, until it arrives; END if that is not known.
        self.goal: int | None = None
        # The step from which it began to play, and the one that it has asked for last.
        self._origin = self._target = 0
        self._owed = self._last_tick = 0.0
        # Whether the last tick found a search still on its way.
        self._overdue = False
        self._timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def runs(self) -> list[Run]:
        return self.clock.runs

    @property
    def race(self) -> RaceClock | None:
        return self.clock if isinstance(self.clock, RaceClock) else None

    @property
    def step(self) -> int:
        return self.clock.now

    @property
    def bookmark(self) -> int:
        """The step to come back to."""
        return self.step if self.goal in (None, END) else self.goal or 0

    @property
    def finished(self) -> bool:
        return all(frame.finished for frame in self.clock.frames)

    @property
    def rate(self) -> float:
        """The steps a second at which it runs, or would run from here."""
        if self.speed is not None:
            return SPEEDS[self.speed]
        if not self.runs:
            return SLOW
        pace = self.clock.pace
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
        return self.rate > FASTEST_TO_FOLLOW if self.direction else self.clock.passing

    def load(self, puzzle: Grid, strategies: Iterable[Strategy]) -> None:
        self._replace_runs([Run(strategy, puzzle, self) for strategy in strategies])

    def unload(self) -> None:
        self._replace_runs([])

    def lend(self) -> Run:
        """Give up the only run, with all that it has explored, until `take_back`."""
        self._halt()
        run = self.runs.pop()
        self.changed.emit()
        return run

    def take_back(self, run: Run, step: int) -> None:
        self.runs.append(run)
        self.go_to(step)

    def resume(self, step: int | None) -> None:
        """Wait at the step where a search was left, or play one that is new."""
        if step is None:
            self.play()
        else:
            self._halt()
            self.clock.restore(step)
            self._await(END if self.race else min(step, END))

    def resume_race(self, step: int, placed: int) -> None:
        """Wait where a race was left, knowing the digits placed as well as the stored step."""
        assert self.race
        self._halt()
        self.race.come_back(step, placed)
        self._await(placed)

    def carry_on(self, speed: int | None, direction: int) -> None:
        """Go on at the speed and in the direction of the player that this one replaces."""
        self.set_speed(speed)
        if direction:
            self.play(direction)

    def play(self, direction: int = 1) -> None:
        """Start the clock. Going forwards from the end begins again at the start."""
        self._origin = self._target = 0 if direction > 0 and self.finished else self.bookmark
        if not self.clock.restoring:
            self._halt()
            self.clock.go_to(self._target)
        self.direction, self._owed, self._last_tick = direction, 0, monotonic()
        self._timer.start()
        if self.fast and not self._at_limit():
            # The first tick comes at once, so that the threads work while the first frame is drawn.
            self._last_tick -= _TICK_MS / 1000
            self._tick()
        self.changed.emit()

    def pause(self) -> None:
        """Stop the clock, or cancel a jump."""
        self._halt()
        self.changed.emit()

    def set_speed(self, speed: int | None) -> None:
        self.speed = None if speed is None else min(max(speed, 0), FLAT_OUT)
        if self.direction and not self.finished:
            self.play(self.direction)
        self.changed.emit()

    def go_to(self, step: int) -> None:
        self._halt()
        step = min(max(step, 0), END)
        self.clock.go_to(step)
        self._await(step)

    def step_by(self, steps: int) -> None:
        """Go on or back. It counts from a near goal, so that a slow answer loses no key press."""
        near = self.goal is not None and abs(self.goal - self.step) < 100
        self.go_to((self.bookmark if near else self.step) + steps)

    def seek(self, plan: SeekPlan) -> None:
        """Make a jump whose end is found on the way. The player must have one run."""
        self._halt()
        self.runs[0].seek(plan)
        self._await(END)

    def _await(self, goal: int) -> None:
        self.goal = goal if self.clock.seeking else None
        self.changed.emit()

    def _tick(self) -> None:
        now, rate = monotonic(), self.rate
        most = max(rate * _LONGEST_TICK, 1.5)
        self._owed = min(self._owed + rate * (now - self._last_tick), most)
        self._last_tick = now
        self._overdue = self.clock.seeking
        if self._overdue:
            return
        if self._at_limit():
            self.pause()
        elif self._owed >= 1:
            steps, self._owed = divmod(self._owed, 1)
            target = self.step + self.direction * int(steps)
            self._target = min(max(target, 0), max(self._horizon(), self.step))
            self.clock.go_to(self._target)

    def _horizon(self) -> int:
        """Return the last step to run to for now.

        Auto does not overtake the running ahead, since it must know of the end to slow for it.
        """
        return END if self.speed is not None else min(self.clock.explored_to, self._last_step())

    def _last_step(self) -> int:
        """Return where Auto stops: where a race is decided, unless it was started from there."""
        return self.clock.end_from(self._origin) if self.speed is None else END

    def _at_limit(self) -> bool:
        if self.direction < 0:
            return self.step == 0
        return self.finished or self.step >= self._last_step()

    def _arrived(self) -> None:
        done = self.goal is not None and not self.clock.seeking
        if done:
            self.goal = None
        if self.direction and self._overdue:
            # Before drawing, so that the thread has its next journey while the window is busy.
            self._tick()
        self.moved.emit()
        if done:
            self.changed.emit()

    def _halt(self) -> None:
        self._timer.stop()
        self.direction, self.goal = 0, None
        self.clock.halt()

    def _replace_runs(self, runs: list[Run]) -> None:
        for run in self.runs:
            run.close()
        self.clock = (RaceClock if len(runs) > 1 else SearchClock)(runs, self._arrived)
        for run in runs:
            run.moved.connect(self._run_moved)
            run.explored.connect(self.explored)
            run.failed.connect(self.failed)
        self.pause()

    def _run_moved(self) -> None:
        self.clock.note_move()
