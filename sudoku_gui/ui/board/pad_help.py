"""The line over a pad that says what a click on the board will do."""

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone


class PadHelp(Caption):
    """A caption keeps its height, so the pad never moves from under the mouse."""

    def __init__(self, lines: int = 2) -> None:
        super().__init__(lines=lines)
        self.explain(None)

    def explain(self, chosen: int | None) -> None:
        if chosen is None:
            text = _("Click a cell and then its digit, or a digit and then all its cells.")
        elif chosen:
            text = _("Click every cell that holds {digit}. A second click takes it back.")
        else:
            text = _("Click every cell that should be empty.")
        self.show_text(text.format(digit=chosen), Tone.NEUTRAL if chosen is None else Tone.ACCENT)
