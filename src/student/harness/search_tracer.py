"""Follows a student's recursive search: each call, each return, and the variables at both.

It knows nothing of boards. `search_hooks.py` makes the search call it, and `search_trace.rs`
reads what it sends.
"""

from __future__ import annotations

import ast
import builtins
import sys
from collections.abc import Iterable
from types import FrameType
from typing import Any

from .console import Abort, Console
from .protocol import Json
from .rewrite import functions_in
from .search_hooks import TRACER_NAME, add_hooks
from .source import Project
from .variables import Variables, is_small_number

MAX_CALLS = 20_000
MAX_EVENTS = 100_000
# This is the limit on the characters of all the different values together.
MAX_TEXT_LENGTH = 9 << 20
# New variables are looked for in a search's first few calls.
DISCOVERY_CALLS = 10
# A variable that has not changed in so many calls is not the board, and is recorded no further.
OPENING_CALLS = 200
# After so many statements in a row that show nothing new, those of that depth are not looked at.
MAX_FRUITLESS_LOOKS = 3000
MAX_SHOWN_ARGUMENT = 10**12


class OpenCall:
    def __init__(self, depth: int, write_count: int) -> None:
        self.depth = depth
        self.writes_before = write_count
        self.lines_run: set[int] = set()


class SearchTracer:
    def __init__(self, project: Project, console: Console, functions: Iterable[str]) -> None:
        self.project = project
        self.console = console
        self.functions = set(functions)
        self.literals: set[int] = set()
        self.variables = Variables(project)
        # The innermost call comes last.
        self.open_calls: dict[FrameType, OpenCall] = {}
        self.events: list[tuple[str, int, int, int, list[int | None]]] = []
        # A signature is a function's name and its arguments. A behaviour is all that can be seen of
        # what one call did. Events refer to both by their indices.
        self.signatures: dict[tuple[str, ...], int] = {}
        self.behaviours: dict[object, int] = {}
        self.numbers: list[dict[str, int]] = []
        self.calls = 0
        self.calls_in_search = 0
        self.greatest_depth = 0
        self.fruitless_looks = 0
        self.is_cut_off = False

    def install(self, tree: ast.AST) -> None:
        """Rewrites the main file's syntax tree so that it reports here, as each print does."""
        for function in functions_in(tree):
            nodes = ast.walk(function)
            constants: list[Any] = [node.value for node in nodes if isinstance(node, ast.Constant)]
            self.literals.update(value for value in constants if is_small_number(value))
        add_hooks(tree, self.functions)
        vars(builtins)[TRACER_NAME] = self
        vars(builtins)["print"] = self.print

    def enter(self) -> None:
        frame = sys._getframe(1)
        is_full = len(self.events) > MAX_EVENTS or self.variables.text_length > MAX_TEXT_LENGTH
        if self.calls >= MAX_CALLS or is_full:
            self.is_cut_off = True
            raise Abort("was cut off")
        caller = frame.f_back
        while caller and caller not in self.open_calls:
            caller = caller.f_back
        self.abandon_calls_within(caller)
        self.choose_variables(frame, is_outermost=caller is None)

        depth = len(self.open_calls)
        if depth > self.greatest_depth:
            self.greatest_depth = depth
            self.fruitless_looks = 0
        signature = self.signatures.setdefault(signature_of(frame), len(self.signatures))
        self.add_event("call", self.line_of_call(frame), signature, self.variables.snapshot(frame))
        self.open_calls[frame] = OpenCall(depth, self.console.write_count)
        self.calls += 1
        self.calls_in_search += 1

    def choose_variables(self, frame: FrameType, is_outermost: bool) -> None:
        if is_outermost:
            self.calls_in_search = 0
            self.variables.begin_search(frame)
            self.numbers.append(self.variables.small_numbers(frame))
        if self.calls_in_search < DISCOVERY_CALLS:
            self.variables.discover(frame)
        elif self.calls_in_search == OPENING_CALLS:
            self.variables.forget_unchanged()

    def line_of_call(self, frame: FrameType) -> int:
        caller = frame.f_back
        while caller and caller.f_code.co_filename != self.project.path:
            caller = caller.f_back
        return (caller or frame).f_lineno or 0

    def leave(self, value: object) -> object:
        frame = sys._getframe(1)
        if frame in self.open_calls:
            self.end_call(frame, value)
        return value

    def end_call(self, frame: FrameType, value: object) -> None:
        self.abandon_calls_within(frame)
        call = self.open_calls[frame]
        has_printed = self.console.write_count > call.writes_before
        is_plain = isinstance(value, (int, list, tuple, str))
        behaviour = (frame.f_lineno, frozenset(call.lines_run), has_printed, is_plain and bool(value))
        index = self.behaviours.setdefault(behaviour, len(self.behaviours))
        snapshot = self.variables.snapshot(frame)
        self.look(frame, [value])
        kind = "return_after_printing" if has_printed else "return"
        self.add_event(kind, frame.f_lineno or 0, index, snapshot)
        del self.open_calls[frame]

    def abandon_calls_within(self, frame: FrameType | None) -> None:
        """Ends the calls that an exception has left, and the generators that are not asked again."""
        while self.innermost() is not frame:
            abandoned, _ = self.open_calls.popitem()
            self.add_event("abandon", abandoned.f_lineno or 0, 0, [])

    def innermost(self) -> FrameType | None:
        return next(reversed(self.open_calls), None)

    def note_yield(self, value: object) -> object:
        frame = sys._getframe(1)
        if frame is self.innermost():
            self.look(frame, [value, *self.variables.values(frame)])
        return value

    def note_statement(self) -> None:
        """Looks only in the deepest calls, where a last piece may be placed without another call."""
        if len(self.open_calls) <= self.greatest_depth:
            return
        frame = sys._getframe(1)
        if frame is not self.innermost():
            return
        self.open_calls[frame].lines_run.add(frame.f_lineno)
        if self.fruitless_looks < MAX_FRUITLESS_LOOKS:
            self.fruitless_looks += 1
            self.look(frame, self.variables.values(frame))

    def print(self, *printed: object, **options: Any) -> None:
        """Prints, and looks at what is printed and at the variables of the calls that led here."""
        self.console.print(*printed, **options)
        values = list(printed)
        frame = sys._getframe().f_back if self.open_calls else None
        while frame and frame not in self.open_calls:
            values += frame.f_locals.values()
            frame = frame.f_back
        if frame and frame is self.innermost():
            self.look(frame, values + self.variables.values(frame))

    def look(self, frame: FrameType, values: list[Any]) -> None:
        """Notes each value that has not been seen before, as it may be a finished board."""
        # The latest entry of a list of results may be a board too.
        latest = [value[-1] for value in values if type(value) is list and value]
        for value in values + latest:
            known = len(self.variables.texts)
            index = self.variables.intern(value) if len(self.events) <= MAX_EVENTS else None
            if index == known:
                self.fruitless_looks = 0
                self.add_event("value", frame.f_lineno or 0, known, [])

    def add_event(self, kind: str, line: int, detail: int, snapshot: list[int | None]) -> None:
        self.events.append((kind, line, detail, self.console.kept_length, snapshot))

    def abandon_calls_outside(self, frames: Iterable[FrameType]) -> None:
        """Leaves only those calls open that the program was in when it ended."""
        still_open = [frame for frame in frames if frame in self.open_calls]
        self.abandon_calls_within(still_open[-1] if still_open else None)

    def as_json(self) -> Json:
        # The search may still be running, so the events are copied before what they refer to.
        return {
            "events": list(self.events),
            "variables": [".".join(path) for path in list(self.variables.paths)],
            "values": list(self.variables.texts),
            "signatures": list(self.signatures),
            "numbers": list(self.numbers),
            "literals": sorted(self.literals),
            "is_cut_off": self.is_cut_off,
        }


def signature_of(frame: FrameType) -> tuple[str, ...]:
    """Returns a call's function and its arguments. Any but a short, plain one is given by name."""
    code = frame.f_code
    local_values = frame.f_locals
    names = code.co_varnames[: code.co_argcount]
    texts = [argument_text(name, local_values.get(name)) for name in names if name != "self"]
    return (code.co_name, *texts)


def argument_text(name: str, value: object) -> str:
    is_short_number = type(value) is int and abs(value) < MAX_SHOWN_ARGUMENT
    return repr(value) if is_short_number or value is None or type(value) is bool else name
