"""Inside the sandbox: fills the scratch folder, and caps the processes and the space.

The kernel keeps most of these limits. It does not cap root's processes or the number of files, so
those are counted too.
"""

from __future__ import annotations

import contextlib
import os
import sys

SCRATCH = os.environ.pop("CHECKBOARD_SCRATCH", None)
MAX_PROCESSES = 32
MAX_FILES = 10_000
MAX_BYTES = 64 << 20  # as in sandbox.rs


def move_in() -> None:
    """Copies the student's files, which are given read-only, to where they can be written beside."""
    if SCRATCH:
        for folder, _, names in os.walk("work"):
            os.mkdir(os.path.join(SCRATCH, folder))
            for path in (os.path.join(folder, name) for name in names):
                with open(path, "rb") as given, open(os.path.join(SCRATCH, path), "wb") as copy:
                    copy.write(given.read())
        os.chdir(SCRATCH)


def cap_processes() -> None:
    """The harness starts its own threads first, as Linux before 5.14 counts all of a user's."""
    if SCRATCH and sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NPROC, (MAX_PROCESSES, MAX_PROCESSES))


def excess(leeway: int = 1) -> str | None:
    """The limit that the code has passed so many times over, if it has, in words that follow "It"."""
    if SCRATCH and sys.platform == "linux":
        space = os.statvfs(SCRATCH)
        if sum(name.isdigit() for name in os.listdir("/proc")) > MAX_PROCESSES * leeway:
            return f"starts more than the limit of {MAX_PROCESSES} processes"
        if space.f_files - space.f_ffree > MAX_FILES * leeway:
            return f"makes more than the limit of {MAX_FILES:,} files"
        if (space.f_blocks - space.f_bfree) * space.f_frsize > MAX_BYTES * leeway:
            return f"writes more than the limit of {MAX_BYTES >> 20} MiB"
    return None
