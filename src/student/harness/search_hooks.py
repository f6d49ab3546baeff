"""Rewrites the functions of a search so that they report to the tracer. Line numbers stay.

`sys.settrace` would need no rewriting, but it makes all of a program five times slower.
"""

from __future__ import annotations

import ast
from collections.abc import Collection

from .rewrite import SCOPES, functions_in, located_at, new_statement

# The rewritten code calls the tracer by this built-in name.
TRACER_NAME = "__checkboard_tracer__"
SIMPLE_STATEMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr)


def add_hooks(tree: ast.AST, names: Collection[str]) -> None:
    for function in functions_in(tree):
        if function.name not in names:
            continue
        docstring = function.body[:1] if ast.get_docstring(function) else []
        function.body = function.body[len(docstring) :]
        enter = new_statement(f"{TRACER_NAME}.enter()", function)
        # A function that runs off its end is shown as returning on its last line.
        last_line = function.end_lineno or function.lineno
        end = ast.Pass(lineno=last_line, end_lineno=last_line, col_offset=0, end_col_offset=0)
        leave = new_statement(f"{TRACER_NAME}.leave(None)", end)
        HookAdder().generic_visit(function)
        function.body = [*docstring, enter, *function.body, leave]


class HookAdder(ast.NodeTransformer):
    """Makes one function report what it returns and yields, and each statement that it has run."""

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if isinstance(node, SCOPES):
            return node
        self.generic_visit(node)
        if isinstance(node, ast.Return):
            node.value = passed_through("leave", node)
        elif isinstance(node, ast.Yield):
            node.value = passed_through("note_yield", node)
        elif isinstance(node, SIMPLE_STATEMENTS):
            return [node, new_statement(f"{TRACER_NAME}.note_statement()", node)]
        return node


def passed_through(method: str, node: ast.Return | ast.Yield) -> ast.expr:
    """Returns the node's value, wrapped in a call of a method of the tracer that gives it back."""
    call = located_at(ast.parse(f"{TRACER_NAME}.{method}(None)", mode="eval").body, node)
    assert isinstance(call, ast.Call)
    if node.value:
        call.args = [node.value]
    return call
