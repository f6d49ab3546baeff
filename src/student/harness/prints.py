"""Rewrites each print so that it costs almost nothing in a call whose output nobody reads.

`print("at", board[r][c])` becomes `if SKIPS: board[r][c]` with the original under `else`. Whatever
could raise an exception or change something still runs, so that no answer and no error changes.
"""

from __future__ import annotations

import ast
import re

from .console import COUNTS_SKIP_NAME, SKIPS_NAME
from .rewrite import SCOPES, located_at

# A class with one of these methods runs the student's own code when it is turned into text.
TEXT_METHODS = {"__str__", "__repr__", "__format__"}
HARMLESS_OPTIONS = {"sep": str, "end": str, "flush": bool}
PERCENT_FIELD = re.compile("%(.?)", re.DOTALL)


def make_prints_skippable(tree: ast.AST) -> None:
    if names_defined(tree).isdisjoint({"print", "str", "repr", *TEXT_METHODS}):
        PrintSkipper().visit(tree)


def names_defined(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
    return names


class PrintSkipper(ast.NodeTransformer):
    def __init__(self) -> None:
        # These are the loops around the current node, within its own function.
        self.loops: list[ast.AST] = []

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Expr) and is_plain_print(node.value):
            return self.skippable(node)
        outer_loops = self.loops
        if isinstance(node, SCOPES):
            self.loops = []
        elif isinstance(node, (ast.For, ast.While)):
            self.loops = [*outer_loops, node]
        self.generic_visit(node)
        self.loops = outer_loops
        return node

    def skippable(self, statement: ast.Expr) -> ast.stmt:
        assert isinstance(statement.value, ast.Call)
        # Where a print may go on for ever it is counted, so that it can be named as the cause.
        is_bounded = self.loops and all(isinstance(loop, ast.For) for loop in self.loops)
        test = SKIPS_NAME if is_bounded else f"{COUNTS_SKIP_NAME}()"
        choice = located_at(ast.parse(f"if {test}: pass").body[0], statement)
        assert isinstance(choice, ast.If)
        for part in self.parts_of_all(statement.value.args):
            choice.body.append(ast.copy_location(ast.Expr(part), statement))
        choice.orelse = [statement]
        return choice

    def parts_of_all(self, values: list[ast.expr]) -> list[ast.expr]:
        return [part for value in values for part in self.parts_of(value)]

    def parts_of(self, value: ast.expr) -> list[ast.expr]:
        """Returns the parts of a printed value that still have to be worked out."""
        if isinstance(value, ast.Constant):
            return []
        if isinstance(value, (ast.Tuple, ast.List)):
            return self.parts_of_all(value.elts)
        if isinstance(value, ast.Starred):
            return [ast.copy_location(ast.List([value], ast.Load()), value)]
        inserted = values_in_text(value)
        return [value] if inserted is None else self.parts_of_all(inserted)


def is_plain_print(value: ast.expr) -> bool:
    if not is_call_of(value, "print"):
        return False
    assert isinstance(value, ast.Call)
    return all(
        isinstance(option.value, ast.Constant)
        and type(option.value.value) is HARMLESS_OPTIONS.get(option.arg or "")
        for option in value.keywords
    )


def is_call_of(value: ast.expr, *names: str) -> bool:
    return (
        isinstance(value, ast.Call) and isinstance(value.func, ast.Name) and value.func.id in names
    )


def constant_text(value: ast.expr) -> str | None:
    if isinstance(value, ast.Constant) and isinstance(value.value, str):
        return value.value
    return None


def values_in_text(value: ast.expr) -> list[ast.expr] | None:
    """Returns the values that an expression puts into a text, if doing that cannot fail."""
    if constant_text(value) is not None:
        return []
    if isinstance(value, ast.JoinedStr):
        fields = [field for field in value.values if isinstance(field, ast.FormattedValue)]
        is_plain = all(field.format_spec is None for field in fields)
        return [field.value for field in fields] if is_plain else None
    if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
        left = values_in_text(value.left)
        right = values_in_text(value.right)
        return None if left is None or right is None else left + right
    if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Mod):
        return values_after_percent(value)
    if isinstance(value, ast.Call):
        return values_in_call(value)
    return None


def values_in_call(call: ast.Call) -> list[ast.expr] | None:
    """Handles `str(x)`, `repr(x)` and `"{} {}".format(x, y)`."""
    if call.keywords or any(isinstance(value, ast.Starred) for value in call.args):
        return None
    if is_call_of(call, "str", "repr") and len(call.args) == 1:
        return call.args
    if isinstance(call.func, ast.Attribute) and call.func.attr == "format":
        template = constant_text(call.func.value) or ""
        braces = [template.count(text) for text in ("{", "}", "{}")]
        if template and braces == [len(call.args)] * 3:
            return call.args
    return None


def values_after_percent(operation: ast.BinOp) -> list[ast.expr] | None:
    """Handles `"%s %d" % (x, y)`."""
    template = constant_text(operation.left)
    if template is None or not isinstance(operation.right, ast.Tuple):
        return None
    fields = PERCENT_FIELD.findall(template)
    if len(fields) != len(operation.right.elts):
        return None
    values = []
    for field, value in zip(fields, operation.right.elts):
        if field not in ("s", "r", "d") or isinstance(value, ast.Starred):
            return None
        # Like %d, a plus sign raises TypeError for anything but a number.
        checked = ast.copy_location(ast.UnaryOp(ast.UAdd(), value), value)
        values.append(checked if field == "d" else value)
    return values
