"""The card that gives a hint, one stage at each press."""

from functools import partial

from PySide6.QtCore import Signal

from sudoku_gui.logic.checking import Fault, Mistake
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.hints import Hint, Reveal, hint
from sudoku_gui.messages.hints import Stage, drawing_key, hint_text, revealed_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import technique_name
from sudoku_gui.ui.board.names import CellLabel
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import action, relabel
from sudoku_gui.ui.kit.widgets import Button, Card, button, label, row
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.play.controller import GameController


class HintCard(Card):
    changed = Signal()

    def __init__(self, controller: GameController) -> None:
        self.text, self._key = CellLabel(size=1.15), label(look="muted", wrap=True)
        super().__init__(_("Hint"))
        self._controller, self._worker = controller, Worker(self)
        self.hint: Hint | None = None
        self.stage = Stage.WHERE
        # Presses that came while a hint was being worked out.
        self._waiting = 0
        self.ask = action(self, _("Hint"), self._ask, "H")
        self._dismiss = button(_("Close"), self.dismiss)
        self.body.addLayout(row(Button(self.ask, "primary"), self._dismiss))
        self.body.addWidget(self.text)
        self.body.addWidget(self._key)
        self.body.addStretch()
        self._show()

    def dismiss(self) -> None:
        self._worker.cancel()
        self._waiting, self.hint = 0, None
        self._show()

    def _ask(self) -> None:
        given = self.hint
        if self._worker.busy:
            self._waiting += 1
        elif given is None:
            self._worker.run_latest(partial(hint, self._controller.shown_position()), self._found)
        elif isinstance(given, Deduction) and self.stage < Stage.REASONING:
            self.stage = Stage(self.stage + 1)
            self._show()
        else:
            self.dismiss()
            self._controller.apply(given)
            if isinstance(given, Reveal):
                self.text.setText(revealed_text(given))
                announce(self, revealed_text(given))

    def _found(self, found: Hint | None) -> None:
        self.hint, self.stage = found, Stage.WHERE
        if found != Mistake(Fault.NO_SOLUTION):
            self._controller.count_hint()
        self._show()
        presses, self._waiting = self._waiting, 0
        for _press in range(presses):
            self.ask.trigger()

    def _show(self) -> None:
        given = self.hint
        named = given if isinstance(given, Deduction) and self.stage > Stage.WHERE else None
        drawn = named if self.stage is Stage.REASONING else None
        self.title.setText(technique_name(named.technique) if named else _("Hint"))
        self._key.setText(drawing_key(drawn) if drawn else "")
        self._dismiss.setVisible(given is not None)
        relabel(self.ask, self._next_press())
        if given:
            self.text.setText(hint_text(given, self.stage))
            announce(self, self.text.text())
        else:
            self.text.setText(_("A hint says where to look, then which technique, then why."))
        self.changed.emit()

    def _next_press(self) -> str:
        match self.hint:
            case Deduction():
                return (_("Which Technique?"), _("Show Reasoning"), _("Apply"))[self.stage - 1]
            case Reveal():
                return _("Reveal")
            case Mistake(Fault.MISSING_MARKS):
                return _("Fill In the Marks")
            case Mistake(cells=cells) if cells:
                return _("Erase")
        return _("Hint")
