"""The menu bar: where each command is listed."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from sudoku_gui.messages.language import LANGUAGES, _
from sudoku_gui.ui.kit.actions import Group, LazyMenu, choice, fill, toggle
from sudoku_gui.ui.settings import Settings

if TYPE_CHECKING:
    from sudoku_gui.ui.window import MainWindow


def build_menus(window: "MainWindow") -> list[QMenu]:
    modes, opener, saver = window.modes, window.opener, window.saver

    def menu(title: str) -> QMenu:
        return QMenu(title, window)

    def puzzle() -> list[Group]:
        sources = [modes.play.new_puzzles, modes.play.unfinished, modes.enter.examples]
        return [sources, [modes.enter.show_solution]]

    def search() -> list[Group]:
        return [[modes.solve, modes.watch.strategy_menu], *modes.controls.groups()]

    def view() -> list[Group]:
        return [
            modes.tabs.values(),
            [*modes.watch.panels.toggles, modes.watch.heat_map],
            modes.watch.timeline.zooms,
            [window.presentation],
            _preferences(menu(_("Theme")), menu(_("Language")), window.context.settings),
        ]

    return [
        fill(
            menu(_("&File")),
            [opener.open, opener.recent],
            [saver.save, saver.save_as, saver.export_menu, window.print],
            [window.quit],
        ),
        fill(
            menu(_("&Edit")),
            [window.undo, window.redo],
            [saver.copy, saver.copy_menu, saver.copy_board, opener.paste],
            [modes.enter.clear],
        ),
        LazyMenu(_("&Puzzle"), window, puzzle),
        LazyMenu(_("&Search"), window, search),
        LazyMenu(_("&Game"), window, lambda: modes.play.commands()),
        LazyMenu(_("&View"), window, view),
        fill(menu(_("&Help")), *window.help.commands()),
    ]


def _preferences(theme: QMenu, language: QMenu, settings: Settings) -> Group:
    def setter(name: str) -> partial[None]:
        return partial(setattr, settings, name)

    themes = {"system": _("Follow the System"), "light": _("Light"), "dark": _("Dark")}
    languages = {"system": _("Follow the System"), **LANGUAGES}
    return [
        fill(theme, choice(theme, themes, settings.theme, setter("theme")).values()),
        fill(language, choice(language, languages, settings.language, setter("language")).values()),
        toggle(theme, _("Reduce Motion"), settings.reduce_motion, setter("reduce_motion")),
    ]
