"""Enter's cards that say what to do next. One of them stands above the pad at a time."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction

from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _
from sudoku_gui.messages.verdicts import own_digits_text
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, button, column, label, row, tall
from sudoku_gui.ui.modes.enter.editor import Editor
from sudoku_gui.ui.panels.board.pad import PadCommands


class EnterCommands(NamedTuple):
    """The commands that Enter offers and other parts of the window carry out."""

    solve: QAction
    explain: QAction
    add_own_digits: QAction
    check_own_digits: QAction
    play: QAction
    pad: PadCommands
    open_picture: QAction
    mark_corners: QAction


class WelcomeCard(Card):
    """The card of the first launch, which offers the two ways to begin."""

    def __init__(self, commands: EnterCommands, enter_own: Callable[[], object]) -> None:
        watch = column(
            label(_("Watch this puzzle being solved, step by step."), wrap=True, size=1.15),
            tall(Button(commands.solve, "primary")),
        )
        enter = column(
            label(_("Or start with a puzzle of your own."), wrap=True, size=1.15),
            tall(button(_("Enter Your Own"), enter_own, "secondary")),
        )
        more = label(_("Press F1 for Getting Started."), "muted", wrap=True)
        heading = label(_("Welcome to Sudoku Lab"), "title", wrap=True, size=1.5)
        super().__init__("", column(STRETCH, heading, watch, enter, more, STRETCH, gap=22))
        self.setAccessibleName(heading.text())


class GuideCard(Card):
    """Says how to copy a puzzle, and leads someone who has begun it to a check of their work."""

    def __init__(self, commands: EnterCommands, mark_own_digits: QAction) -> None:
        self.how, self.text = Caption(size=1.2), label(look="muted", wrap=True)
        self._add = Button(commands.add_own_digits)
        self._check = Button(commands.check_own_digits)
        self._mark = Button(mark_own_digits, "link")
        buttons = row(self._add, self._check, self._mark, STRETCH)
        super().__init__("", STRETCH, self.how, self.text, buttons, STRETCH)
        self.setAccessibleName(_("Enter a puzzle"))

    def show_position(self, position: Position, *, sound: bool, reviewing: bool) -> None:
        """Show the next step. The clues are `sound` if they have just one solution."""
        has_own = bool(position.player_cells())
        # Beside a picture one's own digits are on the board, and its card can switch them.
        if has_own and reviewing:
            text = own_digits_text(position)
        elif has_own:
            text = _("{counts} Yours are in Play.").format(counts=own_digits_text(position))
        elif sound:
            text = _("Have you begun this puzzle? Play finds mistakes, and gives no answer away.")
        elif any(position.puzzle):
            text = _(
                "Drag a clue that is in the wrong cell. To shift a row or a column, or to insert "
                "one, click its number."
            )
        else:
            text = _(
                "Enter only the printed clues. Or drop a photo or a screenshot on this window, or "
                "paste one, and it is read for you."
            )
        self.text.setText(text)
        self._add.setVisible(sound and not has_own)
        self._check.setVisible(has_own)
        self._mark.setVisible((has_own or sound) and not reviewing)


class OwnDigitsCard(Card):
    """The card that is shown while the user tells their own digits from the clues."""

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
            row(Button(commands.pad.undo), swapping, done),
            STRETCH,
        )

    def show_position(self, position: Position) -> None:
        self.count.setText(own_digits_text(position))
