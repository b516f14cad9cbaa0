"""Applies a theme to Qt's own widgets."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from sudoku_gui import RESOURCES
from sudoku_gui.ui.kit.theme import (
    CONTRAST_DARK,
    CONTRAST_LIGHT,
    DARK,
    LIGHT,
    Theme,
    Tone,
    blend,
    set_current,
)

# By the names that the settings store.
THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST_LIGHT, "contrast-dark": CONTRAST_DARK}


class SystemLook:
    """The system's choice of light or dark and, from Qt 6.10, of high contrast."""

    def __init__(self, changed: Callable[[], object]) -> None:
        # Held, since PySide takes the second for deleted once the first is let go.
        self._hints = hints = QApplication.styleHints()
        self._access = hints.accessibility() if hasattr(hints, "accessibility") else None
        hints.colorSchemeChanged.connect(changed)
        if self._access:
            self._access.contrastPreferenceChanged.connect(changed)

    def theme(self) -> Theme:
        dark = self._hints.colorScheme() == Qt.ColorScheme.Dark
        if self._access and self._access.contrastPreference() == Qt.ContrastPreference.HighContrast:
            return CONTRAST_DARK if dark else CONTRAST_LIGHT
        return DARK if dark else LIGHT


def apply_theme(app: QApplication, theme: Theme) -> None:
    set_current(theme)
    sheet = _style_sheet(theme)
    if sheet != app.styleSheet():
        # Qt's own colour schemes do nothing offscreen or on bare X, so each theme has a palette.
        with _without_collecting():
            app.setPalette(_palette(theme))
            app.setStyleSheet(sheet)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Qt restyles from a list of widgets, and crashes if the collector frees one on the way."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.card, theme.window)
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.text, inks),
        (theme.card, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.tint[Tone.NEUTRAL], (role.AlternateBase,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.disabled)
    return palette


def _style_sheet(theme: Theme) -> str:
    colours = {
        "window": theme.window,
        "card": theme.card,
        "line": theme.line,
        "text": theme.text,
        "selection": theme.selection,
        "disabled": theme.disabled,
        "groove": theme.groove,
        "menu_line": blend(theme.line, theme.muted, 0.4),
        "pressed": blend(theme.accent, theme.text, 0.3),
        **{tone.name.lower(): theme.ink[tone] for tone in Tone},
        **{f"{tone.name.lower()}_tint": theme.tint[tone] for tone in Tone},
    }
    files = ["style.qss", "contrast.qss"] if theme.high_contrast else ["style.qss"]
    template = Template("".join((RESOURCES / name).read_text(encoding="utf-8") for name in files))
    names = {name: colour.name() for name, colour in colours.items()}
    icons = (RESOURCES / "icons").as_posix()
    tick = f"{icons}/tick-{'dark' if theme.dark else 'light'}.svg"
    return template.substitute(names, icons=icons, tick=tick)
