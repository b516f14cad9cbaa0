"""Stands in for the modules that open a window, whether or not they are installed.

Everything in them is `NOTHING`, which takes any use and has no effect.
"""

import ast
import builtins
import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from sudoku_gui.programs.python.inspection.outline import WINDOW_MODULES, unbound_names

# A program uses one of these in each round of its event loop.
_POLLS = {"event", "flip", "update", "read", "getch", "waitKey"}
# These start a timer. The function to call is the first of their arguments that is one.
_TIMERS = {"after", "after_idle", "ontimer"}


class WindowModules:
    """Finds and loads those modules, as the import system asks."""

    def __init__(self, source: str, note_wait: Callable[[], None]) -> None:
        self._source, self._note_wait = source, note_wait
        self._timers: deque[Callable[[], Any]] = deque()
        # The first of them that was imported.
        self.imported = ""

    def install(self) -> None:
        sys.meta_path.insert(0, self)  # type: ignore[arg-type]
        _Widget.__getattr__ = staticmethod(self._member)  # type: ignore[assignment]

    def find_spec(self, name: str, _path: Any, _target: Any = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in WINDOW_MODULES:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.imported = self.imported or module.__name__
        # `import *` brings whatever the program uses and never defines.
        names = sorted(unbound_names(ast.parse(self._source)) - vars(builtins).keys())
        vars(module).update(__all__=names, __getattr__=self._member)

    def _member(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in _POLLS:
            self._note_wait()
        if name in _TIMERS:
            return self._start_timer
        return self._run_timers if name in ("mainloop", "done") else NOTHING

    def _start_timer(self, *arguments: Any) -> None:
        for index, argument in enumerate(arguments):
            if callable(argument):
                # In tkinter, the delay comes first, and the function's own arguments last.
                self._timers.append(partial(argument, *(arguments[index + 1 :] if index else ())))
                return

    def _run_timers(self, *_arguments: Any) -> None:
        while self._timers:
            self._note_wait()
            self._timers.popleft()()


class _Widget:
    """The base of a program's own widgets. It has every attribute."""

    def __init__(self, *_arguments: Any, **_options: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name)

    def __getitem__(self, _key: Any) -> Any:
        return NOTHING

    def __setitem__(self, _key: Any, _value: Any) -> None:
        pass


class _Nothing(_Widget):
    """It is false, empty and 0, and equal to nothing."""

    def _itself(self, *_arguments: Any, **_options: Any) -> "_Nothing":
        return self

    def _false(self, *_arguments: Any) -> bool:
        return False

    __call__ = __enter__ = __neg__ = __abs__ = __round__ = _itself
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = __or__ = __and__ = _itself
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __ror__ = __rand__ = _itself
    __bool__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = __exit__ = _false
    __hash__ = object.__hash__

    def __setattr__(self, _name: str, _value: Any) -> None:
        pass

    def __mro_entries__(self, _bases: tuple[Any, ...]) -> tuple[type, ...]:
        return (_Widget,)

    def __iter__(self) -> Iterator["_Nothing"]:
        """Most of what is unpacked is a pair, such as a position or a size."""
        return iter((self, self))

    def __index__(self) -> int:
        return 0

    __len__ = __index__

    def __format__(self, _spec: str = "") -> str:
        return ""

    __str__ = __format__


NOTHING = _Nothing()
