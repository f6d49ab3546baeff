"""The harness in Pyodide, which has no processes and no threads.

One interpreter stands in for each new process, by putting back what the last file changed. The page
sends it SIGINT when a request has used up its time.
"""

from __future__ import annotations

import builtins
import os
import shutil
import signal
import sys
import time
from types import FrameType

from .console import Stop
from .describe import Json, as_line
from .stand_ins import Finder
from .student import Student

FOLDER = "/tmp/work"
AT_FIRST = [(module, dict(vars(module))) for module in (sys, builtins, time)]
LISTS = {name: list(vars(sys)[name]) for name in ("path", "meta_path", "path_hooks")}

student: Student | None = None
stuck: Json | None = None


def clear(_argument: str) -> str:
    """Before the page writes the next file."""
    for name, module in list(sys.modules.items()):
        loader = getattr(module, "__dict__", {}).get("__loader__")
        if isinstance(loader, Finder) or (student and name in student.project.modules()):
            del sys.modules[name]
    for module, names in AT_FIRST:
        vars(module).update(names)
    for name in vars(builtins).keys() - AT_FIRST[1][1].keys():
        del vars(builtins)[name]
    for name, first in LISTS.items():
        vars(sys)[name][:] = first
    sys.path_importer_cache.clear()
    sys.setrecursionlimit(1000)
    os.chdir("/tmp")
    shutil.rmtree(FOLDER, ignore_errors=True)
    return FOLDER


def start(path: str) -> str:
    global student
    sys.executable = "this page's own, which has only the standard library"
    sys.dont_write_bytecode = True
    signal.signal(signal.SIGINT, interrupt)
    student = Student(path)
    return ""


def interrupt(_signal: int, frame: FrameType | None) -> None:
    global stuck
    if student and frame:
        stuck = stuck or student.stuck(frame)
    raise Stop("does not answer in time")


def reply_to(request: str) -> str:
    global stuck
    assert student
    stuck = None
    try:
        reply = student.reply_to(request)
    except Stop:  # the signal came as the reply was being written
        reply = {"reply": "timed_out"}
    return as_line(stuck or reply).decode()
