"""Which top-level statements a function depends on. The rest are demos, tests and drawing."""

from __future__ import annotations

import types
from collections.abc import Callable, Iterable
from typing import Any

from .statement import Statement

UNCHANGING = (int, float, str, bytes, range, frozenset, type(None), type, types.ModuleType)


class Needs:
    def __init__(
        self,
        statements: list[Statement],
        wanted: Iterable[str],
        helpers: Callable[[], list[types.ModuleType]],
    ) -> None:
        self.helpers = helpers
        self.definitions: dict[str, list[Statement]] = {}
        for statement in statements:
            # A demo that calls check_board is no part of it, whatever the call leaves behind.
            for name in statement.binds - {"check_board"} if statement.is_definition else ():
                self.definitions.setdefault(name, []).append(statement)
        self.uses = {statement: self.reach(statement) for statement in statements}
        self.names = {"*", *wanted}
        size = 0
        while len(self.names) > size:
            size = len(self.names)
            for statement in filter(self.is_bound_by, statements):
                self.names |= self.uses[statement][0]
            self.names.discard("N")  # which is always set for the file

    def reach(self, statement: Statement) -> tuple[set[str], set[str]]:
        """The globals that it reads and that it binds, through the functions that it names."""
        reads, binds = set(statement.reads), set(statement.binds)
        unseen = [] if statement.is_definition else list(reads)
        while unseen:
            for definition in self.definitions.get(unseen.pop(), []):
                unseen += definition.reads - reads
                reads |= definition.reads
                binds |= definition.binds_when_called
        return reads, binds

    def is_bound_by(self, statement: Statement) -> bool:
        binds = self.uses[statement][1]
        return not self.names.isdisjoint(binds) or "setrecursionlimit" in statement.mentions

    def include(self, statement: Statement, names: dict[str, Any]) -> bool:
        """Whether it binds a needed name, or could change a needed list such as DIRECTIONS."""
        if statement.is_definition or self.is_bound_by(statement):
            return True
        # Whatever a helper module holds, its functions may need.
        helpers = [module for module in self.helpers() if vars(module) is not names]
        theirs = {id(value) for module in helpers for value in vars(module).values()}

        def is_at_stake(name: str) -> bool:
            value = names.get(name)
            if isinstance(value, UNCHANGING) or callable(value):
                return any(value is module for module in helpers)
            return name in self.names or id(value) in theirs

        if not any(map(is_at_stake, self.uses[statement][0])):
            return False
        self.names |= self.uses[statement][1] - {"N"}  # it may give that list another name
        return True
