"""Runs the top level of one file, so that its functions are defined as Python would define them.

It first runs as written, as far as the last statement that is needed, to learn where it ends and
whether it fails. For each size of board the needed statements then run again, with that N.
"""

from __future__ import annotations

import ast
import contextlib
from typing import Any

from .console import Console, Stop
from .needs import Needs
from .rewrite import Resizer, let_stop_through, put_off_return
from .source import Project, Source
from .stand_ins import WindowOpened
from .statement import Budget, Statement, future_flags

# Lines that one statement may run: enough to fill a table, and soon over for a demo.
NEEDED_BUDGET = 2_000_000
OTHER_BUDGET = 200_000


class Program:
    def __init__(self, source: Source, project: Project, console: Console) -> None:
        self.source = source
        self.project = project
        self.console = console
        self.tree = ast.Module(source.parse(), [])
        self.statements = self.compiled()
        self.needs = self.needs_of(self.statements)
        # The statements that Python gets to, and what kept it from the others.
        self.reached: int | None = None
        self.ending: BaseException | None = None
        self.is_guesswork = False

    def compiled(self, put_off: tuple[int, bool] | None = None) -> list[Statement]:
        tree = ast.Module(self.source.parse(), [])
        if put_off:
            put_off_return(tree, *put_off)
        let_stop_through(tree)
        Resizer().visit(tree)
        flags = future_flags(tree.body)
        return [Statement(node, self.source.path, flags) for node in tree.body]

    def needs_of(self, statements: list[Statement]) -> Needs:
        offered = (name for statement in statements for name in statement.binds)
        wanted = ["check_board"] if self.source.is_main else offered
        return Needs(statements, wanted, lambda: list(self.project.modules().values()))

    def run_as_written(self, names: dict[str, Any]) -> None:
        binders = [s for s in self.statements if self.needs.is_bound_by(s)]
        has_checker = any("check_board" in self.needs.uses[s][1] for s in binders)
        last = binders[-1].line if has_checker else len(self.source.lines)
        for index, statement in enumerate(self.statements):
            if statement.line > last and not self.needs.include(statement, names):
                continue
            try:
                # Before there is a function to judge, an endless loop is the file's own fault.
                is_bounded = "check_board" in names or not self.source.is_main
                self.run(statement, names, self.needs, is_bounded)
            except BaseException as error:
                if self.is_excused(error, statement, names):
                    continue
                self.reached, self.ending = index + 1, error
                is_failure = not isinstance(error, SystemExit)
                if is_failure and self.lacks(self.statements[index:], names):
                    raise
                return
        self.reached = len(self.statements)

    def lacks(self, statements: list[Statement], names: dict[str, Any]) -> bool:
        """Whether these statements were still to give the function something that it needs."""
        if self.source.is_main and "check_board" not in names:
            return True
        later = {name for statement in statements for name in statement.binds}
        return not (later & self.needs.names) - {"*"} <= names.keys()

    def is_excused(self, error: BaseException, statement: Statement, names: dict[str, Any]) -> bool:
        """Whether it might have gone well with a person at the keyboard and their files at hand."""
        self.is_guesswork |= (
            self.console.has_been_asked
            or isinstance(error, (OSError, Stop))
            or not {"argv", "argparse", "parse_args"}.isdisjoint(statement.mentions)
        )
        if self.source.cells:  # a notebook goes on after a cell that fails
            return not statement.is_definition and not self.lacks_because_of(statement, names)
        if isinstance(error, (ImportError, SyntaxError, WindowOpened)):
            return False
        return self.is_guesswork and not self.lacks_because_of(statement, names)

    def lacks_because_of(self, statement: Statement, names: dict[str, Any]) -> bool:
        return not (statement.binds & self.needs.names) - {"*"} <= names.keys()

    def run_resized(self, names: dict[str, Any], n: int, put_off: tuple[int, bool] | None) -> None:
        """What fails only at another size, such as a test on a 4x4 board, says nothing."""
        statements = self.compiled(put_off) if put_off else self.statements
        needs = self.needs_of(statements) if put_off else self.needs
        for statement in statements[: self.reached]:
            names["N"] = n
            if needs.include(statement, names):
                with contextlib.suppress(BaseException):
                    self.run(statement, names, needs, True)
        names["N"] = n

    def run(self, statement: Statement, names: dict[str, Any], needs: Needs, bounded: bool) -> None:
        self.console.reset(keeps=False)
        if bounded:
            lines = NEEDED_BUDGET if needs.is_bound_by(statement) else OTHER_BUDGET
            Budget(lines, self.project.owns).run(statement.code, names)
        else:
            exec(statement.code, names)  # noqa: S102
