"""The commands that steer the player. Watch and Compare share them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from sudoku_gui.messages.language import _, pgettext
from sudoku_gui.search.timeline import END, Seek, Timeline
from sudoku_gui.ui.kit.actions import action, relabel
from sudoku_gui.ui.playback.player import Player


class Controls(QObject):
    stopped = Signal()
    step_wanted = Signal()
    # A leap found nowhere to go. It carries the reason.
    refused = Signal(str)

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.player = player
        self.play = action(self, "", lambda: self._toggle(1), "Space")
        self.reverse = action(self, _("Play Backwards"), lambda: self._toggle(-1), "Shift+Space")
        self.reverse.setCheckable(True)
        self.stop = action(self, _("Stop"), self.stopped.emit, "Esc")
        self.forward = action(self, _("Step Forward"), lambda: player.step_by(1), "Right")
        self.back = action(self, _("Step Back"), lambda: player.step_by(-1), "Left")
        self.start = action(self, _("Go to Start"), lambda: player.go_to(0), "Home")
        self.end = action(self, _("Go to End"), lambda: player.go_to(END), "End")
        self.type_step = action(self, _("Go to Step…"), self.step_wanted.emit, "Ctrl+G")
        self.faster = action(self, _("Faster"), lambda: self._shift_speed(1), "+", "=")
        self.slower = action(self, _("Slower"), lambda: self._shift_speed(-1), "-")
        self.next_dead_end = self._jump(_("Next Dead End"), Timeline.to_next_dead_end, "D")
        self.previous_dead_end = self._jump(
            _("Previous Dead End"), Timeline.to_previous_dead_end, "Shift+D"
        )
        self.skip_branch = self._jump(_("Skip Branch"), Timeline.past_branch, "B")
        self._jumps = [self.next_dead_end, self.previous_dead_end, self.skip_branch]
        self._jump_began: int | None = None
        player.changed.connect(self._refresh)
        player.moved.connect(self._landed)
        self._refresh()

    def groups(self) -> list[list[QAction]]:
        return [
            [self.play, self.reverse, self.stop],
            [self.forward, self.back, self.start, self.end, self.type_step],
            self._jumps,
            [self.faster, self.slower],
        ]

    def _jump(self, text: str, seek: Callable[[Timeline, int], Seek], key: str) -> QAction:
        def jump() -> None:
            step = self.player.step
            self.player.seek(lambda timeline: seek(timeline, step))
            self._jump_began = None if seek is Timeline.past_branch else step

        return action(self, text, jump, key)

    def _landed(self) -> None:
        if self.player.goal is None:
            if self.player.step == self._jump_began:
                self.refused.emit(_("There is no dead end in that direction."))
            self._jump_began = None

    def _toggle(self, direction: int) -> None:
        # The big button pauses whatever is going on; the reverse button, only itself.
        going = self.player.direction < 0 if direction < 0 else self.player.direction != 0
        if going:
            self.player.pause()
        else:
            self.player.play(direction)

    def _shift_speed(self, by: int) -> None:
        self.player.set_speed(self.player.speed + by)

    def _refresh(self) -> None:
        player = self.player
        for group in self.groups():
            usable = len(player.runs) == 1 if group is self._jumps else bool(player.runs)
            for command in group:
                command.setEnabled(usable)
        relabel(self.play, _("Pause") if player.direction else pgettext("playback", "Play"))
        self.reverse.setChecked(player.direction < 0)
