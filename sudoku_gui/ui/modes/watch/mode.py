"""Watch mode. Every view draws the same frame, and none keeps any state of the search."""

from functools import cached_property
from itertools import cycle
from time import monotonic

from PySide6.QtWidgets import QMenu

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.calls import line_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.programs import caption_text
from sudoku_gui.messages.steps import frame_text, step_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.lines import Line, lines_at
from sudoku_gui.search.strategies import MY_PROGRAM, STRATEGIES, strategy_named
from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.board.painter import heat_scale_top
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.board.step_scenes import frame_scene, frame_tone
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import MenuGroup, action, choice, fill, toggle
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import column
from sudoku_gui.ui.modes.mode import Mode, OnScreen
from sudoku_gui.ui.modes.watch.board_panel import BoardPanel
from sudoku_gui.ui.modes.watch.controls_card import ControlsCard
from sudoku_gui.ui.modes.watch.panels import Panels
from sudoku_gui.ui.modes.watch.program_panels import ProgramActions, ProgramPanels
from sudoku_gui.ui.modes.watch.tree_card import TreeCard
from sudoku_gui.ui.panels.matrix import LONGEST_MOTION_MS
from sudoku_gui.ui.playback.controls import AllSolutions, Controls
from sudoku_gui.ui.playback.line_cursor import LineCursor
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace import edits

_MOTION_MS = 280
_FAST_LINE_SECONDS = 0.06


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
        self.frame: Frame | None = None
        self._line: Line | None = None
        self._line_due = 0.0
        # At high speed it takes turns with the code, since one frame has no time for both.
        self._matrix_turns = cycle([False, False, True])
        self._pointed: Node | None = None
        self._fast = False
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
        self.choice.changed.connect(self._redraw_program_line)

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
        self.frame = None
        self._lines.reset()
        self._show_strategy()
        self._show_code()
        self.panels.counters.set_strategy(search.strategy)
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
            command.setEnabled(offered and not strategy.recorded)
        self.tree.pruned.setEnabled(offered and strategy.rejects_digits)

    def _show_code(self) -> None:
        """Show the strategy's listing and call stack, or the program's source and output."""
        search = self.context.search
        program = search.watched_program
        if program:
            self.program_panels.set_program(program)
        else:
            self.panels.code.set_listing(search.strategy.listing)
        self.panels.substitute(Panel.CODE, self.program_panels.source_card if program else None)
        self.panels.substitute(Panel.STACK, self.program_panels.output_card if program else None)
        self.panels.set_empty(self.program_panels.empty if program else set())

    def _choose_strategy(self, name: str) -> None:
        search = self.context.search
        if name == MY_PROGRAM:
            self._programs.choose()
            self._show_strategy()
        else:
            search.choose(strategy_named(name, search.built_in.all_solutions))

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
        self._redraw_board()

    def _redraw_board(self) -> None:
        if self.active and self.frame:
            self._draw_board(self.frame, 0, spoken=not self._fast)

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
        player = self._player
        if not (self.active and player.runs):
            return
        self.context.search.keep_step(ModeName.WATCH, player.bookmark)
        frame, before, fast = player.runs[0].frame, self.frame, player.fast
        line = None if player.runs[0].strategy.recorded else self._lines.line
        moved = frame is not before or line != self._line
        if frame is not before or fast != self._fast:
            stopped_fast, stays_fast = self._fast and not fast, self._fast and fast
            self.frame, self._fast = frame, fast
            single = before is not None and frame.number == before.number + 1
            if player.runs[0].strategy.has_matrix and (frame.finished or not stays_fast):
                motion_ms = self._motion_ms(LONGEST_MOTION_MS) if single else 0
                self.panels.matrix.show_frame(frame, motion_ms, fast)
            motion_ms = self._motion_ms(_MOTION_MS) if single else 0
            self._draw_board(frame, motion_ms, spoken=not (fast or stopped_fast))
            self.panels.counters.show_frame(frame)
            self.tree.view.show_step(frame.number, running=bool(player.direction), fast=fast)
        elif not moved:
            return
        self._line = line
        if line:
            self._draw_line(frame, line)
        else:
            self._draw_program_line(frame)
        if moved and (frame.finished or not (player.direction or fast)):
            announce(self, self.board_panel.sentence.text)

    def _motion_ms(self, longest: int) -> int:
        if self._fast or self.context.settings.reduce_motion:
            return 0
        return min(longest, round(800 / self._player.rate)) if self._player.direction else longest

    def _draw_board(self, frame: Frame, motion_ms: int, *, spoken: bool) -> None:
        scene = frame_scene(frame, self._player.runs[0].strategy, fast=self._fast)
        if self.heat_map.isChecked():
            scene.show_heat(frame.heat)
            self.board_panel.legend.show_heat(heat_scale_top(frame.heat))
        self.panels.matrix.mark_pointed(scene)
        self.board_panel.legend.setVisible(self.heat_map.isChecked())
        self.board_panel.board.show_scene(scene, motion_ms, spoken=spoken)

    def _draw_line(self, frame: Frame, line: Line) -> None:
        """Show the line that has just run: in the code, on the stack and in the sentence."""
        strategy = self._player.runs[0].strategy
        tone, bold = frame_tone(frame), False
        if self._lines.is_on_main_line:
            text, bold = frame_text(frame, strategy.name), frame.finished
        elif frame.step and line == lines_at(frame, strategy.listing)[0]:
            text = step_text(frame.step, strategy.name)
        else:
            text = line_text(line, frame, self.panels.code.listing)
            tone = tone if frame.returning or frame.finished else Tone.ACCENT
        self.board_panel.sentence.show_text(text, tone if bold else None)
        tone = Tone.NEUTRAL if self._fast and not frame.finished else tone
        if self._fast and not frame.finished:
            if not self._has_time_to_spare():
                return
            if strategy.has_matrix and next(self._matrix_turns):
                self.panels.matrix.show_frame(frame, fast=True)
                return
        else:
            self.panels.matrix.show_line(line)
        self.panels.code.show_line(line, tone)
        self.panels.stack.show_line(frame, strategy, line, tone)

    def _redraw_program_line(self) -> None:
        if self.active and self.frame and self._player.runs[0].strategy.recorded:
            self._draw_program_line(self.frame)

    def _draw_program_line(self, frame: Frame) -> None:
        tone = frame_tone(frame)
        strategy, presenting = self._player.runs[0].strategy, self.panels.choice.presenting
        text = caption_text(frame, strategy) if presenting else frame_text(frame, strategy.name)
        self.board_panel.sentence.show_text(text, tone if frame.finished else None)
        if not self._fast or frame.finished:
            self.program_panels.show_frame(frame, tone)
        elif self._has_time_to_spare():
            self.program_panels.show_frame(frame, Tone.NEUTRAL)

    def _has_time_to_spare(self) -> bool:
        """Tell whether a fast frame may update the code and the stack, which cannot be read then.

        Few frames do, and none that is next to a new layout of the tree.
        """
        now = monotonic()
        if self.tree.view.grown and self.tree.isVisible():
            self._line_due = max(self._line_due, now + _FAST_LINE_SECONDS / 2)
        if now < self._line_due:
            return False
        self._line_due = now + _FAST_LINE_SECONDS
        return True
