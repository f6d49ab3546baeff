"""Puts values, frames and errors into words, without running any of the student's code."""

from __future__ import annotations

import itertools
import sys
import traceback
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from .console import Abort
from .protocol import Json
from .source import Project

MAX_VALUE_LENGTH = 160
MAX_LINE_LENGTH = 200
MAX_ERROR_LENGTH = 200
MAX_INT_BITS = 400
MAX_FIELDS = 6
MAX_VARIABLES = 24
# Of a deeper chain of calls, the outermost few are shown, and then the innermost.
MAX_CALLS = 8
OUTERMOST_CALLS = 2

BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
# The repr of a value from these packages is not the student's code, and so is safe to call.
TRUSTED_PACKAGES = ("numpy", "collections", "fractions", "decimal")


class CodeLocation(NamedTuple):
    path: str
    line: int
    function: str


class Failure(NamedTuple):
    """What went wrong and on which line, and the calls that led there."""

    text: str
    calls: list[Json]


def short_repr(value: object) -> str:
    text = partial_repr(value, MAX_VALUE_LENGTH)
    return text if len(text) <= MAX_VALUE_LENGTH else text[: MAX_VALUE_LENGTH - 1] + "…"


def partial_repr(value: Any, room: int) -> str:
    """Writes about the first `room` characters of a value, however large the value is."""
    if room <= 0:
        return "…"
    kind = type(value)
    if value is None or kind in (bool, float, range):
        return repr(value)
    if kind is int:
        return repr(value) if value.bit_length() < MAX_INT_BITS else "a huge number"
    if kind in (str, bytes):
        return repr(value[:room])
    for container in BRACKETS:
        if issubclass(kind, container):
            return container_repr(value, container, room)
    if kind.__module__.split(".")[0] in TRUSTED_PACKAGES:
        return " ".join(repr(value).split())
    fields = itertools.islice(getattr(value, "__dict__", {}).items(), MAX_FIELDS)
    inside = ", ".join(f"{name}={partial_repr(field, room // 3)}" for name, field in fields)
    return f"{kind.__name__}({inside})" if inside else f"<{kind.__name__}>"


def container_repr(value: Any, container: Any, room: int) -> str:
    """Uses the methods of the built-in `container`, because a subclass's may be the student's."""
    # Each level of nesting has this much less room, so a list that holds itself comes to an end.
    nesting_cost = 8
    text = ""
    for item in container.__iter__(value):
        if len(text) > room:
            break
        separator = ", " if text else ""
        text += separator + partial_repr(item, room - len(text) - nesting_cost)
        if container is dict:
            entry = dict.__getitem__(value, item)
            text += ": " + partial_repr(entry, room - len(text) - nesting_cost)
    if not text and container in (set, frozenset):
        return "set()"
    if container is tuple and tuple.__len__(value) == 1:
        text += ","
    brackets = BRACKETS[container]
    return brackets[0] + text + brackets[1]


def board_change(board: list[Any], original: list[list[bool]]) -> str:
    """Says what is different about a board that a call has changed, in words that can follow "It"."""
    if len(board) != len(original):
        return f"leaves it with {len(board)} rows"
    for row, (squares, original_squares) in enumerate(zip(board, original)):
        if not isinstance(squares, list) or len(squares) != len(original_squares):
            return f"leaves board[{row}] as {short_repr(squares)}"
        for col, (square, was) in enumerate(zip(list.__iter__(squares), original_squares)):
            if square != was:
                return f"leaves board[{row}][{col}] as {short_repr(square)}, where it was {was}"
    return "leaves it different"


def function_frame(frame: FrameType) -> FrameType:
    """Returns the frame of the function around a comprehension, or else the frame itself."""
    while frame.f_code.co_name.endswith(("comp>", "expr>")) and frame.f_back:
        frame = frame.f_back
    return frame


def variables(frame: FrameType, board: object) -> list[tuple[str, str]]:
    """Returns the name and the value of a frame's locals, and then of the globals that it uses."""
    outer = function_frame(frame)
    is_top_level = outer.f_code.co_name == "<module>"
    values = {} if is_top_level else dict(outer.f_locals)
    if frame is not outer:
        values.update(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values.setdefault(name, frame.f_globals[name])
    # The board is left out, because it is on screen already.
    names = [name for name, value in values.items() if value is not board and is_data(name, value)]
    return [(name, short_repr(values[name])) for name in names[:MAX_VARIABLES]]


def is_data(name: str, value: object) -> bool:
    is_students_name = name.isidentifier() and not name.startswith("__")
    return is_students_name and not callable(value) and not isinstance(value, ModuleType)


def place(project: Project, location: CodeLocation) -> Json:
    source = project.source(location.path)
    return {
        "label": source.label(location.line),
        "line": location.line,
        "is_in_main_file": source.is_main,
        "function": "" if location.function.startswith("<") else location.function,
        "source": source.text_of(location.line).strip()[:MAX_LINE_LENGTH],
    }


def call_chain(project: Project, frames: list[tuple[FrameType, int]], board: object) -> list[Json]:
    """Describes the student's own calls among the frames and their lines, outermost first."""
    own_frames: list[tuple[FrameType, int]] = []
    for frame, line in frames:
        if not project.owns(frame.f_code.co_filename):
            continue
        # A comprehension and its function are one call, on the line that the inner one has reached.
        if own_frames and function_frame(frame) is not frame:
            own_frames.pop()
        own_frames.append((frame, line))

    left_out = max(0, len(own_frames) - MAX_CALLS)
    del own_frames[OUTERMOST_CALLS : OUTERMOST_CALLS + left_out]
    calls = []
    for frame, line in own_frames:
        function = function_frame(frame).f_code.co_name
        call = place(project, CodeLocation(frame.f_code.co_filename, line or 0, function))
        call["variables"] = variables(frame, board)
        calls.append(call)
    if left_out:
        calls[OUTERMOST_CALLS]["calls_left_out"] = left_out
    return calls


def failure(project: Project, error: BaseException, board: object) -> Failure:
    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, MemoryError):
        # The frames hold on to the memory that is needed to go on.
        traceback.clear_frames(error.__traceback__)
    calls = call_chain(project, frames, board)
    if isinstance(error, SyntaxError) and error.filename and project.owns(error.filename):
        calls.append(place(project, CodeLocation(error.filename, error.lineno or 1, "")))
    text = " ".join(error_in_words(error)[:MAX_ERROR_LENGTH].split())
    if calls:
        text += f" ({calls[-1]['label']})"
    if isinstance(error, ModuleNotFoundError):
        text += f"; {advice_on_absent_module()}"
    return Failure(text, calls)


def error_in_words(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "calls exit"
    if isinstance(error, MemoryError):
        return "runs out of memory"
    if isinstance(error, Abort):
        return str(error)
    try:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # noqa: BLE001
        detail = ""
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__


def advice_on_absent_module() -> str:
    if sys.platform == "emscripten":
        return "if that module is yours, open its file too, as a page has only the standard library"
    return f"the Python that ran it is {sys.executable}"
