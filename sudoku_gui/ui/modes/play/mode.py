"""Play mode. It wires the cards to the game, and draws whatever `PlayState` says is shown."""

from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.logic.history import ChangeKind
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import action, relabel, toggle
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.keyboard import keep_azerty_six
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import GAP, Button, Scrolling, column, menu_button, row, widget_with
from sudoku_gui.ui.modes.mode import Mode
from sudoku_gui.ui.modes.play.checks import Checks
from sudoku_gui.ui.modes.play.controller import GameController
from sudoku_gui.ui.modes.play.hint_card import HintCard
from sudoku_gui.ui.modes.play.keypad import Keypad, pause_cover
from sudoku_gui.ui.modes.play.moves import Moves
from sudoku_gui.ui.modes.play.new_puzzles import NewPuzzles, Practice
from sudoku_gui.ui.modes.play.shown_scene import game_scene, scene_of
from sudoku_gui.ui.modes.play.solution_card import SolutionCard
from sudoku_gui.ui.modes.play.solved_card import SolvedCard
from sudoku_gui.ui.modes.play.state import Paused, PlayState, ShownSolution, ShownSteps
from sudoku_gui.ui.modes.play.steps_card import StepsCard
from sudoku_gui.ui.modes.play.tools_card import ToolsCard
from sudoku_gui.ui.panels.board.pad import Pad, PadCommands
from sudoku_gui.ui.panels.board.selection import SelectionBoard
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.panel_choice import PanelChoice

_WIDEST_CARDS, _TALL = 620, 720
# A key's share of the height. The rest is for a long hint.
_KEY_SHARE = 1 / 13


