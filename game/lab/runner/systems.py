"""What each operating system offers for keeping a child in bounds."""

import faulthandler
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, NoReturn

from ..loading import Limits

if sys.platform == "win32":
    import ctypes
    from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

    _KERNEL, _THIS_PROCESS = ctypes.windll.kernel32, c_void_p(-1)
    _EXTENDED_LIMITS, _LIMIT_MEMORY, _KILL_ON_CLOSE = 9, 0x100, 0x2000
    _NO_CRASH_DIALOG = 0x2

    class _JobLimits(ctypes.Structure):
        _fields_ = (
            ("times", c_uint64 * 2),
            ("flags", c_uint32),
            ("unused", c_size_t * 4),
            ("classes", c_uint32 * 2),
            ("io", c_uint64 * 6),
            ("memory", c_size_t * 4),
        )

    class _MemoryCounters(ctypes.Structure):
        _fields_ = (("size_and_faults", c_uint32 * 2), ("peak", c_size_t), ("rest", c_size_t * 7))

    def confine(most_bytes: int, parent: int) -> None:
        """Whatever this process starts ends with it, as it holds their job's only handle."""
        _KERNEL.SetErrorMode(_NO_CRASH_DIALOG)
        _KERNEL.CreateJobObjectW.restype = c_void_p
        job = c_void_p(_KERNEL.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_LIMIT_MEMORY | _KILL_ON_CLOSE, memory=(most_bytes,))
        size = ctypes.sizeof(limits)
        _KERNEL.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        _KERNEL.AssignProcessToJobObject(job, _THIS_PROCESS)

    def peak_bytes() -> int:
        counters = _MemoryCounters()
        size = ctypes.sizeof(counters)
        _KERNEL.K32GetProcessMemoryInfo(_THIS_PROCESS, ctypes.byref(counters), size)
        return int(counters.peak)

    def set_hard_timeout(limits: Limits, log: BinaryIO) -> None:
        """For one long call into C, in which no Python thread can run. It goes by the clock."""
        faulthandler.dump_traceback_later(limits.waiting, file=log, exit=True)

    def kill_group(leader: int) -> None:
        """Closing the job does this."""

    @contextmanager
    def ignoring_ctrl_c() -> Iterator[None]:
        """A child inherits this, and so leaves Ctrl-C to its parent."""
        _KERNEL.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            _KERNEL.SetConsoleCtrlHandler(None, False)

else:
    import fcntl
    import resource
    from multiprocessing import resource_tracker

    def confine(most_bytes: int, parent: int) -> None:
        """Lead a group. When the `parent` pipe closes, Linux ends it with SIGIO, busy or not."""
        os.setsid()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # it is lower already, or macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
        with suppress(OSError):
            fcntl.fcntl(parent, fcntl.F_SETOWN, -os.getpid())
            fcntl.fcntl(parent, fcntl.F_SETFL, os.O_ASYNC)

    def peak_bytes() -> int:
        unit = 1 if sys.platform == "darwin" else 1024
        return unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    def set_hard_timeout(limits: Limits, log: BinaryIO) -> None:
        """For one long call into C, in which no Python thread can run."""
        faulthandler.register(signal.SIGPROF, log, chain=True)
        signal.setitimer(signal.ITIMER_PROF, limits.seconds + 2)

    def kill_group(leader: int) -> None:
        with suppress(OSError):  # it has not made its group yet, or all have gone
            os.killpg(leader, signal.SIGKILL)

    @contextmanager
    def ignoring_ctrl_c() -> Iterator[None]:
        """A child inherits this, and so leaves Ctrl-C to its parent."""
        resource_tracker.ensure_running()  # starting it would undo the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_now() -> NoReturn:
    kill_group(os.getpid())
    os._exit(1)
