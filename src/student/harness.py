"""Runs a student's check_board for Checkboard. It is never told a right answer.

Usage: harness.py FILE. Each request line on stdin gets one reply line on stdout.

    load N               load FILE afresh with that N (0: as written)    ready
    ask I J ...          queens on these squares, numbered row by row    true, false, none, changed
    share I J ...        the same, with the board in the globals too

Any request may instead get `raised TEXT`, or `fatal TEXT` as the last reply.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import importlib.machinery
import io
import os
import select
import signal
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any, NoReturn

MAX_MEMORY = 1 << 30
MAX_FILE_SIZE = 16 << 20
MAX_PRINTED = 8 << 20  # characters in one call
MAX_INPUTS = 100

CS1LIB = """
    clear set_clear_color set_fill_color set_stroke_color set_stroke_width enable_fill disable_fill
    enable_stroke disable_stroke enable_smoothing disable_smoothing draw_point draw_line
    draw_rectangle draw_circle draw_ellipse draw_triangle draw_polygon draw_text draw_image
    load_image set_font set_font_size set_font_bold set_font_italic set_font_normal get_text_width
    get_text_height push_state pop_state rotate translate scale mouse_x mouse_y is_mouse_pressed
    is_key_pressed set_framerate request_redraw window_closed cs1_quit start_graphics
"""


class Flood(BaseException):
    """Not an Exception, so that the student's own handlers let it through."""


