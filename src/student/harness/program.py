"""Runs the top level of one file, so that its functions are defined as Python would define them.

It first runs as written, as far as the last statement that is needed, to learn where it ends and
whether it fails. For each size of board the needed statements then run again, with that N.
"""

from __future__ import annotations

import ast
import contextlib
from typing import Any

from .absent import AbsentModules
from .console import Abort, Console
from .corrections import add_last_returns, correct_name, delay_return
from .needs import Needs
from .prints import make_prints_skippable
from .protocol import Rewrites
from .rewrite import Resizer, let_abort_through, split_imports
from .source import Project, Source
from .stand_ins import WindowOpened, is_stand_in
from .statement import LineBudget, Statement, future_flags

# The lines that one statement may run are enough to fill a table, and are soon over for a demo.
MAX_LINES_IF_NEEDED = 2_000_000
MAX_LINES_OTHERWISE = 200_000

COMMAND_LINE_NAMES = {"argv", "argparse", "parse_args"}


class Program:
    def __init__(
        self, source: Source, project: Project, console: Console, rewrites: Rewrites
    ) -> None:
        self.source = source
        self.project = project
        self.console = console
        self.rewrites = rewrites
        self.tree = self.parse()
        self.statements = self.compile_statements()
        # The main file has to give check_board, and a helper module all that it defines.
        wanted = {"check_board"} if source.is_main else names_bound_by(self.statements)
        self.needs = Needs(self.statements, wanted, lambda: list(project.modules().values()))
        self.absent = AbsentModules(self.needs)
        # Running the file as written sets these: how far Python gets, and what stops it there.
        self.statements_reached: int | None = None
        self.stopped_by: BaseException | None = None
        # Once the file has asked for input, files or arguments, its failures may be the harness's.
        self.depends_on_surroundings = False

    def parse(self) -> ast.Module:
        tree = ast.Module(split_imports(self.source.parse()), [])
        if self.rewrites.corrects_name and self.source.is_main:
            correct_name(tree)
        return tree

    def compile_statements(self) -> list[Statement]:
        # The rewriting changes the tree, so it is given one of its own.
        tree = self.parse()
        if self.source.is_main:
            for delayed in self.rewrites.delayed_returns:
                delay_return(tree, delayed)
        if self.rewrites.adds_last_return:
            add_last_returns(tree)
        let_abort_through(tree)
        make_prints_skippable(tree)
        Resizer().visit(tree)
        flags = future_flags(tree.body)
        return [Statement(node, self.source.path, flags) for node in tree.body]

    def run_as_written(self, namespace: dict[str, Any]) -> None:
        try:
            self.run_until_stopped(namespace)
        finally:
            self.absent.note_what_is_missing(namespace)

    def run_until_stopped(self, namespace: dict[str, Any]) -> None:
        last_needed_line = self.last_needed_line()
        for index, statement in enumerate(self.statements):
            if statement.line > last_needed_line and not self.needs.admit(statement, namespace):
                continue
            # A stand-in draws nothing, so code that waits for a turtle to arrive never ends.
            draws = self.uses_stand_in(statement, namespace)
            try:
                if draws or "check_board" in namespace or not self.source.is_main:
                    self.run_within_budget(statement, namespace)
                else:
                    # Before there is a function to judge, an endless loop is the file's own fault.
                    self.run_without_budget(statement, namespace)
            except BaseException as error:
                absent_module = self.absent.module_behind(error, statement)
                if absent_module:
                    self.absent.note_failure(absent_module, statement)
                    continue
                if self.shows_dependence_on_surroundings(error, statement, draws):
                    self.depends_on_surroundings = True
                if self.can_go_on_after(error, statement, namespace):
                    continue
                self.statements_reached = index + 1
                self.stopped_by = error
                is_failure = not isinstance(error, SystemExit)
                if is_failure and self.is_incomplete_without(self.statements[index:], namespace):
                    raise
                return
        self.statements_reached = len(self.statements)

    def last_needed_line(self) -> int:
        """Returns the line of the last needed statement, or the last line if no checker is bound."""
        needed = [statement for statement in self.statements if self.needs.is_bound_by(statement)]
        if any("check_board" in self.needs.uses[statement].binds for statement in needed):
            return needed[-1].line
        return len(self.source.lines)

    def uses_stand_in(self, statement: Statement, namespace: dict[str, Any]) -> bool:
        return any(is_stand_in(namespace.get(name)) for name in self.needs.uses[statement].reads)

    def shows_dependence_on_surroundings(
        self, error: BaseException, statement: Statement, draws: bool
    ) -> bool:
        """Returns whether a person at the keyboard, with their files and a screen, might have helped."""
        return (
            self.console.has_read_input
            or (draws and not isinstance(error, NameError))
            or isinstance(error, (OSError, Abort))
            or not COMMAND_LINE_NAMES.isdisjoint(statement.mentions)
        )

    def can_go_on_after(
        self, error: BaseException, statement: Statement, namespace: dict[str, Any]
    ) -> bool:
        if self.needs.any_missing(statement.binds, namespace):
            return False
        if self.source.is_notebook:
            # A notebook goes on after a cell that fails.
            return not statement.is_definition
        if isinstance(error, (ImportError, SyntaxError, WindowOpened)):
            return False
        return self.depends_on_surroundings

    def is_incomplete_without(self, statements: list[Statement], namespace: dict[str, Any]) -> bool:
        """Returns whether these statements were still to give the function something it needs."""
        if self.source.is_main and "check_board" not in namespace:
            return True
        return self.needs.any_missing(names_bound_by(statements), namespace)

    def run_resized(self, namespace: dict[str, Any], n: int) -> None:
        """Runs the needed statements with this N."""
        for statement in self.statements[: self.statements_reached]:
            namespace["N"] = n
            if self.needs.admit(statement, namespace):
                # What fails only at another size, such as a test on a 4x4 board, says nothing.
                with contextlib.suppress(BaseException):
                    self.run_within_budget(statement, namespace)
        namespace["N"] = n

    def run_within_budget(self, statement: Statement, namespace: dict[str, Any]) -> None:
        self.console.reset(keeps_output=False)
        lines = MAX_LINES_IF_NEEDED if self.needs.is_bound_by(statement) else MAX_LINES_OTHERWISE
        LineBudget(lines, self.project.owns).run(statement.code, namespace)

    def run_without_budget(self, statement: Statement, namespace: dict[str, Any]) -> None:
        self.console.reset(keeps_output=False)
        exec(statement.code, namespace)  # noqa: S102


def names_bound_by(statements: list[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.binds}
