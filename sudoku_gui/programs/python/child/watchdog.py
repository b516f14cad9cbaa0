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
# How long a program may spend on other puzzles: in the user's run, and in a further one.
_SECONDS_ON_OTHERS, _SECONDS_ON_OTHERS_AGAIN = 2, 0.3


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
        # The recorder's count of strays and the processor time at the last look.
        self._strays, self._looked_at = 0, 0.0
        self._seconds_astray = 0.0

    def run(self) -> None:
        progress, idle_since = -1, 0.0
        # The calls that have lasted since the last write, with the lines that each was seen on.
        lasting: dict[FrameType, set[int]] = {}
        while not threading.Event().wait(_SECONDS_BETWEEN_LOOKS):
            if self._has_strayed_long():
                self._end(Ending.CANCELLED if self._recorder.waiting else Ending.FINISHED)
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
        strays, now = self._recorder.strays, time.process_time()
        if strays > self._strays and self._looked_at:
            self._seconds_astray += min(now - self._looked_at, 2 * _SECONDS_BETWEEN_LOOKS)
        self._strays, self._looked_at = strays, now
        is_further = self._request.protects_files and not self._request.traced
        patience = _SECONDS_ON_OTHERS_AGAIN if is_further else _SECONDS_ON_OTHERS
        return self._seconds_astray > patience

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
