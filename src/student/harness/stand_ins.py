"""Drawing libraries that draw nothing, so that no file opens a window or needs a display."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import math
import os
import sys
import types
from collections.abc import Iterator, Sequence

from .library_names import CS1LIB_NAMES, PYGAME_NAMES, TKINTER_NAMES, TURTLE_NAMES

STAR_NAMES = {"tkinter": TKINTER_NAMES, "turtle": TURTLE_NAMES, "pygame": PYGAME_NAMES}


class WindowOpened(SystemExit):
    """Raised by start_graphics. The real one ends in sys.exit, so nothing after it ever runs."""


class Anything(int):
    """Stands in for what a drawing library returns: an image, a window, or a width to divide by."""

    def __new__(cls, *_args: object, **_options: object) -> Anything:  # noqa: PYI034
        return super().__new__(cls, 100)

    def __init__(self, *_args: object, **_options: object) -> None:
        pass

    def __getattr__(self, name: str) -> Anything:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_args: object, **_options: object) -> Anything:
        return self

    def __getitem__(self, _key: object) -> Anything:
        return self

    def __setitem__(self, _key: object, _value: object) -> None:
        pass

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __bool__(self) -> bool:
        return False

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        """Lets a student's class inherit from a stand-in."""
        return (Anything,)


def is_stand_in(value: object) -> bool:
    """Returns whether a value is a drawing library, or came from one."""
    if isinstance(value, types.ModuleType):
        return isinstance(vars(value).get("__loader__"), StandInFinder)
    return isinstance(value, Anything)


def start_graphics(*_args: object, **_options: object) -> None:
    raise WindowOpened


def fill_cs1lib(module: types.ModuleType) -> None:
    names = vars(module)
    names.update(dict.fromkeys(CS1LIB_NAMES.split(), Anything()))
    names.update(pi=math.pi, degrees=math.degrees, sys=sys, os=os, WINDOW_X=100, WINDOW_Y=100)
    names.update(start_graphics=start_graphics, cs1_quit=sys.exit)


class StandInFinder:
    """Finds and loads the stand-ins, ahead of any real library."""

    def __init__(self) -> None:
        # pygame is the student's to install, so its absence is reported like any other.
        self.libraries = set(STAR_NAMES)
        if importlib.util.find_spec("pygame") is None:
            self.libraries.remove("pygame")
        # An editor may turn the import into `from cs1.cs1lib import *`, and leave no such package.
        self.cs1lib_packages: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        parts = name.split(".")
        is_missing_package = (
            name in self.cs1lib_packages
            and importlib.machinery.PathFinder.find_spec(name, path) is None
        )
        if parts[0] in self.libraries or parts[-1] == "cs1lib" or is_missing_package:
            return importlib.machinery.ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def expect_import(self, name: str) -> None:
        """Notes the packages that a dotted name leads through on its way to cs1lib."""
        parts = name.split(".")
        if "cs1lib" in parts:
            ends = range(1, parts.index("cs1lib") + 1)
            self.cs1lib_packages.update(".".join(parts[:end]) for end in ends)

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        parts = module.__name__.split(".")
        if parts[-1] == "cs1lib":
            fill_cs1lib(module)
        elif parts[0] in self.libraries:
            vars(module).update(dict.fromkeys(STAR_NAMES[parts[0]].split(), Anything()))
            vars(module).update(__getattr__=Anything().__getattr__)
