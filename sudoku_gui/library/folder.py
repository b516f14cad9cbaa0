"""The data folder, which holds the library and the settings."""

import os
import sys
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    if chosen := os.environ.get("SUDOKU_LAB_HOME"):
        return Path(chosen)
    if sys.platform == "darwin":
        # platformdirs would follow XDG_DATA_HOME there, away from what the first release stored.
        return Path.home() / "Library/Application Support/sudoku-lab"
    return user_data_path("sudoku-lab", appauthor=False)


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that nothing will write to, and return it. Raises OSError."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
