"""The menu bar: what each mode lists, and what Help and the examples say of it."""

import re
from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu, QTextBrowser

from sudoku_gui.messages.examples import examples
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.kit.actions import entries_of, key_name
from sudoku_gui.ui.modes.mode import Mode
from tests.reference import SHORT
from tests.ui.driver import all_entries, wait_until
from tests.ui.test_window import open_list

# A laptop at 200% has room for about this many, with their separators, under the menu bar.
MOST_ENTRIES = 17
MODE_KEYS = ["Alt+1", "Alt+2", "Alt+3", "Alt+4"]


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


def test_a_mode_lists_few_entries_and_none_is_grey_for_belonging_to_another(user):
    open_list(user)
    grey, usable = {}, set()
    for key in MODE_KEYS:
        user.press(key)
        assert [entry.menu() for entry in user.window.menuBar().actions()] == user.window.menus
        assert sum(len(shown(menu)) for menu in user.window.menus) <= 45, key
        entries = [entry for menu in user.window.menus for entry in with_submenus(menu)]
        assert "Next in List" in [entry.text() for entry in entries]
        grey[key] = {entry for entry in entries if not entry.isEnabled()}
        usable |= set(entries) - grey[key]
    for key, entries in grey.items():
        assert [entry.text() for entry in entries & usable] == [], key


@pytest.mark.parametrize("key", MODE_KEYS)
def test_to_open_the_menus_builds_no_other_mode(user, key):
    user.press(key)
    assert len([entry for menu in user.window.menus for entry in with_submenus(menu)]) > 40
    assert set(user.modes.findChildren(Mode)) == {user.modes.enter, user.modes.current_mode}


def test_a_new_puzzle_is_made_from_another_modes_menu(user):
    user.choose("Easy")
    wait_until(lambda: user.mode == "play")


@pytest.mark.parametrize("key", MODE_KEYS)
def test_keys_work_in_modes_whose_menus_do_not_list_them(user, key):
    user.press(key, "Ctrl+D")
    assert user.session.settings.digit_first
    user.press("F5")
    assert user.mode == "watch"
    user.press(key, "Ctrl+Shift+Del")
    assert (user.mode, user.puzzle) == ("enter", EMPTY)


def test_the_sheet_of_keys_has_every_key_of_the_window_under_its_mode(user):
    user.press("Ctrl+/")
    sheet = user.window.features.help.findChild(QTextBrowser).toPlainText()
    parts = re.split(r"\n\n(?:In every mode but Learn|Enter|Watch|Compare|Play|Learn)\n", sheet)
    general, shared, *own = parts
    user.activate()
    for key, part in zip([*MODE_KEYS, "Alt+5"], own, strict=True):
        user.press(key)
        user.player.pause()
        entries = [entry for menu in user.window.menus for entry in all_entries(menu)]
        keys = {key_name(entry.shortcut()) for entry in entries if entry.shortcuts()}
        assert keys <= {*shared.splitlines(), *part.splitlines()}, key
    assert f"{key_name('Ctrl+R')}\nRun Again" in own[1]
    assert "H\nHint" in own[3] and "Hint" not in shared
    commands = [*user.window.actions(), *user.modes.actions(), *user.modes.play.actions()]
    keys = {key_name(command.shortcut()) for command in commands if command.shortcuts()}
    assert keys <= {*sheet.splitlines(), *general.split()}


def test_an_example_names_a_command_where_it_is(user):
    about = " ".join(example.why for example in examples().values())
    user.press("Alt+2")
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
