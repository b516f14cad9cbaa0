"""The menu bar: where each command is listed."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import LANGUAGES, _
from sudoku_gui.ui.app.features import Features
from sudoku_gui.ui.app.modes import Modes
from sudoku_gui.ui.app.presentation import Presentation
from sudoku_gui.ui.kit.actions import LazyMenu, MenuGroup, choice, fill, toggle
from sudoku_gui.ui.services.settings import Settings


def build_menus(
    window: QWidget,
    settings: Settings,
    modes: Modes,
    features: Features,
    presentation: Presentation,
) -> list[QMenu]:
    def menu(title: str) -> QMenu:
        return QMenu(title, window)

    def puzzle() -> list[MenuGroup]:
        sources: MenuGroup = [modes.play.new_puzzles, features.my_puzzles, modes.enter.examples]
        return [sources, features.list_bar.commands, [modes.enter.show_solution]]

    def search() -> list[MenuGroup]:
        watch, controls = modes.watch, modes.controls
        strategies = fill(menu(_("Strategy")), watch.strategies.values())
        jumps = fill(menu(_("Jump")), controls.places, controls.jumps)
        return [
            [modes.solve, strategies, watch.all_solutions, features.programs.menu],
            [*controls.running, fill(menu(_("Speed")), controls.speeds)],
            [*controls.steps, *reversed(watch.line_commands), jumps],
        ]

    def game() -> list[MenuGroup]:
        play = modes.play
        tools = fill(menu(_("Highlight and Colour")), *play.tool_commands())
        return [*play.commands(), [play.more_tools, tools]]

    def view() -> list[MenuGroup]:
        panels, tree = modes.watch.view_commands()
        return [
            modes.tabs.values(),
            [*panels, fill(menu(_("Tree View")), tree)],
            [fill(menu(_("Text Size")), presentation.text_size.commands), presentation.command],
            _preferences(menu(_("Theme")), menu(_("Language")), settings),
        ]

    def exports() -> list[MenuGroup]:
        as_text = fill(menu(_("Puzzle as Text")), features.texts.exports.values())
        return [features.drawings.values(), [as_text]]

    def copies() -> list[MenuGroup]:
        return [features.texts.copies.values(), features.texts.game_copies.values()]

    export, copy_as = LazyMenu(_("Export"), window, exports), LazyMenu(_("Copy As"), window, copies)
    *topics, about = features.topics.values()
    return [
        fill(
            menu(_("&File")),
            [features.open, features.open_picture, features.open_program, features.recent],
            [features.save, features.save_as, export, features.print],
            [features.quit],
        ),
        fill(
            menu(_("&Edit")),
            [modes.undo, modes.redo],
            [features.copy, copy_as, features.copy_board, features.paste],
            [modes.digit_first, modes.enter.moving.menu],
            [modes.enter.mark_own_digits, modes.enter.clear],
        ),
        LazyMenu(_("&Puzzle"), window, puzzle),
        LazyMenu(_("&Search"), window, search),
        LazyMenu(_("&Game"), window, game),
        LazyMenu(_("&View"), window, view),
        fill(menu(_("&Help")), topics, [about]),
    ]


def _preferences(theme: QMenu, language: QMenu, settings: Settings) -> MenuGroup:
    def setter(name: str) -> partial[None]:
        return partial(setattr, settings, name)

    themes = {
        "system": _("Follow the System"),
        "light": _("Light"),
        "dark": _("Dark"),
        "contrast": _("High Contrast"),
        "contrast-dark": _("High Contrast, Dark"),
    }
    languages = {"system": _("Follow the System"), **LANGUAGES}
    return [
        fill(theme, choice(theme, themes, settings.theme, setter("theme")).values()),
        fill(language, choice(language, languages, settings.language, setter("language")).values()),
        toggle(theme, _("Reduce Motion"), settings.reduce_motion, setter("reduce_motion")),
    ]
