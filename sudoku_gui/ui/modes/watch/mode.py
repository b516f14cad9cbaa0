"""Watch mode. It makes one view of each step, which the board and the panels all show."""

from functools import cached_property

from PySide6.QtWidgets import QMenu

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import MY_PROGRAM, STRATEGIES, strategy_named
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.panel import Panel, panels_of
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import MenuGroup, action, choice, fill, toggle
from sudoku_gui.ui.kit.widgets import column
from sudoku_gui.ui.modes.mode import Mode, OnScreen
from sudoku_gui.ui.modes.watch.board_panel import BoardPanel
from sudoku_gui.ui.modes.watch.budget import FrameBudget
from sudoku_gui.ui.modes.watch.controls_card import ControlsCard
from sudoku_gui.ui.modes.watch.panels import Panels
from sudoku_gui.ui.modes.watch.program_panels import ProgramActions, ProgramPanels
from sudoku_gui.ui.modes.watch.tree_card import TreeCard
from sudoku_gui.ui.panels.matrix import LONGEST_MOTION_MS
from sudoku_gui.ui.panels.table import StepWidget
from sudoku_gui.ui.playback.controls import AllSolutions, Controls
from sudoku_gui.ui.playback.line_cursor import LineCursor
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace import edits

_MOTION_MS = 280


