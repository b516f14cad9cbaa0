"""The card that is shown while the user tells their own digits from the clues."""

from sudoku_gui.logic.position import Position
from sudoku_gui.messages.entering import own_digits_text
from sudoku_gui.messages.language import _
from sudoku_gui.ui.enter.commands import EnterCommands
from sudoku_gui.ui.enter.editor import Editor
from sudoku_gui.ui.kit.widgets import Button, Card, button, label, row, tall


class OwnDigitsCard(Card):
    def __init__(self, commands: EnterCommands, editor: Editor) -> None:
        how = _(
            "Click each digit that you wrote in yourself, or press Space on it. It turns thin and "
            "blue, and a second click makes it a clue again."
        )
        self.count = label(look="title", wrap=True)
        swapping = button(_("Swap All"), editor.switch_all)
        swapping.setToolTip(_("Make the clues your digits, and your digits the clues"))
        done = button(_("Done"), lambda: editor.set_marking(False))
        super().__init__(
            _("Which digits are yours?"),
            label(how, "muted", wrap=True),
            self.count,
            tall(Button(commands.check_own_digits, "primary")),
            row(Button(commands.undo), swapping, done),
        )

    def show_position(self, position: Position) -> None:
        self.count.setText(own_digits_text(position))
