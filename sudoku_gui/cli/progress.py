"""A line of progress on standard error, for long work at a terminal."""

import sys
import time
from collections.abc import Callable
from typing import Self

_QUIET_SECONDS = 0.5
_REFRESH_SECONDS = 0.1


class Progress:
    """A progress line that is erased when the block ends. Short work and pipes show none."""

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
