"""Starts a supervisor's program on Linux or macOS, and finds all that descends from it."""

import ctypes
import os
import resource
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_gui.programs import limits

assert sys.platform != "win32"

_SET_PARENT_DEATH_SIGNAL, _SET_CHILD_SUBREAPER = 1, 36
_MARK = "SUDOKU_LAB_RUN"


class _Process(NamedTuple):
    id: int
    parent: int
    resident_bytes: int
    # Whether it is known to be a descendant, whoever its parent is.
    is_ours: bool


class Descendants:
    """Linux makes the supervisor the parent of every orphan, so none can get away.

    macOS cannot, so there an orphan is known by its group or by a mark in its environment.
    """

    def __init__(self) -> None:
        self._group, self._mark = 0, os.urandom(8).hex()
        self._adopts = False
        if sys.platform == "linux":
            self._prctl = ctypes.CDLL(None).prctl
            self._adopts = self._prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(1)) == 0
        # Programs inherit these. Linux hands a core to a crash reporter at any limit but 1.
        _set_limit(resource.RLIMIT_CORE, 1 if sys.platform == "linux" else 0)
        _set_limit(resource.RLIMIT_FSIZE, limits.FILE_MEGABYTES * 2**20)

    def start(
        self, command: list[str], variables: dict[str, str], **options: Any
    ) -> "subprocess.Popen[bytes]":
        child = subprocess.Popen(
            command,
            env=variables | {_MARK: self._mark},
            start_new_session=True,
            preexec_fn=self._end_with_supervisor if self._adopts else None,
            **options,
        )
        self._group = child.pid
        return child

    def resident_bytes(self) -> int:
        return sum(process.resident_bytes for process in self._found())

    def kill(self) -> bool:
        """Kill those that the program left, and tell whether there were any."""
        if self._adopts and not _has_children():
            return False
        found = self._found()
        # The group goes at one stroke, however fast it forks.
        for target in (-self._group, *(process.id for process in found)) if found else ():
            with suppress(ProcessLookupError, PermissionError):
                os.kill(target, signal.SIGKILL)
        return self._adopts or bool(found)

    def _end_with_supervisor(self) -> None:
        self._prctl(_SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL))

    def _found(self) -> list[_Process]:
        everyone = list(_listed_in_proc() if self._adopts else self._listed_by_ps())
        found = [process for process in everyone if process.is_ours]
        for parent in found:  # It grows as it is read.
            found += [each for each in everyone if each.parent == parent.id and not each.is_ours]
        return found

    def _listed_by_ps(self) -> Iterator[_Process]:
        with_environment = "-xwwE" if sys.platform == "darwin" else "xwwe"
        command = ["/bin/ps", with_environment, "-o", "pid,ppid,pgid,rss,state,command"]
        listing = subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
        for line in listing.split("\n"):
            with suppress(ValueError):  # The heading.
                *numbers, state, text = line.split(maxsplit=5)
                id, parent, group, kilobytes = map(int, numbers)
                if not state.startswith("Z"):
                    is_ours = group == self._group or f"{_MARK}={self._mark}" in text
                    yield _Process(id, parent, kilobytes * 1024, is_ours)


def _set_limit(kind: int, value: int) -> None:
    with suppress(ValueError):  # The user's own limit is lower.
        resource.setrlimit(kind, (value, resource.getrlimit(kind)[1]))


def _has_children() -> bool:
    """Collect the children that have ended, and tell whether any is left."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def _listed_in_proc() -> Iterator[_Process]:
    own_id, page = os.getpid(), resource.getpagesize()
    for entry in Path("/proc").iterdir():
        if entry.name.isdigit():
            with suppress(OSError, IndexError):  # It has just ended.
                # The fields after the name, which may itself hold spaces and brackets.
                fields = (entry / "stat").read_bytes().rpartition(b")")[2].split()
                parent, pages = int(fields[1]), int(fields[21])
                yield _Process(int(entry.name), parent, pages * page, parent == own_id)
