"""Starts a process, holds it to the limits, and collects what it leaves."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sudoku_gui.programs import limits
from sudoku_gui.programs.execution import Ending

_SECONDS_BETWEEN_LOOKS = 0.02
_INPUT_FILE, _OUTPUT_FILE = "input", "output"
# What the app or its installer sets for its own use.
_PRIVATE_VARIABLES = ("_PYI", "_MEI", "QT_", "QML", "SUDOKU_LAB_")


class Ended(NamedTuple):
    """How a process ended."""

    # The limit at which it was stopped, if any.
    limit: Ending | None
    status: int
    # Standard output and standard error together.
    output: str


def run_process(
    command: Sequence[str],
    folder: Path,
    limit_met: Callable[[], Ending | None],
    *,
    cwd: Path | None = None,
    input: str = "",
    variables: Mapping[str, str] = {},
) -> Ended:
    """Run a command in or with a scratch folder. It and its descendants have ended on return."""
    (folder / _INPUT_FILE).write_text(input, encoding="utf-8")
    with (folder / _OUTPUT_FILE).open("w+b") as output, (folder / _INPUT_FILE).open("rb") as stdin:
        with _started(command, cwd or folder, variables, stdin, output) as child:
            while not (limit := limit_met() or _output_limit_met(output)):
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_SECONDS_BETWEEN_LOOKS)
                    break
        return Ended(limit, child.returncode, _start_and_end(output))


def _output_limit_met(output: BinaryIO) -> Ending | None:
    is_met = os.fstat(output.fileno()).st_size > limits.OUTPUT_MEGABYTES * 2**20
    return Ending.OUTPUT_LIMIT if is_met else None


@contextmanager
def _started(
    command: Sequence[str],
    cwd: Path,
    variables: Mapping[str, str],
    stdin: BinaryIO,
    output: BinaryIO,
) -> Iterator["subprocess.Popen[bytes]"]:
    """Start the child, and end it and its descendants afterwards."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        stdin=stdin,
        stdout=output,
        stderr=subprocess.STDOUT,
        env=_environment() | dict(variables),
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as child:
        try:
            if sys.platform == "win32":
                from sudoku_gui.programs.process.windows_job import WindowsJob

                with closing(WindowsJob(child.pid)):
                    yield child
            else:
                yield child
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
            child.kill()


def _environment() -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if not k.startswith(_PRIVATE_VARIABLES)}
    # Else numpy takes memory and processor time for every core, and both count against the limits.
    kept.setdefault("OPENBLAS_NUM_THREADS", "1")
    if getattr(sys, "frozen", False):
        kept.pop("LD_LIBRARY_PATH", None)
        if original := kept.pop("LD_LIBRARY_PATH_ORIG", None):
            kept["LD_LIBRARY_PATH"] = original
    return kept


def _start_and_end(output: BinaryIO) -> str:
    size, part = output.seek(0, os.SEEK_END), limits.KEPT_OUTPUT_BYTES
    output.seek(0)
    kept = output.read(part)
    if size > 2 * part:
        kept += "\n…\n".encode()
        output.seek(size - part)
    return (kept + output.read(part)).decode(errors="replace").replace("\r\n", "\n")
