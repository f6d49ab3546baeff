"""Inside the sandbox: fills the scratch folder, and caps the processes and the space.

The kernel keeps most of these limits. It does not cap root's processes or the number of files, so
those are counted too.
"""

from __future__ import annotations

import contextlib
import os
import sys

# The one folder that can be written in the sandbox. Outside the sandbox this is None.
SCRATCH = os.environ.pop("CHECKBOARD_SCRATCH", None)
MAX_PROCESSES = 32
MAX_FILES = 10_000
# `sandbox.rs` gives the scratch folder this size.
MAX_BYTES = 64 << 20


def enter_scratch_folder() -> None:
    """Copies the student's files, which are given read-only, to where they can be written beside."""
    if not SCRATCH:
        return
    for folder, _, names in os.walk("work"):
        os.mkdir(os.path.join(SCRATCH, folder))
        for name in names:
            path = os.path.join(folder, name)
            with open(path, "rb") as given, open(os.path.join(SCRATCH, path), "wb") as copy:
                copy.write(given.read())
    os.chdir(SCRATCH)


def limit_processes() -> None:
    """Caps the processes and threads.

    Linux before 5.14 counts all of a user's, so the harness must start its own threads first.
    """
    if SCRATCH and sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NPROC, (MAX_PROCESSES, MAX_PROCESSES))


def broken_limit(factor: int = 1) -> str | None:
    """Returns the limit that the code has passed by this factor, in words that can follow "It"."""
    if SCRATCH and sys.platform == "linux":
        space = os.statvfs(SCRATCH)
        processes = [name for name in os.listdir("/proc") if name.isdigit()]
        file_count = space.f_files - space.f_ffree
        bytes_used = (space.f_blocks - space.f_bfree) * space.f_frsize
        if len(processes) > MAX_PROCESSES * factor:
            return f"starts more than the limit of {MAX_PROCESSES} processes"
        if file_count > MAX_FILES * factor:
            return f"makes more than the limit of {MAX_FILES:,} files"
        if bytes_used > MAX_BYTES * factor:
            return f"writes more than the limit of {MAX_BYTES >> 20} MiB"
    return None
