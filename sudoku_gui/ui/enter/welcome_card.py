"""The card of the first launch, which offers the two ways to begin."""

from collections.abc import Callable

from sudoku_gui.messages.language import _
from sudoku_gui.ui.enter.commands import EnterCommands
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, button, column, label, row, tall


class WelcomeCard(Card):
    def __init__(self, commands: EnterCommands, enter_own: Callable[[], object]) -> None:
        watch = column(
            label(_("Watch this puzzle being solved, step by step."), wrap=True, size=1.15),
            tall(Button(commands.solve, "primary")),
        )
        enter = column(
            label(_("Or start with a puzzle of your own."), wrap=True, size=1.15),
            tall(button(_("Enter Your Own"), enter_own, "secondary")),
            row(STRETCH, Button(commands.open_picture, "link"), STRETCH),
        )
        more = label(_("Press F1 for Getting Started."), "muted", wrap=True)
        heading = label(_("Welcome to Sudoku Lab"), "title", wrap=True, size=1.5)
        super().__init__("", column(STRETCH, heading, watch, enter, more, STRETCH, gap=22))
        self.setAccessibleName(heading.text())
