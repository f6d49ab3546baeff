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


class Source:
    def __init__(self, path: str, is_main: bool) -> None:
        self.path = path
        self.is_main = is_main
        self.name = os.path.basename(path)
        with open(path, "rb") as file:
            self.lines = re.split("\r\n|\r|\n", decode(file.read()))
        # The line of each cell's mark, and the cell's number. A plain file has none.
        marks = ((line, CELL_MARK.match(text)) for line, text in enumerate(self.lines, 1))
        is_notebook = CELL_MARK.match(self.lines[0])
        self.cells = {line: mark[1] for line, mark in marks if mark and is_notebook}

    def parse(self) -> list[ast.stmt]:
        """In a notebook, a cell that is not Python harms no other."""
        if not self.cells:
            return self.parse_lines(0, len(self.lines))
        statements = []
        for start, end in zip(self.cells, [*list(self.cells)[1:], len(self.lines)]):
            try:
                statements += self.parse_lines(start, end)
            except SyntaxError:
                if any("def check_board" in line for line in self.lines[start:end]):
                    raise
        return statements

    def parse_lines(self, start: int, end: int) -> list[ast.stmt]:
        return ast.parse("\n" * start + "\n".join(self.lines[start:end]) + "\n", self.path).body

    def text_of(self, line: int) -> str:
        return self.lines[line - 1] if 0 < line <= len(self.lines) else ""

    def cell_start(self, line: int) -> int:
        return max((start for start in self.cells if start <= line), default=0)

    def label(self, line: int) -> str:
        """The line as the student's editor counts it."""
        start = self.cell_start(line)
        if start:
            return f"line {line - start} of cell {self.cells[start]}"
        return f"line {line}" if self.is_main else f"line {line} of {self.name}"


def decode(data: bytes) -> str:
    """As Python does, but Notepad's UTF-16 and a stray byte in a comment are forgiven."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    head = data[:1000].replace(b"\r", b"\n") if b"\n" not in data else data[:1000]
    ascii_head = head.decode("utf-8-sig", "ignore").encode("ascii", "ignore")
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(ascii_head).readline)
        return data.decode("utf-8-sig" if encoding == "utf-8" else encoding, "replace")
    except (SyntaxError, LookupError):
        return data.decode("utf-8-sig", "replace")


class Project:
    """The folder of the file with check_board."""

    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self.folder = os.path.dirname(self.path)
        self.sources: dict[str, Source] = {}

    def owns(self, path: object) -> bool:
        return isinstance(path, str) and path.startswith(self.folder + os.sep)

    def modules(self) -> dict[str, types.ModuleType]:
        """Those of its files that have been imported, by name."""
        loaded = list(sys.modules.items())
        return {
            name: m for name, m in loaded if self.owns(getattr(m, "__dict__", {}).get("__file__"))
        }

    def source(self, path: str) -> Source:
        if path not in self.sources:
            self.sources[path] = Source(path, path == self.path)
        return self.sources[path]
