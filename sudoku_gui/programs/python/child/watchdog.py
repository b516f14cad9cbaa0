"""Ends the child when the program's board will not change any more."""

import ast
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType

from sudoku_gui.programs import limits
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.python.child.recorder import Recorder
from sudoku_gui.programs.python.child.request import Request
from sudoku_gui.programs.python.inspection.outline import unbounded_loops
from sudoku_gui.programs.writes import WriteLog

_SECONDS_BETWEEN_LOOKS = 0.05
# In a run that the user did not ask for, a program may spend this long on other puzzles.
_SECONDS_ON_OTHER_PUZZLES = 0.5


class Watchdog(threading.Thread):
    def __init__(
        self,
        tree: ast.Module,
        request: Request,
        log: WriteLog,
        recorder: Recorder,
        end: Callable[..., None],
    ) -> None:
        super().__init__(daemon=True)
        self._request, self._log, self._recorder, self._end = request, log, recorder, end
        self._loops = unbounded_loops(tree)
        self._strays_since: float | None = None

    def run(self) -> None:
        progress, idle_since = -1, 0.0
        # The calls that have lasted since the last write, with the lines that each was seen on.
        lasting: dict[FrameType, set[int]] = {}
        while not threading.Event().wait(_SECONDS_BETWEEN_LOOKS):
            if self._has_strayed_long():
                self._end(Ending.FINISHED)
            # A solver may be hard at work away from its board.
            latest = self._log.count + self._recorder.activity
            lines = self._lines_running()
            if latest != progress or not lasting:
                progress, idle_since = latest, time.process_time()
                lasting = {frame: {line} for frame, line in lines.items()}
                continue
            lasting = {f: seen | {lines[f]} for f, seen in lasting.items() if f in lines}
            is_idle = time.process_time() - idle_since > limits.IDLE_SECONDS
            if is_idle and (loop := self._loop_around(lasting)):
                self._end(Ending.ENDLESS, line=loop)

    def _has_strayed_long(self) -> bool:
        """Only one puzzle is watched, so a long list of them need not be waited for."""
        if not self._recorder.has_strayed:
            self._strays_since = None
            return False
        self._strays_since = self._strays_since or time.process_time()
        is_ours = self._request.protects_files and not self._request.traced
        patience = _SECONDS_ON_OTHER_PUZZLES if is_ours else limits.IDLE_SECONDS
        return time.process_time() - self._strays_since > patience

    def _lines_running(self) -> dict[FrameType, int]:
        """Return the program's calls with their lines, the innermost first."""
        lines = {}
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        while frame:
            if frame.f_code.co_filename == self._request.path and frame.f_lineno:
                lines[frame] = frame.f_lineno
            frame = frame.f_back
        return lines

    def _loop_around(self, lasting: dict[FrameType, set[int]]) -> int | None:
        """Return the first line of the innermost such loop that the deepest call has stayed in."""
        lines = next(iter(lasting.values()), {0})
        around = [loop.start for loop in self._loops if all(line in loop for line in lines)]
        return max(around, default=None)
