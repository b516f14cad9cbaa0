"""Going through the listing line by line, within a step and on into the next."""

from PySide6.QtCore import QObject, Signal

from sudoku_gui.search.lines import Line, lines_at, main_line
from sudoku_gui.ui.playback.player import Player


class LineCursor(QObject):
    """Any other way of moving leaves it on the main line of the step."""

    moved = Signal()

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        # The step and the line that the user has gone to by lines; -1 is the step's last line.
        self._step: int | None = None
        self._index = 0
        # The lines still to go, which wait for that step's frame.
        self._owed = 0
        player.changed.connect(self._player_changed)
        player.moved.connect(self._settle)

    @property
    def other_line(self) -> Line | None:
        """The line that it is on, or None if that is the step's main line."""
        frame = self._player.runs[0].frame
        if frame.number != self._step:
            return None
        lines = self._lines()
        return None if lines[self._index] == lines[main_line(frame, lines)] else lines[self._index]

    def move(self, by: int) -> None:
        if self._step is None:
            self._player.pause()
            frame = self._player.runs[0].frame
            self._step, self._index = frame.number, main_line(frame, self._lines())
            self._owed = 0
        self._owed += by
        self._settle()

    def reset(self) -> None:
        self._step = None

    def _lines(self) -> list[Line]:
        run = self._player.runs[0]
        return lines_at(run.frame, run.strategy.listing)

    def _settle(self) -> None:
        """Go the lines that are owed, on into the next or the previous step if need be."""
        if self._step is None or self._player.step != self._step:
            return
        count = len(self._lines())
        wanted = self._index % count + self._owed
        if wanted < 0 and self._step > 0:
            self._enter(self._step - 1, index=-1, owed=wanted + 1)
        elif wanted >= count and not self._player.finished:
            self._enter(self._step + 1, index=0, owed=wanted - count)
        else:
            self._index, self._owed = min(max(wanted, 0), count - 1), 0
            self.moved.emit()

    def _enter(self, step: int, index: int, owed: int) -> None:
        self._step, self._index, self._owed = step, index, owed
        self._player.go_to(step)

    def _player_changed(self) -> None:
        player = self._player
        if player.direction or not player.runs or player.bookmark != self._step:
            self.reset()
