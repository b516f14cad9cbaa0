"""Runs a command through a supervisor, and collects what it leaves."""

import atexit
import json
import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import BinaryIO, NamedTuple

import sudoku_gui
from sudoku_gui.programs import limits
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.process import SUPERVISOR_FLAG
from sudoku_gui.programs.process.supervisor import INPUT_FILE, OUTPUT_FILE, Order, Outcome

_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_TO_CLOSE = 5
# What the app or its installer sets for its own use.
_PRIVATE_VARIABLES = ("_PYI", "_MEI", "QT_", "QML", "SUDOKU_LAB_")
_START = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from sudoku_gui.programs.process.supervisor import main; main()"
)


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
    """Run a command in or with a scratch folder. It and its descendants have ended on return.

    If the folder is still there when the app ends, it is removed. Raises OSError if the command
    cannot be started.
    """
    (folder / INPUT_FILE).write_text(input, encoding="utf-8")
    order = Order(
        command=list(map(os.fspath, command)),
        folder=str(folder.absolute()),
        cwd=str((cwd or folder).absolute()),
        variables=_environment() | dict(variables),
        # The caller stops it sooner, unless the app is suspended.
        seconds=2 * limits.SECONDS,
        memory_bytes=limits.MEMORY_MEGABYTES * 2**20,
        output_bytes=limits.OUTPUT_MEGABYTES * 2**20,
    )
    # Opened here, since the program may delete it.
    with (folder / OUTPUT_FILE).open("w+b") as output:
        supervisor = _idle_supervisor()
        outcome = supervisor.carry_out(order, limit_met)
        _idle.append(supervisor)
        if outcome.error:
            raise OSError(*outcome.error, order.command[0])
        limit = Ending(outcome.limit) if outcome.limit else None
        return Ended(limit, outcome.status, _start_and_end(output))


class _Supervisor:
    """The app's end of a supervisor, which serves one run at a time and is kept for the next."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            _supervisor_command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.stderr else subprocess.DEVNULL,
            cwd=Path(sys.executable).parent,
            env=_environment(),
            # Ctrl+C is for the app. On Windows, the programs share this console with no window.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()
        atexit.register(self._close)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def carry_out(self, order: Order, limit_met: Callable[[], Ending | None]) -> Outcome:
        self._send(order)
        try:
            while not (limit := limit_met()):
                with suppress(Empty):
                    return self._outcomes.get(timeout=_SECONDS_BETWEEN_LOOKS)
        except BaseException:
            self._stop()
            raise
        return self._stop()._replace(limit=limit)

    def _stop(self) -> Outcome:
        self._send(None)
        return self._outcomes.get()

    def _send(self, order: Order | None) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # It has ended, which the reader reports.
            self._process.stdin.write(f"{json.dumps(order)}\n".encode())
            self._process.stdin.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._outcomes.put(Outcome(*json.loads(line)))
        self._process.wait()
        self._outcomes.put(Outcome(Ending.CANCELLED))

    def _close(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        self._reader.join(_SECONDS_TO_CLOSE)


_idle: list[_Supervisor] = []


def _idle_supervisor() -> _Supervisor:
    with suppress(IndexError):
        while True:
            if (supervisor := _idle.pop()).is_alive:
                return supervisor
    return _Supervisor()


def _supervisor_command() -> list[str]:
    if getattr(sys, "frozen", False):
        name = "sudoku-cli.exe" if sys.platform == "win32" else "sudoku-cli"
        return [str(Path(sys.executable).with_name(name)), SUPERVISOR_FLAG]
    return [sys.executable, "-S", "-c", _START, str(Path(sudoku_gui.__file__).parent.parent)]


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
