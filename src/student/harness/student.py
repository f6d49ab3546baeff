"""Answers the requests about one student's file."""

from __future__ import annotations

import sys
import traceback
from types import FrameType
from typing import Any, NamedTuple

from . import describe, inspection, tracked
from .console import Abort, Console
from .experiments import TextSquare, answer_in_words, put_in_globals, words_said
from .loading import Loader
from .program import Program
from .protocol import Command, Experiments, Json, Request
from .recording import Recorder, ReturnFinder
from .search_tracer import SearchTracer
from .source import Project
from .stand_ins import WindowOpened

TEXT_SQUARES = (TextSquare(0), TextSquare(1))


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
        self.experiments = Experiments()
        # These are the globals of the loaded file, and the board of the latest call.
        self.namespace: dict[str, Any] = {}
        self.board: list[Any] = []
        self.search_tracer: SearchTracer | None = None

    def reply_to(self, request: Request) -> Json:
        command, numbers, experiments, functions = request
        if command is Command.LOAD:
            return self.load(numbers[0], experiments)
        if command is Command.RECORD:
            return self.record(numbers)
        if command is Command.TRACE:
            return self.trace_search(numbers[0], functions)
        if self.experiments.reloads:
            self.namespace = self.loader.load(self.loader.n)
        tracer = ReturnFinder(self.project) if command is Command.EXPLAIN else None
        return self.call(self.board_with(numbers), numbers, tracer, command is Command.LISTEN)

    def load(self, n: int, experiments: Experiments) -> Json:
        self.experiments = experiments
        self.loader.rewrites = experiments.rewrites
        try:
            self.namespace = self.loader.load(n)
        except BaseException as error:  # noqa: BLE001
            return self.load_failure_reply(error)
        program = self.loader.program(self.project.path)
        reason = inspection.why_uncallable(program, self.namespace)
        if reason:
            return self.uncallable_reply(program, reason)
        programs = list(self.loader.programs.values())
        return {"file": inspection.file_facts(program, programs, self.namespace)}

    def uncallable_reply(self, program: Program, reason: str) -> Json:
        if inspection.is_misnamed(program, self.namespace):
            return {"reply": {"fatal": reason}, "is_misnamed": True}
        if "check_board" not in self.namespace:
            # An exit is a failure only if it comes before the function is defined.
            stop = self.needed_module_error() or program.stopped_by
            if stop and not isinstance(stop, WindowOpened):
                return self.load_failure_reply(stop)
        return {"reply": {"fatal": reason}}

    def needed_module_error(self) -> ModuleNotFoundError | None:
        """Returns the error of importing an absent module that the function names, if there is one."""
        for program in self.loader.programs.values():
            for module in program.absent.modules:
                if module.is_needed:
                    return module.error
        return None

    def load_failure_reply(self, error: BaseException) -> Json:
        text, calls = describe.failure(self.project, error, None)
        # These three are described by what the code does, and not by the name of an exception.
        subject = "it " if isinstance(error, (SystemExit, MemoryError, Abort)) else ""
        reply: Json = {"reply": {"fatal": f"does not load: {subject}{text}"}, "chain": calls}
        if isinstance(error, SyntaxError):
            reply["syntax_error"] = describe.error_in_words(error)
        return reply

    def board_with(self, queens: list[int]) -> list[list[Any]]:
        n = self.loader.n
        empty, queen = TEXT_SQUARES if self.experiments.matches_text else (False, True)
        # This runs twice for each of thousands of boards, and is quicker than a comprehension.
        rows = list(map(list.copy, [[empty] * n] * n))
        for square in queens:
            rows[square // n][square % n] = queen
        return rows

    def call(
        self, board: list[Any], queens: list[int], tracer: ReturnFinder | None, listens: bool = False
    ) -> Json:
        """Calls check_board. With a tracer, the reply also says how the answer came about."""
        self.board = board
        if self.experiments.shares_board:
            put_in_globals(board, self.namespace)
        self.console.reset(keeps_output=bool(tracer or listens or self.experiments.safe_words))
        try:
            if tracer:
                TextSquare.compared_with = None
                sys.settrace(tracer.trace_call)
            try:
                value = self.namespace["check_board"](board)
            finally:
                if tracer:
                    sys.settrace(None)
            reply = self.value_reply(value, queens)
            if listens:
                reply["said"] = words_said(value, "".join(self.console.kept))
            if tracer:
                reply.update(self.describe_value(value, tracer))
        except BaseException as error:  # noqa: BLE001
            reply = self.error_reply(error)
            if not tracer:
                del reply["chain"]
        if tracer:
            reply.update(self.printed(), compared_with=TextSquare.compared_with)
        return reply

    def value_reply(self, value: object, queens: list[int]) -> Json:
        experiments = self.experiments
        if not experiments.allows_changes:
            original = self.board_with(queens)
            if self.board != original:
                return {"reply": {"changed_board": describe.board_change(self.board, original)}}
        if experiments.safe_words:
            value = answer_in_words(value, "".join(self.console.kept), experiments.safe_words)
        if experiments.inverts:
            value = not value
        return {"reply": "nothing" if value is None else {"answer": bool(value)}}

    def error_reply(self, error: BaseException) -> Json:
        # The name that is not defined may be one that an absent module would have given.
        import_error = self.needed_module_error() if isinstance(error, NameError) else None
        if import_error:
            return self.load_failure_reply(import_error)
        text, calls = describe.failure(self.project, error, self.board)
        if isinstance(error, ModuleNotFoundError):
            # The computer is at fault and not the board, so there is no point in going on.
            return {"reply": {"fatal": f"raises {text}"}, "chain": calls}
        can_go_on = isinstance(error, Exception) and not isinstance(error, MemoryError)
        return {"reply": {"raised" if can_go_on else "fatal": text}, "chain": calls}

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

    def trace_search(self, answer_to_input: int, functions: tuple[str, ...]) -> Json:
        """Runs the file as a program, and follows the calls of these functions."""
        tracer = SearchTracer(self.project, self.console, functions)
        self.search_tracer = tracer
        self.console.n = answer_to_input
        self.console.reset(keeps_output=True)
        reply: Json = {}
        try:
            self.loader.run_as_program(tracer.install)
        except BaseException as error:  # noqa: BLE001
            tracer.abandon_calls_outside(frame for frame, _ in traceback.walk_tb(error.__traceback__))
            if isinstance(error, RecursionError):
                # Python's own words would name whatever the tracer was doing at the time.
                error.args = ("the calls go deeper without end",)
            if not tracer.is_cut_off and not isinstance(error, SystemExit):
                reply = self.error_reply(error)
            if isinstance(error, SyntaxError):
                reply["syntax_error"] = describe.error_in_words(error)
        return {**reply, **self.printed(), "trace": tracer.as_json()}

    def timeout_reply(self, frame: FrameType) -> Json:
        """Says where a call is that has used up its time. The call may still be running."""
        frames = list(traceback.walk_stack(frame))
        frames.reverse()
        try:
            calls = describe.call_chain(self.project, frames, self.board)
        except RuntimeError:
            # The running call changed a set or a dict while it was being read.
            calls = []
        reply = {"reply": "timed_out", "chain": calls, **self.printed()}
        if self.search_tracer:
            reply["trace"] = self.search_tracer.as_json()
        return reply
