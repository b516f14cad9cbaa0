"""Starts the child process, holds it to the limits, and collects what it leaves."""

import json
import mmap
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import sudoku_gui
from sudoku_gui.programs import CHILD_FLAG, limits
from sudoku_gui.programs.child.request import LOG_FILE, OUTPUT_FILE, REPORT_FILE, Request
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.writes import LOG_BYTES, Flag, WriteLog
from sudoku_gui.puzzle.grid import Grid

_SECONDS_BETWEEN_LOOKS = 0.02
# What the app or its installer sets for its own use.
_PRIVATE_VARIABLES = ("_PYI", "_MEI", "QT_", "QML", "SUDOKU_LAB_")
_START = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from sudoku_gui.programs.child.main import main; del sys.path[0]; main(sys.argv[2])"
)


class ChildResult(NamedTuple):
    """All that one child left."""

    run: Execution
    puzzle: Grid
    writes: Sequence[int]
    flags: set[Flag]


def run_child(
    request: Request, deadline: float, should_stop: Callable[[WriteLog], bool]
) -> ChildResult:
    """Carry out a request. `deadline` is on the clock of `time.monotonic`."""
    with tempfile.TemporaryDirectory(prefix="sudoku-lab-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        request.save(folder)
        with (folder / LOG_FILE).open("w+b") as file:
            file.truncate(LOG_BYTES)
            log = WriteLog(mmap.mmap(file.fileno(), LOG_BYTES))
        with closing(log), (folder / OUTPUT_FILE).open("w+b") as output:
            with _started(folder, output) as child:
                while not (limit := _limit_met(output, deadline, should_stop(log))):
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(_SECONDS_BETWEEN_LOOKS)
                        break
            run = _reported(folder, limit, child.returncode)._replace(
                name=Path(request.path).name,
                source=request.source,
                call=request.call,
                output=_start_and_end(output),
            )
            return ChildResult(run, log.puzzle, log.writes(), set(filter(log.has, Flag)))


def _limit_met(output: BinaryIO, deadline: float, stopped: bool) -> Ending | None:
    if stopped:
        return Ending.CANCELLED
    if os.fstat(output.fileno()).st_size > limits.OUTPUT_MEGABYTES * 2**20:
        return Ending.OUTPUT_LIMIT
    return Ending.TIME_LIMIT if time.monotonic() > deadline else None


@contextmanager
def _started(folder: Path, output: BinaryIO) -> Iterator["subprocess.Popen[bytes]"]:
    """Start the child, and end it and its descendants afterwards."""
    with subprocess.Popen(
        [*_command(), str(folder)],
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=subprocess.STDOUT,
        env=_environment(),
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as child:
        try:
            if sys.platform == "win32":
                from sudoku_gui.programs.parent.windows_job import WindowsJob

                with closing(WindowsJob(child.pid)):
                    yield child
            else:
                yield child
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
            child.kill()


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        name = "sudoku-cli.exe" if sys.platform == "win32" else "sudoku-cli"
        return [str(Path(sys.executable).with_name(name)), CHILD_FLAG]
    return [sys.executable, "-c", _START, str(Path(sudoku_gui.__file__).parent.parent)]


def _environment() -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if not k.startswith(_PRIVATE_VARIABLES)}
    # Else numpy takes memory and processor time for every core, and both count against the limits.
    kept.setdefault("OPENBLAS_NUM_THREADS", "1")
    if getattr(sys, "frozen", False):
        kept.pop("LD_LIBRARY_PATH", None)
        if original := kept.pop("LD_LIBRARY_PATH_ORIG", None):
            kept["LD_LIBRARY_PATH"] = original
    return kept


def _reported(folder: Path, limit: Ending | None, status: int) -> Execution:
    try:
        facts = json.loads((folder / REPORT_FILE).read_bytes())
    except (OSError, ValueError):
        if limit or not status:
            return Execution(limit or Ending.FINISHED)
        return Execution(Ending.CRASHED, error=f"exit status {status}")
    return Execution(**facts | {"ending": Ending(facts["ending"])})


def _start_and_end(output: BinaryIO) -> str:
    size, part = output.seek(0, os.SEEK_END), limits.KEPT_OUTPUT_BYTES
    output.seek(0)
    kept = output.read(part)
    if size > 2 * part:
        kept += "\n…\n".encode()
        output.seek(size - part)
    return (kept + output.read(part)).decode(errors="replace").replace("\r\n", "\n")
