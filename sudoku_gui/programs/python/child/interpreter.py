"""Makes the child's interpreter into the one that a student's program expects."""

import ast
import builtins
import io
import os
import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from sudoku_gui.programs.notebooks import is_notebook
from sudoku_gui.programs.python.child.request import Request
from sudoku_gui.programs.python.child.rewriting import DISPLAY, room_for_deep_trees, with_hooks
from sudoku_gui.programs.source import source_of

_SCREEN_COMMANDS = ("clear", "cls", "pause")
_SEED = 0
# A pool starts a new worker for each that fails.
_MOST_FAILED_WORKERS = 8
# Code written for LeetCode takes these for granted.
_TYPE_IMPORTS = "from typing import Dict, List, Optional, Set, Tuple"
_LEETCODE_IMPORTS = """
import collections, copy, functools, heapq, itertools, math
from collections import Counter, defaultdict, deque
from copy import deepcopy
from heapq import heapify, heappop, heappush
from itertools import chain, product
"""


def prepare(request: Request, give_up: Callable[[str], None]) -> dict[str, Any]:
    """Make things as `python FILE` would, and return the program's globals."""
    path, source = Path(request.path), request.source
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="replace", line_buffering=True, write_through=False
            )
    _add_builtins(source, is_notebook(path))
    _skip_animation(request.protects_files)
    _fix_chance()
    if "multiprocessing" in source:
        _limit_failed_workers(give_up)
    os.chdir(path.parent)
    sys.argv = [str(path)]
    sys.dont_write_bytecode = True
    folder = str(path.parent)
    sys.path.insert(0, folder)
    sys.path_importer_cache[folder] = FileFinder(folder, (_HookingLoader, [".py"]))
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = str(path)
    return vars(module)


def _add_builtins(source: str, in_notebook: bool) -> None:
    # A frozen Python has neither `exit` nor `quit`.
    added: dict[str, Any] = {"exit": sys.exit, "quit": sys.exit}
    if in_notebook:
        added |= {"display": _display, DISPLAY: _display}
    exec(_TYPE_IMPORTS + (_LEETCODE_IMPORTS if "class Solution" in source else ""), {}, added)
    vars(builtins).update(added)


def _display(*values: Any) -> None:
    from pprint import pprint

    for value in values:
        if value is not None:
            pprint(value)


def _skip_animation(skips_all_commands: bool) -> None:
    """Make pausing and clearing the screen do nothing, since they would only use up the time."""
    system = (lambda _command: 0) if skips_all_commands else os.system
    time.sleep = lambda _seconds: None
    os.system = lambda command: 0 if command in _SCREEN_COMMANDS else system(command)


def _fix_chance() -> None:
    """Make `random` and numpy draw the same numbers in each run, even after a bare `seed()`."""
    draw, seed = random.Random(_SEED).getrandbits, random.Random.seed

    def fixed_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, draw(64) if a is None else a, version)

    random.seed(_SEED)
    vars(random)["seed"] = partial(fixed_seed, vars(random)["_inst"])
    random.Random.seed = fixed_seed  # type: ignore[method-assign]
    # numpy takes its seeds from here.
    random.SystemRandom.getrandbits = staticmethod(draw)  # type: ignore[assignment]


def _limit_failed_workers(give_up: Callable[[str], None]) -> None:
    """Stop a pool whose workers fail as they start, as without a `__main__` guard on Windows."""
    from multiprocessing.process import BaseProcess

    start = BaseProcess.start
    started: list[BaseProcess] = []

    def counted_start(process: BaseProcess) -> None:
        with suppress(ValueError):  # One has been closed.
            if sum(each.exitcode == 1 for each in started) >= _MOST_FAILED_WORKERS:
                give_up("multiprocessing")
        start(process)
        started.append(process)

    BaseProcess.start = counted_start  # type: ignore[assignment]


class _HookingLoader(SourceFileLoader):
    """Loads the modules beside the program, since its solver may be in one of them."""

    def get_code(self, fullname: str) -> CodeType:
        source = source_of(Path(self.path))
        # If the error is the module's own, it comes again without the hooks.
        with suppress(Exception):
            tree = ast.parse(source, self.path)
            with room_for_deep_trees():
                with_hooks(tree, numbered=False)
                return compile(tree, self.path, "exec", dont_inherit=True)
        return compile(source, self.path, "exec", dont_inherit=True)
