"""Languages, terminals, pipes and signals."""

import ctypes
import gettext
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from sudoku_gui.cli import console, main
from sudoku_gui.messages import language
from sudoku_gui.messages.language import preferred_languages
from tests.reference import CLASHING, ENDLESS, ONE_CLUE_SHORT

COMMAND = [sys.executable, "-m", "sudoku_gui.cli"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


class Shouting(gettext.NullTranslations):
    def gettext(self, message):
        return f"!{message}"

    def ngettext(self, singular, plural, count):
        return f"!{plural}"


@pytest.fixture
def no_locale(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh_CN"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "xx:zh_CN:en"}, "zh_CN"),
    ],
)
def test_the_language_follows_the_environment(cli, no_locale, monkeypatch, variables, expected):
    chosen = []
    monkeypatch.setattr(main, "set_language", chosen.append)
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    cli("convert", ONE_CLUE_SHORT)
    assert chosen == [expected]


def test_windows_is_asked_for_its_language(no_locale, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0804)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("sudoku_gui.messages.language.sys", SimpleNamespace(platform="win32"))
    assert preferred_languages() == ["zh_CN"]


@pytest.mark.parametrize("words", ["solve", "solve --grid", "check", "trace", "convert --to c"])
def test_messages_are_translated_and_results_are_not(cli, monkeypatch, words):
    stdin = f"{ONE_CLUE_SHORT}\n{CLASHING}\noops\n"
    english = cli(*words.split(), "-", stdin=stdin)
    monkeypatch.setattr(main, "set_language", lambda name: None)
    monkeypatch.setattr(language, "_chosen", ("en", Shouting()))
    translated = cli(*words.split(), "-", stdin=stdin)
    assert translated.out == english.out
    assert translated.err.startswith("!Line 3: !")


@pytest.mark.parametrize("at_terminal", [True, False])
def test_progress_shows_only_at_a_terminal_and_is_wiped(cli, monkeypatch, at_terminal):
    monkeypatch.setattr(console, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: at_terminal)
    err = cli("solve", ONE_CLUE_SHORT).err
    assert err == (f"\r1 puzzle done\r{' ' * 13}\r" if at_terminal else "")


def test_messages_are_utf_8_whatever_the_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*COMMAND, "solve", "数独.txt"], env=environment, **PIPES)
    assert done.returncode == 2 and "“数独.txt”".encode() in done.stderr


@pytest.fixture(params=["trace", "solve"])
def long_command(request, tmp_path):
    """A command that prints more than a pipe holds."""
    if request.param == "trace":
        return [*COMMAND, "trace", str(ENDLESS), "--steps"]
    (tmp_path / "list.txt").write_text(f"{ONE_CLUE_SHORT}\n" * 10_000)
    return [*COMMAND, "solve", tmp_path / "list.txt"]


def test_a_closed_pipe_ends_it_quietly(long_command):
    with subprocess.Popen(long_command, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to a single process")
def test_ctrl_c_ends_it_quietly(long_command):
    def heed_ctrl_c():  # A test run in the background inherits it as ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(long_command, preexec_fn=heed_ctrl_c, **PIPES) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "solve", str(ONE_CLUE_SHORT)], **PIPES | {"stdout": full})
    assert done.returncode == 2 and done.stderr.startswith(b"The output could not be written")
