"""The commands that steer a search. Watch and Compare share them."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from sudoku_gui.messages.language import _
from sudoku_gui.search.jumps import past_branch, to_next, to_previous
from sudoku_gui.search.timeline import END, Seek, Timeline
from sudoku_gui.ui.kit.actions import action, relabel, toggle
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.services.context import Context


class Controls(QObject):
    stopped = Signal()
    step_wanted = Signal()
    # A jump found nowhere to go. It carries the reason.
    refused = Signal(str)

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.player = player
        self.play = action(self, "", lambda: self._toggle(1), "Space")
        self.reverse = action(self, _("Run Backwards"), lambda: self._toggle(-1), "Shift+Space")
        self.reverse.setCheckable(True)
        self.stop = action(self, _("Stop"), self.stopped.emit, "Esc")
        # Page Down and Page Up are what a presenter's clicker sends.
        self.forward = action(self, _("Step Forward"), lambda: player.step_by(1), "Right", "PgDown")
        self.back = action(self, _("Step Back"), lambda: player.step_by(-1), "Left", "PgUp")
        self.start = action(self, _("Go to Start"), lambda: player.go_to(0), "Home")
        self.end = action(self, _("Go to End"), lambda: player.go_to(END), "End")
        self.type_step = action(self, _("Go to Step…"), self.step_wanted.emit, "Ctrl+G")
        self.faster = action(self, _("Faster"), lambda: self._shift_speed(1), "+", "=")
        self.slower = action(self, _("Slower"), lambda: self._shift_speed(-1), "-")
        self.auto = toggle(self, _("Auto"), True, self._set_auto, "A")
        dead_ends, none = attrgetter("dead_ends"), _("There is no dead end in that direction.")
        self.next_dead_end = self._jump(_("Next Dead End"), partial(to_next, dead_ends), "D", none)
        self.previous_dead_end = self._jump(
            _("Previous Dead End"), partial(to_previous, dead_ends), "Shift+D", none
        )
        solutions, none = attrgetter("solutions"), _("There is no solution in that direction.")
        self.next_solution = self._jump(_("Next Solution"), partial(to_next, solutions), "N", none)
        self.previous_solution = self._jump(
            _("Previous Solution"), partial(to_previous, solutions), "Shift+N", none
        )
        self.skip_branch = self._jump(_("Skip Branch"), past_branch, "B", "")
        self.running = [self.play, self.reverse, self.stop]
        self.speeds = [self.auto, self.faster, self.slower]
        self.steps = [self.forward, self.back]
        self.places = [self.start, self.end, self.type_step]
        self.jumps = [self.next_dead_end, self.previous_dead_end, self.skip_branch]
        self.jumps += [self.next_solution, self.previous_solution]
        self.commands = [*self.running, *self.speeds, *self.steps, *self.places, *self.jumps]
        # Where the jump under way began, and what to say if it ends there too.
        self._refusal: tuple[int, str] | None = None
        player.changed.connect(self._refresh)
        player.moved.connect(self._landed)
        self._refresh()

    def _jump(
        self, text: str, seek: Callable[[Timeline, int], Seek], key: str, refusal: str
    ) -> QAction:
        def jump() -> None:
            step = self.player.step
            self.player.seek(lambda timeline: seek(timeline, step))
            self._refusal = (step, refusal) if refusal else None

        return action(self, text, jump, key)

    def _landed(self) -> None:
        if self.player.goal is None and self._refusal:
            (step, text), self._refusal = self._refusal, None
            if self.player.step == step:
                self.refused.emit(text)

    def _toggle(self, direction: int) -> None:
        # The big button pauses whatever is going on; Run Backwards, only itself.
        going = self.player.direction < 0 if direction < 0 else self.player.direction != 0
        if going:
            self.player.pause()
        else:
            self.player.play(direction)

    def _shift_speed(self, by: int) -> None:
        self.player.set_speed(self.player.nearest_speed + by)

    def _set_auto(self, on: bool) -> None:
        self.player.set_speed(None if on else self.player.nearest_speed)

    def _refresh(self) -> None:
        player = self.player
        if player.goal != END:
            self._refusal = None
        for command in self.commands:
            usable = len(player.runs) == 1 if command in self.jumps else bool(player.runs)
            command.setEnabled(usable)
        relabel(self.play, _("Pause") if player.direction else _("Run"))
        relabel(self.type_step, _("Go to Digits Placed…") if player.race else _("Go to Step…"))
        self.reverse.setChecked(player.direction < 0)
        self.auto.setChecked(player.speed is None)


class AllSolutions(QObject):
    """The choice to go on past a solution."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._search = context.search
        on = self._search.all_solutions
        self.command: QAction = toggle(self, _("Find All Solutions"), on, self._choose)
        context.signals.search_changed.connect(self._show)

    def _choose(self, on: bool) -> None:
        self._search.choose(self._search.built_in._replace(all_solutions=on))

    def _show(self) -> None:
        self.command.setChecked(self._search.all_solutions)
