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
    LISTEN = "listen"
    EXPLAIN = "explain"
    RECORD = "record"
    TRACE = "trace"


# Looking a name up here is much quicker than calling the enum.
COMMANDS = {command.value: command for command in Command}


class DelayedReturn(NamedTuple):
    """A return of this answer on this line waits until its loops have ended."""

    line: int
    answer: bool


class Rewrites(NamedTuple):
    """The experiments that change the code before it is compiled."""

    corrects_name: bool = False
    adds_last_return: bool = False
    delayed_returns: tuple[DelayedReturn, ...] = ()


class Experiments(NamedTuple):
    """The mistakes that are set aside. `experiments.rs` says what each field means."""

    rewrites: Rewrites = Rewrites()
    allows_changes: bool = False
    reloads: bool = False
    shares_board: bool = False
    matches_text: bool = False
    safe_words: Json | None = None
    inverts: bool = False


class Request(NamedTuple):
    command: Command
    numbers: list[int]
    experiments: Experiments = Experiments()
    # These are the names of the functions whose calls are traced.
    functions: tuple[str, ...] = ()


def parse_request(line: str) -> Request:
    name, *words = line.split()
    command = COMMANDS[name]
    if command is Command.LOAD:
        _, n, experiments = line.split(maxsplit=2)
        return Request(Command.LOAD, [int(n)], parse_experiments(json.loads(experiments)))
    if command is Command.TRACE:
        return Request(command, [int(words[0])], functions=tuple(words[1:]))
    return Request(command, list(map(int, words)))


def parse_experiments(fields: Json) -> Experiments:
    delayed = tuple(DelayedReturn(**item) for item in fields.pop("delayed_returns"))
    rewrites = Rewrites(fields.pop("corrects_name"), fields.pop("adds_last_return"), delayed)
    return Experiments(rewrites, **fields)


def encode_reply(reply: Json) -> bytes:
    for common, line in COMMON_REPLIES:
        if reply == common:
            return line
    # Half a surrogate pair is a valid Python string, but cannot be encoded.
    return json.dumps(reply, ensure_ascii=False).encode("utf-8", "replace") + b"\n"
