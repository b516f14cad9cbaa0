"""The presentation: the whole screen, large text, and the panels that the presenter has chosen."""

import sys
from functools import cached_property

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMainWindow, QMenu

from sudoku_gui.messages.language import _
from sudoku_gui.ui.app.modes import Modes
from sudoku_gui.ui.app.text_size import TextSize
from sudoku_gui.ui.kit.actions import fill, key_name, toggle
from sudoku_gui.ui.kit.banner import Banner, BannerHandle, Message
from sudoku_gui.ui.kit.widgets import Button, menu_button, row

_FULL_SCREEN = Qt.WindowState.WindowFullScreen


def full_screen_key() -> str:
    """On macOS F11 shows the desktop. Qt's Meta is its Control, and Qt's Ctrl its Command."""
    return "Meta+Ctrl+F" if sys.platform == "darwin" else "F11"


class Presentation(QObject):
    def __init__(
        self, window: QMainWindow, modes: Modes, text_size: TextSize, banner: Banner
    ) -> None:
        super().__init__(window)
        self._window, self._modes, self.text_size = window, modes, text_size
        self._banner = BannerHandle(banner)
        self.command = toggle(self, _("Presentation"), False, self._present, full_screen_key())
        # The place of the button.
        self.corner = row()

    @cached_property
    def button(self) -> Button:
        """Its menu stands in for the menu bar, which would be too small to read."""
        menu = QMenu(_("Show"), self._window)
        menu.aboutToShow.connect(lambda: self._fill(menu))
        button = menu_button(menu)
        button.setShortcut("V")
        button.setToolTip(_("Choose the panels and the size of the text (V)"))
        self.corner.addWidget(button)
        return button

    @property
    def active(self) -> bool:
        return self.command.isChecked()

    def enter(self) -> None:
        if not self.active:
            self.command.trigger()

    def leave(self) -> None:
        if self.active:
            self.command.trigger()

    def _present(self, on: bool) -> None:
        window = self._window
        window.menuBar().setHidden(on)
        self.button.setVisible(on)
        self._modes.set_presenting(on)
        self.text_size.presenting = on
        self.text_size.apply_soon()
        state = window.windowState()
        window.setWindowState(state | _FULL_SCREEN if on else state & ~_FULL_SCREEN)
        if on:
            text = _("Choose the panels under Show. Press Esc or {key} to leave the presentation.")
            if not self._modes.current_mode.choice:
                text = _("Press Esc or {key} to leave the presentation.")
            self._banner.show_message(Message(text.format(key=key_name(self.command.shortcut()))))
        else:
            self._banner.withdraw()

    def _fill(self, menu: QMenu) -> None:
        choice = self._modes.current_mode.choice
        menu.clear()
        menu.setFont(self.button.font())
        panels = choice.toggles.values() if choice else ()
        fill(menu, panels, self.text_size.commands, [self.command])
