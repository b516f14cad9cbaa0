"""The colours of the tree's branches."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from sudoku_gui.ui.kit.theme import Theme, Tone, blend


class TreeColours(NamedTuple):
    """The current path has the theme's accent."""

    dead: QColor
    ahead: QColor
    solution: QColor
    hatching: QColor

    @staticmethod
    def of(theme: Theme) -> "TreeColours":
        good = theme.ink[Tone.GOOD]
        return TreeColours(
            dead=theme.dead,
            ahead=theme.ahead,
            solution=blend(theme.card, good, 0.3),
            hatching=blend(theme.card, good, 0.5),
        )
