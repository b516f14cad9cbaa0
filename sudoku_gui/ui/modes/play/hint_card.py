"""The card that gives a hint, one stage at each press."""

from dataclasses import replace

from PySide6.QtCore import QElapsedTimer, Qt
from PySide6.QtWidgets import QApplication, QGridLayout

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
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import Card, styled
from sudoku_gui.ui.modes.play.controller import GameController
from sudoku_gui.ui.modes.play.reasoning_view import ReasoningView
from sudoku_gui.ui.modes.play.state import PlayState, ShownHint


class HintCard(Card):
    """Holds the words of a hint. The button for `ask` stands apart from it, and never moves."""

    def __init__(self, controller: GameController, state: PlayState) -> None:
        super().__init__("")
        self.setAccessibleName(_("Hint"))
        self._controller, self._state = controller, state
        self.reasoning = ReasoningView()
        self.ask = action(self, _("Hint"), self._ask, "H")
        # Presses that came while a hint was being worked out.
        self._presses = 0
        # The latest hint that was applied, and the position that it led to.
        self._applied: tuple[ShownHint, Position] | None = None
        self._since_found = QElapsedTimer()
        close = GlyphButton(action(self, _("Close"), state.close), Glyph.CROSS, "quiet")
        self._parts = QGridLayout()
        self._parts.setSpacing(0)
        self._parts.addWidget(self.title, 0, 0)
        self._parts.addWidget(close, 0, 1, Qt.AlignmentFlag.AlignTop)
        self._parts.setColumnStretch(0, 1)
        self.title.setWordWrap(True)
        self.body.addLayout(self._parts)
        self.body.setContentsMargins(12, 5, 6, 6)
        self._laid_out_brief: bool | None = None
        self._arrange()

    @property
    def shown(self) -> ShownHint | None:
        return self._state.shown if isinstance(self._state.shown, ShownHint) else None

    @property
    def is_brief(self) -> bool:
        """Whether it shows a sentence or two, and no reasoning."""
        return not (self.shown and self.shown.shows_reasoning)

    def set_wide(self, wide: bool) -> None:
        self.reasoning.set_wide(wide)

    def refresh(self) -> None:
        shown = self.shown
        relabel(self.ask, _next_press(shown))
        match shown:
            case ShownHint(Deduction() as deduction, Stage.REASONING):
                self.title.setText(technique_name(deduction.technique))
                self.reasoning.show_deduction(deduction, shown.link)
            case ShownHint():
                self.reasoning.show_text(hint_text(shown.hint, shown.stage))
        self._arrange()

    def _arrange(self) -> None:
        """Tint a brief hint as the board is. Give reasoning the whole width, under its title."""
        brief = self.is_brief
        if brief == self._laid_out_brief:
            return
        self._laid_out_brief = brief
        self.title.setHidden(brief)
        self._parts.removeWidget(self.reasoning)
        self._parts.addWidget(self.reasoning, *((0, 0, 1, 1) if brief else (1, 0, 1, 2)))
        self._parts.setRowStretch(1, int(not brief))
        styled(self, "question" if brief else "card").style().polish(self)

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


def _next_press(shown: ShownHint | None) -> str:
    match shown:
        case ShownHint(Deduction(), stage):
            return (_("Which Technique?"), _("Show Reasoning"), _("Apply"))[stage - 1]
        case ShownHint(Reveal()):
            return _("Reveal")
        case ShownHint(Mistake(PlayFault.MISSING_MARKS)):
            return _("Fill In the Marks")
        case ShownHint(Mistake(cells=cells)) if cells:
            return _("Erase")
    return _("Hint")
