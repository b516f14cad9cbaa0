"""The Help menu. Its window is made when it is first asked for."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import action

if TYPE_CHECKING:
    from sudoku_gui.ui.features.help.window import HelpWindow


def topic_names() -> dict[str, str]:
    return {
        "start": _("Getting Started"),
        "backtracking": _("How Backtracking Works"),
        "strategies": _("The Four Strategies"),
        "exact-cover": _("Exact Cover"),
        "program": _("Watching Your Own Solver"),
        "techniques": _("Solving Techniques"),
        "keys": _("Keys"),
        "about": _("About Sudoku Lab"),
    }


class Help(QObject):
    def __init__(self, main: QWidget, menus: list[QMenu]) -> None:
        """Make the Help commands.

        The sheet of keys is read off `menus`, which may be filled in later.
        """
        super().__init__(main)
        self._main, self._menus = main, menus
        self.window: HelpWindow | None = None
        keys = {"start": ["F1"], "keys": ["Ctrl+/", "?"]}
        self.topics = {
            topic: action(self, name, partial(self.show, topic), *keys.get(topic, ()))
            for topic, name in topic_names().items()
        }

    def commands(self) -> list[list[QAction]]:
        *pages, about = self.topics.values()
        return [pages, [about]]

    def show(self, topic: str) -> None:
        from sudoku_gui.ui.features.help.window import HelpWindow

        self.window = self.window or HelpWindow(topic_names(), self._menus, self._main)
        self.window.show_topic(topic)

    def close(self) -> None:
        if self.window:
            self.window.close()
