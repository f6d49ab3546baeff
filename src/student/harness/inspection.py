"""What the text of a file says about its check_board, without calling it."""

from __future__ import annotations

import ast
import inspect
from typing import Any

from .corrections import lacks_last_return, nearly_named, returns_in_loops
from .program import Program
from .protocol import Json
from .rewrite import FUNCTIONS, functions_in, in_scope
from .stand_ins import WindowOpened

MAX_LOOP_RETURNS = 50


def why_uncallable(program: Program, namespace: dict[str, Any]) -> str | None:
    """Returns why check_board cannot be called with a board, if it cannot."""
    function = namespace.get("check_board")
    if not callable(function):
        return f"has no function check_board{why_missing(program, namespace)}"
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    try:
        signature.bind([])
    except TypeError:
        return describe_wrong_parameters(list(signature.parameters))
    return None


def describe_wrong_parameters(names: list[str]) -> str:
    if not names:
        return "takes no parameter, and must take one: the board"
    noun = "parameter" if len(names) == 1 else "parameters"
    return f"takes {len(names)} {noun} ({', '.join(names)}), and must take only the board"


def why_missing(program: Program, namespace: dict[str, Any]) -> str:
    """Returns the words that follow "has no function check_board", if there is more to say."""
    if "check_board" in namespace:
        return ": that name is given another value"
    if not program.tree.body:
        return ": the file has no code yet, so begin with the line “def check_board(board):”"
    return describe_nested(program) or describe_unreached(program) or describe_misnamed(program)


def describe_nested(program: Program) -> str:
    for outer in ast.walk(program.tree):
        if not isinstance(outer, (*FUNCTIONS, ast.ClassDef)):
            continue
        nested = checker_definitions(outer)
        if nested:
            line = program.source.label(nested[0].lineno)
            kind = "class" if isinstance(outer, ast.ClassDef) else "function"
            return f" at the top level: the one on {line} is defined inside the {kind} {outer.name}"
    return ""


def describe_unreached(program: Program) -> str:
    definitions = checker_definitions(program.tree)
    if not definitions:
        return ""
    line = program.source.label(definitions[0].lineno)
    if isinstance(program.stopped_by, WindowOpened):
        return f": {line} comes after start_graphics, which never returns"
    return f": Python never reaches its definition on {line}"


def describe_misnamed(program: Program) -> str:
    function = nearly_named(program.tree)
    if function is None:
        return ""
    return f": {function.name} on {program.source.label(function.lineno)} has nearly the right name"


def is_misnamed(program: Program, namespace: dict[str, Any]) -> bool:
    """Returns whether the name is all that keeps a function from being check_board."""
    misnamed = describe_misnamed(program)
    return bool(misnamed) and why_missing(program, namespace) == misnamed


def checker_definitions(scope: ast.AST) -> list[ast.FunctionDef]:
    functions = (node for node in in_scope(scope) if isinstance(node, ast.FunctionDef))
    return [function for function in functions if function.name == "check_board"]


def is_unwritten(function: ast.FunctionDef) -> bool:
    return all(is_placeholder(statement) for statement in function.body)


def is_placeholder(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        return "NotImplemented" in ast.dump(statement)
    if isinstance(statement, ast.Return):
        return statement.value is None or is_literal_none(statement.value)
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or isinstance(statement, ast.Pass)


def is_literal_none(value: ast.expr) -> bool:
    return isinstance(value, ast.Constant) and value.value is None


def file_facts(program: Program, programs: list[Program], namespace: dict[str, Any]) -> Json:
    """Returns what `call.rs` reads as FileFacts. `programs` has the main one and its helpers."""
    without_last_return = [
        function.name
        for each in programs
        for function in functions_in(each.tree)
        if lacks_last_return(function, each.tree)
    ]
    return {
        "definition": definition(program, namespace),
        "loop_returns": loop_returns(program),
        "without_last_return": without_last_return,
        "absent_modules": [module for each in programs for module in each.absent.as_json()],
    }


def definition(program: Program, namespace: dict[str, Any]) -> Json | None:
    """Describes the `def check_board` that is in force, if it is in the main file."""
    code = getattr(namespace["check_board"], "__code__", None)
    if code is None or code.co_filename != program.source.path:
        return None
    definitions = checker_definitions(program.tree)
    function = next((node for node in definitions if node.lineno == code.co_firstlineno), None)
    if function is None:
        return None
    replaced = [
        node
        for node in definitions
        if node in program.tree.body and node.lineno < function.lineno and not is_unwritten(node)
    ]
    return {
        "label": program.source.label(function.lineno),
        "is_unwritten": is_unwritten(function),
        "reads_no_board": reads_no_board(function, namespace),
        "replaces": program.source.label(replaced[-1].lineno) if replaced else None,
    }


def reads_no_board(function: ast.FunctionDef, namespace: dict[str, Any]) -> bool:
    """Returns whether the text proves that no square of any board can affect the answer."""
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    only_measured = [
        value
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("len", "print")
        for value in node.args
    ]
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            return False
        if not isinstance(node, ast.Name) or node in only_measured:
            continue
        # Any global but a number or a text may be a board, or a function that reads one.
        is_plain = isinstance(namespace.get(node.id, 0), (int, float, str))
        if node.id in parameters or node.id in ("locals", "vars", "eval") or not is_plain:
            return False
    return True


def loop_returns(program: Program) -> list[Json]:
    functions = functions_in(program.tree)
    lines = sorted({node.lineno for function in functions for node in returns_in_loops(function)})
    return [
        {"line": line, "label": program.source.label(line)} for line in lines[:MAX_LOOP_RETURNS]
    ]


def could_return_none(program: Program, line: int) -> bool:
    """Returns whether a `return` on that line can give None. If not, the function ran off its end."""
    for node in ast.walk(program.tree):
        if isinstance(node, ast.Return) and node.lineno <= line <= (node.end_lineno or line):
            return not isinstance(node.value, ast.Constant) or is_literal_none(node.value)
    return False
