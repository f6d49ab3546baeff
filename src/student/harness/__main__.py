"""Serves requests in a process of its own, and keeps the student's code to its processor time."""

from __future__ import annotations

import os
import sys
import threading
import time
from collections.abc import Iterable
from time import sleep  # Loading a file replaces time.sleep, so the real one is kept here.
from typing import NoReturn

from . import confinement
from .protocol import Command, Json, Request, encode_reply, parse_request
from .student import StudentCode

STDIN, STDOUT, STDERR = 0, 1, 2
WATCH_INTERVAL_SECONDS = 0.05
# Loading imports packages, and following code is slower than calling it, so these get more time.
SLOW_COMMANDS = (Command.LOAD, Command.RECORD, Command.TRACE)
SLOW_FACTOR = 3


class Server:
    """Answers requests on the main thread, while a second thread watches the limits.

    Processor time stands still while other programs run, so a busy machine changes no verdict.
    """

    def __init__(self, path: str, call_seconds: float, total_seconds: float) -> None:
        self.replies = os.fdopen(os.dup(STDOUT), "wb")
        disconnect_standard_streams()
        # From here on, a failure may be the student's. Until here, it was the computer's.
        self.send({"is_running": True})
        self.code = StudentCode(path)
        self.call_seconds = call_seconds
        self.total_seconds = total_seconds
        self.current_request: Request | None = None
        # Only the thread that holds this lock may reply, so no request is answered twice.
        self.reply_lock = threading.Lock()

    def serve(self, lines: Iterable[str]) -> NoReturn:
        pid = os.getpid()
        threading.Thread(target=self.watch, args=[threading.get_ident()], daemon=True).start()
        confinement.limit_processes()
        for line in lines:
            request = parse_request(line)
            self.current_request = request
            reply = self.code.reply_to(request)
            has_forked = os.getpid() != pid
            if has_forked:
                break
            with self.reply_lock:
                self.current_request = None
                self.send(reply)
        os._exit(0)

    def watch(self, main_thread: int) -> NoReturn:
        """Times a request from when it first sees it, so that a quick call reads no clock."""
        timed_request = None
        deadline = 0.0
        while True:
            sleep(WATCH_INTERVAL_SECONDS)
            with self.reply_lock:
                request = self.current_request
                now = time.process_time()
                if request is None:
                    continue
                broken_limit = confinement.broken_limit()
                if broken_limit:
                    self.send_and_exit({"reply": {"fatal": broken_limit}})
                if request is not timed_request:
                    timed_request = request
                    deadline = now + self.seconds_for(request)
                if now > deadline:
                    self.send_and_exit(self.code.timeout_reply(sys._current_frames()[main_thread]))
                if now > self.total_seconds:
                    self.send_and_exit({"reply": "out_of_time"})

    def seconds_for(self, request: Request) -> float:
        if request.command in SLOW_COMMANDS:
            return self.call_seconds * SLOW_FACTOR
        return self.call_seconds

    def send(self, reply: Json) -> None:
        self.replies.write(encode_reply(reply))
        self.replies.flush()

    def send_and_exit(self, reply: Json) -> NoReturn:
        self.send(reply)
        os._exit(0)


def disconnect_standard_streams() -> None:
    """Keeps whatever the student's code reads or writes apart from the requests and replies."""
    null_device = os.open(os.devnull, os.O_RDWR)
    for stream in (STDIN, STDOUT, STDERR):
        os.dup2(null_device, stream)


def serve() -> NoReturn:
    requests = os.fdopen(os.dup(STDIN), encoding="utf-8")
    path, call_seconds, total_seconds = sys.argv[1:4]
    Server(path, float(call_seconds), float(total_seconds)).serve(requests)


confinement.enter_scratch_folder()
if sys.platform == "win32":
    serve()
else:
    from .supervisor import supervise

    supervise(serve)
