"""The few changes made to a student's code before it runs. Each keeps the line numbers."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TypeVar

# Built-in names for the rewritten code.
SIZE = "__checkboard_size__"
STOP = "__checkboard_stop__"

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SCOPES = (*FUNCTIONS, ast.ClassDef, ast.Lambda)
Node = TypeVar("Node", bound=ast.AST)


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes within this one, without the insides of its functions and classes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from in_scope(child)


def placed(node: Node, like: ast.AST) -> Node:
    for part in ast.walk(node):
        ast.copy_location(part, like)
    return node


def written(code: str, like: ast.AST) -> ast.stmt:
    return placed(ast.parse(code).body[0], like)


def is_n(node: ast.AST) -> bool:
    if isinstance(node, ast.alias):
        return (node.asname or node.name) == "N"
    return isinstance(node, ast.Name) and node.id == "N" and isinstance(node.ctx, ast.Store)


class Resizer(ast.NodeTransformer):
    """Passes each value of the global N through SIZE, which replaces it while the file loads."""

    def __init__(self) -> None:
        self.n_is_global = True

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        outer = self.n_is_global
        if isinstance(node, SCOPES):
            declared = (part for part in in_scope(node) if isinstance(part, ast.Global))
            self.n_is_global = any("N" in part.names for part in declared)
        self.generic_visit(node)
        self.n_is_global = outer
        is_simple = isinstance(node, (ast.Assign, ast.AnnAssign, ast.ImportFrom))
        if not (outer and is_simple and any(map(is_n, in_scope(node)))):
            return node
        if isinstance(node, ast.Assign) and any(map(is_n, node.targets)):  # as in N = SIDE = 4
            call = placed(ast.Call(ast.Name(SIZE, ast.Load()), [], []), node)
            call.args, node.value = [node.value], call
            return node
        return [node, written(f"N = {SIZE}(N)", node)]


def let_stop_through(tree: ast.AST) -> None:
    """A bare `except:` in an endless loop would catch the very thing that is to end it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            guard = written(f"try: pass\nexcept {STOP}: raise", node.handlers[0])
            assert isinstance(guard, ast.Try)
            node.handlers[:0] = guard.handlers


def returns_in_loops(tree: ast.AST) -> Iterator[tuple[ast.stmt, ast.Return]]:
    """Each with its function."""
    for function in ast.walk(tree):
        if isinstance(function, FUNCTIONS):
            loops = (node for node in in_scope(function) if isinstance(node, (ast.For, ast.While)))
            inside = {node for loop in loops for node in in_scope(loop)}
            yield from ((function, node) for node in inside if isinstance(node, ast.Return))


def put_off_return(tree: ast.AST, line: int, answer: bool) -> None:
    """An experiment: that answer is given only once the loops around its line have ended."""
    for function, early in list(returns_in_loops(tree)):
        if early.lineno == line and early.value and isinstance(function, FUNCTIONS):
            other = written(f"if bool(0) != {answer}: return {not answer}", early)
            assert isinstance(other, ast.If) and isinstance(other.test, ast.Compare)
            assert isinstance(other.test.left, ast.Call)
            other.test.left.args = [early.value]
            for parent in list(ast.walk(function)):
                for _, block in ast.iter_fields(parent):
                    if isinstance(block, list) and early in block:
                        block[block.index(early)] = other
            function.body.append(written(f"return {answer}", early))
