"""The harness in Pyodide, which has no processes and no threads.

One interpreter stands in for each new process, by putting back what the last file changed. The page
calls `clear`, `start` and `reply_to`, each with one string, and sends SIGINT when a request has
used up its time.
"""

from __future__ import annotations

import builtins
import os
import shutil
import signal
import sys
import time
from types import FrameType

from .console import Abort
from .protocol import Json, encode_reply, parse_request
from .stand_ins import is_stand_in
from .student import StudentCode

FOLDER = "/tmp/work"
DEFAULT_RECURSION_LIMIT = 1000
ORIGINAL_ATTRIBUTES = {module: dict(vars(module)) for module in (sys, builtins, time)}
ORIGINAL_MODULES = dict(sys.modules)
ORIGINAL_SYS_LISTS = {name: list(vars(sys)[name]) for name in ("path", "meta_path", "path_hooks")}

code: StudentCode | None = None
# This is set if the current request has been interrupted.
timeout_reply: Json | None = None


def clear(_argument: str) -> str:
    """Undoes what the last file did, and returns the folder for the page to write the next in."""
    forget_imports()
    restore_modules()
    os.chdir("/tmp")
    shutil.rmtree(FOLDER, ignore_errors=True)
    return FOLDER


def forget_imports() -> None:
    students_modules = code.project.modules() if code else {}
    for name, module in list(sys.modules.items()):
        if is_stand_in(module) or name in students_modules:
            del sys.modules[name]


def restore_modules() -> None:
    # A student's helper may have taken the place of one of Python's own modules.
    sys.modules.update(ORIGINAL_MODULES)
    for module, attributes in ORIGINAL_ATTRIBUTES.items():
        vars(module).update(attributes)
    for name in vars(builtins).keys() - ORIGINAL_ATTRIBUTES[builtins].keys():
        del vars(builtins)[name]
    for name, items in ORIGINAL_SYS_LISTS.items():
        vars(sys)[name][:] = items
    sys.path_importer_cache.clear()
    sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)


def start(path: str) -> str:
    global code
    sys.dont_write_bytecode = True
    signal.signal(signal.SIGINT, interrupt)
    code = StudentCode(path)
    return ""


def interrupt(_signal: int, frame: FrameType | None) -> None:
    global timeout_reply
    if code and frame and timeout_reply is None:
        timeout_reply = code.timeout_reply(frame)
    raise Abort("does not answer in time")


def reply_to(line: str) -> str:
    global timeout_reply
    assert code
    timeout_reply = None
    try:
        reply = code.reply_to(parse_request(line))
    except Abort:
        # The signal came while the reply was being put together.
        reply = {"reply": "timed_out"}
    return encode_reply(timeout_reply or reply).decode()
