"""The small process between the app and a program, which holds the program to its limits.

It reads an `Order` as a line of JSON, or null to stop, and answers each order with an `Outcome`.
Its input closes however the app ends, and then it ends the program and removes the folders.
A first run waits for it to start, so it imports little.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple, NoReturn

if sys.platform == "win32":
    from sudoku_gui.programs.process.windows import Descendants
else:
    from sudoku_gui.programs.process.posix import Descendants

INPUT_FILE, OUTPUT_FILE = "input", "output"
_SECONDS_BETWEEN_LOOKS = 0.1
# A process that is not ours to end, or that waits for a disk, must not hold up the app.
_SECONDS_TO_END = 3


class Order(NamedTuple):
    command: list[str]
    folder: str
    cwd: str
    variables: dict[str, str]
    seconds: float
    memory_bytes: int
    output_bytes: int


class Outcome(NamedTuple):
    # The value of an `Ending`.
    limit: str | None = None
    status: int = 0
    # The number and text of the error that kept it from starting.
    error: tuple[int | None, str | None] | None = None


def main() -> NoReturn:
    # A signal that is sent to every process of the app must leave time to clean up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    descendants = Descendants()
    run: _SupervisedRun | None = None
    folders: set[str] = set()
    try:
        for line in sys.stdin.buffer:
            if run:
                run.stop()
            if fields := json.loads(line):
                order = Order(*fields)
                folders = {order.folder, *filter(os.path.exists, folders)}
                run = _SupervisedRun(order, descendants)
    finally:
        if run:
            run.stop()
        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


class _SupervisedRun:
    """Carries out an order on a thread of its own."""

    def __init__(self, order: Order, descendants: Descendants) -> None:
        self._order, self._descendants = order, descendants
        self._over = Event()
        self._thread = Thread(target=self._answer)
        self._thread.start()

    def stop(self) -> None:
        self._over.set()
        self._thread.join()

    def _answer(self) -> None:
        try:
            outcome = self._run()
        except OSError as error:
            outcome = Outcome(error=(error.errno, error.strerror))
        except Exception as error:  # Such as a null character in the command.
            outcome = Outcome(error=(None, repr(error)))
        with suppress(OSError):  # The app has gone.
            os.write(sys.stdout.fileno(), f"{json.dumps(outcome)}\n".encode())

    def _run(self) -> Outcome:
        order, folder = self._order, Path(self._order.folder)
        with (folder / INPUT_FILE).open("rb") as stdin, (folder / OUTPUT_FILE).open("wb") as output:
            child = self._descendants.start(
                order.command,
                order.variables,
                cwd=order.cwd,
                stdin=stdin,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
            # A wait with a timeout would poll, and so notice the exit late.
            waiter = Thread(target=lambda: (child.wait(), self._over.set()))
            waiter.start()
            try:
                limit = self._watch(output.fileno())
            finally:
                child.kill()
                waiter.join()
                self._end_descendants()
        if sys.platform != "win32" and child.returncode == -signal.SIGXFSZ:
            limit = "output_limit"
        return Outcome(limit, child.returncode)

    def _watch(self, output: int) -> str | None:
        """Wait until the run is over or meets a limit."""
        deadline = time.monotonic() + self._order.seconds
        while not self._over.wait(_SECONDS_BETWEEN_LOOKS):
            if os.fstat(output).st_size > self._order.output_bytes:
                return "output_limit"
            if self._descendants.resident_bytes() > self._order.memory_bytes:
                return "memory_limit"
            if time.monotonic() > deadline:
                return "time_limit"
        return None

    def _end_descendants(self) -> None:
        deadline = time.monotonic() + _SECONDS_TO_END
        while self._descendants.kill() and time.monotonic() < deadline:
            time.sleep(0.001)
