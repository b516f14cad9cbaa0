"""The menu bar: where each command is listed."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from sudoku_gui.messages.language import LANGUAGES, _
from sudoku_gui.ui.kit.actions import choice, fill, toggle
from sudoku_gui.ui.settings import Settings

if TYPE_CHECKING:
    from sudoku_gui.ui.window import MainWindow


def build_menus(window: "MainWindow") -> list[QMenu]:
    modes, opener, saver = window.modes, window.opener, window.saver
    watch, settings = modes.watch, window.desk.settings

    def menu(title: str) -> QMenu:
        return QMenu(title, window)

    return [
        fill(
            menu(_("&File")),
            [opener.open, opener.recent],
            [saver.save, saver.save_as, saver.export_menu, window.printing.print],
            [window.quit],
        ),
        fill(
            menu(_("&Edit")),
            [window.undo, window.redo],
            [saver.copy, saver.copy_menu, saver.copy_board, opener.paste],
            [modes.enter.clear],
        ),
        fill(
            menu(_("&Puzzle")),
            [modes.play.new_puzzles, modes.play.unfinished, modes.enter.examples],
            [modes.enter.show_solution],
        ),
        fill(menu(_("&Search")), [modes.solve, watch.strategy_menu], *modes.controls.groups()),
        fill(menu(_("&Game")), *modes.play.commands()),
        fill(
            menu(_("&View")),
            modes.tabs.values(),
            [*watch.panels.toggles, watch.heat_map],
            watch.timeline.zooms,
            [window.presentation],
            _preferences(menu(_("Theme")), menu(_("Language")), settings),
        ),
        fill(menu(_("&Help")), *window.help.commands()),
    ]


def _preferences(theme: QMenu, language: QMenu, settings: Settings) -> list[QAction | QMenu]:
    def setter(name: str) -> partial[None]:
        return partial(setattr, settings, name)

    themes = {"system": _("Follow the System"), "light": _("Light"), "dark": _("Dark")}
    languages = {"system": _("Follow the System"), **LANGUAGES}
    return [
        fill(theme, choice(theme, themes, settings.theme, setter("theme")).values()),
        fill(language, choice(language, languages, settings.language, setter("language")).values()),
        toggle(theme, _("Reduce Motion"), settings.reduce_motion, setter("reduce_motion")),
    ]
