"""The menu bar: where each command is listed."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import LANGUAGES, _
from sudoku_gui.ui.app.modes import Modes
from sudoku_gui.ui.features.files.opening import Opener
from sudoku_gui.ui.features.files.saving import Saver
from sudoku_gui.ui.kit.actions import Group, LazyMenu, choice, fill, toggle
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.settings import Settings


class WindowCommands(NamedTuple):
    """The commands that belong to no mode."""

    print: QAction
    quit: QAction
    presentation: QAction
    text_size: list[QAction]
    my_puzzles: QAction
    list_moves: list[QAction]
    help: list[list[QAction]]


def build_menus(
    window: QWidget,
    context: Context,
    modes: Modes,
    opener: Opener,
    saver: Saver,
    commands: WindowCommands,
) -> list[QMenu]:
    def menu(title: str) -> QMenu:
        return QMenu(title, window)

    def puzzle() -> list[Group]:
        sources: Group = [modes.play.new_puzzles, commands.my_puzzles, modes.enter.examples]
        return [sources, commands.list_moves, [modes.enter.show_solution]]

    def search() -> list[Group]:
        watch, controls = modes.watch, modes.controls
        strategies = fill(menu(_("Strategy")), watch.strategies.values())
        jumps = fill(menu(_("Jump")), controls.places, controls.jumps)
        return [
            [modes.solve, strategies, watch.all_solutions, opener.programs.menu],
            [*controls.running, fill(menu(_("Speed")), controls.speeds)],
            [*controls.steps, *reversed(watch.line_commands), jumps],
        ]

    def game() -> list[Group]:
        play = modes.play
        tools = fill(menu(_("Highlight and Colour")), *play.tool_commands())
        return [*play.commands(), [play.more_tools, tools]]

    def view() -> list[Group]:
        panels, tree = modes.watch.view_commands()
        return [
            modes.tabs.values(),
            [*panels, fill(menu(_("Tree View")), tree)],
            [fill(menu(_("Text Size")), commands.text_size), commands.presentation],
            _preferences(menu(_("Theme")), menu(_("Language")), context.settings),
        ]

    return [
        fill(
            menu(_("&File")),
            [opener.open, opener.open_picture, opener.open_program, opener.recent],
            [saver.save, saver.save_as, saver.export_menu, commands.print],
            [commands.quit],
        ),
        fill(
            menu(_("&Edit")),
            [modes.undo, modes.redo],
            [saver.copy, saver.copy_menu, saver.copy_board, opener.paste],
            [modes.digit_first, modes.enter.moving.menu],
            [modes.enter.mark_own_digits, modes.enter.clear],
        ),
        LazyMenu(_("&Puzzle"), window, puzzle),
        LazyMenu(_("&Search"), window, search),
        LazyMenu(_("&Game"), window, game),
        LazyMenu(_("&View"), window, view),
        fill(menu(_("&Help")), *commands.help),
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
