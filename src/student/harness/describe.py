"""Puts values, frames and errors into words, without running any of the student's code."""

from __future__ import annotations

import itertools
import json
import sys
import traceback
import types
from typing import Any, Dict

from .console import Stop
from .source import Project

Json = Dict[str, Any]

MAX_VALUE = 160  # characters
MAX_VARIABLES = 24
MAX_CHAIN = 8
BARE_ANSWERS = [
    ({"reply": {"answer": True}}, b'{"reply": {"answer": true}}\n'),
    ({"reply": {"answer": False}}, b'{"reply": {"answer": false}}\n'),
]
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


def as_line(reply: Json) -> bytes:
    # A test is thousands of bare answers, which are not worth the encoder's time.
    for bare, line in BARE_ANSWERS:
        if reply == bare:
            return line
    # Half a surrogate pair is a Python string, but not text.
    return json.dumps(reply, ensure_ascii=False).encode("utf-8", "replace") + b"\n"


def shown(value: object, room: int = MAX_VALUE) -> str:
    """Like repr, but short."""
    text = spelled(value, room)
    return text if len(text) <= room else text[: room - 1] + "…"


def spelled(value: Any, room: int) -> str:
    """At least the first `room` characters of it."""
    if room <= 0:
        return "…"
    kind = type(value)
    if value is None or kind in (bool, float, range):
        return repr(value)
    if kind is int:
        return repr(value) if value.bit_length() < 400 else "a huge number"
    if kind in (str, bytes):
        return repr(value[:room])
    container = next((base for base in BRACKETS if issubclass(kind, base)), None)
    if container is not None:
        return spelled_container(value, container, room)
    if kind.__module__.split(".")[0] in ("numpy", "collections", "fractions", "decimal"):
        return " ".join(repr(value).split())
    fields = itertools.islice(getattr(value, "__dict__", {}).items(), 6)
    inside = ", ".join(f"{name}={spelled(field, room // 3)}" for name, field in fields)
    return f"{kind.__name__}({inside})" if inside else f"<{kind.__name__}>"


def spelled_container(value: Any, container: Any, room: int) -> str:
    text = ""
    for item in container.__iter__(value):
        if len(text) > room:
            break
        text += (", " if text else "") + spelled(item, room - len(text) - 8)
        if container is dict:
            text += ": " + spelled(dict.__getitem__(value, item), room - len(text) - 8)
    if not text and container in (set, frozenset):
        return "set()"
    if container is tuple and tuple.__len__(value) == 1:
        text += ","
    return BRACKETS[container][0] + text + BRACKETS[container][1]


def named_frame(frame: types.FrameType) -> types.FrameType:
    """A comprehension has a frame of its own, but it belongs to the function around it."""
    while frame.f_code.co_name.endswith(("comp>", "expr>")) and frame.f_back:
        frame = frame.f_back
    return frame


def variables(frame: types.FrameType, board: object) -> list[tuple[str, str]]:
    """Its locals, and then the globals that it uses. The board is on screen already."""
    outer = named_frame(frame)
    is_top_level = outer.f_code.co_name == "<module>"
    values = {} if is_top_level else dict(outer.f_locals)
    if frame is not outer:
        values.update(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values.setdefault(name, frame.f_globals[name])
    data = (
        (name, shown(value))
        for name, value in values.items()
        if name.isidentifier() and not name.startswith("__") and value is not board
        if not callable(value) and not isinstance(value, types.ModuleType)
    )
    return list(itertools.islice(data, MAX_VARIABLES))


def place(project: Project, path: str, line: int, function: str) -> Json:
    source = project.source(path)
    text = source.text_of(line).strip()[:200]
    function = "" if function.startswith("<") else function
    return {"label": source.label(line), "line": line, "function": function, "source": text}


def chain(project: Project, frames: list[tuple[types.FrameType, int]], board: object) -> list[Json]:
    """The student's own calls, outermost first. Deep recursion keeps its two ends."""
    own = [(frame, line) for frame, line in frames if project.owns(frame.f_code.co_filename)]
    # A comprehension and its function are one call, on the line that the inner one has reached.
    own = [call for call, inner in zip(own, own[1:]) if named_frame(inner[0]) is inner[0]] + own[
        -1:
    ]
    left_out = max(0, len(own) - MAX_CHAIN)
    calls = []
    for frame, line in own[:2] + own[2 + left_out :]:
        call = place(
            project, frame.f_code.co_filename, line or 0, named_frame(frame).f_code.co_name
        )
        calls.append({**call, "variables": variables(frame, board)})
    if left_out:
        calls[2]["calls_left_out"] = left_out
    return calls


def failure(project: Project, error: BaseException, board: object) -> tuple[str, list[Json]]:
    """What went wrong and on which line, and the calls that led there."""
    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
    calls = chain(project, frames, board)
    if isinstance(error, SyntaxError) and error.filename and project.owns(error.filename):
        calls.append(place(project, error.filename, error.lineno or 1, ""))
    text = " ".join(in_words(error)[:200].split())
    if calls:
        text += f" ({calls[-1]['label']})"
    if isinstance(error, ModuleNotFoundError):
        text += f"; the Python that ran it is {sys.executable}"
    return text, calls


def in_words(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "calls exit"
    if isinstance(error, MemoryError):
        return "runs out of memory"
    if isinstance(error, Stop):
        return str(error)
    try:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # noqa: BLE001
        detail = ""
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__
