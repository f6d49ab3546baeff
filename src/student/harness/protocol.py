"""The requests that `client.rs` sends, and the encoding of the replies."""

from __future__ import annotations

import enum
import json
from typing import Any, Dict, NamedTuple

Json = Dict[str, Any]

# A test is thousands of these two replies, which are not worth the encoder's time.
COMMON_REPLIES = [
    ({"reply": {"answer": True}}, b'{"reply": {"answer": true}}\n'),
    ({"reply": {"answer": False}}, b'{"reply": {"answer": false}}\n'),
]


class Command(enum.Enum):
    LOAD = "load"
    ASK = "ask"
    SHARE = "share"
    EXPLAIN = "explain"
    RECORD = "record"


class Request(NamedTuple):
    command: Command
    numbers: list[int]


class DelayedReturn(NamedTuple):
    """An experiment: a return of this answer on this line waits until its loops have ended."""

    line: int
    answer: bool


def parse_request(line: str) -> Request:
    command, *numbers = line.split()
    return Request(Command(command), [int(number) for number in numbers])


def encode_reply(reply: Json) -> bytes:
    for common, line in COMMON_REPLIES:
        if reply == common:
            return line
    # Half a surrogate pair is a valid Python string, but cannot be encoded.
    return json.dumps(reply, ensure_ascii=False).encode("utf-8", "replace") + b"\n"
