"""What the text of a file says about its check_board, without calling it."""

from __future__ import annotations

import ast
import inspect
from typing import Any

from .describe import Json
from .program import Program
from .rewrite import FUNCTIONS, in_scope, returns_in_loops
from .stand_ins import WindowOpened


def obstacle(program: Program, names: dict[str, Any]) -> str | None:
    """Why check_board cannot be called with a board, if it cannot."""
    function = names.get("check_board")
    if not callable(function):
        return f"has no function check_board{why_missing(program, names)}"
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    try:
        signature.bind([])
    except TypeError:
        count, listed = len(signature.parameters), ", ".join(signature.parameters)
        if not count:
            return "takes no parameter, and must take one: the board"
        return (
            f"takes {count} parameter{'s' * (count > 1)} ({listed}), and must take only the board"
        )
    return None


def why_missing(program: Program, names: dict[str, Any]) -> str:
    label = program.source.label
    if "check_board" in names:
        return ": that name is given another value"
    for outer in ast.walk(program.tree):
        if isinstance(outer, (*FUNCTIONS, ast.ClassDef)):
            for inner in definitions(outer):
                kind = "class" if isinstance(outer, ast.ClassDef) else "function"
                return (
                    f" at the top level: the one on {label(inner.lineno)} "
                    f"is defined inside the {kind} {outer.name}"
                )
    for unreached in definitions(program.tree):
        if isinstance(program.ending, WindowOpened):
            return f": {label(unreached.lineno)} comes after start_graphics, which never returns"
        return f": Python never reaches its definition on {label(unreached.lineno)}"
    import difflib  # here, because every start would pay for it

    others = {
        node.name.lower().replace("_", ""): node
        for node in in_scope(program.tree)
        if isinstance(node, FUNCTIONS)
    }
    for near in difflib.get_close_matches("checkboard", others, n=1, cutoff=0.85):
        return f": {others[near].name} on {label(others[near].lineno)} has nearly the right name"
    return ""


def definitions(scope: ast.AST) -> list[ast.FunctionDef]:
    functions = (node for node in in_scope(scope) if isinstance(node, ast.FunctionDef))
    return [function for function in functions if function.name == "check_board"]


def is_unwritten(function: ast.FunctionDef) -> bool:
    def does_nothing(node: ast.stmt) -> bool:
        if isinstance(node, ast.Raise):
            return "NotImplemented" in ast.dump(node)
        if isinstance(node, ast.Return):
            return node.value is None or getattr(node.value, "value", 0) is None
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        return is_text or isinstance(node, ast.Pass)

    return all(map(does_nothing, function.body))


def definition(program: Program, names: dict[str, Any]) -> Json | None:
    """Facts about the `def` that counts, if it is in the main file."""
    code = getattr(names["check_board"], "__code__", None)
    if code is None or code.co_filename != program.source.path:
        return None
    label = program.source.label
    for function in definitions(program.tree):
        if function.lineno == code.co_firstlineno:
            earlier = [
                other
                for other in definitions(program.tree)
                if other in program.tree.body and other.lineno < function.lineno
                if not is_unwritten(other)
            ]
            return {
                "label": label(function.lineno),
                "is_unwritten": is_unwritten(function),
                "replaces": label(earlier[-1].lineno) if earlier else None,
            }
    return None


def loop_returns(program: Program) -> list[tuple[int, str]]:
    lines = sorted({node.lineno for _, node in returns_in_loops(program.tree)})
    return [(line, program.source.label(line)) for line in lines[:50]]


def could_return_none(program: Program, line: int) -> bool:
    """Whether a `return` on that line can give None. If not, the function ran off its end."""
    for node in ast.walk(program.tree):
        if isinstance(node, ast.Return) and node.lineno <= line <= (node.end_lineno or line):
            return not isinstance(node.value, ast.Constant) or node.value.value is None
    return False
