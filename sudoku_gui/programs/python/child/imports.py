"""Notes which of the user's modules a run imports, so that a repeat of it runs no other code."""

import json
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import PathFinder
from importlib.util import source_hash
from pathlib import Path

from sudoku_gui.programs.python.child.request import Request

_IMPORTS_FILE = "imports"


class ImportWatcher:
    """A finder that finds nothing itself: it sees each module before any of it runs."""

    def __init__(self, request: Request, scratch: Path, give_up: Callable[[], None]) -> None:
        self._allowed, self._give_up = request.modules, give_up
        self._notes = scratch / _IMPORTS_FILE
        self._libraries = set(map(Path, sys.path)) - {Path(request.path).parent}

    def install(self) -> None:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None, /) -> None:
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and spec.has_location):
            return
        file = Path(spec.origin).absolute()
        depth = name.count(".") + (spec.submodule_search_locations is not None)
        if self._libraries.intersection(file.parents[depth : depth + 1]):
            return
        module = str(file), _digest(file)
        if self._allowed is not None and module not in self._allowed:
            self._give_up()
        with self._notes.open("a") as notes:
            print(json.dumps(module), file=notes)


def imported_modules(scratch: Path) -> frozenset[tuple[str, str]]:
    """Return the file and the digest of each module that a run noted."""
    notes = scratch / _IMPORTS_FILE
    # A run that was stopped may have left half a line.
    lines = notes.read_text().split("\n")[:-1] if notes.exists() else []
    return frozenset((file, digest) for file, digest in map(json.loads, lines))


def are_unchanged(modules: frozenset[tuple[str, str]]) -> bool:
    return all(_digest(Path(file)) == digest for file, digest in modules)


def _digest(file: Path) -> str:
    try:
        return source_hash(file.read_bytes()).hex()
    except OSError:
        return ""
