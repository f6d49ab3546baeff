"""Loads a student's file, and the helper modules beside it, afresh for each size of board."""

from __future__ import annotations

import ast
import builtins
import importlib.machinery
import sys
import time
import types
from typing import Any

from .console import Console, Stop
from .program import Program
from .rewrite import SIZE, STOP
from .source import Project
from .stand_ins import Finder


class Loader:
    def __init__(self, project: Project, console: Console) -> None:
        self.project = project
        self.console = console
        self.programs: dict[str, Program] = {}
        self.stand_ins = Finder()
        self.is_loading = False
        # 0 while the file runs as written.
        self.n = 0
        self.install()

    def install(self) -> None:
        loader, real_sleep = self, time.sleep

        class HelperLoader(importlib.machinery.SourceFileLoader):
            def exec_module(self, module: types.ModuleType) -> None:
                loader.run(self.path, vars(module))

        def find_helpers(folder: str) -> importlib.machinery.FileFinder:
            if not self.project.owns(folder) and folder != self.project.folder:
                raise ImportError(folder)
            return importlib.machinery.FileFinder(folder, (HelperLoader, [".py"]))

        def sleep(seconds: float) -> None:
            real_sleep(0 if self.is_loading else seconds)

        def size(value: object) -> object:
            return self.n if self.is_loading and self.n else value

        sys.meta_path.insert(0, self.stand_ins)
        sys.path_hooks.insert(0, find_helpers)
        sys.path[0] = self.project.folder
        sys.argv = [self.project.path]
        vars(time).update(sleep=sleep)
        vars(builtins).update({SIZE: size, STOP: Stop})

    def program(self, path: str) -> Program:
        if path not in self.programs:
            program = Program(self.project.source(path), self.project, self.console)
            for node in ast.walk(program.tree):
                if isinstance(node, (ast.Import, ast.ImportFrom)):
                    package = getattr(node, "module", None)
                    for alias in node.names:
                        self.stand_ins.expect_import(".".join(filter(None, [package, alias.name])))
            self.programs[path] = program
        return self.programs[path]

    def run(
        self, path: str, names: dict[str, Any], put_off: tuple[int, bool] | None = None
    ) -> None:
        program = self.program(path)
        was_loading, self.is_loading = self.is_loading, True
        try:
            if self.n:
                program.run_resized(names, self.n, put_off)
            else:
                program.run_as_written(names)
        finally:
            self.is_loading = was_loading

    def load(self, n: int, put_off: tuple[int, bool] | None = None) -> dict[str, Any]:
        """The file's globals, with that N."""
        if n and self.program(self.project.path).reached is None:
            self.load(0)
        self.n, self.console.size = n, n or 4
        for name in self.project.modules():
            del sys.modules[name]
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module).update(N=n or 4, __file__=self.project.path)
        self.run(self.project.path, vars(module), put_off)
        return vars(module)
