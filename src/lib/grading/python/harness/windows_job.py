"""Windows has neither process groups nor resource limits. A job object does the work of both."""

from __future__ import annotations

import ctypes
import sys

EXTENDED_LIMIT_INFORMATION = 9
LIMIT_PROCESS_MEMORY = 0x100
KILL_ON_JOB_CLOSE = 0x2000
THIS_PROCESS = ctypes.c_void_p(-1)


class BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("process_count", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
    )


class Limits(ctypes.Structure):
    _fields_ = (
        ("basic", BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    )


def enter(memory_limit: int = 0) -> None:
    """From now on, whatever this process starts ends when it does."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = Limits(process_memory=memory_limit)
        limits.basic.flags = KILL_ON_JOB_CLOSE | (LIMIT_PROCESS_MEMORY if memory_limit else 0)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, THIS_PROCESS)
