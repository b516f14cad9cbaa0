"""For widgets that show more or fewer of their parts as they are resized."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget


def after_layout(widget: QWidget, arrange: Callable[[], object]) -> None:
    """Call `arrange` once the layout that is resizing a widget has finished.

    To show a part starts another layout at once, whose work the first would then undo.
    """
    QTimer.singleShot(0, widget, arrange)
