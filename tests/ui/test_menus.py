"""The menu bar: its length, and what Help and the examples say of it."""

import re
from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu, QTextBrowser

from sudoku_gui.messages.examples import examples
from sudoku_gui.ui.kit.actions import entries_of, key_name
from tests.reference import SHORT
from tests.ui.driver import wait_until

# A laptop at 200% has room for about this many, with their separators, under the menu bar.
MOST_ENTRIES = 17


def shown(menu):
    return [entry for entry in entries_of(menu) if entry.isVisible() and not entry.isSeparator()]


def with_submenus(menu):
    for entry in shown(menu):
        yield entry
        if submenu := QMenu.menuInAction(entry):
            yield from with_submenus(submenu)


@pytest.mark.parametrize("strategy", ["classic", "dancing-links"])
def test_no_menu_is_too_long_or_lists_a_command_twice(user, strategy):
    user.watch(SHORT)
    user.modes.watch.strategies[strategy].trigger()
    for menu in user.window.menus:
        assert len(shown(menu)) <= MOST_ENTRIES, menu.title()
        counts = Counter(with_submenus(menu))
        assert [entry.text() for entry, count in counts.items() if count > 1] == []


def test_the_sheet_of_keys_has_those_of_the_submenus_too(user):
    user.press("Ctrl+/")
    sheet = user.window.features.help.findChild(QTextBrowser).toPlainText()
    entries = [entry for menu in user.window.menus for entry in with_submenus(menu)]
    rows = [f"{key_name(e.shortcut())}\n{e.iconText()}" for e in entries if e.shortcuts()]
    assert f"{key_name('Ctrl+R')}\nRun Again" in rows
    assert [row for row in rows if row not in sheet] == []


def test_an_example_names_a_command_where_it_is(user):
    about = " ".join(example.why for example in examples().values())
    title, rest = re.search(r"(\w+) ▸ (.*)", about).groups()
    menu = next(menu for menu in user.window.menus if menu.title() == f"&{title}")
    assert any(rest.startswith(entry.text()) for entry in shown(menu))


def test_a_presentation_outlasts_a_change_of_language(user):
    user.watch(SHORT, 40)
    user.press("F11")
    old = user.window
    user.session.settings.language = "zh_CN"
    wait_until(lambda: user.window is not old)
    assert user.window.presentation.active
    assert user.window.isFullScreen()
    assert user.window.menuBar().isHidden()
