"""Loads a student's file, and the helper modules beside it, afresh for each size of board."""

from __future__ import annotations

import ast
import builtins
import importlib.machinery
import os
import sys
import time
import types
from collections.abc import Callable, Iterator
from typing import Any

from .console import DEFAULT_N, Abort, Console
from .program import Program
from .protocol import Rewrites
from .rewrite import ABORT_NAME, RESIZE_NAME, let_abort_through
from .source import Project
from .stand_ins import StandInFinder

# In place of a size, this means that the file runs with whatever N it sets itself.
AS_WRITTEN = 0


class Loader:
    def __init__(self, project: Project, console: Console) -> None:
        self.project = project
        self.console = console
        self.rewrites = Rewrites()
        # Each file is read and compiled only once for each set of rewrites.
        self.programs_by_rewrites: dict[Rewrites, dict[str, Program]] = {}
        self.stand_ins = StandInFinder()
        self.is_loading = False
        # A search is run whole. A checker's file runs only as far as check_board needs it to.
        self.runs_whole_files = False
        self.n = AS_WRITTEN
        self.install_import_hooks()
        self.install_builtins()

    @property
    def programs(self) -> dict[str, Program]:
        return self.programs_by_rewrites.setdefault(self.rewrites, {})

    def install_import_hooks(self) -> None:
        """Makes an import of a drawing library give a stand-in, and one of a helper come here."""
        run_file = self.run_file

        class HelperLoader(importlib.machinery.SourceFileLoader):
            def exec_module(self, module: types.ModuleType) -> None:
                run_file(self.path, vars(module))

        def find_helpers(folder: str) -> importlib.machinery.FileFinder:
            if not self.project.owns(folder) and folder != self.project.folder:
                raise ImportError(folder)
            return importlib.machinery.FileFinder(folder, (HelperLoader, [".py"]))

        sys.meta_path.insert(0, self.stand_ins)
        sys.path_hooks.insert(0, find_helpers)
        sys.path[0] = self.project.folder
        sys.argv = [self.project.path]

    def install_builtins(self) -> None:
        """Defines the names that rewritten code uses, and skips every sleep."""

        def resize(own_n: object) -> object:
            return self.n if self.is_loading and self.n != AS_WRITTEN else own_n

        vars(time).update(sleep=skip_sleep)
        vars(builtins).update({RESIZE_NAME: resize, ABORT_NAME: Abort})

    def load(self, n: int) -> dict[str, Any]:
        """Runs the main file with this N, and returns its globals."""
        if n != AS_WRITTEN and self.program(self.project.path).statements_reached is None:
            self.load(AS_WRITTEN)
        self.n = n
        initial_n = DEFAULT_N if n == AS_WRITTEN else n
        self.console.n = initial_n
        for name in self.project.modules():
            del sys.modules[name]
        namespace = self.new_main_module()
        namespace["N"] = initial_n
        try:
            self.run_file(self.project.path, namespace)
        finally:
            # The file may have replaced sys.stdout, and what its function prints is still wanted.
            self.console.install()
        return namespace

    def run_as_program(self, rewrite: Callable[[ast.AST], None]) -> None:
        """Runs all of the main file, once it is rewritten, and all of each helper that it imports."""
        self.runs_whole_files = True
        tree = self.parse_whole(self.project.path)
        rewrite(tree)
        run_tree(tree, self.project.path, self.new_main_module())

    def parse_whole(self, path: str) -> ast.Module:
        tree = ast.Module(self.project.source(path).parse(), [])
        self.prepare_imports(tree)
        let_abort_through(tree)
        return tree

    def new_main_module(self) -> dict[str, Any]:
        module = types.ModuleType("__main__")
        module.__file__ = self.project.path
        sys.modules["__main__"] = module
        return vars(module)

    def run_file(self, path: str, namespace: dict[str, Any]) -> None:
        if self.runs_whole_files:
            run_tree(self.parse_whole(path), path, namespace)
            return
        program = self.program(path)
        was_loading = self.is_loading
        self.is_loading = True
        try:
            if self.n == AS_WRITTEN:
                program.run_as_written(namespace)
            else:
                program.run_resized(namespace, self.n)
        finally:
            self.is_loading = was_loading

    def program(self, path: str) -> Program:
        if path not in self.programs:
            program = Program(self.project.source(path), self.project, self.console, self.rewrites)
            self.prepare_imports(program.tree)
            self.programs[path] = program
        return self.programs[path]

    def prepare_imports(self, tree: ast.AST) -> None:
        for name in imported_names(tree):
            self.stand_ins.expect_import(name)
            self.make_way_for_helper(name.split(".")[0])

    def make_way_for_helper(self, name: str) -> None:
        """Forgets a standard module that the harness has imported, if a helper has its name.

        Plain Python would not have imported `queue` yet, and so would find the student's queue.py.
        """
        helper = os.path.join(self.project.folder, f"{name}.py")
        is_helper = helper != self.project.path and os.path.isfile(helper)
        if is_helper and name not in self.project.modules():
            sys.modules.pop(name, None)


def run_tree(tree: ast.Module, path: str, namespace: dict[str, Any]) -> None:
    exec(compile(tree, path, "exec", dont_inherit=True), namespace)  # noqa: S102


def skip_sleep(seconds: float) -> None:
    """Stands in for time.sleep. A pause that suits one call would add up to hours in a test."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")


def imported_names(tree: ast.AST) -> Iterator[str]:
    """Yields the dotted name of each thing that is imported. `from a import b` gives `a.b`."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = node.module if isinstance(node, ast.ImportFrom) else None
            for alias in node.names:
                yield f"{package}.{alias.name}" if package else alias.name