class Discard(io.TextIOBase):
    """Stands in for stdout and stderr."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.written = 0
        self.buffer = self
        self.real_print = print

    def print(self, *values: object, **options: Any) -> None:
        """Formats nothing, so that a print in the innermost loop does not use up the time."""
        if options.get("file") not in (None, self):
            self.real_print(*values, **options)
        self.written += 8
        if self.written > MAX_PRINTED:
            raise Flood

    def write(self, text: str) -> int:
        self.written += len(text) + 1
        if self.written > MAX_PRINTED:
            raise Flood
        return len(text)

    def reconfigure(self, **_options: object) -> None:
        pass


def binds_n(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    return any(
        (isinstance(node, ast.Name) and node.id == "N" and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.alias) and (node.asname or node.name) == "N")
        for node in ast.walk(statement)
    )


def resized(statement: ast.stmt, n: int) -> list[ast.stmt]:
    """The statement, made to leave N at n and to pass over its own failure.

    The file has already run as written. What fails only at another size, such as a student's own
    test on a 4x4 board, says nothing about check_board.
    """
    if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
        return [statement]
    guard = ast.parse("try: pass\nexcept (Exception, SystemExit): pass").body[0]
    assert isinstance(guard, ast.Try)
    guard.body = [statement]
    if not binds_n(statement):
        return [guard]
    if isinstance(statement, ast.Assign) and any(
        isinstance(target, ast.Name) for target in statement.targets
    ):
        statement.value = ast.copy_location(ast.Constant(n), statement.value)  # N = SIZE = 4
    return [guard, *ast.parse(f"N = {n}").body]


class Student:
    """The student's file, as last loaded."""

    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self.folder = os.path.dirname(self.path)
        self.n = 0
        self.names: dict[str, Any] = {}
        self.inputs = 0
        self.opened_window = False
        self.output = Discard()
        self.install_stand_ins()

    def install_stand_ins(self) -> None:
        student = self

        class Loader(importlib.machinery.SourceFileLoader):
            """Helper modules get the same N."""

            def get_code(self, fullname: str) -> types.CodeType:
                return student.compile(self.get_filename(fullname))

        def start_graphics(*_args: object, **_options: object) -> None:
            self.opened_window = True

        def do_nothing(*_args: object, **_options: object) -> int:
            return 0

        cs1lib = types.ModuleType("cs1lib")
        names: dict[str, object] = dict.fromkeys(CS1LIB.split(), do_nothing)
        vars(cs1lib).update(names, start_graphics=start_graphics)
        sys.modules["cs1lib"] = cs1lib
        sys.path.insert(0, self.folder)
        finder = importlib.machinery.FileFinder(self.folder, (Loader, [".py"]))
        sys.path_importer_cache[self.folder] = finder
        vars(sys).update(stdout=self.output, stderr=self.output, argv=[self.path])
        vars(builtins).update(input=self.answer_input, print=self.output.print)

    def answer_input(self, _prompt: object = "") -> str:
        """The only thing that such a file asks for is N."""
        self.inputs += 1
        if self.inputs > MAX_INPUTS:
            raise EOFError("it keeps waiting for input()")
        return str(self.n or 4)

    def compile(self, path: str) -> types.CodeType:
        with open(path, "rb") as file:
            data = file.read()
        if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
            source = data.decode("utf-16")
        else:
            source = data.decode("utf-8-sig", "replace")
        tree = ast.parse(source, path)
        if self.n:
            first = 1 if ast.get_docstring(tree) is not None else 0
            tree.body = [new for old in tree.body[first:] for new in resized(old, self.n)]
        return compile(tree, path, "exec", dont_inherit=True)

    def is_own(self, path: object) -> bool:
        return isinstance(path, str) and path.startswith(self.folder + os.sep)

    def load(self, n: int) -> str:
        self.n = n
        self.opened_window = False
        for name, helper in list(sys.modules.items()):
            if self.is_own(getattr(helper, "__file__", None)):
                del sys.modules[name]
        module = sys.modules["submission"] = types.ModuleType("submission")
        self.names = vars(module)
        self.names.update(N=n or 4, __file__=self.path)
        try:
            exec(self.compile(self.path), self.names)  # noqa: S102
        except (Exception, SystemExit):
            # The real start_graphics never returns, so what follows it was never meant to run.
            if not self.opened_window:
                raise
        if not callable(self.names.get("check_board")):
            return "fatal has no function check_board"
        return "ready"

    def board(self, queens: list[int]) -> list[list[bool]]:
        rows = [[False] * self.n for _ in range(self.n)]
        for queen in queens:
            rows[queen // self.n][queen % self.n] = True
        return rows

    def ask(self, queens: list[int], is_shared: bool) -> str:
        board = self.board(queens)
        if is_shared:
            for name, value in list(self.names.items()):
                if isinstance(value, list) and value and isinstance(value[0], list):
                    self.names[name] = board if len(value[0]) == len(value) else value
            self.names["board_lol"] = board
        answer = self.names["check_board"](board)
        if board != self.board(queens):
            return "changed"
        return "none" if answer is None else "true" if answer else "false"

    def describe(self, error: BaseException) -> str:
        places = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        text = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            places.append((error.filename or self.path, error.lineno or 1))
            text = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, SystemExit):
            text = "calls exit"
        elif isinstance(error, MemoryError):
            text = "runs out of memory"
        elif isinstance(error, Flood):
            text = "prints without end"
        where = ""
        for path, line in places:
            if self.is_own(path):
                file = "" if path == self.path else f" of {os.path.basename(path)}"
                where = f" (line {line}{file})"
        return " ".join(text[:200].split()) + where

    def reply_to(self, request: str) -> str:
        command, *words = request.split()
        numbers = [int(word) for word in words]
        self.output.written = self.inputs = 0
        try:
            if command == "load":
                return self.load(numbers[0])
            return self.ask(numbers, command == "share")
        except BaseException as error:  # noqa: BLE001
            traceback.clear_frames(error.__traceback__)  # gives back runaway memory
            can_go_on = isinstance(error, Exception) and not isinstance(error, MemoryError)
            kind = "raised" if can_go_on and command != "load" else "fatal"
            return f"{kind} {self.describe(error)}"


def serve(path: str) -> NoReturn:
    requests = os.fdopen(os.dup(0), encoding="ascii")
    replies = os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    student = Student(path)
    for request in requests:
        os.write(replies, student.reply_to(request).encode("utf-8", "replace") + b"\n")
    os._exit(0)


if sys.platform != "win32":

    def limit_resources() -> None:
        import resource

        for kind, limit in (
            (resource.RLIMIT_AS, MAX_MEMORY),
            (resource.RLIMIT_FSIZE, MAX_FILE_SIZE),
            (resource.RLIMIT_CORE, 0),
        ):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))

    def adopt_orphans() -> None:
        """On Linux, processes that leave their parent behind then become children of this one."""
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

    def supervise(work: Callable[[], NoReturn]) -> NoReturn:
        """Runs work in a child, and ends all that it started when stdin closes.

        That also happens when Checkboard is killed, and needs no help from the student's code.
        """
        adopt_orphans()
        worker = os.fork()
        if worker == 0:
            limit_resources()
            work()
        os.close(1)
        hang_up = select.poll()
        hang_up.register(0, select.POLLHUP)
        hang_up.poll()
        left = [worker]
        while left:
            for pid in left:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
            left = children()
        os._exit(0)


if __name__ == "__main__":
    if sys.platform == "win32":
        serve(sys.argv[1])
    else:
        supervise(lambda: serve(sys.argv[1]))
