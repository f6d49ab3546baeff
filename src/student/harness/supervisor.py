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
STDIN, STDOUT = 0, 1
# The worker reports a broken limit itself, so the supervisor waits until it is broken by far.
LIMIT_FACTOR = 4


def supervise(work: Callable[[], NoReturn]) -> NoReturn:
    """Runs work in a child, until that ends or stdin closes, as it does when Checkboard is killed.

    bubblewrap keeps stdout open for as long as this process lives, so only its exit tells Checkboard
    that the child has crashed.
    """
    adopt_orphans()
    read_end, write_end = os.pipe()
    worker = os.fork()
    if worker == 0:
        os.dup2(read_end, STDIN)
        os.close(read_end)
        os.close(write_end)
        limit_resources()
        work()
    os.close(read_end)
    os.close(STDOUT)
    if confinement.SCRATCH:
        threading.Thread(target=exit_on_broken_limit, daemon=True).start()
    threading.Thread(target=relay_and_kill, args=[write_end, worker], daemon=True).start()
    os.waitpid(worker, 0)
    kill_orphans()
    os._exit(0)


def relay_and_kill(write_end: int, worker: int) -> None:
    relay_until_hang_up(write_end)
    with contextlib.suppress(ProcessLookupError):
        os.kill(worker, signal.SIGKILL)


def kill_orphans() -> None:
    """Kills each process that becomes this one's child when its own parent dies."""
    while pids := children():
        for pid in pids:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def exit_on_broken_limit() -> NoReturn:
    """Ends every process in the sandbox, if the worker can no longer report a broken limit."""
    while not confinement.broken_limit(LIMIT_FACTOR):
        time.sleep(0.02)
    os._exit(0)


def relay_until_hang_up(write_end: int) -> None:
    """Copies stdin to the worker's pipe.

    A thread does the writing, so that a worker that is stuck cannot hide the hang-up.
    """
    chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def write() -> None:
        with contextlib.suppress(OSError), open(write_end, "wb") as pipe:
            while True:
                pipe.write(chunks.get())
                pipe.flush()

    threading.Thread(target=write, daemon=True).start()
    while chunk := os.read(STDIN, 1 << 16):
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
    """On Linux, makes this process the parent of every descendant whose own parent has ended."""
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
