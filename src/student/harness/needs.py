"""Works out which top-level statements a function needs. The rest are demos, tests and drawing."""

from __future__ import annotations

import types
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from .statement import STAR, Statement

IMMUTABLE_TYPES = (int, float, str, bytes, range, frozenset, type(None), type, types.ModuleType)


class GlobalsUsed(NamedTuple):
    """The globals that a statement reads and binds, itself or through the functions it names."""

    reads: set[str]
    binds: set[str]


class Needs:
    """The globals that the wanted ones depend on, and the statements that give them values."""

    def __init__(
        self,
        statements: list[Statement],
        wanted: Iterable[str],
        helper_modules: Callable[[], list[types.ModuleType]],
    ) -> None:
        self.helper_modules = helper_modules
        definitions = definitions_by_name(statements)
        self.uses = {statement: globals_used(statement, definitions) for statement in statements}
        self.names = {STAR, *wanted}
        self.add_dependencies(statements)

    def add_dependencies(self, statements: list[Statement]) -> None:
        """Adds the names that the needed statements read, until that adds no more."""
        previous_count = 0
        while len(self.names) > previous_count:
            previous_count = len(self.names)
            for statement in statements:
                if self.is_bound_by(statement):
                    self.names |= self.uses[statement].reads
            # The harness sets N for the file, so no statement is needed for it.
            self.names.discard("N")

    def is_bound_by(self, statement: Statement) -> bool:
        """Returns whether the statement binds a needed name, or raises the recursion limit."""
        binds_needed_name = not self.names.isdisjoint(self.uses[statement].binds)
        return binds_needed_name or "setrecursionlimit" in statement.mentions

    def names_read(self) -> set[str]:
        """Returns the globals that the needed statements read."""
        needed = [uses for statement, uses in self.uses.items() if self.is_bound_by(statement)]
        return {name for uses in needed for name in uses.reads}

    def admit(self, statement: Statement, namespace: dict[str, Any]) -> bool:
        """Returns whether the statement has to run. If so, what it binds may become needed too."""
        if statement.is_definition or self.is_bound_by(statement):
            return True
        if not self.may_change_needed_value(statement, namespace):
            return False
        # The statement may give the value that it changes another name.
        self.names |= self.uses[statement].binds - {"N"}
        return True

    def may_change_needed_value(self, statement: Statement, namespace: dict[str, Any]) -> bool:
        """Returns whether it reads a needed value that can be changed, such as a list."""
        # Whatever a helper module holds, its functions may need.
        helpers = [module for module in self.helper_modules() if vars(module) is not namespace]
        held_by_helpers = {id(value) for module in helpers for value in vars(module).values()}

        def is_needed_and_mutable(name: str) -> bool:
            value = namespace.get(name)
            if isinstance(value, IMMUTABLE_TYPES) or callable(value):
                return any(value is module for module in helpers)
            return name in self.names or id(value) in held_by_helpers

        return any(is_needed_and_mutable(name) for name in self.uses[statement].reads)

    def any_missing(self, names: set[str], namespace: dict[str, Any]) -> bool:
        """Returns whether one of these names is needed, and has no value."""
        needed = (names & self.names) - {STAR}
        return any(name not in namespace for name in needed)


def definitions_by_name(statements: list[Statement]) -> dict[str, list[Statement]]:
    definitions: dict[str, list[Statement]] = {}
    for statement in statements:
        if statement.is_definition:
            # A demo that calls check_board is no part of it, whatever the call leaves behind.
            for name in statement.binds - {"check_board"}:
                definitions.setdefault(name, []).append(statement)
    return definitions


def globals_used(statement: Statement, definitions: dict[str, list[Statement]]) -> GlobalsUsed:
    reads = set(statement.reads)
    binds = set(statement.binds)
    # A definition does not call the functions that it names.
    names_to_follow = [] if statement.is_definition else list(reads)
    while names_to_follow:
        name = names_to_follow.pop()
        for definition in definitions.get(name, []):
            names_to_follow.extend(definition.reads - reads)
            reads |= definition.reads
            binds |= definition.binds_when_called
    return GlobalsUsed(reads, binds)
