"""The student's files as text, and the names of places in them."""

from __future__ import annotations

import ast
import io
import os
import re
import sys
import tokenize
import types

# `notebook.rs` begins each cell of a notebook with such a line.
CELL_MARK = re.compile(r"# %% cell (\d+)$")

UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
# A declaration of the encoding is looked for in this many bytes at the start of a file.
HEAD_LENGTH = 1000


class Source:
    """The lines of one file, which are counted from 1."""

    def __init__(self, path: str, is_main: bool) -> None:
        self.path = path
        self.is_main = is_main
        self.name = os.path.basename(path)
        with open(path, "rb") as file:
            self.lines = re.split("\r\n|\r|\n", decode(file.read()))
        self.is_notebook = CELL_MARK.match(self.lines[0]) is not None
        self.cells = find_cells(self.lines) if self.is_notebook else {}

    def parse(self) -> list[ast.stmt]:
        """Parses the file. A notebook's cell that is not Python is skipped, unless it matters."""
        if not self.is_notebook:
            return self.parse_lines(0, len(self.lines))
        starts = list(self.cells)
        ends = [*starts[1:], len(self.lines)]
        statements = []
        for start, end in zip(starts, ends):
            try:
                statements += self.parse_lines(start, end)
            except SyntaxError:
                if any("def check_board" in line for line in self.lines[start:end]):
                    raise
        return statements

    def parse_lines(self, start: int, end: int) -> list[ast.stmt]:
        # Empty lines stand in for those before the start, so that the line numbers stay right.
        text = "\n" * start + "\n".join(self.lines[start:end]) + "\n"
        return ast.parse(text, self.path).body

    def text_of(self, line: int) -> str:
        return self.lines[line - 1] if 0 < line <= len(self.lines) else ""

    def cell_start(self, line: int) -> int:
        """Returns the line of the mark of the cell that holds this line, or 0 in a plain file."""
        return max((start for start in self.cells if start <= line), default=0)

    def label(self, line: int) -> str:
        """Names a line as the student's editor counts it."""
        start = self.cell_start(line)
        if start:
            return f"line {line - start} of cell {self.cells[start]}"
        return f"line {line}" if self.is_main else f"line {line} of {self.name}"


def find_cells(lines: list[str]) -> dict[int, str]:
    """Returns the number of each cell of a notebook, by the line of its mark."""
    cells = {}
    for line, text in enumerate(lines, 1):
        mark = CELL_MARK.match(text)
        if mark:
            cells[line] = mark[1]
    return cells


def decode(data: bytes) -> str:
    """Decodes as Python does, but forgives Notepad's UTF-16 and a stray byte in a comment."""
    if data.startswith(UTF16_MARKS):
        return data.decode("utf-16", "replace")
    head = data[:HEAD_LENGTH]
    if b"\n" not in data:
        head = head.replace(b"\r", b"\n")
    ascii_head = head.decode("utf-8-sig", "ignore").encode("ascii", "ignore")
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(ascii_head).readline)
        return data.decode("utf-8-sig" if encoding == "utf-8" else encoding, "replace")
    except (SyntaxError, LookupError):
        return data.decode("utf-8-sig", "replace")


class Project:
    """The folder of the student's main file."""

    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self.folder = os.path.dirname(self.path)
        self.sources: dict[str, Source] = {}

    def owns(self, path: object) -> bool:
        """Returns whether a path is that of one of the student's own files."""
        return isinstance(path, str) and path.startswith(self.folder + os.sep)

    def modules(self) -> dict[str, types.ModuleType]:
        """Returns the student's files that have been imported, by their modules' names."""
        modules = {}
        for name, module in list(sys.modules.items()):
            # Asking a module for an attribute could run its own __getattr__.
            path = getattr(module, "__dict__", {}).get("__file__")
            if self.owns(path):
                modules[name] = module
        return modules

    def source(self, path: str) -> Source:
        if path not in self.sources:
            self.sources[path] = Source(path, path == self.path)
        return self.sources[path]
