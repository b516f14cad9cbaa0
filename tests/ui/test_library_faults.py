"""The library and the settings when they are damaged, out of reach or shared."""

from pathlib import Path

import pytest

from tests.library.samples import played, with_moves
from tests.reference import UNIQUE
from tests.ui.driver import User, wait_until
from tests.ui.stories import TODAY, damage, game

pytestmark = pytest.mark.usefixtures("stopped_clock")


def test_a_window_says_when_another_has_changed_the_same_game(user):
    user.play((1, 6))
    user.session.autosave.flush()
    other = User(user.folder)
    other.play((2, 9))
    other.quit()
    user.activate()
    user.play((3, 7))
    wait_until(lambda: "keeps both versions" in user.banner)


def test_open_says_so_if_the_entry_has_gone(user):
    user.paste(TODAY)
    shown = user.my_puzzles()
    damage(user, "DELETE FROM entries")
    user.press("Return")
    wait_until(lambda: "deleted for good" in shown.banner.message.text)


NO_SAVED, NO_SUMMARY = "saved = '{'", "position = '', board = ''"


@pytest.mark.parametrize("at_launch", [True, False])
@pytest.mark.parametrize(
    ("statements", "digits", "undoable"),
    [
        ([f"entries SET {NO_SAVED}"], 4, 4),
        (["entries SET state = x'ff00'"], 4, 4),
        (["histories SET changes = replace(changes, '+d3:', '+d3?')"], 4, 3),
        (
            ["entries SET state = 1, title = x'41', puzzle = x'31', before = 1, after = x'ff'"],
            4,
            4,
        ),
        (["histories SET changes = x'00ff'"], 4, 4),
        ([f"entries SET {NO_SAVED}, state = ''", "histories SET changes = ''"], 4, 0),
        ([f"entries SET {NO_SAVED}, {NO_SUMMARY}, state = ''"], 4, 4),
        (
            [
                f"entries SET {NO_SAVED}, {NO_SUMMARY}",
                "histories SET changes = replace(changes, '+d3:', '+d3?')",
            ],
            2,
            2,
        ),
    ],
)
def test_a_damaged_entry_opens_at_its_latest_sound_position(
    user, statements, digits, undoable, at_launch
):
    user.play(*(moves := played(UNIQUE, 4)))
    if not at_launch:
        user.paste(TODAY)
    user.quit()
    for statement in statements:
        key = "entry" if statement.startswith("histories") else "id"
        damage(user, f"UPDATE {statement} WHERE {key} = (SELECT id FROM entries WHERE played)")
    user.launch()
    if not at_launch:
        user.my_puzzles().table.select_only(1)
        user.press("Return")
        user.settle()
    assert game(user).position.board == with_moves(UNIQUE, moves[:digits])
    assert "latest sound position" in user.banner
    user.relaunch()
    assert "damaged" not in user.banner
    assert game(user).history.index == undoable


def test_a_library_that_is_out_of_reach_does_not_look_empty(user, monkeypatch):
    user.paste(TODAY)
    user.quit()
    stat = Path.stat

    def refuse(path, **options):
        if path.name == "library.sqlite":
            raise PermissionError(13, "Permission denied")
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", refuse)
    # As it does from Python 3.14 on.
    monkeypatch.setattr(Path, "exists", lambda path: path.name != "library.sqlite")
    user.launch()
    assert "could not be read: Permission denied" in user.banner


def test_settings_do_not_wait_for_a_lock_that_another_machine_left(user):
    user.session.settings.theme = "dark"
    user.relaunch()
    (lock := user.folder / "settings.ini.lock").write_text("4242\nsudoku-gui\nanother-machine\n")
    user.session.settings.reduce_motion = True
    user.relaunch()
    assert (user.session.settings.theme, user.session.settings.reduce_motion) == ("dark", True)
    # Qt removes the lock once it has waited for it.
    assert sorted(path.name for path in user.folder.glob("settings*")) == [
        "settings.ini",
        lock.name,
    ]
