"""Stands in for the keyboard and the screen of a terminal."""

from __future__ import annotations

import builtins
import io
import sys
from typing import Any

MAX_KEPT = 20_000  # characters
MAX_WRITES = 1 << 20  # in one call
MAX_INPUTS = 100


class Stop(BaseException):
    """Ends code that would not end by itself. The student's own handlers let it through."""


class Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self.buffer = self
        self.real_print = print
        self.size = 4
        self.has_been_asked = False
        self.reset(keeps=False)

    def install(self) -> None:
        vars(sys).update(stdin=self, stdout=self, stderr=self)
        vars(builtins).update(input=self.input, print=self.print)

    def reset(self, keeps: bool) -> None:
        self.kept: list[str] = []
        self.length = self.writes = self.inputs = 0
        self.room = MAX_KEPT if keeps else 0
        self.has_more = False

    def print(self, *values: object, **options: Any) -> None:
        """Formats only what is kept, so that a print in the innermost loop costs little time."""
        if options.get("file") not in (None, self):
            self.real_print(*values, **options)
        elif self.length < self.room:
            text = io.StringIO()
            self.real_print(*values, **{**options, "file": text})
            self.write(text.getvalue())
        else:
            self.write(" ")

    def write(self, text: str | bytes) -> int:
        self.writes += 1
        if self.writes > MAX_WRITES:
            raise Stop("prints without end")
        room = self.room - self.length
        self.has_more |= len(text) > room
        if room > 0:
            part = text.decode("utf-8", "replace") if isinstance(text, bytes) else text
            self.kept.append(part[:room])
            self.length += len(self.kept[-1])
        return len(text)

    def input(self, prompt: object = "") -> str:
        """What such a file most often asks for is N."""
        self.has_been_asked = True
        self.inputs += 1
        if self.inputs > MAX_INPUTS:
            raise Stop("keeps waiting for input()")
        self.print(prompt, self.size, sep="")
        return str(self.size)

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return self.input() + "\n"

    def read(self, _size: int | None = -1, /) -> str:
        return self.readline()

    def reconfigure(self, **_options: object) -> None:
        pass

    def close(self) -> None:
        """exit() closes stdin."""
