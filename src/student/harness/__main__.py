"""Serves requests, and keeps the student's code to its processor time."""

from __future__ import annotations

import json
import os
import sys
import threading
import time
from collections.abc import Iterable
from time import sleep
from typing import NoReturn

from .describe import Json
from .student import Student

# Loading imports packages, and recording is slower than calling.
SLOW_REQUESTS = {"load": 3, "record": 3}


class Server:
    """Processor time stands still while other programs run, so a busy machine changes nothing."""

    def __init__(self, path: str, call_seconds: float, total_seconds: float) -> None:
        self.replies = os.fdopen(os.dup(1), "w", encoding="ascii", newline="\n")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        self.student = Student(path)
        self.call_seconds = call_seconds
        self.total_seconds = total_seconds
        self.deadline: float | None = None
        self.speaking = threading.Lock()

    def serve(self, requests: Iterable[str]) -> NoReturn:
        pid = os.getpid()
        threading.Thread(target=self.watch, args=[threading.get_ident()], daemon=True).start()
        for request in requests:
            seconds = self.call_seconds * SLOW_REQUESTS.get(request.split()[0], 1)
            self.deadline = time.process_time() + seconds
            reply = self.student.reply_to(request)
            if os.getpid() != pid:  # the student's code has forked
                break
            with self.speaking:
                self.deadline = None
                self.say(reply)
        os._exit(0)

    def watch(self, worker: int) -> NoReturn:
        while True:
            sleep(0.05)
            with self.speaking:
                now = time.process_time()
                if self.deadline is not None and now > min(self.deadline, self.total_seconds):
                    is_endless = now > self.deadline
                    frame = sys._current_frames()[worker]
                    self.say(self.student.stuck(frame) if is_endless else {"reply": "out_of_time"})
                    os._exit(0)

    def say(self, reply: Json) -> None:
        # Half a surrogate pair is a Python string, but not text.
        text = json.dumps(reply, ensure_ascii=False).encode("utf-8", "replace")
        self.replies.buffer.write(text + b"\n")
        self.replies.buffer.flush()


def serve() -> NoReturn:
    requests = os.fdopen(os.dup(0), encoding="ascii")
    Server(sys.argv[1], float(sys.argv[2]), float(sys.argv[3])).serve(requests)


if sys.platform == "win32":
    serve()
else:
    from .supervisor import supervise

    supervise(serve)
