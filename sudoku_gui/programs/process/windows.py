"""Starts a supervisor's program on Windows, and finds all that descends from it."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

assert sys.platform == "win32"

_PROCESS_IDS, _EXTENDED_LIMITS = 3, 9
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_CLOSE = 0x400, 0x2000
_NO_ERROR_DIALOGS = 0x8003
_QUERY_AND_TERMINATE = 0x1001
_MOST_PROCESSES = 1024


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with a name for the field that is used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set_processes_and_affinity", ctypes.c_size_t * 4),
        ("classes", ctypes.c_uint32 * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _JobMembers(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    _fields_ = (
        ("assigned", ctypes.c_uint32),
        ("listed", ctypes.c_uint32),
        ("ids", ctypes.c_size_t * _MOST_PROCESSES),
    )


class _MemoryCounters(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("size_and_faults", ctypes.c_uint32 * 2),
        ("peak_working_set", ctypes.c_size_t),
        ("working_set", ctypes.c_size_t),
        ("pools_and_page_file", ctypes.c_size_t * 6),
    )


class Descendants:
    """The supervisor joins a job object, so each descendant is in it from its start.

    The job's own limit on memory is not used, since it counts what is committed but never touched.
    """

    def __init__(self) -> None:
        kernel = self._kernel = ctypes.WinDLL("kernel32")
        for function in (kernel.CreateJobObjectW, kernel.OpenProcess, kernel.GetCurrentProcess):
            function.restype = ctypes.c_void_p
        self._job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        wanted = _JobLimits(flags=_DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_CLOSE)
        kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, *_with_size(wanted))
        kernel.AssignProcessToJobObject(self._job, ctypes.c_void_p(kernel.GetCurrentProcess()))
        # Programs inherit both. They would load a frozen app's DLLs in place of their own.
        kernel.SetErrorMode(_NO_ERROR_DIALOGS)
        kernel.SetDllDirectoryW(None)

    def start(
        self, command: list[str], variables: dict[str, str], **options: Any
    ) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(command, env=variables, **options)

    def resident_bytes(self) -> int:
        total = 0
        for process in self._found():
            counters = _MemoryCounters()
            self._kernel.K32GetProcessMemoryInfo(process, *_with_size(counters))
            total += counters.working_set
        return total

    def kill(self) -> bool:
        """Kill those that the program left, and tell whether there were any."""
        return bool([self._kernel.TerminateProcess(process, 1) for process in self._found()])

    def _found(self) -> Iterator[ctypes.c_void_p]:
        kernel, members = self._kernel, _JobMembers()
        kernel.QueryInformationJobObject(self._job, _PROCESS_IDS, *_with_size(members), None)
        for id in set(members.ids[: members.listed]) - {os.getpid()}:
            if process := ctypes.c_void_p(kernel.OpenProcess(_QUERY_AND_TERMINATE, False, id)):
                # Windows soon gives the id of a process that has ended to another.
                is_member = ctypes.c_int()
                kernel.IsProcessInJob(process, self._job, ctypes.byref(is_member))
                if is_member:
                    yield process
                kernel.CloseHandle(process)


def _with_size(structure: ctypes.Structure) -> tuple[object, int]:
    return ctypes.byref(structure), ctypes.sizeof(structure)
