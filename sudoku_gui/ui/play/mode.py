"""Play mode. The board shows the game, or in its place a hint or a page of the solution."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.widgets import GAP, Button, Card, Scrolling, column, menu_button, row
from sudoku_gui.ui.mode import Desk, Mode
from sudoku_gui.ui.play.checks import Checks
from sudoku_gui.ui.play.coach import Coach
from sudoku_gui.ui.play.finish import Finish
from sudoku_gui.ui.play.keypad import Keypad
from sudoku_gui.ui.play.new_puzzles import NewPuzzles
from sudoku_gui.ui.play.scenes import hint_scene, position_scene, solved_scene
from sudoku_gui.ui.play.seat import Seat
from sudoku_gui.ui.play.tour import Tour
from sudoku_gui.ui.play.unfinished import UnfinishedGames


class PlayMode(Mode):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        settings = desk.settings
        self.seat = Seat(desk.document, settings, self)
        self.board = InputBoard()
        self.checks = Checks(self.seat, self.board, desk.banner)
        self.new_puzzles = NewPuzzles(desk, self)
        self.unfinished = UnfinishedGames(desk.document, self)
        self.coach, self.tour, self.finish = Coach(self.seat), Tour(), Finish(self.new_puzzles)
        self.pencil = toggle(self, _("Pencil"), False, lambda _on: None, "P")
        self.automatic = toggle(
            self, _("Automatic Marks"), settings.automatic_marks, self._automate, "A"
        )
        self.timer = toggle(self, _("Timer"), settings.show_timer, self._show_timer, "T")
        self.walk = action(self, _("Step Through Solution"), self._walk, "S")
        self.start_again = action(self, _("Start Again"), self.seat.start_again)
        checks = [self.checks.cell, self.checks.all]
        self.keypad = Keypad([self.pencil, self.automatic], checks)
        self.addActions([command for group in self.commands() for command in group])
        self._lay_out()
        self._connect()
        self._draw()

    def commands(self) -> list[list[QAction]]:
        return [
            [self.coach.ask, self.walk],
            [self.checks.cell, self.checks.all, self.checks.rewind, self.start_again],
            [self.pencil, self.automatic, self.timer],
        ]

    def _lay_out(self) -> None:
        more = row(Button(self.walk), menu_button(self.new_puzzles))
        side = column(self.keypad, self.coach, self.tour, self.finish, more)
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
        self.board.clicked.connect(self.board.select)
        self.board.typed.connect(self._press)
        self.board.pencilled.connect(self._pencil)
        self.board.deleted.connect(lambda: self._press(0))
        self.board.backspaced.connect(lambda: self._press(0))
        self.keypad.pad.pressed.connect(self._press)
        self.seat.moved.connect(self._moved)
        self.seat.ticked.connect(self._show_time)
        self.checks.changed.connect(self._back_to_game)
        self.coach.changed.connect(self._coached)
        self.tour.changed.connect(self._toured)
        self.finish.waved.connect(self._draw)
        self.new_puzzles.made.connect(lambda: self.wants.emit("play"))
        self.unfinished.resumed.connect(lambda: self.wants.emit("play"))
        self.desk.document.changed.connect(self._start_afresh)

    def scene(self) -> Scene:
        return self.board.scene

    def activate(self) -> None:
        self._draw()
        self.board.take_focus()

    def deactivate(self) -> None:
        self._start_afresh()

    def fit(self, low: bool) -> None:
        self.keypad.pad.fit(low)
        self.board.setMaximumWidth(self.height() + 20)

    def can_undo(self) -> bool:
        """With no move left to take back, a puzzle that replaced another can be."""
        replaced = super().can_undo() and self.desk.document.sheet.cell is None
        return self.seat.game.history.can_undo or replaced

    def can_redo(self) -> bool:
        later = self.desk.document.history.moved(1).present
        return self.seat.game.history.can_redo or (super().can_redo() and later.cell is None)

    def undo(self) -> None:
        if self.tour.pages:
            self.tour.end()
        elif self.seat.game.history.can_undo:
            self.seat.travel(-1)
        else:
            super().undo()

    def redo(self) -> None:
        if self.tour.pages:
            self.tour.end()
        elif self.seat.game.history.can_redo:
            self.seat.travel(1)
        else:
            super().redo()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self.coach.hint or self.tour.pages):
            self._start_afresh()
        else:
            event.ignore()

    def _press(self, digit: int) -> None:
        if digit and self.pencil.isChecked():
            self._pencil(digit)
        elif self._may_move():
            self.seat.write(self.board.selected, digit)

    def _pencil(self, digit: int) -> None:
        if self._may_move():
            self.seat.pencil(self.board.selected, digit)

    def _may_move(self) -> bool:
        """Not on a clue, nor on a board that shows something other than the game."""
        touring, cell = bool(self.tour.pages), self.board.selected
        self.tour.end()
        if self.desk.document.puzzle[cell] and not touring:
            self.checks.tell(_("{cell} is a clue. Clues are changed in Enter."), cell)
        return not touring

    def _walk(self) -> None:
        self.checks.forget()
        self.coach.dismiss()
        if self.tour.pages:
            self.tour.end()
        else:
            self.tour.begin(self.seat.game.position)

    def _automate(self, on: bool) -> None:
        self.desk.settings.automatic_marks = on
        self._draw()

    def _show_timer(self, shown: bool) -> None:
        self.desk.settings.show_timer = shown
        self._draw()

    def _moved(self) -> None:
        solved = self.seat.game.position.is_solved()
        if solved and not self.desk.settings.reduce_motion:
            self.finish.start_wave()
        self._start_afresh()
        if solved:
            announce(self, sentences(self.finish.accessibleName(), self.finish.text.text()))

    def _start_afresh(self) -> None:
        self.checks.forget()
        self._back_to_game()

    def _back_to_game(self) -> None:
        self.coach.dismiss()
        self.tour.end()
        self._draw()

    def _coached(self) -> None:
        if self.coach.hint:
            self.checks.forget()
            self.tour.end()
        self._draw()

    def _toured(self) -> None:
        self._draw()
        if self.active and not self.tour.pages:
            self.board.take_focus()

    def _draw(self) -> None:
        for group in self.commands():
            for command in group:
                command.setEnabled(self.active)
        if not self.active:
            self.seat.run_clock(False)
            return
        position, touring = self.seat.seen(), bool(self.tour.pages)
        solved = position.is_solved()
        card: Card
        if touring:
            card, scene = self.tour, self.tour.scene()
        elif solved:
            card, scene = self.finish, solved_scene(position, self.finish.diagonals)
            self.finish.show_game(self.seat.game, self.timer.isChecked())
        elif self.coach.hint:
            card, scene = self.coach, hint_scene(position, self.coach.hint, self.coach.stage)
        elif self.checks.mistake:
            card, scene = self.coach, hint_scene(position, self.checks.mistake)
        else:
            card, scene = self.coach, position_scene(position)
        self.board.show_scene(scene)
        for each in (self.coach, self.tour, self.finish):
            each.setVisible(each is card)
        self.keypad.setVisible(not touring)
        self.coach.ask.setEnabled(not solved)
        self.seat.run_clock(not (solved or touring))
        self._show_time()

    def _show_time(self) -> None:
        self.keypad.show_time(self.seat.game.seconds if self.timer.isChecked() else None)
