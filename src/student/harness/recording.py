"""Follows one call: either just the line that returns, or every step."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

from .console import Abort, Console
from .describe import MAX_LINE_LENGTH, CodeLocation, function_frame, short_repr, variables
from .protocol import Json
from .source import Project

MAX_STEPS = 20_000
MAX_READS = 200_000
# This is the limit on the characters of all the different names and values together.
MAX_TEXT_LENGTH = 2 << 20
MAX_LINES_PER_FILE = 20_000


class ReturnFinder:
    """Notes where check_board returns. Its helpers' returns come earlier, and are replaced."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.returned_at: CodeLocation | None = None

    def trace_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        if not self.project.owns(frame.f_code.co_filename):
            return None
        frame.f_trace_lines = False
        return self.trace_event

    def trace_event(self, frame: FrameType, event: str, _value: object) -> Any:
        if event == "return":
            function = frame.f_code.co_name
            # A decorator's wrapper returns after check_board does, and must not replace it.
            has_checker_returned = self.returned_at and self.returned_at.function == "check_board"
            if function == "check_board" or not has_checker_returned:
                self.returned_at = CodeLocation(frame.f_code.co_filename, frame.f_lineno, function)
        return self.trace_event


class Recorder(ReturnFinder):
    """Notes every step. A step is a line that is about to run, or a function that returns."""

    def __init__(self, project: Project, console: Console, keeps_values: bool) -> None:
        super().__init__(project)
        self.console = console
        self.keeps_values = keeps_values
        self.board: object = None
        self.steps: list[Json] = []
        self.is_cut_off = False
        self.read_count = 0
        # Each text and each file is sent once, and the steps refer to it by its index.
        self.texts: dict[str, int] = {}
        self.text_length = 0
        self.files: dict[str, int] = {}
        self.frame_of_last_step: FrameType | None = None
        # Python reports a return for each function that an exception leaves, and none is a step.
        self.is_raising = False

    def trace_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self.trace_event if self.project.owns(frame.f_code.co_filename) else None

    def trace_event(self, frame: FrameType, event: str, value: object) -> Any:
        super().trace_event(frame, event, value)
        if event == "line":
            self.add_step(frame)
            self.is_raising = False
        elif event == "exception":
            self.is_raising = True
        elif event == "return" and not self.is_raising and function_frame(frame) is frame:
            self.add_step(frame)
            self.steps[-1]["returns"] = self.intern_text(short_repr(value))
        return self.trace_event

    def add_step(self, frame: FrameType) -> None:
        if self.is_full():
            self.is_cut_off = True
            raise Abort("was cut off")
        values = variables(frame, self.board) if self.keeps_values else []
        file = self.files.setdefault(frame.f_code.co_filename, len(self.files))
        function = self.intern_text(function_frame(frame).f_code.co_name)
        pairs = [(self.intern_text(name), self.intern_text(value)) for name, value in values]
        self.frame_of_last_step = frame
        self.steps.append(
            {
                "file": file,
                "line": frame.f_lineno or frame.f_code.co_firstlineno,
                "function": function,
                "variables": pairs,
                "printed": self.console.kept_length,
            }
        )

    def is_full(self) -> bool:
        return (
            len(self.steps) >= MAX_STEPS
            or self.read_count > MAX_READS
            or self.text_length > MAX_TEXT_LENGTH
        )

    def note_read(self, row: int, col: int) -> None:
        """Adds a read of the board to the step of the innermost frame that is the student's."""
        reader: FrameType | None = sys._getframe()
        while reader and not self.project.owns(reader.f_code.co_filename):
            reader = reader.f_back
        # A line that goes on after a call has returned gets no new event from Python.
        if reader and reader is not self.frame_of_last_step:
            self.add_step(reader)
        self.read_count += 1
        if reader and self.read_count <= MAX_READS:
            self.steps[-1].setdefault("reads", []).append((row, col))

    def intern_text(self, text: str) -> int:
        """Returns the index of a text, which is added if it is new."""
        if text not in self.texts:
            self.texts[text] = len(self.texts)
            self.text_length += len(text)
        return self.texts[text]

    def lines_run(self) -> set[tuple[int, int]]:
        """Returns the file and the number of each line that ran, however often reads repeat it."""
        return {(step["file"], step["line"]) for step in self.steps}

    def as_json(self) -> Json:
        return {
            "steps": self.steps,
            "texts": list(self.texts),
            "files": [self.listing(path) for path in self.files],
            "is_cut_off": self.is_cut_off,
        }

    def listing(self, path: str) -> Json:
        source = self.project.source(path)
        lines = [
            (line - source.cell_start(line), text.expandtabs(4)[:MAX_LINE_LENGTH])
            for line, text in enumerate(source.lines[:MAX_LINES_PER_FILE], 1)
        ]
        return {"name": source.name, "is_main": source.is_main, "lines": lines}
