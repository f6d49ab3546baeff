"""The few changes made to a student's code before it runs. Each keeps the line numbers."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TypeVar

# The rewritten code uses these names, which `loading.py` adds to the built-in ones.
RESIZE_NAME = "__checkboard_size__"
ABORT_NAME = "__checkboard_stop__"

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SCOPES = (*FUNCTIONS, ast.ClassDef, ast.Lambda)
Node = TypeVar("Node", bound=ast.AST)


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes within this one, without the insides of its functions and classes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from in_scope(child)


def located_at(node: Node, original: ast.AST) -> Node:
    """Gives a new node, and all its parts, the place in the file of an original one."""
    for part in ast.walk(node):
        ast.copy_location(part, original)
    return node


def new_statement(code: str, original: ast.AST) -> ast.stmt:
    return located_at(ast.parse(code).body[0], original)


def binds_n(node: ast.AST) -> bool:
    if isinstance(node, ast.alias):
        return (node.asname or node.name) == "N"
    return isinstance(node, ast.Name) and node.id == "N" and isinstance(node.ctx, ast.Store)


def declares_n_global(scope: ast.AST) -> bool:
    return any(isinstance(node, ast.Global) and "N" in node.names for node in in_scope(scope))


class Resizer(ast.NodeTransformer):
    """Passes each value of the global N through a function that replaces it while the file loads."""

    def __init__(self) -> None:
        self.is_n_global = True

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        is_n_global_here = self.is_n_global
        if isinstance(node, SCOPES):
            self.is_n_global = declares_n_global(node)
        self.generic_visit(node)
        self.is_n_global = is_n_global_here

        is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign, ast.ImportFrom))
        if is_n_global_here and is_assignment and any(map(binds_n, in_scope(node))):
            return resized(node)
        return node


def resized(assignment: ast.AST) -> ast.AST | list[ast.AST]:
    """Returns what replaces a statement that binds N."""
    if isinstance(assignment, ast.Assign) and any(map(binds_n, assignment.targets)):
        # The value itself is replaced, so that `N = SIDE = 4` resizes both names.
        call = located_at(ast.Call(ast.Name(RESIZE_NAME, ast.Load()), [], []), assignment)
        call.args = [assignment.value]
        assignment.value = call
        return assignment
    return [assignment, new_statement(f"N = {RESIZE_NAME}(N)", assignment)]


def let_abort_through(tree: ast.AST) -> None:
    """Gives every `try` a first handler that raises Abort again.

    A bare `except:` in an endless loop would otherwise catch the very thing that is to end it.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            guard = new_statement(f"try: pass\nexcept {ABORT_NAME}: raise", node.handlers[0])
            assert isinstance(guard, ast.Try)
            node.handlers.insert(0, guard.handlers[0])


def functions_in(tree: ast.AST) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]


def split_imports(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Makes two statements of `import a, b`, so that b is imported even if a is absent."""
    split: list[ast.stmt] = []
    for statement in statements:
        if isinstance(statement, ast.Import):
            split += [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
        else:
            split.append(statement)
    return split
