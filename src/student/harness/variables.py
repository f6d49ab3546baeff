"""Finds the variables of a search that could be its board, and writes down their values."""

from __future__ import annotations

import collections
import enum
import inspect
import json
import marshal
from collections.abc import Iterator
from types import FrameType
from typing import Any, Tuple

from .describe import is_data
from .source import Project

# A variable's name and its attributes, such as ("self", "grid").
Path = Tuple[str, ...]

MAX_VARIABLES = 24
MAX_PATH_LENGTH = 3
MAX_ITEMS = 1200
MAX_VALUE_LENGTH = 8000
MAX_NUMBER = 1000
# In later versions, equal values can have different bytes.
MARSHAL_VERSION = 2
COLLECTIONS = (list, tuple, str, dict, set, frozenset, collections.deque)


class Variables:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.paths: list[Path] = []
        # For each path that is still recorded, this has its index and the values that it has had.
        self.recorded: dict[Path, tuple[int, set[int]]] = {}
        # These are the locals of the function that a nested search is defined in.
        self.enclosing: dict[str, Any] = {}
        # Each value is sent once, as JSON, and the events refer to it by its index.
        self.texts: dict[str, int] = {}
        self.text_length = 0
        # Most values come again and again, and marshal tells them apart far sooner than JSON does.
        self.indices_by_bytes: dict[bytes, int | None] = {}
        self.encoder = json.JSONEncoder(separators=(",", ":"), default=self.as_plain_data)

    def begin_search(self, frame: FrameType) -> None:
        is_nested = frame.f_code.co_flags & inspect.CO_NESTED
        self.enclosing = dict(frame.f_back.f_locals) if is_nested and frame.f_back else {}

    def in_reach(self, frame: FrameType) -> Iterator[tuple[Path, Any]]:
        """Yields the path and the value of all that a call can name, with its locals first."""
        for scope in (frame.f_locals, self.enclosing, frame.f_globals):
            for name, value in list(scope.items()):
                yield from self.with_attributes((name,), value)

    def with_attributes(self, path: Path, value: Any) -> Iterator[tuple[Path, Any]]:
        if not is_data(path[-1], value):
            return
        yield path, value
        if len(path) < MAX_PATH_LENGTH and self.is_students_object(value):
            for name, field in {**vars(type(value)), **fields_of(value)}.items():
                yield from self.with_attributes((*path, name), field)

    def is_students_object(self, value: object) -> bool:
        module = type(value).__module__
        return module == "__main__" or (module != "builtins" and module in self.project.modules())

    def discover(self, frame: FrameType) -> None:
        """Starts to record each collection that is in reach of a call."""
        for path, value in self.in_reach(frame):
            if not is_collection(value) or path in self.recorded:
                continue
            if path not in self.paths and len(self.paths) < MAX_VARIABLES:
                self.paths.append(path)
            if path in self.paths:
                self.recorded[path] = (self.paths.index(path), set())

    def small_numbers(self, frame: FrameType) -> dict[str, int]:
        """Returns the whole numbers in reach of a call, among which are its size and its target."""
        numbers: dict[str, int] = {}
        for path, value in self.in_reach(frame):
            if is_small_number(value):
                numbers.setdefault(".".join(path), value)
        return numbers

    def forget_unchanged(self) -> None:
        for path, (_, values) in list(self.recorded.items()):
            if len(values) < 2:
                del self.recorded[path]

    def snapshot(self, frame: FrameType) -> list[int | None]:
        """Returns the index of each path's value, or None where the call has no such variable."""
        indices: list[int | None] = [None] * len(self.paths)
        local_values = frame.f_locals
        for path, (position, values) in list(self.recorded.items()):
            value = self.look_up(path, local_values, frame.f_globals)
            if value is None:
                continue
            index = self.intern(value)
            if index is None:
                del self.recorded[path]
            else:
                indices[position] = index
                values.add(index)
        return indices

    def values(self, frame: FrameType) -> list[Any]:
        """Returns the locals of a call, and the values of the paths that are not its locals."""
        local_values = frame.f_locals
        others = [path for path in self.paths if len(path) > 1 or path[0] not in local_values]
        found = [self.look_up(path, local_values, frame.f_globals) for path in others]
        return [*local_values.values(), *found]

    def look_up(self, path: Path, local_values: Any, global_values: dict[str, Any]) -> Any:
        name = path[0]
        if name in local_values:
            value = local_values[name]
        else:
            value = self.enclosing.get(name, global_values.get(name))
        for attribute in path[1:]:
            value = getattr(value, attribute, None)
        return value

    def intern(self, value: Any) -> int | None:
        """Returns the index of a value's text, unless the value could not be a board."""
        if not is_collection(value) or len(value) > MAX_ITEMS:
            return None
        try:
            key = marshal.dumps(value, MARSHAL_VERSION) if type(value) is list else None
        except ValueError:
            key = None
        if key is None or len(key) > MAX_VALUE_LENGTH:
            return self.intern_text(value)
        if key not in self.indices_by_bytes:
            self.indices_by_bytes[key] = self.intern_text(value)
        return self.indices_by_bytes[key]

    def intern_text(self, value: Any) -> int | None:
        try:
            text = self.encoder.encode(list(value.items()) if isinstance(value, dict) else value)
        except (TypeError, ValueError):
            return None
        if len(text) > MAX_VALUE_LENGTH:
            return None
        index = self.texts.get(text)
        if index is None:
            index = len(self.texts)
            self.texts[text] = index
            self.text_length += len(text)
        return index

    def as_plain_data(self, value: Any) -> Any:
        """Stands in for a value that JSON does not have."""
        if isinstance(value, enum.Enum):
            return value.name
        if is_from_numpy(value):
            return value.tolist()
        if isinstance(value, collections.deque):
            return list(value)
        # A set of squares can be a board. A set of numbers cannot, because it has no order.
        if isinstance(value, (set, frozenset)) and all(isinstance(item, tuple) for item in value):
            return sorted(value)
        if self.is_students_object(value):
            return list(fields_of(value).values())
        raise TypeError


def fields_of(value: Any) -> dict[str, Any]:
    slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
    return {**slots, **getattr(value, "__dict__", {})}


def is_from_numpy(value: object) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


def is_collection(value: Any) -> bool:
    return isinstance(value, COLLECTIONS) or (is_from_numpy(value) and value.ndim > 0)


def is_small_number(value: object) -> bool:
    return type(value) is int and abs(value) <= MAX_NUMBER
