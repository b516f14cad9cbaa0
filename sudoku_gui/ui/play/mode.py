"""Play mode. The board shows the game, or in its place a hint or a page of the solution."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeyEvent

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.ui.board.entry import DigitEntry
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.widgets import GAP, Button, Card, Scrolling, column, menu_button, row
from sudoku_gui.ui.mode import Mode, ModeContext
from sudoku_gui.ui.play.checks import Checks
from sudoku_gui.ui.play.controller import GameController
from sudoku_gui.ui.play.hint_card import HintCard
from sudoku_gui.ui.play.keypad import Keypad
from sudoku_gui.ui.play.new_puzzles import NewPuzzles
from sudoku_gui.ui.play.scenes import hint_scene, position_scene, solved_scene
from sudoku_gui.ui.play.solved_card import SolvedCard
from sudoku_gui.ui.play.walkthrough_card import WalkthroughCard


class PlayMode(Mode):
    def __init__(self, context: ModeContext, undo: QAction) -> None:
        super().__init__(context)
        settings = context.settings
        self.controller = GameController(context.document, settings, self)
        self.board = InputBoard()
        self.checks = Checks(self.controller, self.board, context.banner)
        self.new_puzzles = NewPuzzles(context, self)
        self.hint_card, self.walkthrough_card, self.solved_card = (
            HintCard(self.controller),
            WalkthroughCard(),
            SolvedCard(self.new_puzzles),
        )
        self.pencil = toggle(self, _("Pencil"), False, lambda _on: self._draw(), "P")
        self.automatic = toggle(
            self, _("Automatic Marks"), settings.automatic_marks, self._set_automatic_marks, "A"
        )
        self.timer = toggle(self, _("Timer"), settings.show_timer, self._show_timer, "T")
        self.walk = action(self, _("Step Through Solution"), self._toggle_walkthrough, "S")
        self.start_again = action(self, _("Start Again"), self.controller.start_again)
        checks = [self.checks.cell, self.checks.all]
        self.keypad = Keypad([undo, self.pencil, self.automatic], checks)
        self.entry = DigitEntry(self.board, self.keypad.pad, self)
        self.addActions([command for group in self.commands() for command in group])
        self._lay_out()
        self._connect()
        self._draw()

    def commands(self) -> list[list[QAction]]:
        return [
            [self.hint_card.ask, self.walk],
            [self.checks.cell, self.checks.all, self.checks.rewind, self.start_again],
            [self.pencil, self.automatic, self.timer],
        ]

    def _lay_out(self) -> None:
        more = row(Button(self.walk), menu_button(self.new_puzzles))
        side = column(self.keypad, self.hint_card, self.walkthrough_card, self.solved_card, more)
        for index in (1, 2, 3):
            side.setStretch(index, 1)
        scrolling = Scrolling(side)
        scrolling.setMaximumWidth(620)
        layout = row(gap=GAP)
        layout.addStretch()
        layout.addWidget(self.board, 3)
        layout.addWidget(scrolling, 2)
        layout.addStretch()
        self.setLayout(layout)

    def _connect(self) -> None:
        self.board.typed.connect(self._press)
        self.board.pencilled.connect(self._pencil)
        self.board.deleted.connect(lambda: self._press(0))
        self.board.backspaced.connect(lambda: self._press(0))
        self.entry.entered.connect(self._press)
        self.entry.chosen_changed.connect(lambda: self.keypad.how.explain(self.entry.chosen))
        self.hint_card.text.hover.pointed.connect(self.board.light)
        self.walkthrough_card.text.hover.pointed.connect(self.board.light)
        self.controller.moved.connect(self._moved)
        self.controller.ticked.connect(self._show_time)
        self.checks.changed.connect(self._back_to_game)
        self.checks.changed.connect(self.entry.close_picker)
        self.hint_card.changed.connect(self._hint_changed)
        self.walkthrough_card.changed.connect(self._walkthrough_changed)
        self.solved_card.waved.connect(self._draw)
        self.new_puzzles.made.connect(lambda: self.mode_requested.emit(ModeName.PLAY))
        self.context.document.changed.connect(self._start_afresh)
        self.context.document.changed.connect(self.entry.reset)

    def scene(self) -> Scene:
        return self.board.scene

    def check(self) -> None:
        """Show the player's mistakes, if any, without the answers."""
        self.checks.all.trigger()

    def explain(self) -> None:
        """Open the logical solution."""
        self.walk.trigger()

    def activate(self) -> None:
        self._draw()
        self.board.take_focus()

    def deactivate(self) -> None:
        self._start_afresh()

    def set_compact(self, compact: bool) -> None:
        self.keypad.pad.set_compact(compact)
        self.keypad.how.setHidden(compact)
        self.board.setMaximumWidth(self.height() + 20)

    def can_undo(self) -> bool:
        """Tell whether there is a move to undo or, failing that, a replacement of the puzzle."""
        replaced = super().can_undo() and self.context.document.revision.cell is None
        return self.controller.game.history.can_undo or replaced

    def can_redo(self) -> bool:
        later = self.context.document.history.moved(1).current
        return self.controller.game.history.can_redo or (super().can_redo() and later.cell is None)

    def undo(self) -> None:
        if self.walkthrough_card.pages:
            self.walkthrough_card.end()
        elif self.controller.game.history.can_undo:
            self.controller.move_through_history(-1)
        else:
            super().undo()

    def redo(self) -> None:
        if self.walkthrough_card.pages:
            self.walkthrough_card.end()
        elif self.controller.game.history.can_redo:
            self.controller.move_through_history(1)
        else:
            super().redo()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (
            self.hint_card.hint or self.walkthrough_card.pages
        ):
            self._start_afresh()
        else:
            event.ignore()

    def _press(self, digit: int) -> None:
        if digit and self.pencil.isChecked():
            self._pencil(digit)
        elif self._may_move():
            self.controller.write(self.board.selected, digit)

    def _pencil(self, digit: int) -> None:
        if self._may_move():
            self.controller.pencil(self.board.selected, digit)

    def _may_move(self) -> bool:
        """Tell whether a key may make a move, which it may not if it ends a walkthrough.

        On a clue, also explain why the move will change nothing.
        """
        in_walkthrough, cell = bool(self.walkthrough_card.pages), self.board.selected
        self.walkthrough_card.end()
        if self.context.document.puzzle[cell] and not in_walkthrough:
            self.checks.tell(_("{cell} is a clue. Clues are changed in Enter."), cell)
        return not in_walkthrough

    def _toggle_walkthrough(self) -> None:
        self.entry.reset()
        self.checks.forget()
        self.hint_card.dismiss()
        if self.walkthrough_card.pages:
            self.walkthrough_card.end()
        else:
            self.walkthrough_card.begin(self.controller.game.position)

    def _set_automatic_marks(self, on: bool) -> None:
        self.context.settings.automatic_marks = on
        self._draw()

    def _show_timer(self, shown: bool) -> None:
        self.context.settings.show_timer = shown
        self._draw()

    def _moved(self) -> None:
        solved = self.controller.game.position.is_solved()
        if solved and not self.context.settings.reduce_motion:
            self.solved_card.start_wave()
        self._start_afresh()
        self.checks.point_out_clash()
        if solved:
            announce(
                self, sentences(self.solved_card.accessibleName(), self.solved_card.text.text())
            )

    def _start_afresh(self) -> None:
        self.checks.forget()
        self._back_to_game()

    def _back_to_game(self) -> None:
        # Its signal would have the board drawn, and a move should cost only one drawing.
        with QSignalBlocker(self.hint_card):
            self.hint_card.dismiss()
        self.walkthrough_card.end()
        self._draw()

    def _hint_changed(self) -> None:
        if self.hint_card.hint:
            self.entry.close_picker()
            self.checks.forget()
            self.walkthrough_card.end()
        self._draw()

    def _walkthrough_changed(self) -> None:
        self._draw()
        if self.active and not self.walkthrough_card.pages:
            self.board.take_focus()

    def _draw(self) -> None:
        for group in self.commands():
            for command in group:
                command.setEnabled(self.active)
        if not self.active:
            self.controller.run_clock(False)
            return
        position, in_walkthrough = (
            self.controller.shown_position(),
            bool(self.walkthrough_card.pages),
        )
        solved = position.is_solved()
        card: Card
        if in_walkthrough:
            card, scene = self.walkthrough_card, self.walkthrough_card.scene()
        elif solved:
            card, scene = self.solved_card, solved_scene(position, self.solved_card.diagonals)
            self.solved_card.show_game(self.controller.game, self.timer.isChecked())
        elif self.hint_card.hint:
            card, scene = (
                self.hint_card,
                hint_scene(position, self.hint_card.hint, self.hint_card.stage),
            )
        elif self.checks.mistake:
            card, scene = self.hint_card, hint_scene(position, self.checks.mistake)
        else:
            card, scene = self.hint_card, position_scene(position)
        self.board.show_scene(scene)
        locked = CELLS if in_walkthrough else position.puzzle.filled_cells()
        marks = position.marks if self.pencil.isChecked() else None
        self.entry.show_digits(position.board, locked, marks)
        for each in (self.hint_card, self.walkthrough_card, self.solved_card):
            each.setVisible(each is card)
        self.keypad.setVisible(not in_walkthrough)
        self.hint_card.ask.setEnabled(not solved)
        self.controller.run_clock(not (solved or in_walkthrough))
        self._show_time()

    def _show_time(self) -> None:
        self.keypad.show_time(self.controller.game.seconds if self.timer.isChecked() else None)
