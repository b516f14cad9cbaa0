"""The app's own file: a puzzle and the moment at which it was left."""

import json
import re
from enum import StrEnum
from typing import Any, NamedTuple

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.puzzle.grid import Grid

EXTENSION = ".sudokulab"
FORMAT = "sudoku-lab"
VERSION = 2

_OPTIONAL = ("mode", "strategy", "step", "all_solutions", "play", "autosave")
# The fields of `play` that need version 2. A reader of version 1 would pass over them, take a
# guess for a sure digit, and then save the file without them.
_OF_VERSION_2 = frozenset(("guesses", "ruled_out"))
_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_STRATEGY = re.compile(r"[a-z0-9/-]{1,40}")


class ModeName(StrEnum):
    """The window's modes, as saved files spell them."""

    ENTER = "enter"
    WATCH = "watch"
    COMPARE = "compare"
    PLAY = "play"

    @property
    def searches(self) -> bool:
        return self in (ModeName.WATCH, ModeName.COMPARE)


class Saved(NamedTuple):
    puzzle: Grid
    mode: ModeName = ModeName.ENTER
    strategy: str = "classic"
    step: int = 0
    play: dict[str, Any] | None = None
    # Read from the first release's autosaves, and never written.
    autosave: dict[str, Any] | None = None
    all_solutions: bool = False
    # The cells that were read from a picture with some doubt, and that nobody has checked yet.
    doubtful: tuple[int, ...] = ()


def dump_saved(saved: Saved) -> str:
    """Write a file of the lowest version that holds it all, so that older releases can open it."""
    fields: dict[str, object] = {
        "format": FORMAT,
        "version": 1 if _OF_VERSION_2.isdisjoint(saved.play or ()) else VERSION,
        "puzzle": str(saved.puzzle),
        "mode": saved.mode,
        "strategy": saved.strategy,
        "step": saved.step,
    }
    extras = {
        "all_solutions": saved.all_solutions or None,
        "doubtful": [cell_name(cell) for cell in saved.doubtful] or None,
        "play": saved.play,
    }
    fields.update((name, value) for name, value in extras.items() if value is not None)
    return json.dumps(fields, indent=2) + "\n"


def is_saved(text: str) -> bool:
    """Tell whether text claims to be a saved file. A cut-off one is known by its start."""
    return text.lstrip().startswith("{") and _SIGNATURE.search(text) is not None


def load_saved(text: str) -> Saved:
    """Read and check a file. Unknown fields are ignored, and missing ones take their defaults."""
    fields = _fields(text)
    version = fields.get("version")
    _require(type(version) is int and 1 <= version < 2**31, "version")
    if fields["version"] > VERSION:
        raise ReadError(Cause.NEWER_VERSION, number=fields["version"])
    known = {name: fields[name] for name in _OPTIONAL if name in fields}
    saved = Saved(_puzzle(fields.get("puzzle")), **known)
    _require(saved.mode in list(ModeName), "mode")
    _require(type(saved.strategy) is str and bool(_STRATEGY.fullmatch(saved.strategy)), "strategy")
    _require(type(saved.step) is int and 0 <= saved.step < 2**63, "step")
    _require(type(saved.all_solutions) is bool, "all_solutions")
    _require(saved.play is None or type(saved.play) is dict, "play")
    _require(saved.autosave is None or type(saved.autosave) is dict, "autosave")
    return saved._replace(mode=ModeName(saved.mode), doubtful=doubts_in(fields))


def doubts_in(fields: dict[str, Any]) -> tuple[int, ...]:
    """Return the cells that a JSON object calls `doubtful`, in reading order.

    Damage raises ReadError, since to pass over it would turn a doubt into a trusted clue.
    """
    names = fields.get("doubtful")
    if names is None or names == []:
        return ()
    cells = {cell_name(cell): cell for cell in CELLS}
    _require(type(names) is list and all(str(name) in cells for name in names), "doubtful")
    return tuple(sorted({cells[name] for name in names}))


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ReadError(Cause.DAMAGED_SAVE, getattr(error, "lineno", 0)) from error
    _require(type(fields) is dict and fields.get("format") == FORMAT, "format")
    return dict(fields)


def _puzzle(line: Any) -> Grid:
    try:
        return Grid.from_line(line)
    except (TypeError, ValueError) as error:
        raise ReadError(Cause.DAMAGED_SAVE, text="puzzle") from error


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise ReadError(Cause.DAMAGED_SAVE, text=field)
