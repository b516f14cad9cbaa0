"""Makes the child's interpreter into the one that a student's program expects."""

import ast
import builtins
import io
import itertools
import os
import sys
import time
from collections.abc import Callable
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from sudoku_gui.programs.python.child.rewriting import with_hooks

_SCREEN_COMMANDS = ("clear", "cls", "pause")
# A program that is refused input so often is asking in a loop.
_MOST_QUESTIONS = 1000
# Code written for LeetCode takes these for granted.
_TYPE_IMPORTS = "from typing import Dict, List, Optional, Set, Tuple"
_LEETCODE_IMPORTS = """
import collections, copy, functools, heapq, itertools, math
from collections import Counter, defaultdict, deque
from copy import deepcopy
from heapq import heapify, heappop, heappush
from itertools import chain, product
"""


def prepare(path: Path, source: str, when_asking_forever: Callable[[], None]) -> dict[str, Any]:
    """Make things as `python FILE` would, and return the program's globals."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="replace", line_buffering=True, write_through=False
            )
    _add_builtins(source, when_asking_forever)
    _skip_animation()
    os.chdir(path.parent)
    sys.argv = [str(path)]
    sys.dont_write_bytecode = True
    folder = str(path.parent)
    sys.path.insert(0, folder)
    sys.path_importer_cache[folder] = FileFinder(folder, (_HookingLoader, [".py"]))
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = str(path)
    return vars(module)


def _add_builtins(source: str, when_asking_forever: Callable[[], None]) -> None:
    questions, ask = itertools.count(), input

    def counted_input(prompt: object = "") -> str:
        if next(questions) == _MOST_QUESTIONS:
            when_asking_forever()
        return ask(prompt)

    # A frozen Python has neither `exit` nor `quit`.
    added: dict[str, Any] = {"exit": sys.exit, "quit": sys.exit, "input": counted_input}
    exec(_TYPE_IMPORTS + (_LEETCODE_IMPORTS if "class Solution" in source else ""), {}, added)
    vars(builtins).update(added)


def _skip_animation() -> None:
    """Make pausing and clearing the screen do nothing, since they would only use up the time."""
    system = os.system
    time.sleep = lambda _seconds: None
    os.system = lambda command: 0 if command in _SCREEN_COMMANDS else system(command)


class _HookingLoader(SourceFileLoader):
    """Loads the modules beside the program, since its solver may be in one of them."""

    def get_code(self, fullname: str) -> CodeType:
        tree = ast.parse(decode_source(self.get_data(self.path)), self.path)
        return compile(with_hooks(tree, numbered=False), self.path, "exec", dont_inherit=True)
