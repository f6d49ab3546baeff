"""Changes to the code that set one mistake aside for an experiment. No student is shown them."""

from __future__ import annotations

import ast
from typing import Union

from .protocol import DelayedReturn
from .rewrite import FUNCTIONS, functions_in, in_scope, new_statement

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]

# A name must be this like check_board's, from 0 to 1, to be called nearly right.
MIN_NAME_SIMILARITY = 0.85


def nearly_named(tree: ast.AST) -> Function | None:
    """Returns the top-level function whose name is most like check_board, if it is very like it."""
    # This is imported here, because at the top every start of the harness would pay for it.
    import difflib

    functions = {
        node.name.lower().replace("_", ""): node
        for node in in_scope(tree)
        if isinstance(node, FUNCTIONS)
    }
    matches = difflib.get_close_matches("checkboard", functions, n=1, cutoff=MIN_NAME_SIMILARITY)
    return functions[matches[0]] if matches else None


def correct_name(tree: ast.AST) -> None:
    function = nearly_named(tree)
    if function is None:
        return
    wrong_name = function.name
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS) and node.name == wrong_name:
            node.name = "check_board"
        elif isinstance(node, ast.Name) and node.id == wrong_name:
            node.id = "check_board"


def can_reach_end(block: list[ast.stmt]) -> bool:
    last = block[-1]
    if isinstance(last, ast.If) and last.orelse:
        return can_reach_end(last.body) or can_reach_end(last.orelse)
    return not isinstance(last, (ast.Return, ast.Raise))


def returned_values(function: Function) -> list[ast.expr]:
    returns = (node for node in in_scope(function) if isinstance(node, ast.Return))
    return [node.value for node in returns if node.value]


def dropped_call(function: Function, tree: ast.AST) -> ast.Call | None:
    """Returns the call that a function ends with, if it drops an answer of the file's own."""
    last = function.body[-1]
    if not (isinstance(last, ast.Expr) and isinstance(last.value, ast.Call)):
        return None
    answering = {other.name for other in functions_in(tree) if returned_values(other)}
    return last.value if getattr(last.value.func, "id", None) in answering else None


def lacks_last_return(function: Function, tree: ast.AST) -> bool:
    """Returns whether the function seems to mean True, or its last call, where it reaches its end.

    A helper that returns True anywhere may mean False there, as `is_attacked` would.
    """
    if not can_reach_end(function.body):
        return False
    values = returned_values(function)
    truths = [bool(value.value) for value in values if isinstance(value, ast.Constant)]
    if function.name == "check_board":
        return len(values) > truths.count(True) or bool(dropped_call(function, tree))
    if values and dropped_call(function, tree):
        return True
    return False in truths and True not in truths


def add_last_returns(tree: ast.AST) -> None:
    for function in [each for each in functions_in(tree) if lacks_last_return(each, tree)]:
        last = function.body[-1]
        call = dropped_call(function, tree)
        if call:
            function.body[-1] = ast.copy_location(ast.Return(call), last)
        else:
            function.body.append(new_statement("return True", last))


def returns_in_loops(function: ast.AST) -> set[ast.Return]:
    loops = [node for node in in_scope(function) if isinstance(node, (ast.For, ast.While))]
    return {node for loop in loops for node in in_scope(loop) if isinstance(node, ast.Return)}


def delay_return(tree: ast.AST, delayed: DelayedReturn) -> None:
    """Makes a `return` in a loop go on looking where it would have given the delayed answer.

    The function then gives that answer at its end.
    """
    for function in functions_in(tree):
        for early in returns_in_loops(function):
            if early.lineno == delayed.line and early.value:
                replacement = return_unless(early.value, delayed.answer, early)
                replace_statement(function, early, replacement)
                function.body.append(new_statement(f"return {delayed.answer}", early))


def return_unless(value: ast.expr, answer: bool, original: ast.AST) -> ast.stmt:
    """Builds `if bool(value) != answer: return not answer`."""
    statement = new_statement(f"if bool() != {answer}: return {not answer}", original)
    assert isinstance(statement, ast.If) and isinstance(statement.test, ast.Compare)
    call_of_bool = statement.test.left
    assert isinstance(call_of_bool, ast.Call)
    call_of_bool.args = [value]
    return statement


def replace_statement(tree: ast.AST, old: ast.stmt, new: ast.stmt) -> None:
    for parent in ast.walk(tree):
        for _, block in ast.iter_fields(parent):
            if isinstance(block, list) and old in block:
                block[block.index(old)] = new
                return
