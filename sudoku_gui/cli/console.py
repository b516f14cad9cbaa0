"""What a command shows its caller besides results: exit codes, streams and a line of progress."""

import errno
import io
import os
import sys
import time
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import Self

_QUIET_SECONDS = 0.5
_REFRESH_SECONDS = 0.1


class Status(IntEnum):
    """An exit code. Where several apply, the highest wins."""

    DONE = 0
    NO_SOLUTION = 1
    BAD_INPUT = 2
    NO_VERDICT = 3
    INTERRUPTED = 130


def prepare_streams() -> None:
    """Open any missing standard stream, and make the output UTF-8.

    A Windows console takes any text, but a pipe defaults to a narrow code page.
    """
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def buffer_output() -> None:
    """Gather lines before writing them, even if Python was told not to."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(write_through=False)


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def discard_output() -> None:
    """Send further output to the null device.

    Python flushes once more on its way out, and would complain of the same failure.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class ProgressLine:
    """A line on standard error, erased when the block ends. Short work and pipes show none."""

    def __init__(self, describe: Callable[[int], str], *, wanted: bool = True) -> None:
        self._describe = describe
        shown = wanted and sys.stderr.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS if shown else float("inf")
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.wipe()

    def update(self, done: int) -> None:
        if (now := time.monotonic()) >= self._due:
            text = self._describe(done)
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
            self._due, self._width = now + _REFRESH_SECONDS, len(text.encode())

    def say(self, message: str) -> None:
        """Print a message that stays, after the results that came before it."""
        self.wipe()
        sys.stdout.flush()
        print(message, file=sys.stderr)

    def wipe(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
