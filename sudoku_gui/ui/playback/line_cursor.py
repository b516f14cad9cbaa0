"""Going line by line through a listing or a user's program, within a step and on into the next."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from sudoku_gui.programs.recording import FaultCause
from sudoku_gui.programs.trace import Happening, Moment
from sudoku_gui.search.lines import Line, lines_at, main_line
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.playback.program_trace import ProgramTrace, is_same_moment


class LineCursor(QObject):
    """Any other way of moving leaves it on the main line of the step."""

    moved = Signal()

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._player, self.trace = player, ProgramTrace(self)
        # The step that the user has gone to by lines.
        self._step: int | None = None
        # The place of its line, where -1 is the last and None the main one, or a moment to find.
        self._place: int | Moment | None = None
        # The lines still to go, which wait for that step's frame and its trace.
        self._owed = 0
        player.changed.connect(self._player_changed)
        player.moved.connect(self._settle)
        self.trace.arrived.connect(self._settle)

    @property
    def in_use(self) -> bool:
        return self._step is not None

    @property
    def other_line(self) -> Line | None:
        return other if isinstance(other := self._other(), Line) else None

    @property
    def other_moment(self) -> Moment | None:
        return other if isinstance(other := self._other(), Moment) else None

    @property
    def main_moment(self) -> Moment | None:
        """The moment that stands for a paused program's step, once it has been traced."""
        step = self._player.runs[0].frame.number
        moments = None if self._player.direction else self.trace.moments_at(step)
        return moments[self.trace.main_moment(step, moments)] if moments else None

    @property
    def cause(self) -> FaultCause | None:
        """The cause of the program's fault, if the cursor is on that."""
        cause = self.trace.recording.cause if self.trace.recording else None
        is_there = cause and cause.returned and is_same_moment(self._other(), cause.returned)
        return cause if is_there else None

    @property
    def deciding(self) -> FaultCause | None:
        """The cause of the program's fault, if the cursor is in the check that leads to it."""
        cause = self.trace.recording.cause if self.trace.recording else None
        if not (cause and cause.returned and self.other_moment and isinstance(self._place, int)):
            return None
        moments = self.trace.moments_at(self._player.runs[0].frame.number) or ()
        return cause if _leads_to(moments, self._place, cause.returned) else None

    def move(self, by: int) -> None:
        if self._step is None:
            self._player.pause()
            self._step, self._place, self._owed = self._player.runs[0].frame.number, None, 0
        self._owed += by
        self._settle()

    def go_to(self, moment: Moment) -> None:
        self._player.pause()
        self._enter(self.trace.step_of(moment), moment, owed=0)
        self._settle()

    def reset(self) -> None:
        self._step = None

    def _other(self) -> Line | Moment | None:
        """Return the line or the moment that it is on, or None if that is the step's main one."""
        if self._player.runs[0].frame.number != self._step or not isinstance(self._place, int):
            return None
        stops, main = self._stops() or ((), 0)
        return stops[self._place] if stops and stops[self._place] != stops[main] else None

    def _stops(self) -> tuple[Sequence[Line | Moment], int] | None:
        """List the step's lines, with the place of the main one. A trace may be on its way."""
        run = self._player.runs[0]
        if run.strategy.has_listing:
            lines = lines_at(run.frame, run.strategy.listing)
            return lines, main_line(run.frame, lines)
        if (moments := self.trace.moments_at(run.frame.number)) is None:
            return None
        return moments, self.trace.main_moment(run.frame.number, moments)

    def _settle(self) -> None:
        """Go the lines that are owed, on into the next or the previous step if need be."""
        if self._step is None or self._player.step != self._step:
            return
        if not (known := self._stops()):
            self.trace.want(self._step)
            return
        (stops, main), place = known, self._place
        if isinstance(place, Moment):
            place = next((at for at, stop in enumerate(stops) if is_same_moment(stop, place)), None)
        count = max(len(stops), 1)
        wanted = (main if place is None else place % count) + self._owed
        if wanted < 0 and self._step > 0:
            self._enter(self._step - 1, -1, owed=wanted + 1)
        elif wanted >= count and not self._player.finished:
            self._enter(self._step + 1, 0, owed=wanted - count)
        else:
            self._place, self._owed = min(max(wanted, 0), count - 1), 0
            self.moved.emit()

    def _enter(self, step: int, place: int | Moment, owed: int) -> None:
        self._step, self._place, self._owed = step, place, owed
        self._player.go_to(step)

    def _player_changed(self) -> None:
        player = self._player
        if player.direction or not player.runs or player.bookmark != self._step:
            self.reset()


def _leads_to(moments: Sequence[Moment], place: int, returned: Moment) -> bool:
    """Tell whether a step's moment comes before a return, in the same check or on its call."""
    # The check is the first call that was not under way when the step's digit was written.
    searching = {call.function for call in moments[0].calls}
    inner = (at for at, call in enumerate(returned.calls) if call.function not in searching)
    last = len(returned.calls) - 1
    depth, ahead = next(inner, last) if searching else last, moments[place:]
    is_calling = ahead[0].happening is Happening.LINE and len(ahead[0].calls) == depth
    for moment in ahead[is_calling:]:
        if is_same_moment(moment, returned):
            return True
        if len(moment.calls) - (moment.happening is Happening.RETURN) <= depth:
            return False
    return False
