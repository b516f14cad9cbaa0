"""The menu entry and the file types, which several files must tell alike."""

import configparser
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from installers.macos_info import INFO_PLIST
from installers.project import PACKAGING

from sudoku_gui.formats.saved import EXTENSION
from sudoku_gui.lessons.file import LESSON_EXTENSION

LINUX = PACKAGING / "linux"
ENDINGS = {EXTENSION, LESSON_EXTENSION, ".sdk", ".sdm"}


def desktop_entry(path: Path = LINUX / "sudoku-lab.desktop") -> configparser.SectionProxy:
    parser = configparser.RawConfigParser()
    parser.read(path, encoding="utf-8")
    return parser["Desktop Entry"]


def test_linux_claims_the_same_types_everywhere() -> None:
    types = ElementTree.parse(LINUX / "mime.xml").getroot()
    names = {kind.get("type") for kind in types}
    listed = ElementTree.parse(LINUX / "metainfo.xml").iterfind(".//mediatype")
    assert {glob.get("pattern") for glob in types.iterfind(".//{*}glob")} == {
        f"*{ending}" for ending in ENDINGS
    }
    assert set(desktop_entry()["MimeType"].rstrip(";").split(";")) == names
    assert {kind.text for kind in listed} == names


@pytest.mark.parametrize("macro", ["Register", "Unregister"])
def test_windows_claims_and_gives_up_the_same_endings(macro: str) -> None:
    script = (PACKAGING / "windows/file_types.nsh").read_text(encoding="utf-8")
    assert set(re.findall(rf"!insertmacro {macro} (\S+)", script)) == ENDINGS


def test_macos_claims_the_same_endings() -> None:
    kinds = INFO_PLIST["CFBundleDocumentTypes"]
    assert {f".{it}" for kind in kinds for it in kind["CFBundleTypeExtensions"]} == ENDINGS


@pytest.mark.parametrize("key", ["Name", "GenericName", "Comment", "Keywords"])
def test_the_menu_entry_is_also_in_chinese(key: str) -> None:
    assert "数独" in desktop_entry()[f"{key}[zh_CN]"]


@pytest.mark.skipif(sys.platform != "linux", reason="The archive is for Linux.")
def test_the_portable_app_joins_and_leaves_the_menu(tmp_path: Path) -> None:
    app, data = tmp_path / "100% my $apps", tmp_path / "data"
    (app / "share/applications").mkdir(parents=True)
    shutil.copy(LINUX / "sudoku-lab.desktop", app / "share/applications")
    script = shutil.copy(LINUX / "add-to-menu.sh", app)
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    entry = data / "applications/sudoku-lab.desktop"

    subprocess.run([script], env=environment, check=True)
    assert desktop_entry(entry)["Exec"] == rf'"{tmp_path}/100%% my \\$apps/sudoku-gui" %f'
    subprocess.run([script, "--remove"], env=environment, check=True)
    assert not entry.exists()
