"""The hot modules as plain Python, loaded beside their compiled selves."""

import functools
import importlib
import sys
from contextlib import ExitStack
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from unittest import mock

import cython  # noqa: F401 - loaded now, so that restoring sys.modules keeps it
import pytest

from sudoku_gui.puzzle.solver import COMPILED

needs_compiled = pytest.mark.skipif(not COMPILED, reason="too many steps for the interpreter")


class _SourcesOnly:
    @staticmethod
    def find_spec(name, path, target=None):
        if name.startswith("sudoku_gui."):
            return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        return None


def _is_hot(module):
    source = Path(module.__file__).with_name(f"{module.__name__.rpartition('.')[2]}.py")
    return source.exists() and "import cython\n" in source.read_text(encoding="utf-8")


@functools.cache
def interpreted(name):
    """A fresh `sudoku_gui.NAME` that uses no compiled code; plain modules stay shared."""
    name = f"sudoku_gui.{name}"
    importlib.import_module(name)
    ours = {key: module for key, module in sys.modules.items() if key.startswith("sudoku_gui.")}
    fresh = {name, *(key for key, module in ours.items() if _is_hot(module))}
    with ExitStack() as patches:
        patches.enter_context(mock.patch("sys.meta_path", [_SourcesOnly, *sys.meta_path]))
        patches.enter_context(mock.patch.dict(sys.modules))
        for key in fresh:  # A module is also bound on its package.
            package, _, attribute = key.rpartition(".")
            del patches.enter_context(mock.patch.dict(vars(ours[package])))[attribute]
            del sys.modules[key]
        return importlib.import_module(name)
