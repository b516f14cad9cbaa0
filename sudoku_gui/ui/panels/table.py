"""The widgets that show a step, each in its card, for a mode to choose from and lay out."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.matrix import goal_text
from sudoku_gui.ui.draw.panel import Panel, panel_title
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Card
from sudoku_gui.ui.panels.code import CodeView
from sudoku_gui.ui.panels.counters import CounterTable
from sudoku_gui.ui.panels.matrix import MatrixView
from sudoku_gui.ui.panels.stack import StackView


class StepWidget(Protocol):
    def show_view(self, view: StepView) -> None: ...


class PanelTable:
    """Holds the panels that need only views. The tree also needs a run, so a mode adds its own."""

    def __init__(self, beside_code: QWidget | None = None) -> None:
        self.widgets: dict[Panel, StepWidget] = {}
        self.cards: dict[Panel, Card] = {}
        self.stack, self.code, self.counters = StackView(), CodeView(), CounterTable()
        self.matrix, goal = MatrixView(), Caption()
        goal.show_text(goal_text(), Tone.NEUTRAL)
        goal.setContentsMargins(8, 1, 0, 0)
        for panel, widget, beside, margins, gap in (
            (Panel.MATRIX, self.matrix, goal, (12, 8, 10, 4), 6),
            (Panel.STACK, self.stack, None, (12, 9, 2, 6), 8),
            (Panel.CODE, self.code, beside_code, (12, 5, 8, 6), 3),
        ):
            card = Card(panel_title(panel), widget, beside=beside)
            card.body.setContentsMargins(*margins)
            card.body.setSpacing(gap)
            self.add(panel, widget, card)
        self.add(Panel.COUNTERS, self.counters, strip_card(Panel.COUNTERS, self.counters))

    def add(self, panel: Panel, widget: StepWidget, card: Card) -> None:
        self.widgets[panel], self.cards[panel] = widget, card


def strip_card(panel: Panel, widget: QWidget) -> Card:
    """Make a low card, whose title is only for screen readers."""
    card = Card("", widget)
    card.setAccessibleName(panel_title(panel))
    card.body.setContentsMargins(12, 5, 12, 5)
    return card
