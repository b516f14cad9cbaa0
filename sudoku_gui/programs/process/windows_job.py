"""A Windows job object: it bounds a process's memory, and ends it and its descendants.

The system closes the job if the app dies, and that ends them too.
"""

import ctypes
import sys

from sudoku_gui.programs import limits

assert sys.platform == "win32"

_EXTENDED_LIMITS = 9
_LIMIT_MEMORY, _KILL_ON_CLOSE = 0x200, 0x2000
_SET_QUOTA_AND_TERMINATE = 0x101


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with names for the fields that are used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set_processes_and_affinity", ctypes.c_size_t * 4),
        ("classes", ctypes.c_uint32 * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory", ctypes.c_size_t),
        ("peaks", ctypes.c_size_t * 2),
    )


class WindowsJob:
    def __init__(self, process_id: int) -> None:
        kernel = self._kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        wanted = _Limits(
            flags=_LIMIT_MEMORY | _KILL_ON_CLOSE, job_memory=limits.MEMORY_MEGABYTES * 2**20
        )
        kernel.SetInformationJobObject(
            self._handle, _EXTENDED_LIMITS, ctypes.byref(wanted), ctypes.sizeof(wanted)
        )
        process = ctypes.c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process_id))
        kernel.AssignProcessToJobObject(self._handle, process)
        kernel.CloseHandle(process)

    def close(self) -> None:
        self._kernel.CloseHandle(self._handle)