class PlayMode(Mode):
    def __init__(self, context: Context, pad_commands: PadCommands) -> None:
        super().__init__(context)
        settings = context.settings
        self.controller = controller = GameController(context, self)
        self.state = state = PlayState(context.banner, self)
        self.board = SelectionBoard()
        keep_azerty_six(self.board)
        self.choice: PanelChoice = PanelChoice(self, settings, [Panel.PAD])
        self._compact = False
        self.moves = Moves(controller, state, self.board)
        self.checks = Checks(controller, state, self.board)
        self.practice = Practice(context, self)
        self.new_puzzles = NewPuzzles(context, self.practice, self)
        self.automatic = self._setting(_("Automatic Marks"), "automatic_marks", "A")
        self.timer = self._setting(_("Timer"), "show_timer", "T")
        self.more_tools = self._setting(_("More Tools"), "play_tools", "M")
        self.pause = action(self, _("Pause"), self._pause_or_resume, "Shift+P", "Pause")
        self.start_again = action(self, _("Start Again"), self._start_again)
        self.page_on = action(self, _("Step Forward"), lambda: self._turn(1), "PgDown")
        self.page_back = action(self, _("Step Back"), lambda: self._turn(-1), "PgUp")

        self.pad = Pad(self.board, pad_commands)
        tools = [self.moves.pencil, self.automatic, self.checks.cell, self.checks.all]
        self.keypad = Keypad(self.pad, self.pause, tools)
        self.solution_card = SolutionCard(controller, state)
        self.hint_card = HintCard(controller, state, self.solution_card.open)
        self.steps_card = StepsCard(controller, state, self.hint_card)
        self.solved_card = SolvedCard(self.new_puzzles)
        self.tools_card = ToolsCard(
            controller, self.moves.pens, self.steps_card.open, self.practice
        )
        self._cover = pause_cover(self.board, self.pause)
        self._foot = widget_with(row(Button(self.more_tools), menu_button(self.new_puzzles)))
        for group in (*self.commands(), [self.more_tools], *self.tool_commands()):
            self.addActions(group)
        self._lay_out()
        self._connect()
        self._draw()

    def _setting(self, text: str, name: str, key: str) -> QAction:
        def change(on: bool) -> None:
            setattr(self.context.settings, name, on)
            self._draw()

        return toggle(self, text, getattr(self.context.settings, name), change, key)

    def commands(self) -> list[list[QAction]]:
        return [
            [self.hint_card.ask, self.steps_card.open, self.solution_card.open],
            [self.page_on, self.page_back],
            [self.checks.cell, self.checks.all, self.checks.rewind, self.start_again],
            [self.moves.pencil, self.automatic, self.timer, self.pause],
        ]

    def tool_commands(self) -> list[list[QAction]]:
        tools, pens = self.tools_card, self.moves.pens
        return [
            [tools.next_highlight, tools.previous_highlight, tools.pairs],
            [pens.next, pens.clear],
        ]

    def _lay_out(self) -> None:
        cards = self.hint_card, self.steps_card, self.solution_card, self.solved_card
        self._cards = [self.keypad, *cards, self.tools_card, self._foot]
        side = column(*self._cards)
        for card in cards:
            side.setStretchFactor(card, 1)
        self._side = Scrolling(side)
        # Unseen until it is needed, when it would otherwise move the buttons.
        self._side.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        layout = row(gap=GAP)
        layout.addStretch()
        layout.addWidget(self.board, 3)
        layout.addWidget(self._side, 2)
        layout.addStretch()
        self.setLayout(layout)

    def _connect(self) -> None:
        self.moves.listen_to(self.keypad)
        for card in (self.hint_card, self.steps_card, self.solution_card):
            card.reasoning.text.hover.pointed.connect(self.board.light)
            card.reasoning.walked.connect(self.state.walk_to)
            card.reasoning.copied.connect(self._show_copied)
        self.controller.moved.connect(self._moved)
        self.controller.highlighted.connect(self._highlighted)
        self.controller.ticked.connect(self._show_time)
        self.state.changed.connect(self._state_changed)
        self.choice.changed.connect(self._draw)
        self.solved_card.waved.connect(self._draw)
        self.context.signals.clues_changed.connect(self._start_afresh)

    def scene(self) -> Scene:
        paused = isinstance(self.state.shown, Paused)
        return game_scene(self.controller.shown_position()) if paused else self.board.scene

    def check(self) -> None:
        """Show the player's mistakes, if any, without the answers."""
        self.checks.all.trigger()

    def explain(self) -> None:
        """Run the logical solution."""
        self.solution_card.begin(running=True)

    def activate(self) -> None:
        self._draw()
        self.board.take_focus()

    def deactivate(self) -> None:
        self._start_afresh()

    def set_compact(self, compact: bool) -> None:
        low = self.height() < px(self, _TALL)
        self.pad.fit(self.height() * _KEY_SHARE, tools_beside=low)
        self.keypad.how.setHidden(compact)
        self.board.setMaximumWidth(self.height() + 20)
        self._side.setMaximumWidth(px(self, _WIDEST_CARDS))
        if compact != self._compact:
            self._compact = compact
            self._draw()

    def can_undo(self) -> bool:
        """Tell whether there is a move to undo, or the puzzle's opening, but not its typing."""
        return bool(self.workspace.neighbour(-1) or self.workspace.history.latest(ChangeKind.MOVE))

    def can_redo(self) -> bool:
        history = self.workspace.history
        return bool(self.workspace.neighbour(1) or (history.can_redo and history.has_moves))

    def undo(self) -> None:
        (self.state.close if self.state.hides_game else super().undo)()

    def redo(self) -> None:
        (self.state.close if self.state.hides_game else super().redo)()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        escape = event.key() == Qt.Key.Key_Escape
        if escape and (self.state.shown or self.state.waiting):
            self.state.close()
        elif escape and self.moves.pens.held is not None:
            self.moves.pens.hold(None)
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        """Pause when the window is minimised, since nobody is playing then."""
        if event.spontaneous() and self.pause.isEnabled() and not self.state.shown:
            self.state.show(Paused())

    def _turn(self, by: int) -> None:
        """Step through whatever is shown, and on the way through the links of its reasoning."""
        cards = self.solution_card, self.steps_card
        card = next((card for card in cards if not card.isHidden()), self.hint_card)
        # At a desk, a stray key must not spoil a game with a hint.
        idle = card is self.hint_card and not (self.hint_card.shown or self.state.waiting)
        begins_hint = by > 0 and idle
        if not (card.reasoning.turn(by) or (begins_hint and not self.choice.presenting)):
            card.turn(by)

    def _pause_or_resume(self) -> None:
        self.state.show(None if isinstance(self.state.shown, Paused) else Paused())

    def _start_again(self) -> None:
        exercise, clues = self.practice.exercise, Position.start(self.workspace.puzzle)
        self.controller.start_again(exercise.start if exercise else clues)

    def _highlighted(self) -> None:
        """Keep a hint that only says where to look, since a highlight is a way of looking."""
        hint = self.hint_card.shown
        self.state.show(hint if hint and not hint.shows_reasoning else None)

    def _show_copied(self, notation: str) -> None:
        text = _("Copied: {notation}").format(notation=shorten(notation, 150, placeholder=" …"))
        self.context.banner.show_message(Message(text, Tone.GOOD))

    def _moved(self) -> None:
        position = self.controller.game.position
        solved = position.is_solved()
        if solved and not self.context.settings.reduce_motion:
            self.solved_card.start_wave()
        self.state.close()
        if not position.board.clashes():
            self.practice.judge(position)
        if solved:
            card = self.solved_card
            announce(self, sentences(card.accessibleName(), card.text.text()))

    def _start_afresh(self) -> None:
        self.pad.let_go()
        self.moves.pens.hold(None)
        self.state.close()

    def _state_changed(self) -> None:
        if self.state.hides_game:
            self.pad.let_go()
        focused = self.window().focusWidget()
        self._draw()
        if self.active and focused and not focused.isVisible():
            self.board.take_focus()

    def _draw(self) -> None:
        shown, position = self.state.shown, self.controller.shown_position()
        paused, solved = isinstance(shown, Paused), position.is_solved()
        playing = [self.hint_card.ask, self.steps_card.open, self.more_tools, self.pause]
        idle = playing if solved else []
        idle += [] if position.colours else [self.moves.pens.clear]
        for command in self.actions():
            usable = command is self.pause if paused else command not in idle
            command.setEnabled(self.active and usable)
        self.controller.run_clock(self.active and not (solved or self.state.hides_game))
        if not self.active:
            return
        if paused == self._cover.isHidden():
            self._show_pause(paused)
        self.board.show_scene(scene_of(shown, position, self.solved_card.diagonals))
        self.pad.show_digits(position.board)
        self.tools_card.refresh(position)
        self._show_cards(solved)
        self._show_time()

    def _show_pause(self, paused: bool) -> None:
        relabel(self.pause, _("Resume") if paused else _("Pause"))
        self.pad.setEnabled(not paused)
        self.tools_card.setEnabled(not paused)
        self._cover.setVisible(paused)

    def _show_cards(self, solved: bool) -> None:
        tools = [self.tools_card] if self.more_tools.isChecked() else []
        wanted: list[QWidget]
        match self.state.shown:
            case ShownSolution() as solution:
                self.solution_card.refresh(solution)
                wanted = [self.solution_card]
            case ShownSteps() as steps:
                self.steps_card.refresh(steps)
                wanted = [self.steps_card]
            case _ if solved:
                timed, begun_here = self.timer.isChecked(), self.controller.begun_here
                self.solved_card.show_game(self.controller.game, timed=timed, begun_here=begun_here)
                wanted = [self.keypad, self.solved_card]
            case _:
                self.hint_card.refresh()
                # Reasoning needs all the room below it.
                hint = self.hint_card.shown
                below = [] if hint and hint.shows_reasoning else [*tools, self._foot]
                wanted = [self.keypad, self.hint_card, *below]
        unwanted = self._unwanted_cards()
        for card in self._cards:
            card.setVisible(card in wanted and card not in unwanted)

    def _unwanted_cards(self) -> list[QWidget]:
        """List the cards that the presenter has hidden, or whose room a long hint needs."""
        if not self.choice.shows(Panel.PAD):
            return [self.keypad, self._foot]
        return [self.keypad] if self._compact and self.hint_card.is_long else []

    def _show_time(self) -> None:
        self.keypad.show_time(self.controller.game.seconds if self.timer.isChecked() else None)
