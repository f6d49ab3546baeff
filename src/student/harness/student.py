"""Answers the requests about one student's file."""

from __future__ import annotations

import sys
import traceback
from types import FrameType
from typing import Any, NamedTuple

from . import describe, inspection, tracked
from .console import Abort, Console
from .loading import Loader
from .protocol import Command, DelayedReturn, Json, Request
from .recording import Recorder, ReturnFinder
from .source import Project
from .stand_ins import WindowOpened

# The course's starter file keeps its board in a global of this name.
STARTER_BOARD_NAME = "board_lol"


class RecordedCall(NamedTuple):
    reply: Json
    recorder: Recorder

    def acts_like(self, other: RecordedCall) -> bool:
        return (
            self.reply["reply"] == other.reply["reply"]
            and self.reply.get("value") == other.reply.get("value")
            and self.recorder.lines_run() == other.recorder.lines_run()
        )


class StudentCode:
    def __init__(self, path: str) -> None:
        self.project = Project(path)
        self.console = Console()
        self.console.install()
        self.loader = Loader(self.project, self.console)
        # These are the globals of the loaded file, and the board of the latest call.
        self.namespace: dict[str, Any] = {}
        self.board: list[Any] = []

    def reply_to(self, request: Request) -> Json:
        command, numbers = request
        if command is Command.LOAD:
            n, *experiment = numbers
            if not experiment:
                return self.load(n, None)
            line, answer = experiment
            return self.load(n, DelayedReturn(line, bool(answer)))
        if command is Command.RECORD:
            return self.record(numbers)
        board = self.board_with(numbers)
        if command is Command.SHARE:
            self.put_in_globals(board)
        tracer = ReturnFinder(self.project) if command is Command.EXPLAIN else None
        return self.call(board, numbers, tracer)

    def load(self, n: int, delayed_return: DelayedReturn | None) -> Json:
        try:
            self.namespace = self.loader.load(n, delayed_return)
        except BaseException as error:  # noqa: BLE001
            return self.load_failure_reply(error)
        program = self.loader.program(self.project.path)
        # An exit is a failure only if it comes before the function is defined.
        stop = program.stopped_by
        if stop and not isinstance(stop, WindowOpened) and "check_board" not in self.namespace:
            return self.load_failure_reply(stop)
        reason = inspection.why_uncallable(program, self.namespace)
        if reason:
            return {"reply": {"fatal": reason}}
        return {"file": inspection.file_facts(program, self.namespace)}

    def load_failure_reply(self, error: BaseException) -> Json:
        text, calls = describe.failure(self.project, error, None)
        # These three are described by what the code does, and not by the name of an exception.
        subject = "it " if isinstance(error, (SystemExit, MemoryError, Abort)) else ""
        return {"reply": {"fatal": f"does not load: {subject}{text}"}, "chain": calls}

    def board_with(self, queens: list[int]) -> list[list[bool]]:
        n = self.loader.n
        rows = [[False] * n for _ in range(n)]
        for queen in queens:
            rows[queen // n][queen % n] = True
        return rows

    def put_in_globals(self, board: list[list[bool]]) -> None:
        """Puts the board in place of every global that looks like one."""
        for name, value in list(self.namespace.items()):
            is_grid = isinstance(value, list) and value and isinstance(value[0], list)
            if is_grid and len(value[0]) == len(value):
                self.namespace[name] = board
        self.namespace[STARTER_BOARD_NAME] = board

    def call(self, board: list[Any], queens: list[int], tracer: ReturnFinder | None) -> Json:
        """Calls check_board. With a tracer, the reply also says how the answer came about."""
        self.board = board
        self.console.reset(keeps_output=tracer is not None)
        try:
            if tracer:
                sys.settrace(tracer.trace_call)
            try:
                value = self.namespace["check_board"](board)
            finally:
                if tracer:
                    sys.settrace(None)
            reply: Json = {"reply": "nothing" if value is None else {"answer": bool(value)}}
            if board != self.board_with(queens):
                reply["reply"] = "changed_board"
            if tracer:
                reply.update(self.describe_value(value, tracer))
        except BaseException as error:  # noqa: BLE001
            text, calls = describe.failure(self.project, error, board)
            can_go_on = isinstance(error, Exception) and not isinstance(error, MemoryError)
            kind = "raised" if can_go_on else "fatal"
            reply = {"reply": {kind: text}, "chain": calls if tracer else []}
        if tracer:
            reply.update(self.printed())
        return reply

    def describe_value(self, value: object, tracer: ReturnFinder) -> Json:
        """Says what was returned, and from where."""
        facts: Json = {"value": describe.short_repr(value), "value_type": type(value).__name__}
        location = tracer.returned_at
        if location:
            facts["returned_at"] = describe.place(self.project, location)
            program = self.loader.programs.get(location.path)
            if value is None and program:
                facts["has_no_return"] = not inspection.could_return_none(program, location.line)
        return facts

    def printed(self) -> Json:
        console = self.console
        return {"printed": "".join(console.kept), "printed_more": console.has_dropped_output}

    def record(self, queens: list[int]) -> Json:
        """Records a call on a board that tracks its reads.

        Code can tell such a board from a list. If it acts on that, a plain board is used instead.
        """
        call = self.record_once(queens, tracks_reads=True, keeps_values=True)
        plain_call = self.record_once(queens, tracks_reads=False, keeps_values=False)
        knows_reads = call.recorder.is_cut_off or call.acts_like(plain_call)
        if not knows_reads:
            call = self.record_once(queens, tracks_reads=False, keeps_values=True)
        recording = {**call.recorder.as_json(), "knows_reads": knows_reads}
        return {**call.reply, "recording": recording}

    def record_once(
        self, queens: list[int], *, tracks_reads: bool, keeps_values: bool
    ) -> RecordedCall:
        self.namespace = self.loader.load(self.loader.n)
        recorder = Recorder(self.project, self.console, keeps_values)
        rows = self.board_with(queens)
        board = tracked.Board(rows, recorder.note_read) if tracks_reads else rows
        recorder.board = board
        reply = self.call(board, queens, recorder)
        return RecordedCall(reply, recorder)

    def timeout_reply(self, frame: FrameType) -> Json:
        """Says where a call is that has used up its time. The call may still be running."""
        frames = list(traceback.walk_stack(frame))
        frames.reverse()
        try:
            calls = describe.call_chain(self.project, frames, self.board)
        except RuntimeError:
            # The running call changed a set or a dict while it was being read.
            calls = []
        return {"reply": "timed_out", "chain": calls, **self.printed()}
