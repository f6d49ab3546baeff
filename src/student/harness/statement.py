"""One top-level statement of a student's file: the globals that it uses, and how to run it."""

from __future__ import annotations
import __future__

import ast
import dis
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from .console import Stop
from .rewrite import FUNCTIONS, in_scope

READS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")
BINDS = ("STORE_NAME", "STORE_GLOBAL", "DELETE_NAME", "DELETE_GLOBAL")


def future_flags(nodes: list[ast.stmt]) -> int:
    """Statements are compiled one at a time, so each is told what the first one imported."""
    imports = (n for n in nodes if isinstance(n, ast.ImportFrom) and n.module == "__future__")
    features = (getattr(__future__, alias.name, None) for n in imports for alias in n.names)
    return sum({feature.compiler_flag for feature in features if feature})


def with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_nested(constant)


def names_in(code: CodeType, operations: tuple[str, ...]) -> set[str]:
    return {step.argval for step in dis.get_instructions(code) if step.opname in operations}


class Statement:
    def __init__(self, node: ast.stmt, path: str, flags: int) -> None:
        self.node = node
        self.line = node.lineno
        self.code: CodeType = compile(ast.Module([node], []), path, "exec", flags, True)
        codes = list(with_nested(self.code))
        self.is_definition = isinstance(node, (*FUNCTIONS, ast.ClassDef))
        self.reads = {name for code in codes for name in names_in(code, READS)}
        self.mentions = {name for code in codes for name in code.co_names}
        self.binds = names_in(self.code, BINDS)
        self.binds_when_called = {n for code in codes[1:] for n in names_in(code, BINDS[1::2])}
        for part in () if self.is_definition else in_scope(node):
            if isinstance(part, ast.alias) and part.name == "*":
                self.binds.add("*")
            is_stored = isinstance(getattr(part, "ctx", None), ast.Store)
            if is_stored and isinstance(part, ast.Attribute) and isinstance(part.value, ast.Name):
                self.binds.add(part.value.id)  # as in check_board.calls = 0


class Budget:
    """Stops code after so many of the student's own lines, which is the same on every machine."""

    def __init__(self, lines: int, is_own: Callable[[str], bool]) -> None:
        self.lines_left = lines
        self.is_own = is_own

    def run(self, code: CodeType, names: dict[str, Any]) -> None:
        outer = sys.gettrace()
        sys.settrace(self.enter)
        try:
            exec(code, names)  # noqa: S102
        finally:
            sys.settrace(outer)

    def enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self.count if self.is_own(frame.f_code.co_filename) else None

    def count(self, _frame: FrameType, _event: str, _value: object) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise Stop("runs on and on")
        return self.count
