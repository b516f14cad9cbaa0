"""For widgets that show more or fewer of their parts as they are resized."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QWidget


def after_layout(widget: QWidget, arrange: Callable[[], object]) -> None:
    """Call `arrange` once the layout that is resizing a widget has finished.

    To show a part starts another layout at once, whose work the first would then undo.
    """
    QTimer.singleShot(0, widget, arrange)


def arrange_for(event: QEvent, widget: QWidget, arrange: Callable[[], object]) -> None:
    """Call `arrange` if an event changes the room that a widget has, or that its parts need."""
    if event.type() == QEvent.Type.Resize:
        after_layout(widget, arrange)
    elif event.type() == QEvent.Type.LayoutRequest:
        arrange()
