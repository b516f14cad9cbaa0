"""The card that gives a hint, one stage at each press."""

from dataclasses import replace

from PySide6.QtCore import QElapsedTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QSizePolicy

from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.hints import Hint, Reveal, hint
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.hints import Stage, hint_text, revealed_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import technique_name
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import action, relabel
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.scale import follow_font
from sudoku_gui.ui.kit.widgets import Button, Card, button, row
from sudoku_gui.ui.modes.play.controller import GameController
from sudoku_gui.ui.modes.play.reasoning_view import ReasoningView
from sudoku_gui.ui.modes.play.state import PlayState, ShownHint


class HintCard(Card):
    def __init__(self, controller: GameController, state: PlayState, explain: QAction) -> None:
        self._close = button(_("Close"), state.close, "link")
        super().__init__(_("Hint"), beside=self._close)
        self._controller, self._state = controller, state
        self.reasoning = ReasoningView()
        self.ask = action(self, _("Hint"), self._ask, "H")
        # Presses that came while a hint was being worked out.
        self._presses = 0
        # The latest hint that was applied, and the position that it led to.
        self._applied: tuple[ShownHint, Position] | None = None
        self._since_found = QElapsedTimer()
        # Neither a longer label nor Close may move the button that is pressed again and again.
        ask = Button(self.ask, "primary")
        follow_font(ask, lambda: ask.setMinimumWidth(_widest_stage(ask)))
        self.body.addLayout(pair := row(ask, Button(explain)))
        pair.setStretch(0, 1)
        pair.setStretch(1, 1)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy = self._close.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._close.setSizePolicy(policy)
        self.body.addWidget(self.reasoning, 1)

    @property
    def shown(self) -> ShownHint | None:
        return self._state.shown if isinstance(self._state.shown, ShownHint) else None

    @property
    def is_long(self) -> bool:
        """Whether it shows more reasoning than the sentence of a single."""
        match self.shown:
            case ShownHint(Deduction() as deduction, Stage.REASONING):
                return bool(deduction.inferences) or not deduction.place
        return False

    def refresh(self) -> None:
        shown = self.shown
        self._close.setVisible(shown is not None)
        self.title.setText(_("Hint"))
        relabel(self.ask, _next_press(shown))
        match shown:
            case ShownHint(Deduction() as deduction, Stage.REASONING):
                self.reasoning.show_deduction(deduction, shown.link)
            case ShownHint():
                self.reasoning.show_text(hint_text(shown.hint, shown.stage))
            case _:
                idle = _("A hint says where to look, then which technique, then why.")
                self.reasoning.show_text(idle)
        if shown and isinstance(shown.hint, Deduction) and shown.stage > Stage.WHERE:
            self.title.setText(technique_name(shown.hint.technique))

    def turn(self, by: int) -> None:
        """Go to the next stage, or to the one before. Back from an applied hint is its undo."""
        shown = self.shown
        if by > 0:
            self.ask.trigger()
        elif shown and shown.stage > Stage.WHERE:
            self._give(ShownHint(shown.hint, Stage(shown.stage - 1)))
        elif shown or self._state.waiting:
            self._state.close()
        elif self._applied and self._applied[1] is self._controller.game.position:
            self._controller.take_back()
            self._give(self._applied[0])

    def _ask(self) -> None:
        shown = self.shown
        if self._state.waiting == self._found:
            self._presses += 1
        elif shown is None:
            self._presses, position = 0, self._controller.shown_position()
            self._state.work_out(lambda _cancelled: hint(position), self._found)
        elif isinstance(shown.hint, Deduction) and shown.stage < Stage.REASONING:
            self._give(replace(shown, stage=Stage(shown.stage + 1)))
        elif isinstance(shown.hint, Deduction) or not self._is_double_click():
            before = self._controller.game.position
            self._controller.apply(shown.hint)
            if (after := self._controller.game.position) is not before:
                self._applied = shown, after
            if isinstance(shown.hint, Reveal):
                self._state.show(None, Message(revealed_text(shown.hint)))
            elif self.shown:
                self._state.close()

    def _is_double_click(self) -> bool:
        """Tell whether a press would erase or reveal before the hint can have been read."""
        return self._since_found.elapsed() < QApplication.doubleClickInterval()

    def _found(self, found: Hint | None) -> None:
        if found is None:
            return
        if found != Mistake(PlayFault.NO_SOLUTION):
            self._controller.count_hint()
        self._since_found.start()
        self._give(ShownHint(found))
        for _press in range(self._presses):
            self.ask.trigger()

    def _give(self, shown: ShownHint) -> None:
        self._state.show(shown)
        announce(self, self.reasoning.text.text())


def _stages() -> tuple[str, ...]:
    return _("Which Technique?"), _("Show Reasoning"), _("Apply")


def _widest_stage(ask: Button) -> int:
    return max(map(ask.fontMetrics().horizontalAdvance, _stages())) * 5 // 4 + 20


def _next_press(shown: ShownHint | None) -> str:
    match shown:
        case ShownHint(Deduction(), stage):
            return _stages()[stage - 1]
        case ShownHint(Reveal()):
            return _("Reveal")
        case ShownHint(Mistake(PlayFault.MISSING_MARKS)):
            return _("Fill In the Marks")
        case ShownHint(Mistake(cells=cells)) if cells:
            return _("Erase")
    return _("Hint")
