"""Applies a theme to Qt's own widgets."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from sudoku_gui import RESOURCES
from sudoku_gui.ui.kit.theme import DARK, LIGHT, Theme, Tone, blend, set_current


def theme_for(choice: str) -> Theme:
    """Return the theme for `light` or `dark`, or the system's for any other choice."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {"light": LIGHT, "dark": DARK}.get(choice, DARK if system_is_dark else LIGHT)


def apply_theme(app: QApplication, theme: Theme) -> None:
    set_current(theme)
    sheet = _style_sheet(theme)
    if sheet != app.styleSheet():
        # Qt's own colour schemes do nothing offscreen or on bare X, so each theme has a palette.
        app.setPalette(_palette(theme))
        app.setStyleSheet(sheet)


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
        "warn_line": blend(theme.tint[Tone.WARN], theme.ink[Tone.WARN], 0.25),
        "pressed": blend(theme.accent, theme.text, 0.3),
        **{tone.name.lower(): theme.ink[tone] for tone in Tone},
        **{f"{tone.name.lower()}_tint": theme.tint[tone] for tone in Tone},
    }
    template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    names = {name: colour.name() for name, colour in colours.items()}
    tick = RESOURCES / "icons" / ("tick-dark.svg" if theme is DARK else "tick-light.svg")
    return template.substitute(names, tick=tick.as_posix())
