"""Stands in for the keyboard and the screen of a terminal."""

from __future__ import annotations

import builtins
import functools
import io
import itertools
import os
import sys
from typing import Any

# These limits are for one call, or for one top-level statement.
MAX_KEPT_CHARACTERS = 20_000
MAX_WRITES = 1 << 20
MAX_INPUTS = 100

# `prints.py` makes each print ask one of these built-in names whether it can be skipped.
SKIPS_NAME = "__checkboard_skips_print__"
COUNTS_SKIP_NAME = "__checkboard_count_skipped_print__"

# A file is given this N until a size of board is asked for.
DEFAULT_N = 4


class Abort(BaseException):
    """Ends code that would not end by itself. The student's own handlers let it through."""


class Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self.buffer = ConsoleBuffer(self)
        self.real_print = print
        # Every input() is answered with N, because that is what such a file most often asks for.
        self.n = DEFAULT_N
        self.has_read_input = False
        self.reset(keeps_output=False)

    def install(self) -> None:
        vars(sys).update(stdin=self, stdout=self, stderr=self)
        vars(builtins).update(input=self.input, print=self.print)

    def reset(self, keeps_output: bool) -> None:
        self.kept: list[str] = []
        self.kept_length = 0
        self.max_kept_length = MAX_KEPT_CHARACTERS if keeps_output else 0
        self.has_dropped_output = False
        self.write_count = 0
        self.input_count = 0
        # Once this many have been skipped, prints are made again, and so reach their limit.
        skips = itertools.repeat(True, 0 if keeps_output else MAX_WRITES)
        vars(builtins)[SKIPS_NAME] = not keeps_output
        vars(builtins)[COUNTS_SKIP_NAME] = functools.partial(next, skips, False)

    def print(self, *values: object, **options: Any) -> None:
        """Formats only what is kept, which saves time once that is full."""
        if options.get("file") not in (None, self):
            self.real_print(*values, **options)
        elif self.kept_length < self.max_kept_length:
            text = io.StringIO()
            options["file"] = text
            self.real_print(*values, **options)
            self.write(text.getvalue())
        else:
            # Turning one of the student's own objects into text runs code that could fail.
            for value in values:
                if type(value).__module__ != "builtins":
                    str(value)
            # The text would be dropped, so any character serves to count the write.
            self.write(" ")

    def write(self, text: str) -> int:
        self.write_count += 1
        if self.write_count > MAX_WRITES:
            raise Abort("prints without end")
        room = self.max_kept_length - self.kept_length
        if len(text) > room:
            self.has_dropped_output = True
        if room > 0:
            part = text[:room]
            self.kept.append(part)
            self.kept_length += len(part)
        return len(text)

    def input(self, prompt: object = "") -> str:
        self.has_read_input = True
        self.input_count += 1
        if self.input_count > MAX_INPUTS:
            raise Abort("keeps waiting for input()")
        self.print(prompt, self.n, sep="")
        return str(self.n)

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return self.input() + "\n"

    def read(self, _size: int | None = -1, /) -> str:
        return self.readline()

    def reconfigure(self, **_options: object) -> None:
        pass

    def writable(self) -> bool:
        return True

    def detach(self) -> Any:
        return self.buffer

    def fileno(self) -> int:
        """Returns a descriptor of the null device, which the student's code is free to close."""
        return os.open(os.devnull, os.O_RDWR)

    def close(self) -> None:
        """Stays open, because exit() closes stdin."""


class ConsoleBuffer(io.BufferedIOBase):
    """The console as bytes, for code that wraps sys.stdout.buffer to choose its encoding."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.console.write(bytes(data).decode("utf-8", "replace"))
        return len(data)

    def read(self, _size: int | None = -1, /) -> bytes:
        return self.console.readline().encode()

    def read1(self, _size: int = -1, /) -> bytes:
        return self.read()

    def readline(self, _size: int | None = -1, /) -> bytes:
        return self.read()

    def close(self) -> None:
        """Stays open, because a wrapper closes its buffer when it is dropped."""
