"""Watch mode. Every view draws the same frame, and none keeps any state of the search."""

from PySide6.QtWidgets import QMenu

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import frame_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import STRATEGIES
from sudoku_gui.search.tree import step_that_placed
from sudoku_gui.ui.board.painter import heat_scale_top
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import Group, choice, fill, toggle
from sudoku_gui.ui.kit.widgets import column
from sudoku_gui.ui.mode import Mode, ModeContext
from sudoku_gui.ui.playback.controls import Controls
from sudoku_gui.ui.playback.player import SPEEDS
from sudoku_gui.ui.playback.scenes import frame_scene, frame_tone
from sudoku_gui.ui.watch.board_panel import BoardPanel
from sudoku_gui.ui.watch.panels import Panels
from sudoku_gui.ui.watch.timeline_card import TimelineCard

_MOTION_MS = 280


class WatchMode(Mode):
    def __init__(self, context: ModeContext, controls: Controls) -> None:
        super().__init__(context)
        self._player = player = controls.player
        names = {name: wording(name).name for name in STRATEGIES}
        self.strategies = choice(self, names, context.document.strategy.name, self._choose_strategy)
        self.strategy_menu = fill(QMenu(_("Strategy"), self), self.strategies.values())
        self.heat_map = toggle(self, _("Heat Map"), context.settings.heat_map, self._show_heat, "M")
        self.board_panel = BoardPanel()
        self.timeline = TimelineCard(controls, self.strategy_menu, self.heat_map, context.banner)
        self.panels = Panels(self.board_panel, self.timeline, context.settings)
        self.setLayout(column(self.panels))
        self.frame: Frame | None = None
        self._calm = False
        self._show_strategy()
        self.addActions([self.heat_map, *self.timeline.zooms])
        self._offer_commands(False)

        self.board_panel.board.clicked.connect(self._visit)
        self.board_panel.board.activated.connect(self._visit)
        self.board_panel.board.typed.connect(self._edit)
        self.board_panel.board.deleted.connect(lambda: self._edit(0))
        self.board_panel.board.backspaced.connect(lambda: self._edit(0))
        self.panels.tree.picked.connect(player.go_to)
        player.moved.connect(self._refresh)
        player.changed.connect(self._refresh)
        player.explored.connect(self.timeline.plot.follow)
        context.document.search_changed.connect(self._search_changed)

    def search_commands(self) -> Group:
        return [self.strategy_menu]

    def view_commands(self) -> list[Group]:
        return [[*self.panels.toggles, self.heat_map], self.timeline.zooms]

    def scene(self) -> Scene:
        return self.board_panel.board.scene

    def activate(self) -> None:
        """Wait where the search was left, or else play it from the start."""
        document = self.context.document
        step = document.step_in(ModeName.WATCH)
        self.frame = None
        self.panels.code.set_listing(document.strategy.listing)
        self._player.load(document.puzzle, [document.strategy])
        self.timeline.plot.set_run(self._player.runs[0])
        self._offer_commands(True)
        self.timeline.take_focus()
        self._player.resume(step)

    def deactivate(self) -> None:
        self._player.unload()
        self.timeline.plot.set_run(None)
        self._offer_commands(False)

    def set_compact(self, compact: bool) -> None:
        self.panels.set_compact(compact)

    def enlarge(self, large: bool) -> None:
        """Lay out for a projector, or for a desk again."""
        self.panels.enlarge(large)
        self.board_panel.enlarge(large)

    def _offer_commands(self, offered: bool) -> None:
        for command in (self.heat_map, *self.timeline.zooms, *self.panels.toggles):
            command.setEnabled(offered)

    def _choose_strategy(self, name: str) -> None:
        self.context.document.set_strategy(STRATEGIES[name])

    def _search_changed(self) -> None:
        self._show_strategy()
        if self.active:
            self.activate()

    def _show_strategy(self) -> None:
        chosen = self.strategies[self.context.document.strategy.name]
        chosen.setChecked(True)
        self.timeline.strategy.setText(chosen.text())

    def _show_heat(self, shown: bool) -> None:
        self.context.settings.heat_map = shown
        self._draw(self._player.runs[0].frame, 0)

    def _visit(self, cell: int) -> None:
        step = step_that_placed(self.frame, cell) if self.frame else None
        if step is None:
            self.board_panel.board.select(cell)
        else:
            self._player.go_to(step)

    def _edit(self, digit: int) -> None:
        self.context.document.write(self.board_panel.board.selected, digit)

    def _refresh(self) -> None:
        player = self._player
        if not (self.active and player.runs):
            return
        self.context.document.keep_step(ModeName.WATCH, player.bookmark)
        frame, before, calm = player.runs[0].frame, self.frame, player.fast
        if frame is before and calm == self._calm:
            return
        self.frame, self._calm = frame, calm
        single = before is not None and frame.number == before.number + 1
        self._draw(frame, self._motion_ms() if single else 0)
        if frame is not before and (frame.finished or not (player.direction or calm)):
            announce(self, self.board_panel.sentence.text)

    def _motion_ms(self) -> int:
        if self._calm or self.context.settings.reduce_motion:
            return 0
        rate = SPEEDS[self._player.speed] if self._player.direction else 1
        return min(_MOTION_MS, 800 // rate)

    def _draw(self, frame: Frame, motion_ms: int) -> None:
        scene = frame_scene(frame, calm=self._calm)
        if self.heat_map.isChecked():
            scene.show_heat(frame.heat)
            self.board_panel.legend.show_heat(heat_scale_top(frame.heat))
        self.board_panel.legend.setVisible(self.heat_map.isChecked())
        self.board_panel.board.show_scene(scene, motion_ms, spoken=not self._calm)
        text = frame_text(frame, self._player.runs[0].strategy.name)
        self.board_panel.sentence.show_text(text, frame_tone(frame) if frame.finished else None)
        self.panels.show_frame(frame, self._calm)
        self.timeline.plot.follow()
