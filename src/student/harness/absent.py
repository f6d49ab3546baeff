"""Keeps track of the modules that a file imports and Python lacks, and of whether they matter."""

from __future__ import annotations

import builtins
from typing import Any

from .needs import Needs
from .protocol import Json
from .statement import STAR, Statement


class AbsentModule:
    def __init__(self, error: ModuleNotFoundError) -> None:
        self.error = error
        # These are the globals that have no value because this module is absent.
        self.unbound: set[str] = set()
        self.is_needed = False

    def would_give(self, names: set[str]) -> bool:
        return bool(names) and (STAR in self.unbound or not self.unbound.isdisjoint(names))


class AbsentModules:
    def __init__(self, needs: Needs) -> None:
        self.needs = needs
        self.modules: list[AbsentModule] = []

    def module_behind(self, error: BaseException, statement: Statement) -> AbsentModule | None:
        """Returns the absent module that a top-level statement failed for, if there is one."""
        # A file may catch the error itself, and exit with advice of its own.
        cause = error.__context__ if isinstance(error, SystemExit) else error
        if isinstance(cause, ModuleNotFoundError):
            return AbsentModule(cause)
        if not isinstance(error, NameError):
            return None
        reads = set(self.needs.uses[statement].reads)
        return next((module for module in self.modules if module.would_give(reads)), None)

    def note_failure(self, module: AbsentModule, statement: Statement) -> None:
        module.unbound |= statement.binds
        if module not in self.modules:
            self.modules.append(module)

    def note_what_is_missing(self, namespace: dict[str, Any]) -> None:
        """Works out, once the file has run, whether its functions name anything that is unbound."""
        wanted = self.needs.names_read() | (self.needs.names & {"check_board"})
        missing = wanted - namespace.keys() - vars(builtins).keys()
        for module in self.modules:
            module.is_needed = module.would_give(missing)

    def as_json(self) -> list[Json]:
        return [{"name": each.error.name or "", "is_needed": each.is_needed} for each in self.modules]
