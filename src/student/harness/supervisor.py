"""On Unix: limits the student's process, and ends all that it started.

It learns that Checkboard has gone by reading its requests to the end. poll() would be shorter, but
on macOS it wakes for data as well as for a hang-up, and some Pythons there do not have it.
"""

from __future__ import annotations

import contextlib
import os
import queue
import resource
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from . import confinement

MAX_MEMORY = 1 << 30
MAX_FILE_SIZE = 16 << 20


def supervise(work: Callable[[], NoReturn]) -> NoReturn:
    """Runs work in a child until stdin closes, which it also does when Checkboard is killed."""
    adopt_orphans()
    inlet, outlet = os.pipe()
    worker = os.fork()
    if worker == 0:
        os.dup2(inlet, 0)
        os.close(inlet)
        os.close(outlet)
        limit_resources()
        work()
    os.close(inlet)
    os.close(1)
    if confinement.SCRATCH:
        threading.Thread(target=end_the_sandbox_on_excess, daemon=True).start()
    relay_until_hang_up(outlet)
    left = [worker]
    while left:
        for pid in left:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
        left = children()
    os._exit(0)


def end_the_sandbox_on_excess() -> NoReturn:
    """For a worker that can no longer report it. Every process in the sandbox ends with this one."""
    while not confinement.excess(leeway=4):
        time.sleep(0.02)
    os._exit(0)


def relay_until_hang_up(outlet: int) -> None:
    """A thread does the writing, so that a worker that is stuck cannot hide the hang-up."""
    chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def write() -> None:
        with contextlib.suppress(OSError), open(outlet, "wb") as pipe:
            while True:
                pipe.write(chunks.get())
                pipe.flush()

    threading.Thread(target=write, daemon=True).start()
    while chunk := os.read(0, 1 << 16):
        chunks.put(chunk)


def limit_resources() -> None:
    for kind, limit in (
        (resource.RLIMIT_AS, MAX_MEMORY),
        (resource.RLIMIT_FSIZE, MAX_FILE_SIZE),
        (resource.RLIMIT_CORE, 0),
    ):
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (limit, limit))


def adopt_orphans() -> None:
    """On Linux, processes that leave their parent behind then become children of this one."""
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, AttributeError, OSError):
            import ctypes

            set_child_subreaper = 36
            ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)


def children() -> list[int]:
    try:
        with open(f"/proc/self/task/{os.getpid()}/children", encoding="ascii") as file:
            return [int(pid) for pid in file.read().split()]
    except OSError:
        return []
