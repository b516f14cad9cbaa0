import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from sudoku_gui.formats.saved import Saved, dump_saved, load_saved
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.ui.play.unfinished import UnfinishedGames
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import User, wait_until

RELEASED = Path(__file__).parent / "fixtures" / "version-1"

# The real app, autosaving two puzzles in turn with no pause between the writes.
RESTLESS = """
import itertools, os, pathlib, sys
from sudoku_gui.ui.files import autosave
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import User, spin

autosave._AFTER_EDIT_MS = 0
user = User(pathlib.Path(sys.argv[1]))
print(user.puzzle, flush=True)
for puzzle in itertools.cycle([SHORT, UNIQUE]):
    user.session.document.replace(puzzle)
    spin()
"""


def test_the_app_reopens_as_it_was_left(user):
    user.modes.watch.strategies["dancing-links"].trigger()
    user.watch(UNIQUE, 33)
    frame = user.modes.watch.frame
    user.relaunch()
    assert (user.mode, user.modes.watch.frame) == ("watch", frame)


def test_a_kill_while_saving_leaves_the_puzzle_whole(tmp_path):
    rng, slot = Random(6), tmp_path / "autosave-1.sudokulab"
    expected = UNIQUE
    for _kill in range(6):
        command = [sys.executable, "-c", RESTLESS, tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
            try:
                assert app.stdout.readline().strip() == str(expected)
                began = time.time()
                while not (slot.exists() and slot.stat().st_mtime > began):
                    assert app.poll() is None
                time.sleep(rng.random() / 50)
            finally:
                app.kill()
        expected = load_saved(slot.read_text()).puzzle
        assert expected in (SHORT, UNIQUE)
    assert list(tmp_path.glob("*.sudokulab")) == [slot]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe",
        dump_saved(Saved(SHORT)).encode()[:-20],
        dump_saved(Saved(SHORT)).replace('"version": 1', '"version": 99').encode(),
        dump_saved(Saved(SHORT, autosave={"games": [{"puzzle": "?"}]})).encode(),
    ],
    ids=["empty", "not text", "cut off", "newer", "damaged game"],
)
def test_a_damaged_autosave_is_set_aside(user, content):
    slot = user.session.autosave.path
    user.quit()
    slot.write_bytes(content)
    user.launch()
    assert "could not be read" in user.banner
    user.type("9")
    user.quit()
    assert (user.folder / "unreadable-1.sudokulab").read_bytes() == content
    assert load_saved(slot.read_text()).puzzle == UNIQUE.with_digit(0, 9)


def test_two_windows_keep_their_own_work(user):
    user.paste(SHORT)
    other = User(user.folder)
    other.paste(UNIQUE)
    user.quit()
    os.utime(user.folder / "autosave-1.sudokulab", (0, 0))
    other.quit()
    user.launch()
    other.launch()
    assert (user.puzzle, other.puzzle) == (UNIQUE, SHORT)
    other.quit()


def test_a_failing_autosave_says_so(user):
    user.quit()
    shutil.rmtree(user.folder)
    user.folder.write_text("a file where the folder should be")
    user.launch()
    user.type("9")
    wait_until(lambda: "Autosave failed" in user.banner)
    user.type("8")
    assert "Autosave failed" in user.banner


def test_a_game_that_was_left_for_another_puzzle_is_kept(user):
    user.press("Alt+4", "Right", "6")
    user.paste(SHORT)
    user.relaunch()
    user.commands()
    menu = user.window.findChild(UnfinishedGames)
    menu.aboutToShow.emit()
    (entry,) = menu.actions()
    assert entry.text().startswith("1 of 53 cells filled")
    entry.trigger()
    assert user.scene.board == UNIQUE.with_digit(1, 6)


def test_what_version_1_stored_opens_whole(user, monkeypatch):
    monkeypatch.setattr(
        "sudoku_gui.ui.play.controller.GameController.run_clock", lambda self, running: None
    )
    user.quit()
    shutil.rmtree(user.folder)
    shutil.copytree(RELEASED, user.folder)
    user.launch()
    settings, game = user.session.settings, user.modes.play.controller.game
    assert (settings.theme, settings.language, settings.reduce_motion) == ("dark", "en", True)
    assert (settings.hidden_panels, settings.heat_map) == (["code"], True)
    assert settings.racers == ["classic", "propagation"]
    assert (settings.show_timer, settings.automatic_marks) == (False, True)
    assert settings.recent_files == ["/课/a, b.sdk"]
    assert (user.mode, user.session.document.strategy.name) == ("play", "propagation")
    assert (user.session.document.step_in("watch"), game.seconds, game.hints) == (12, 754, 2)
    assert [position.board[1] for position in game.history.past] == [0, 0, 6]
    assert game.position.marks[2] == bit(3) | bit(9)
    assert user.window.windowTitle().startswith("lesson.sudokulab")
    (other,) = user.session.document.unfinished_games()
    assert (other.position.board, other.seconds) == (SHORT.with_digit(3, 2), 9)
