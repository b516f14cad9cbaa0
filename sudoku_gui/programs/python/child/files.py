"""Gives a program its input and its puzzle file, and keeps it from changing the user's files."""

import builtins
import io
import os
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any, NoReturn

from sudoku_gui.programs.inputs import find_puzzle
from sudoku_gui.programs.python.child.request import READ_FILE, Request
from sudoku_gui.programs.source import language_of

_open = io.open
# A longer file is not offered for editing.
_LONGEST_SHOWN = 20_000
_LARGEST_PUZZLE_FILE = 2**24
# The audit events that change a file or may do so, with how many of their arguments are paths.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod"), 1),
    **dict.fromkeys(("os.utime", "os.chown", "os.chflags", "os.setxattr", "os.removexattr"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 2),
    **dict.fromkeys(("open", "shutil.rmtree", "sqlite3.connect"), 1),
    "_winapi.CopyFile2": 2,
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# A new program would not be protected. A fork is, since it keeps all of this.
_COMMANDS = {
    *("subprocess.Popen", "os.exec", "os.spawn", "os.posix_spawn", "os.system"),
    *("os.startfile", "_winapi.CreateProcess"),
}
# These raise no event. `multiprocessing` spawns through the first, and `shelve` uses the others.
_UNAUDITED = {"_posixsubprocess": "fork_exec", "_gdbm": "open", "_dbm": "open"}


class ProgramFiles:
    """Takes the place of `open` and of standard input."""

    def __init__(self, request: Request, scratch: Path, note_wait: Callable[[], None]) -> None:
        self._request, self._scratch, self._note_wait = request, scratch.resolve(), note_wait
        self._folder = Path(request.path).parent
        # The files in the scratch folder that stand in for others.
        self._copies: dict[Path, Path] = {}
        self._opened: weakref.WeakSet[IO[Any]] = weakref.WeakSet()
        self._has_read_input = self._has_read_text = False
        # Whether it has asked for input, and there was none at all.
        self.lacks_input = False

    def install(self) -> None:
        builtins.open = io.open = self._open  # type: ignore[assignment]
        keyboard = io.BufferedReader(_Keyboard(self._note_reading))
        sys.stdin = io.TextIOWrapper(keyboard, encoding="utf-8")
        if self._request.protects_files:
            sys.addaudithook(self._refuse_changes)
            for module, function in _UNAUDITED.items():
                with suppress(ImportError):
                    setattr(import_module(module), function, _refuse)

    def flush(self) -> None:
        """Write out the files that were never closed, as Python would on leaving."""
        for file in list(self._opened):
            with suppress(OSError, ValueError):
                file.flush()

    def _note_reading(self, found_text: bool) -> None:
        self._has_read_input = True
        self._note_text(self._request.input.encode())
        if not found_text:
            self._note_wait()

    def _note_text(self, text: bytes) -> None:
        """Tell the parent the first text that was read."""
        if not self._has_read_text and len(text) <= _LONGEST_SHOWN:
            self._has_read_text, self.lacks_input = bool(text), not text
            with _open(self._scratch / READ_FILE, "wb") as file:
                file.write(text)

    def _open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> IO[Any]:
        if isinstance(file, str | os.PathLike):
            file = self._stand_in(Path(file).absolute(), mode) or file
        elif file == 0:
            self._note_reading(found_text=True)
        opened: IO[Any] = _open(file, mode, *arguments, **options)
        self._opened.add(opened)
        return opened

    def _stand_in(self, path: Path, mode: str) -> Path | None:
        """Return the file to open in place of another, if there is one."""
        if path in self._copies or self._is_scratch(path):
            return self._copies.get(path)
        text = self._text_for(path) if "r" in mode and "b" not in mode else None
        if text is None:
            if not (self._request.protects_files and set(mode) & set("wax+")):
                return None
            text = _bytes_of(path) if set(mode) & set("ra") and path.is_file() else None
        copy = self._copies[path] = self._scratch / f"copy-{len(self._copies)}"
        if text is not None:
            copy.write_bytes(text)
        return copy

    def _text_for(self, path: Path) -> bytes | None:
        """Return what a puzzle file is to hold, or None to leave it as it is."""
        request = self._request
        if language_of(path) or not self._is_opened_by_program():
            return None
        if not path.exists():
            self._note_text(request.input.encode())
            return request.input.encode() or None
        if not path.is_file() or path.stat().st_size > _LARGEST_PUZZLE_FILE:
            return None
        own = text = _bytes_of(path)
        # In this encoding, any bytes are text, and come back as they were.
        if not (found := find_puzzle(own.decode("latin-1"))):
            return None
        if request.input and not self._has_read_input:
            text = request.input.encode()
        elif request.puzzle:
            text = found(request.puzzle).encode("latin-1")
        self._note_text(text)
        return None if text == own else text

    def _is_opened_by_program(self) -> bool:
        """A library may open a file for the program, but not while it is being imported."""
        frame = sys._getframe().f_back
        while frame and Path(frame.f_code.co_filename).parent != self._folder:
            if frame.f_code.co_name == "<module>":
                return False
            frame = frame.f_back
        return frame is not None

    def _is_scratch(self, path: Any) -> bool:
        name = os.fsdecode(path)
        is_no_file = name in (os.devnull, ":memory:", "/dev/stdin", "/dev/stdout")
        return is_no_file or Path(name).resolve().is_relative_to(self._scratch)

    def _refuse_changes(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Stop the ways of changing a file that do not go through `open`."""
        if event in _COMMANDS:
            raise PermissionError(event)
        if event in _CHANGES and (event != "open" or arguments[2] & _WRITING):
            for path in arguments[: _CHANGES[event]]:
                if not (isinstance(path, int) or self._is_scratch(path)):
                    raise PermissionError(path)


class _Keyboard(io.FileIO):
    """Standard input, which reports each read and whether it found any text."""

    def __init__(self, note_reading: Callable[[bool], None]) -> None:
        super().__init__(0, closefd=False)
        self._note_reading = note_reading

    def readinto(self, buffer: Any) -> int:
        size = super().readinto(buffer) or 0
        self._note_reading(size > 0)
        return size

    def readall(self) -> bytes:
        text = super().readall()
        self._note_reading(bool(text))
        return text


def _refuse(*_arguments: Any, **_options: Any) -> NoReturn:
    raise PermissionError


def _bytes_of(path: Path) -> bytes:
    with _open(path, "rb") as file:
        return file.read()
