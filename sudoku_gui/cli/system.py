"""The standard streams."""

import errno
import io
import os
import sys
from pathlib import Path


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
