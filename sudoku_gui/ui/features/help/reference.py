"""The sheet of keys, and About."""

import platform
from collections.abc import Callable, Iterator

import PySide6
from PySide6.QtWidgets import QMenu

from sudoku_gui.library.folder import data_folder
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import version_line
from sudoku_gui.ui.features.help.page import Page
from sudoku_gui.ui.kit.actions import entries_of, key_name


def keys(page: Page, menus: Callable[[], dict[str, list[QMenu]]]) -> None:
    """List the keys. `menus` gives the menus of each mode, under its name."""
    page.heading(_("On the board"))
    page.table(
        [
            (_("Arrow keys"), _("Move, wrapping at the edges")),
            ("1 – 9", _("Write a digit. In Enter, also move on")),
            (_("0, Space or ."), _("Leave a blank. In Enter, also move on")),
            (key_name("Backspace"), _("In Enter, move back and erase")),
            (key_name("Del"), _("Erase")),
            (
                f"{key_name('Ctrl+1')} – {key_name('Ctrl+9')}",
                _("In Play, add or remove a pencil mark"),
            ),
            (
                _("Shift+Arrow keys, {select_all}").format(select_all=key_name("Ctrl+A")),
                _("In Play, select many cells, to mark them at once"),
            ),
            (
                _("1 – 9, Space, Delete"),
                _("With a colour: colour a mark, colour the cell, or wipe it"),
            ),
            (_("Return"), _("With Digit First on, write the chosen digit")),
            (_("Esc"), _("Let go of the chosen digit")),
            (
                _("Return, Tab, M"),
                _(
                    "Beside a picture: confirm a cell, go to the next in doubt, or switch between "
                    "a clue and your own digit"
                ),
            ),
            (_("Return"), _("In Watch, go to the step that placed the digit")),
        ]
    )
    page.heading(_("Elsewhere"))
    page.table(
        [
            (_("Tab, Shift+Tab"), _("Go to the next or previous control")),
            (
                _("Page Up, Page Down"),
                _(
                    "Take one step: of a search, a hint or the logical solution. "
                    "In Enter, page through solutions"
                ),
            ),
            ("V", _("In a presentation, choose the panels")),
            (_("Arrow keys, Return"), _("In the call stack, pick an option and go to it")),
            (_("Space"), _("Run or pause a search, or the logical solution")),
            ("L, Shift+L", _("In long reasoning, go to the next or previous link")),
            ("Shift+S", _("In the logical solution, play on from the step that is shown")),
            ("E", _("Copy the reasoning in Eureka notation")),
            (_("Esc"), _("Cancel long work, or close a hint")),
        ]
    )
    # Read off the menus, so that the sheet cannot fall behind them.
    by_mode = {
        name: list(dict.fromkeys(row for menu in listed for row in _shortcuts(menu)))
        for name, listed in menus().items()
    }
    first, *others, in_learn = by_mode.values()
    shared = [row for row in first if all(row in rows for rows in others)]
    page.heading(_("In every mode but Learn"))
    page.table(shared)
    for name, rows in by_mode.items():
        page.heading(name)
        page.table([row for row in rows if row not in shared or rows is in_learn])


def _shortcuts(menu: QMenu) -> Iterator[tuple[str, str]]:
    for entry in entries_of(menu):
        if submenu := QMenu.menuInAction(entry):
            yield from _shortcuts(submenu)
        elif key := key_name(entry.shortcut()):
            yield key, entry.iconText()


def about(page: Page) -> None:
    built = _("Built with Python {python} and Qt for Python (PySide6) {qt}, under the LGPL.")
    page.text(
        version_line(),
        _("Enter a sudoku and watch backtracking solve it."),
        built.format(python=platform.python_version(), qt=PySide6.__version__),
        _("It uses no network. Your puzzles and settings are in {folder}.").format(
            folder=data_folder()
        ),
    )
