"""Serves requests, and keeps the student's code to its processor time."""

from __future__ import annotations

import os
import sys
import threading
import time
from collections.abc import Iterable
from time import sleep
from typing import NoReturn

from . import confinement
from .describe import Json, as_line
from .student import Student

# Loading imports packages, and recording is slower than calling.
SLOW_REQUESTS = {"load": 3, "record": 3}


class Server:
    """Processor time stands still while other programs run, so a busy machine changes nothing."""

    def __init__(self, path: str, call_seconds: float, total_seconds: float) -> None:
        self.replies = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        self.student = Student(path)
        self.call_seconds = call_seconds
        self.total_seconds = total_seconds
        # The number and the text of the request that is being answered.
        self.current: tuple[int, str] | None = None
        self.speaking = threading.Lock()

    def serve(self, requests: Iterable[str]) -> NoReturn:
        pid = os.getpid()
        threading.Thread(target=self.watch, args=[threading.get_ident()], daemon=True).start()
        confinement.cap_processes()
        for number, request in enumerate(requests):
            self.current = (number, request)
            reply = self.student.reply_to(request)
            if os.getpid() != pid:  # the student's code has forked
                break
            with self.speaking:
                self.current = None
                self.say(reply)
        os._exit(0)

    def watch(self, worker: int) -> NoReturn:
        """Times a request from when it first sees it, so that a quick call reads no clock."""
        seen, deadline = None, 0.0
        while True:
            sleep(0.05)
            with self.speaking:
                current, now = self.current, time.process_time()
                if current is None:
                    continue
                if excess := confinement.excess():
                    self.say({"reply": {"fatal": excess}})
                    os._exit(0)
                if current != seen:
                    allowed = self.call_seconds * SLOW_REQUESTS.get(current[1].split()[0], 1)
                    seen, deadline = current, now + allowed
                if now > deadline:
                    self.say(self.student.stuck(sys._current_frames()[worker]))
                    os._exit(0)
                if now > self.total_seconds:
                    self.say({"reply": "out_of_time"})
                    os._exit(0)

    def say(self, reply: Json) -> None:
        self.replies.write(as_line(reply))
        self.replies.flush()


def serve() -> NoReturn:
    requests = os.fdopen(os.dup(0), encoding="ascii")
    Server(sys.argv[1], float(sys.argv[2]), float(sys.argv[3])).serve(requests)


confinement.move_in()
if sys.platform == "win32":
    serve()
else:
    from .supervisor import supervise

    supervise(serve)
