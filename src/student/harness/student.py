"""Answers the requests about one student's file."""

from __future__ import annotations

import sys
import traceback
from types import FrameType
from typing import Any

from . import describe, inspection, tracked
from .console import Console, Stop
from .describe import Json
from .loading import Loader
from .recording import Recorder, ReturnFinder
from .source import Project
from .stand_ins import WindowOpened


class Student:
    def __init__(self, path: str) -> None:
        self.project = Project(path)
        self.console = Console()
        self.console.install()
        self.loader = Loader(self.project, self.console)
        self.names: dict[str, Any] = {}
        self.board: list[Any] = []

    def reply_to(self, request: str) -> Json:
        command, *words = request.split()
        numbers = [int(word) for word in words]
        if command == "load":
            return self.load(*numbers)
        if command == "record":
            return self.record(numbers)
        board = self.board_with(numbers)
        if command == "share":
            self.share(board)
        return self.call(
            board, numbers, ReturnFinder(self.project) if command == "explain" else None
        )

    def load(self, n: int, line: int = 0, answer: int = 0) -> Json:
        try:
            self.names = self.loader.load(n, (line, bool(answer)) if line else None)
            program = self.loader.program(self.project.path)
            exits = program.ending and not isinstance(program.ending, WindowOpened)
            if program.ending and exits and "check_board" not in self.names:
                raise program.ending
        except BaseException as error:  # noqa: BLE001
            text, calls = describe.failure(self.project, error, None)
            subject = "it " if isinstance(error, (SystemExit, MemoryError, Stop)) else ""
            return {"reply": {"fatal": f"does not load: {subject}{text}"}, "chain": calls}
        obstacle = inspection.obstacle(program, self.names)
        if obstacle:
            return {"reply": {"fatal": obstacle}}
        definition = inspection.definition(program, self.names)
        return {
            "file": {"definition": definition, "loop_returns": inspection.loop_returns(program)}
        }

    def board_with(self, queens: list[int]) -> list[list[bool]]:
        n = self.loader.n
        rows = [[False] * n for _ in range(n)]
        for queen in queens:
            rows[queen // n][queen % n] = True
        return rows

    def share(self, board: list[list[bool]]) -> None:
        for name, value in list(self.names.items()):
            is_grid = isinstance(value, list) and value and isinstance(value[0], list)
            if is_grid and len(value[0]) == len(value):
                self.names[name] = board
        self.names["board_lol"] = board

    def call(self, board: list[Any], queens: list[int], tracer: ReturnFinder | None) -> Json:
        """With a tracer, the reply says how the answer came about."""
        self.board = board
        self.console.reset(keeps=tracer is not None)
        try:
            if tracer:
                sys.settrace(tracer.enter)
            try:
                value = self.names["check_board"](board)
            finally:
                if tracer:
                    sys.settrace(None)
            reply: Json = {"reply": "nothing" if value is None else {"answer": bool(value)}}
            if board != self.board_with(queens):
                reply["reply"] = "changed_board"
            if tracer:
                reply.update(self.origin_of(value, tracer))
        except BaseException as error:  # noqa: BLE001
            text, calls = describe.failure(self.project, error, board)
            can_go_on = isinstance(error, Exception) and not isinstance(error, MemoryError)
            reply = {
                "reply": {"raised" if can_go_on else "fatal": text},
                "chain": calls if tracer else [],
            }
        return {**reply, **self.printed()} if tracer else reply

    def origin_of(self, value: object, tracer: ReturnFinder) -> Json:
        origin: Json = {"value": describe.shown(value), "value_type": type(value).__name__}
        if tracer.returned_at:
            path, line, _ = tracer.returned_at
            program = self.loader.programs.get(path)
            origin["returned_at"] = describe.place(self.project, *tracer.returned_at)
            if value is None and program:
                origin["has_no_return"] = not inspection.could_return_none(program, line)
        return origin

    def printed(self) -> Json:
        return {"printed": "".join(self.console.kept), "printed_more": self.console.has_more}

    def record(self, queens: list[int]) -> Json:
        """Code can tell a tracked board from a list. If it acts on that, the plain board counts."""
        reply, recorder = self.recorded(queens, is_tracked=True, keeps_values=True)
        plain, check = self.recorded(queens, is_tracked=False, keeps_values=False)
        outcomes = [(r["reply"], r.get("value")) for r in (reply, plain)]
        knows_reads = recorder.is_cut_off or (
            outcomes[0] == outcomes[1] and recorder.route() == check.route()
        )
        if not knows_reads:
            reply, recorder = self.recorded(queens, is_tracked=False, keeps_values=True)
        return {**reply, "recording": {**recorder.as_json(), "knows_reads": knows_reads}}

    def recorded(
        self, queens: list[int], is_tracked: bool, keeps_values: bool
    ) -> tuple[Json, Recorder]:
        self.names = self.loader.load(self.loader.n)
        recorder = Recorder(self.project, self.console, keeps_values)
        rows = self.board_with(queens)
        recorder.board = board = tracked.Board(rows, recorder.note_read) if is_tracked else rows
        return self.call(board, queens, recorder), recorder

    def stuck(self, frame: FrameType) -> Json:
        """The last reply, from another thread, about a call that has used up its time."""
        frames = list(traceback.walk_stack(frame))[::-1]
        try:
            calls = describe.chain(self.project, frames, self.board)
        except RuntimeError:  # a set or a dict changed as it was read
            calls = []
        return {"reply": "timed_out", "chain": calls, **self.printed()}
