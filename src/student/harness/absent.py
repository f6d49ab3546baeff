"""Keeps track of the modules that a file imports and Python lacks, and of whether they matter."""

from __future__ import annotations

import builtins
from typing import Any

from .needs import Needs
from .protocol import Json
from .statement import STAR, Statement


class AbsentModules:
    def __init__(self, needs: Needs) -> None:
        self.needs = needs
        self.errors: list[ModuleNotFoundError] = []
        # These are the globals that have no value because of an absent module.
        self.unbound: set[str] = set()
        self.are_needed = False

    def explain(self, error: BaseException, statement: Statement) -> bool:
        """Returns whether an absent module is why a top-level statement failed, and notes it."""
        # A file may catch the error itself, and exit with advice of its own.
        cause = error.__context__ if isinstance(error, SystemExit) else error
        if isinstance(cause, ModuleNotFoundError):
            self.errors.append(cause)
        elif not (isinstance(error, NameError) and self.affect(statement)):
            return False
        self.unbound |= statement.binds
        return True

    def affect(self, statement: Statement) -> bool:
        return STAR in self.unbound or not self.unbound.isdisjoint(self.needs.uses[statement].reads)

    def note_what_is_missing(self, namespace: dict[str, Any]) -> None:
        """Works out, once the file has run, whether its functions name anything that is unbound."""
        wanted = self.needs.names_read() | (self.needs.names & {"check_board"})
        missing = wanted - namespace.keys() - vars(builtins).keys()
        self.are_needed = bool(missing if STAR in self.unbound else missing & self.unbound)

    def as_json(self) -> list[Json]:
        return [{"name": error.name or "", "is_needed": self.are_needed} for error in self.errors]
