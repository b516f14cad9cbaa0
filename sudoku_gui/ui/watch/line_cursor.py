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
        # The step that the user has gone to by lines, and an index into its lines. Until that
        # step's frame has come, the index may lie beyond them, and counts from their end if the
        # step was entered backwards.
        self._step: int | None = None
        self._index = 0
        self._backwards = False
        player.changed.connect(self._player_changed)
        player.moved.connect(self._settle)

    @property
    def line(self) -> Line:
        frame, lines = self._player.runs[0].frame, self._lines()
        settled = frame.number == self._step and not self._backwards and self._index < len(lines)
        return lines[self._index if settled else main_line(frame, lines)]

    @property
    def is_on_main_line(self) -> bool:
        lines = self._lines()
        return self.line == lines[main_line(self._player.runs[0].frame, lines)]

    def move(self, by: int) -> None:
        if self._step is None:
            self._player.pause()
            frame = self._player.runs[0].frame
            self._step, self._index = frame.number, main_line(frame, self._lines())
            self._backwards = False
        self._index += by
        self._settle()

    def reset(self) -> None:
        self._step = None

    def _lines(self) -> list[Line]:
        run = self._player.runs[0]
        return lines_at(run.frame, run.strategy.listing)

    def _settle(self) -> None:
        """Carry an index that lies outside its step over to the next or the previous one."""
        if self._step is None or self._player.step != self._step:
            return
        count = len(self._lines())
        self._index += count if self._backwards else 0
        self._backwards = self._index < 0 and self._step > 0
        if self._backwards:
            self._step -= 1
        elif self._index >= count and not self._player.finished:
            self._step += 1
            self._index -= count
        else:
            self._index = min(max(self._index, 0), count - 1)
            self.moved.emit()
            return
        self._player.go_to(self._step)

    def _player_changed(self) -> None:
        player = self._player
        if player.direction or not player.runs or player.bookmark != self._step:
            self.reset()
