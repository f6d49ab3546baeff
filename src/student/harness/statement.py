"""One top-level statement of a student's file: the globals that it uses, and how to run it."""

from __future__ import annotations
import __future__

import ast
import dis
import sys
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FrameType
from typing import Any

from .console import Abort
from .rewrite import FUNCTIONS, in_scope

# The instructions of Python's bytecode that read a global, and those that bind one.
READS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")
BINDS_IN_FUNCTION = ("STORE_GLOBAL", "DELETE_GLOBAL")
BINDS_AT_TOP_LEVEL = ("STORE_NAME", "DELETE_NAME", *BINDS_IN_FUNCTION)

# This stands for the unknown names that `from module import *` binds.
STAR = "*"


class Statement:
    def __init__(self, node: ast.stmt, path: str, flags: int) -> None:
        self.line = node.lineno
        self.is_definition = isinstance(node, (*FUNCTIONS, ast.ClassDef))
        module = ast.Module([node], [])
        self.code: CodeType = compile(module, path, "exec", flags, dont_inherit=True)

        inner_codes = list(nested_codes(self.code))
        all_codes = [self.code, *inner_codes]
        self.reads = names_used(all_codes, READS)
        # These are all the globals and attributes that it names, whatever it does with them.
        self.mentions = {name for code in all_codes for name in code.co_names}
        self.binds = names_used([self.code], BINDS_AT_TOP_LEVEL)
        if not self.is_definition:
            self.binds.update(indirect_binds(node))
        self.binds_when_called = names_used(inner_codes, BINDS_IN_FUNCTION)


def future_flags(nodes: list[ast.stmt]) -> int:
    """Returns the compiler's flags for a file's `from __future__` imports.

    Statements are compiled one at a time, so each has to be told what the first one imported.
    """
    flags = 0
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            for alias in node.names:
                feature = getattr(__future__, alias.name, None)
                if feature:
                    flags |= feature.compiler_flag
    return flags


def nested_codes(code: CodeType) -> Iterator[CodeType]:
    """Yields the code of every function, class and comprehension within this code."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from nested_codes(constant)


def names_used(codes: Iterable[CodeType], operations: tuple[str, ...]) -> set[str]:
    return {
        instruction.argval
        for code in codes
        for instruction in dis.get_instructions(code)
        if instruction.opname in operations
    }


def indirect_binds(node: ast.stmt) -> Iterator[str]:
    """Yields STAR for an `import *`, and `check_board` for `check_board.calls = 0`."""
    for part in in_scope(node):
        if isinstance(part, ast.alias) and part.name == "*":
            yield STAR
        elif (
            isinstance(part, ast.Attribute)
            and isinstance(part.ctx, ast.Store)
            and isinstance(part.value, ast.Name)
        ):
            yield part.value.id


class LineBudget:
    """Stops code after so many of the student's own lines, which is the same on every machine."""

    def __init__(self, lines: int, is_students_file: Callable[[str], bool]) -> None:
        self.lines_left = lines
        self.is_students_file = is_students_file

    def run(self, code: CodeType, namespace: dict[str, Any]) -> None:
        outer_tracer = sys.gettrace()
        sys.settrace(self.trace_call)
        try:
            exec(code, namespace)  # noqa: S102
        finally:
            sys.settrace(outer_tracer)

    def trace_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self.trace_line if self.is_students_file(frame.f_code.co_filename) else None

    def trace_line(self, _frame: FrameType, _event: str, _value: object) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise Abort("runs on and on")
        return self.trace_line
