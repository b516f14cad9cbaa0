"""Keeping a double click from acting on two different things."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class SecondClickGuard(QObject):
    """Drops the second half of a double click whose first half replaced what is under the mouse."""

    def arm(self, widget: QWidget) -> None:
        """Call this when the window's contents have been replaced."""
        if window := widget.window().windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt gives widgets no press for a second click, only this.
        is_second = event.type() == QEvent.Type.MouseButtonDblClick
        if event.type() == QEvent.Type.MouseButtonRelease:
            watched.removeEventFilter(self)
        return is_second
