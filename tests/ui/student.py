"""A student who goes through a lesson, and first gets each question wrong."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_gui.lessons.exhibit import TAKE_BACK, ExhibitMove
from sudoku_gui.lessons.lesson import AskKind
from sudoku_gui.lessons.solving import HandAct
from sudoku_gui.messages.questions import question_of
from sudoku_gui.search.recipe import CellOrder, recipe_named
from sudoku_gui.ui.kit.scale import scale_of
from sudoku_gui.ui.kit.theme import Tone
from tests.ui.driver import LEFT, spin, wait_until


class Mouse:
    def __init__(self, user):
        self.user = user

    def push(self, button):
        self.user.click(button)

    def pick(self, cell):
        self.user.click_cell(cell)

    def write(self, hand, digit):
        self.push(hand.digits.get(digit, hand.nothing_fits))

    def take_back(self, hand):
        self.push(hand.take_back)

    def choose_in(self, menu, entry):
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())

    def point_at(self, stage, move):
        if move == TAKE_BACK:
            self.user.click_button(self.user.modes.learn.page.activity.take_back.text())
        else:
            centre = stage.board.box_of(move).center() * scale_of(stage.board)
            self.user.click(stage.board, centre.toPoint())


class Keyboard(Mouse):
    def press_until(self, key, reached):
        for _press in range(60):
            if reached():
                return
            self.user.press(key)
        raise AssertionError(f"{key} does not lead there")

    def push(self, button):
        spin()
        self.press_until("Tab", button.hasFocus)
        self.user.press("Space")

    def pick(self, cell):
        board = self.user.board
        self.press_until("Down", lambda: board.selected // 9 == cell // 9)
        self.press_until("Right", lambda: board.selected == cell)
        self.user.press("Return")

    def write(self, _hand, digit):
        self.user.press(str(digit))

    def take_back(self, _hand):
        self.user.press("Del")

    def choose_in(self, menu, entry):
        for _entry in menu.actions():
            if menu.activeAction() is not entry:
                QTest.keyClick(menu, Qt.Key.Key_Down)
        QTest.keyClick(menu, Qt.Key.Key_Return)

    def point_at(self, stage, move):
        if move == TAKE_BACK:
            self.user.press("Del")
            return
        if move.row is not None:
            self.press_until("Down", lambda: stage.board._cursor.row == move.row)
        if move.column is not None:
            self.press_until("Right", lambda: stage.board._cursor.column == move.column)
        self.user.press("Return")


class Student:
    def __init__(self, user, hands):
        self.user, self.hands = user, hands(user)
        self.learn = user.modes.learn
        self.page = self.learn.page

    activity = property(lambda self: self.page.activity)
    answered = property(lambda self: self.page.next.isVisible())

    def play(self, lesson):
        for number, stop in enumerate(lesson.stops):
            wait_until(lambda: self.activity)
            assert (self.learn.place.lesson, self.learn.place.stop) == (lesson, number)
            assert self.page.caption.text().replace("\u200b", "").startswith(stop.text)
            if stop.ask:
                assert not (self.answered or self.page.after.isVisible())
                self.answer(stop)
                wait_until(lambda: self.answered)
                assert self.page.after.text().replace("\u200b", "") == stop.ask.after
            self.hands.push(self.page.next)

    def answer(self, stop):
        match stop.ask.kind:
            case AskKind.NEXT | AskKind.CHOICE:
                self.choose(stop)
            case AskKind.SOLVE:
                self.solve_exhibit() if stop.exhibit else self.solve(stop)
            case AskKind.RECIPE:
                self.change(stop)
            case AskKind.RUN:
                self.hands.push(self.user.button(self.activity.run.text()))
            case AskKind.LINES:
                while not self.answered:
                    self.hands.push(self.user.button(self.activity.step.text()))
                    self.user.settle()

    def is_corrected(self):
        feedback = self.page.feedback
        return feedback.tone is Tone.BAD and feedback.isVisible() and not self.answered

    def choose(self, stop):
        answers = question_of(stop, None if stop.exhibit else self.learn.search.frame).answers
        rows = dict(zip(answers, self.activity.rows, strict=True))
        for answer in sorted(answers, key=lambda it: it.right):
            self.hands.push(rows[answer])
            if not answer.right:
                assert self.is_corrected() and rows[answer].tone is Tone.BAD
                assert self.page.feedback.text().replace("\u200b", "") == answer.reason
        wait_until(lambda: self.answered)
        assert self.page.feedback.tone is rows[answer].tone is Tone.GOOD

    def solve(self, stop):
        hand = self.activity.hand
        self.hands.pick(stop.puzzle.filled_cells()[-1])
        assert self.is_corrected()
        while not self.answered:
            act, cell, digit = hand.turn.due
            if act in (HandAct.PICK, HandAct.TAKE_BACK):
                self.hands.pick(cell)
            if act is HandAct.TAKE_BACK:
                self.hands.take_back(hand)
            elif act is not HandAct.PICK:
                self.hands.write(hand, digit)
            assert self.page.feedback.tone is Tone.GOOD

    def solve_exhibit(self):
        stage = self.page.stage

        def due():
            return stage.view.search.next_move(stage.view.step)[0]

        other = ExhibitMove(0, 0) if stage.view.exhibit.kind == "queens" else ExhibitMove(row=0)
        self.hands.point_at(stage, other if due() == TAKE_BACK else TAKE_BACK)
        assert self.is_corrected()
        while not self.answered:
            self.hands.point_at(stage, due())
            assert self.page.feedback.tone is Tone.GOOD

    def change(self, stop):
        self.change_part(0, CellOrder.BOXES)
        assert self.page.feedback.isVisible() and not self.answered
        for index, part in enumerate(recipe_named(stop.ask.strategy)):
            if recipe_named(self.activity.menu.name)[index] != part:
                self.change_part(index, part)
        assert self.learn.search.strategy.name == stop.ask.strategy

    def change_part(self, index, part):
        entry = self.activity.menu.parts[part]
        # The button does not return until its menu has closed.
        clock = QTimer(interval=1)
        clock.timeout.connect(
            lambda: (menu := QApplication.activePopupWidget()) and self.hands.choose_in(menu, entry)
        )
        clock.start()
        self.hands.push(self.activity.sentence.pickers[index])
        wait_until(entry.isChecked)
        clock.stop()
        self.user.activate()
        self.user.settle()
