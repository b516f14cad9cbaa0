import os
import signal
import subprocess
import sys
from importlib.util import find_spec

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QDialogButtonBox

from sudoku_gui.ui.app.features import topic_names
from sudoku_gui.ui.kit.actions import key_name
from sudoku_gui.ui.services.settings import Settings
from tests.library.samples import boards_in
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import spin

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and its libraries")


def launch(tmp_path, before="", **environment):
    unset = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "LANGUAGE")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    environment = kept | {"SUDOKU_LAB_HOME": str(tmp_path), "LC_ALL": "C.UTF-8"} | environment
    program = f"import sys\n{before}\nfrom sudoku_gui.ui.app.main import main\nsys.exit(main([]))"
    return subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True, timeout=60
    )


@only_linux
def test_with_no_display_it_says_so_instead_of_aborting(tmp_path):
    result = launch(tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("Sudoku Lab needs a display")


@only_linux
def test_a_missing_library_is_named(tmp_path):
    lack = (
        "from sudoku_gui.ui.app import system_libraries\n"
        "system_libraries.FOR_ANY_PLATFORM['libabsent.so.1'] = 'libabsent1'\n"
        "sys.modules['PySide6.QtGui'] = None"
    )
    result = launch(tmp_path, lack)
    assert result.returncode == 1
    assert "libabsent.so.1" in result.stderr
    assert "apt-get install libabsent1" in result.stderr


LIST_MODULES = """
from sudoku_gui.ui.app.window import MainWindow
open_window = MainWindow.open
def list_modules(window):
    window.context.analysis.changed.connect(lambda: (print(*sys.modules), window.close()))
MainWindow.open = lambda self: (open_window(self), list_modules(self))
"""


LIBRARIES_FOR_LATER = "numpy PIL pi_heif python_calamine"
QT_FOR_LATER = "QtPrintSupport QtSvg"
OURS_FOR_LATER = (
    "programs pictures.reader logic.steps formats.text search.frame search.strategies "
    "ui.modes.watch ui.modes.compare ui.modes.play ui.modes.enter.picture_review ui.playback "
    "ui.draw.tree ui.draw.matrix ui.draw.pages ui.features.program ui.features.export "
    "lessons ui.modes.learn ui.features.help ui.features.library.list_bar "
    "ui.features.files ui.features.opening workspace.reading"
)


def test_only_what_the_first_window_shows_loads_at_launch(tmp_path):
    modules = launch(tmp_path, LIST_MODULES, QT_QPA_PLATFORM="offscreen").stdout.split()
    assert "sudoku_gui.ui.modes.enter.mode" in modules
    ours = [f"sudoku_gui.{name}" for name in OURS_FOR_LATER.split()]
    assert all(map(find_spec, ours))
    later = [*LIBRARIES_FOR_LATER.split(), *(f"PySide6.{n}" for n in QT_FOR_LATER.split()), *ours]
    assert [name for name in later if name in modules] == []


SURPRISE = """
from PySide6.QtCore import QTimer
from sudoku_gui.workspace import edits
from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.app.window import MainWindow
open_window, fail = MainWindow.open, Banner.fail
def surprise(window):
    edits.write_clue(window.context.workspace, 1, 6)
    raise KeyError("surprise")
MainWindow.open = lambda self: (open_window(self), QTimer.singleShot(0, lambda: surprise(self)))
Banner.fail = lambda self, text: (fail(self, text), print(self.message.text), self.window().close())
"""


def test_an_unexpected_error_is_shown_and_logged_and_the_puzzle_survives(tmp_path):
    result = launch(tmp_path, SURPRISE, QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 0
    assert "KeyError: 'surprise'" in result.stdout
    assert "KeyError: 'surprise'" in (tmp_path / "errors.log").read_text()
    assert boards_in(tmp_path) == [UNIQUE.with_digit(1, 6)]


def test_changing_the_language_keeps_the_moment_and_the_undo(user):
    user.watch(SHORT, 3)
    user.session.settings.language = "zh_CN"
    spin()
    user.activate()
    user.settle()
    assert "数独实验室" in user.window.windowTitle()
    assert "解" in user.verdict()
    assert (user.mode, user.player.step) == ("watch", 3)
    cancel = QDialogButtonBox.StandardButton.Cancel
    buttons = QDialogButtonBox(cancel, parent=user.window)
    assert "取消" in buttons.button(cancel).text()
    assert key_name("Right") == "→"
    assert "Look" not in QCoreApplication.translate("QFileDialog", "&Look in:")
    assert QCoreApplication.translate("QFileDialog", "Unknown to Qt") == "Unknown to Qt"
    user.press("Ctrl+Z")
    assert user.puzzle == UNIQUE


LOG_OFF = """
import os, signal, threading
from PySide6.QtCore import QTimer
from sudoku_gui.workspace import edits
from sudoku_gui.ui.services import autosave
from sudoku_gui.ui.app.window import MainWindow
autosave._AFTER_EDIT_MS = 10**6
open_window = MainWindow.open
def edit(window):
    edits.write_clue(window.context.workspace, 1, 6)
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGTERM]).start()
MainWindow.open = lambda self: (open_window(self), QTimer.singleShot(0, lambda: edit(self)))
"""


@only_linux
def test_the_last_write_happens_when_the_system_says_to_stop(tmp_path):
    result = launch(tmp_path, LOG_OFF, QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 128 + signal.SIGTERM
    assert boards_in(tmp_path) == [UNIQUE.with_digit(1, 6)]


@pytest.mark.parametrize(
    "damage", [b"theme=7\nheat_map=a,b\nracers=[1]\n", b"\0\xff\xfe garbage\n[cut"]
)
def test_damaged_settings_are_set_aside_and_the_sound_ones_kept(user, damage):
    user.quit()
    content = b'[General]\nlanguage="\\"en\\""\nreduce_motion=true\n' + damage
    (user.folder / "settings.ini").write_bytes(content)
    user.launch()
    assert "settings-damaged-1.ini" in user.banner
    user.relaunch()
    settings = user.session.settings
    assert (settings.theme, settings.heat_map, settings.racers) == ("system", False, [])
    assert (settings.reduce_motion, settings.damaged_file) == (True, None)
    assert (user.folder / "settings-damaged-1.ini").read_bytes() == content


@pytest.mark.parametrize(
    ("topic", "pictures", "words"),
    [
        ("learn", 0, "Algorithm X"),
        ("techniques", 11, "Swordfish"),
        ("keys", 0, "Next Dead End"),
        ("about", 0, " engine)"),
    ],
)
def test_help_pages(user, topic, pictures, words):
    user.window.features.topics[topic].trigger()
    browser = user.window.features.help.browser
    assert browser.toPlainText().startswith(topic_names()[topic])
    assert words in browser.toPlainText()
    assert browser.toHtml().count("<img") == pictures


def test_hidden_code_in_the_first_settings_still_hides_a_programs_source(qtbot, tmp_path):
    (path := tmp_path / "settings.ini").write_text('[General]\nhidden_panels="[\\"code\\"]"\n')
    path.chmod(0o600)
    mode = path.stat().st_mode
    for expected in (["code", "source"], ["code"]):
        settings = Settings(tmp_path)
        assert settings.hidden_panels == expected
        settings.hidden_panels = ["code"]
        settings.flush()
    assert path.stat().st_mode == mode
