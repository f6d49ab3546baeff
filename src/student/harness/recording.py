"""Follows one call: either just the line that returns, or every step."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

from .console import Console, Stop
from .describe import Json, named_frame, shown, variables
from .source import Project

MAX_STEPS = 20_000
MAX_READS = 200_000
MAX_TEXT = 2 << 20  # characters of names and values
MAX_LINES = 20_000


class ReturnFinder:
    """Notes where check_board returns. Its helpers' returns come earlier, and are replaced."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.returned_at: tuple[str, int, str] | None = None

    def enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        if not self.project.owns(frame.f_code.co_filename):
            return None
        frame.f_trace_lines = False
        return self.follow

    def follow(self, frame: FrameType, event: str, _value: object) -> Any:
        name = frame.f_code.co_name
        is_wrapper = self.returned_at and self.returned_at[2] == "check_board" != name
        if event == "return" and not is_wrapper:
            self.returned_at = (frame.f_code.co_filename, frame.f_lineno, name)
        return self.follow


class Recorder(ReturnFinder):
    """A step is a line that is about to run, or a function that returns."""

    def __init__(self, project: Project, console: Console, keeps_values: bool) -> None:
        super().__init__(project)
        self.console = console
        self.keeps_values = keeps_values
        self.board: object = None
        self.steps: list[Json] = []
        self.is_cut_off = False
        self.reads = self.text_length = 0
        # Each text and each file is sent once, and referred to by its number.
        self.texts: dict[str, int] = {}
        self.files: dict[str, int] = {}
        self.frame: FrameType | None = None
        self.is_raising = False

    def enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self.follow if self.project.owns(frame.f_code.co_filename) else None

    def follow(self, frame: FrameType, event: str, value: object) -> Any:
        super().follow(frame, event, value)
        if event == "line":
            self.add_step(frame)
        elif event == "return" and not self.is_raising and named_frame(frame) is frame:
            self.add_step(frame)
            self.steps[-1]["returns"] = self.number_of(shown(value))
        self.is_raising = event == "exception" or (event == "return" and self.is_raising)
        return self.follow

    def add_step(self, frame: FrameType) -> None:
        if len(self.steps) >= MAX_STEPS or self.reads > MAX_READS or self.text_length > MAX_TEXT:
            self.is_cut_off = True
            raise Stop("was cut off")
        pairs = variables(frame, self.board) if self.keeps_values else []
        self.frame = frame
        self.steps.append(
            {
                "file": self.files.setdefault(frame.f_code.co_filename, len(self.files)),
                "line": frame.f_lineno or frame.f_code.co_firstlineno,
                "function": self.number_of(named_frame(frame).f_code.co_name),
                "variables": [list(map(self.number_of, pair)) for pair in pairs],
                "printed": self.console.length,
            }
        )

    def note_read(self, row: int, col: int) -> None:
        reader: FrameType | None = sys._getframe()
        while reader and not self.project.owns(reader.f_code.co_filename):
            reader = reader.f_back
        # A line that goes on after a call has returned gets no new event.
        if reader and reader is not self.frame:
            self.add_step(reader)
        self.reads += 1
        if reader and self.reads <= MAX_READS:
            self.steps[-1].setdefault("reads", []).append((row, col))

    def number_of(self, text: str) -> int:
        if text not in self.texts:
            self.text_length += len(text)
        return self.texts.setdefault(text, len(self.texts))

    def route(self) -> list[tuple[int, int]]:
        """The lines that ran, without the repeats that reads may add."""
        lines = [(step["file"], step["line"]) for step in self.steps]
        return sorted(set(lines))

    def as_json(self) -> Json:
        files = []
        for source in map(self.project.source, self.files):
            lines = [
                (line - source.cell_start(line), text.expandtabs(4)[:200])
                for line, text in enumerate(source.lines[:MAX_LINES], 1)
            ]
            files.append({"name": source.name, "is_main": source.is_main, "lines": lines})
        return {
            "steps": self.steps,
            "texts": list(self.texts),
            "files": files,
            "is_cut_off": self.is_cut_off,
        }