class WatchMode(Mode):
    def __init__(self, context: Context, controls: Controls, programs: ProgramActions) -> None:
        super().__init__(context)
        search, settings = context.search, context.settings
        self._player = player = controls.player
        self._programs = programs
        names = {name: wording(name).name for name in (*STRATEGIES, MY_PROGRAM)}
        self.strategies = choice(self, names, search.strategy.name, self._choose_strategy)
        self.all_solutions = AllSolutions(context, self).command
        self.strategy_menu = QMenu(_("Strategy"), self)
        fill(self.strategy_menu, self.strategies.values(), [self.all_solutions], [programs.menu])
        self.heat_map = toggle(self, _("Heat Map"), settings.heat_map, self._show_heat, "M")
        self._lines = lines = LineCursor(player, self)
        self.line_commands = [
            action(self, _("Previous Line"), lambda: lines.move(-1), "Up"),
            action(self, _("Next Line"), lambda: lines.move(1), "Down"),
        ]
        self.board_panel = BoardPanel()
        self.tree = TreeCard(controls, self.heat_map, settings)
        self.panels = Panels(self.board_panel, self.tree, self.line_commands, settings)
        self.choice = self.panels.choice
        self.controls = ControlsCard(
            controls, self.strategy_menu, context.banner, self.panels.take_focus
        )
        self.setLayout(column(self.panels, self.controls))
        self.view: StepView | None = None
        self._budget = FrameBudget()
        # Those of the panels that the strategy has.
        self._widgets: dict[Panel, StepWidget] = {}
        self._pointed: Node | None = None
        self._show_strategy()
        self.addActions([self.heat_map, *self.tree.commands, *self.line_commands])
        self._offer_commands(False)

        board = self.board_panel.board
        self.tree.view.changed.connect(self._light_pointed)
        self.panels.matrix.pointed.connect(self._redraw_board)
        board.clicked.connect(self._click)
        board.activated.connect(self._visit)
        board.typed.connect(self._edit)
        board.deleted.connect(lambda: self._edit(0))
        board.backspaced.connect(lambda: self._edit(0))
        self.panels.stack.picked.connect(player.go_to)
        for signal in (player.moved, player.changed, lines.moved):
            signal.connect(self._refresh)
        context.signals.search_changed.connect(self._search_changed)
        self.choice.changed.connect(self._options_changed)
        self.panels.code.in_c.toggled.connect(self._options_changed)

    @property
    def frame(self) -> Frame | None:
        return self.view.frame if self.view else None

    @cached_property
    def program_panels(self) -> ProgramPanels:
        return ProgramPanels(self._programs, self)

    def view_commands(self) -> list[MenuGroup]:
        return [[*self.panels.toggles, self.heat_map], self.tree.commands]

    def scene(self) -> Scene:
        return self.board_panel.board.scene

    def freeze(self) -> OnScreen:
        self._player.pause()
        run, span, choice = self._player.runs[0], self.tree.view.zoom, self.panels.choice
        offered = [panel for panel, command in choice.toggles.items() if command.isVisible()]
        zoom = (span.start + 1, span.stop) if span else None
        panels = {panel: choice.shows(panel) for panel in offered}
        return OnScreen(self.scene(), run.strategy, run.frame, zoom, run.out_of_reach, panels)

    def activate(self) -> None:
        """Wait where the search was left, or else run it from the start."""
        search = self.context.search
        step = search.step_in(ModeName.WATCH)
        self.view = None
        self._lines.reset()
        self._show_strategy()
        self._show_code()
        self.panels.offer_matrix(search.strategy.has_matrix)
        self._player.load(self.workspace.puzzle, [search.strategy])
        self.tree.set_run(self._player.runs[0])
        self._offer_commands(True)
        self.panels.take_focus()
        self._player.resume(step)

    def deactivate(self) -> None:
        self._player.unload()
        self.tree.set_run(None)
        self._offer_commands(False)

    def set_compact(self, compact: bool) -> None:
        self.panels.set_compact(compact)

    def _offer_commands(self, offered: bool) -> None:
        for command in (
            self.heat_map,
            *self.tree.commands,
            *self.panels.toggles,
        ):
            command.setEnabled(offered)
        strategy = self.context.search.strategy
        for command in self.line_commands:
            command.setEnabled(offered and strategy.has_listing)
        self.tree.pruned.setEnabled(offered and strategy.rejects_digits)

    def _show_code(self) -> None:
        """Show the strategy's listing and call stack, or the program's source and output."""
        search = self.context.search
        program = search.watched_program
        self._widgets = {panel: self.panels.widgets[panel] for panel in panels_of(search.strategy)}
        if program:
            self.program_panels.set_program(program)
            self._widgets[Panel.CODE] = self.program_panels.source
        self.panels.substitute(Panel.CODE, self.program_panels.source_card if program else None)
        self.panels.substitute(Panel.STACK, self.program_panels.output_card if program else None)
        self.panels.set_empty(self.program_panels.empty if program else set())

    def _choose_strategy(self, name: str) -> None:
        search = self.context.search
        if name == MY_PROGRAM:
            self._programs.choose()
            self._show_strategy()
        else:
            search.choose(strategy_named(name, search.all_solutions))

    def _search_changed(self) -> None:
        self._show_strategy()
        if self.active:
            self.activate()

    def _show_strategy(self) -> None:
        search = self.context.search
        self.strategies[MY_PROGRAM].setVisible(search.program is not None)
        chosen = self.strategies[search.strategy.name]
        chosen.setChecked(True)
        self.controls.strategy.setText(chosen.text())

    def _show_heat(self, shown: bool) -> None:
        self.context.settings.heat_map = shown
        self._options_changed()

    def _options_changed(self) -> None:
        if self.active and self.view:
            self._show(self._current_view())

    def _redraw_board(self) -> None:
        if self.active and self.view:
            self._draw_board(self.view, 0, spoken=not self.view.fast)

    def _light_pointed(self) -> None:
        node = self.tree.view.pointed
        if node != self._pointed:
            self._pointed = node
            self.board_panel.board.light(node.cell if node else None)

    def _click(self, cell: int) -> None:
        # The arrows go on stepping, unless the click selects the cell.
        self.panels.take_focus()
        self._visit(cell)

    def _visit(self, cell: int) -> None:
        step = self.frame.step_that_placed(cell) if self.frame else None
        if step is None:
            self.board_panel.board.select(cell)
        else:
            self._player.go_to(step)

    def _edit(self, digit: int) -> None:
        edits.write_clue(self.workspace, self.board_panel.board.selected, digit)

    def _refresh(self) -> None:
        if self.active and self._player.runs:
            self.context.search.keep_step(ModeName.WATCH, self._player.bookmark)
            self._show(self._current_view())

    def _current_view(self) -> StepView:
        run = self._player.runs[0]
        return StepView(
            run.frame,
            run.strategy,
            fast=self._player.fast,
            heat_map=self.heat_map.isChecked(),
            code_in_c=self.panels.code.in_c.isChecked(),
            other_line=self._lines.other_line,
            names_fault=self.panels.choice.presenting,
        )

    def _show(self, view: StepView) -> None:
        before = self.view or view
        stepped = view.frame is not self.frame
        if not stepped and view == before:
            return
        self.view = view
        due = self._budget.panels_for(
            view, tree_is_growing=self.tree.view.grown and self.tree.isVisible()
        )
        for panel, widget in self._widgets.items():
            if panel in due:
                widget.show_view(view)
        self.board_panel.show_words(view)
        # Another line of the same step leaves the board alone, so that its motion runs on.
        if stepped or (view.fast, view.heat_map) != (before.fast, before.heat_map):
            single = view.frame.number == before.frame.number + 1
            self.panels.matrix.animate(self._motion_ms(LONGEST_MOTION_MS) if single else 0)
            motion_ms = self._motion_ms(_MOTION_MS) if single else 0
            self._draw_board(view, motion_ms, spoken=not (view.fast or before.fast))
        moved = stepped or view.other_line != before.other_line
        if moved and (view.frame.finished or not (self._player.direction or view.fast)):
            announce(self, view.sentence)

    def _motion_ms(self, longest: int) -> int:
        player = self._player
        if player.fast or self.context.settings.reduce_motion:
            return 0
        return min(longest, round(800 / player.rate)) if player.direction else longest

    def _draw_board(self, view: StepView, motion_ms: int, *, spoken: bool) -> None:
        scene = self.panels.matrix.with_pointed(view.scene)
        self.board_panel.board.show_scene(scene, motion_ms, spoken=spoken)
