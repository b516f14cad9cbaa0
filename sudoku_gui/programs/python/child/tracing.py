"""Traces a program while its count of writes is one of those that were asked for."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from mmap import mmap
from opcode import opname
from types import FrameType, ModuleType
from typing import Any

from sudoku_gui.programs.python.child.request import Request
from sudoku_gui.programs.python.child.rewriting import ARGUMENTS
from sudoku_gui.programs.python.inspection.boards import cells_of, is_array
from sudoku_gui.programs.trace import MOST_MOMENTS, Happening, Moment, ProgramCall
from sudoku_gui.programs.writes import WriteLog

_LONGEST_ARGUMENT, _LONGEST_VALUE = 20, 48
_MOST_ITEMS, _MOST_VARIABLES = 10, 24
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


class TracingLog(WriteLog):
    """A log that starts and stops the trace as it grows, so that the rest runs at full speed."""

    def __init__(self, buffer: mmap, request: Request, when_done: Callable[[], None]) -> None:
        super().__init__(buffer, when_done)
        self._filename, self._when_done = request.path, when_done
        self._wanted, self._last = request.traced, max(request.traced)
        self._traces_lines = request.traces_lines
        self._moments: dict[int, deque[Moment]] = {}
        self._writes: dict[int, Moment] = {}
        # For a frame, the calls outside it. They stand still for as long as it runs.
        self._callers: dict[FrameType, tuple[ProgramCall, ...]] = {}

    def moments(self) -> list[Moment]:
        """List the moments in order. A write is kept however many follow it."""
        moments = []
        for count, later in sorted(self._moments.items()):
            moments += [self._writes[count], *later] if count else later
        return moments

    def clear(self) -> None:
        super().clear()
        self._moments.clear()
        self._follow_count()

    def append(self, word: int) -> bool:
        if self.count == self._last:
            self._when_done()
        has_room = super().append(word)
        if self.count in self._wanted or self.count - 1 in self._wanted:
            self._follow_count()
        return has_room

    def _follow_count(self) -> None:
        sys.settrace(None)
        if self.count not in self._wanted:
            return
        self._callers.clear()
        self._moments[self.count] = deque(maxlen=MOST_MOMENTS - 1)
        frames = list(self._own_frames(sys._getframe()))
        calls = self._calls(frames[0]) if frames else ()
        self._writes[self.count] = Moment(self.count, Happening.WRITE, calls)
        for frame in frames:
            frame.f_trace, frame.f_trace_lines = self._trace, self._traces_lines
        sys.settrace(self._trace)

    def _trace(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "call":
            frame.f_trace_lines = self._traces_lines
            return self._trace if self._is_own(frame) else None
        if event == "line" and frame.f_lineno:
            self._note(Happening.LINE, frame)
        elif event == "return":
            # A frame is also left by a yield or an exception.
            code = frame.f_code
            if opname[code.co_code[frame.f_lasti]].startswith("RETURN") and code.co_name[0] != "<":
                self._note(Happening.RETURN, frame, brief(value))
            self._callers.pop(frame, None)
        return self._trace

    def _note(self, happening: Happening, frame: FrameType, value: str = "") -> None:
        if (moments := self._moments.get(self.count)) is not None:
            moments.append(Moment(self.count, happening, self._calls(frame), value))

    def _is_own(self, frame: FrameType) -> bool:
        name = frame.f_code.co_name
        return frame.f_code.co_filename == self._filename and (name[0] != "<" or name == "<module>")

    def _own_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if self._is_own(frame):
                yield frame
            frame = frame.f_back

    def _calls(self, frame: FrameType) -> tuple[ProgramCall, ...]:
        unknown = []
        callers: tuple[ProgramCall, ...] = ()
        for each in self._own_frames(frame):
            unknown.append(each)
            if each in self._callers:
                callers = self._callers[each]
                break
        for each in reversed(unknown):
            self._callers[each] = callers
            callers += (self._call(each),)
        return callers

    def _call(self, frame: FrameType) -> ProgramCall:
        code, values = frame.f_code, frame.f_locals
        names = code.co_varnames[: code.co_argcount]
        passed = zip(names, values.get(ARGUMENTS) or map(values.get, names), strict=True)
        arguments = tuple(_argument(name, value) for name, value in passed if name != "self")
        variables = tuple(islice(_variables(values), _MOST_VARIABLES)) if self._traces_lines else ()
        return ProgramCall(
            code.co_name, arguments, frame.f_lineno or code.co_firstlineno, variables
        )


def _variables(values: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield the names that hold data. `self` gives way to its fields."""
    fields = getattr(values.get("self"), "__dict__", {})
    for name, value in chain(list(values.items()), ((f"self.{n}", v) for n, v in fields.items())):
        is_data = not (callable(value) or isinstance(value, ModuleType))
        if is_data and name != "self" and not name.startswith(("__", ARGUMENTS)):
            yield name, brief(value)


def _argument(name: str, value: Any) -> str:
    parts = value if type(value) is tuple else (value,)
    is_plain = all(_is_plain(_unwrapped(part)) for part in parts)
    return text if is_plain and len(text := brief(value)) <= _LONGEST_ARGUMENT else name


def _is_plain(value: Any) -> bool:
    return value is None or type(value) in (bool, int, float, str, range)


def _unwrapped(value: Any) -> Any:
    """Turn numpy's numbers and small arrays into Python's."""
    return value.tolist() if is_array(value) and value.size <= _MOST_ITEMS else value


def brief(value: Any, depth: int = 2) -> str:
    """Write a value in a few characters, and without running any of the program's code."""
    value = _unwrapped(value)
    if is_array(value):
        return f"array({'×'.join(map(str, value.shape))})"
    if type(value) is int and value.bit_length() > 4 * _LONGEST_VALUE:
        return "…"
    if _is_plain(value):
        text = repr(value[:_LONGEST_VALUE] if type(value) is str else value)
        return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
    brackets = next((pair for kind, pair in _BRACKETS.items() if isinstance(value, kind)), None)
    if not brackets:
        return f"<{type(value).__name__}>"
    if not value:
        return "set()" if isinstance(value, set | frozenset) else brackets
    if cells_of(value) and len(value) in (9, 10, 81):
        return f"{brackets[0]}9×9{brackets[1]}"
    items: list[str] = []
    for item in islice(value, _MOST_ITEMS if depth else 0):
        text = brief(item, depth - 1)
        text += f": {brief(value[item], depth - 1)}" if isinstance(value, dict) else ""
        if len(", ".join([*items, text])) > _LONGEST_VALUE:
            break
        items.append(text)
    rest = ["…"] if len(items) < len(value) else []
    return brackets[0] + ", ".join(items + rest) + brackets[1]
