"""The commands that Enter offers and other parts of the window carry out."""

from typing import NamedTuple

from PySide6.QtGui import QAction


class EnterCommands(NamedTuple):
    solve: QAction
    explain: QAction
    add_own_digits: QAction
    check_own_digits: QAction
    play: QAction
    undo: QAction
    open_picture: QAction
    mark_corners: QAction
