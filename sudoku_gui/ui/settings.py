"""The user's preferences, and the folder that holds them and the autosave."""

import json
import os
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, QStandardPaths, Signal

Value = TypeVar("Value")
_RECENT_FILES = 8


def data_folder() -> Path:
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("SUDOKU_LAB_HOME") or Path(shared, "sudoku-lab"))


def to_text(state: QByteArray) -> str:
    """Encode the saved state of a Qt window or splitter as text."""
    return bytes(state.toHex().data()).decode()


def from_text(text: str) -> QByteArray:
    return QByteArray.fromHex(text.encode(errors="ignore"))


class Setting(Generic[Value]):
    """An attribute of `Settings`, stored under its own name, so the names are a file format.

    Values are kept as JSON, because an INI file gives back "true" for True and "a" for ["a"].
    One that is missing or damaged reads as the default.
    """

    def __init__(self, default: Value) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> Value:
        try:
            value: Value = json.loads(settings.texts.get(self._name, ""))
        except (ValueError, RecursionError):
            return self._default
        strings = not isinstance(value, list) or all(isinstance(item, str) for item in value)
        return value if strings and type(value) is type(self._default) else self._default

    def __set__(self, settings: "Settings", value: Value) -> None:
        if value != self.__get__(settings, Settings):
            settings.texts[self._name] = json.dumps(value)
            settings.store.setValue(self._name, settings.texts[self._name])
            settings.changed.emit(self._name)


class Settings(QObject):
    changed = Signal(str)

    theme = Setting("system")
    language = Setting("system")
    reduce_motion = Setting(False)
    geometry = Setting("")
    recent_files = Setting[list[str]]([])

    hidden_panels = Setting[list[str]]([])
    panel_sizes = Setting[list[str]]([])
    panel_splits = Setting[list[str]]([])
    pruned_digits = Setting(False)
    heat_map = Setting(False)
    racers = Setting[list[str]]([])

    show_timer = Setting(True)
    automatic_marks = Setting(False)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        # Read once: the store would also pick up another window's changes, unannounced.
        self.texts = {name: str(self.store.value(name)) for name in self.store.allKeys()}

    def remember_file(self, path: Path) -> None:
        others = [name for name in self.recent_files if name != str(path)]
        self.recent_files = [str(path), *others][:_RECENT_FILES]
