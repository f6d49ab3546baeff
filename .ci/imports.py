"""Checks that the imports of src/ run one way.

A layer may import only the layers below it, and no files or folders may import each other in a
circle. A name counts as coming from the file that defines it, whichever file re-exports it.
Tests are left out.
"""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from pathlib import Path

from graphlib import CycleError, TopologicalSorter

# A layer may import those in later rows. docs/architecture.md has the same table.
LAYERS = [
    ["cli"],
    ["window", "grade"],
    ["platform"],
    ["session"],
    ["render"],
    ["view"],
    ["app"],
    ["student"],
    ["search", "notation"],
    ["rules"],
    ["files"],
    ["text"],
]

# A module or an item is named by its path below `crate`, such as `("app", "play")`.
RustPath = tuple[str, ...]

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|\br(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL
)
INLINE_TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*", re.DOTALL | re.MULTILINE)
VISIBILITY_PATH = re.compile(r"pub\(in [^)]*\)")
USE = re.compile(r"(pub(?:\(\w+\))? )?\buse ([^;]+);")
PATH_IN_CODE = re.compile(r"(?<![\w:])\w+(?:::\w+)+")


def expand(tree: str) -> list[str]:
    """Turns `a::{b, c::{d}}` into `a::b` and `a::c::d`."""
    innermost = re.compile(r"([\w:]*)\{([^{}]*)\}")
    while group := innermost.search(tree):
        members = [member.strip() for member in group[2].split(",")]
        paths = [group[1] + member for member in members if member]
        tree = tree[: group.start()] + ",".join(paths) + tree[group.end() :]
    return [path.strip().removesuffix("::self") for path in tree.split(",")]


class Module:
    """The names that one file imports, and the paths that its code uses."""

    def __init__(self, file: Path) -> None:
        source = INLINE_TESTS.sub("", file.read_text(encoding="utf-8"))
        source = COMMENT_OR_LITERAL.sub("", source)
        source = VISIBILITY_PATH.sub("pub", source)
        code = USE.sub("", source)
        self.imports: dict[str, RustPath] = {}
        self.uses = [tuple(path.split("::")) for path in PATH_IN_CODE.findall(code)]
        for visibility, tree in USE.findall(source):
            for item in expand(tree):
                written, _, alias = item.partition(" as ")
                path = tuple(written.split("::"))
                name = alias or path[-1]
                self.imports[name] = path
                if not visibility or re.search(rf"\b{re.escape(name)}\b", code):
                    self.uses.append(path)


def read_modules(src: Path) -> dict[RustPath, Module]:
    modules = {}
    for file in sorted(src.rglob("*.rs")):
        parts = file.relative_to(src).with_suffix("").parts
        if "tests" not in parts and parts != ("main",):
            name = parts[:-1] if parts[-1] in ("mod", "lib") else parts
            modules[name] = Module(file)
    return modules


def defining_module(modules: dict[RustPath, Module], start: RustPath, path: RustPath) -> RustPath:
    """The module that defines `path`, as it is written in `start`. Other crates give `start`."""
    current = start
    for index, part in enumerate(path):
        imported = modules[current].imports.get(part)
        if part == "crate":
            current = ()
        elif part == "super":
            current = current[:-1]
        elif (*current, part) in modules:
            current = (*current, part)
        elif imported and imported[0] != part:
            return defining_module(modules, current, imported + path[index + 1 :])
        elif part != "self":
            break
    return current


def find_imports(modules: dict[RustPath, Module]) -> set[tuple[RustPath, RustPath]]:
    imports = set()
    for name, module in modules.items():
        for path in module.uses:
            target = defining_module(modules, name, path)
            if target != name:
                imports.add((name, target))
    return imports


def show(name: RustPath) -> str:
    return "::".join(name) or "crate"


def layer_errors(imports: set[tuple[RustPath, RustPath]]) -> list[str]:
    rank = {layer: row for row, layers in enumerate(LAYERS) for layer in layers}
    errors = []
    for user, used in sorted(imports):
        if not user or user[:1] == used[:1]:
            continue
        if not used or user[0] not in rank or used[0] not in rank:
            errors.append(f"{show(user)} imports {show(used)}, and one of them is in no layer")
        elif rank[used[0]] <= rank[user[0]]:
            errors.append(f"{show(user)} imports {show(used)}, which is not in a lower layer")
    return errors


def circle_errors(imports: set[tuple[RustPath, RustPath]]) -> list[str]:
    """Finds a circle in each folder that has one. A subfolder counts as one member of it."""
    folders: dict[RustPath, dict[RustPath, set[RustPath]]] = defaultdict(lambda: defaultdict(set))
    for user, used in sorted(imports):
        depth = 0
        while user[: depth + 1] == used[: depth + 1]:
            depth += 1
        folders[user[:depth]][used[: depth + 1]].add(user[: depth + 1])
    errors = []
    for members in folders.values():
        try:
            TopologicalSorter(members).prepare()
        except CycleError as error:
            circle = " is imported by ".join(show(name) for name in reversed(error.args[1]))
            errors.append(f"a circle: {circle}")
    return errors


def main() -> None:
    imports = find_imports(read_modules(Path(__file__).parent.parent / "src"))
    errors = layer_errors(imports) + circle_errors(imports)
    if errors:
        sys.exit("\n".join(errors))


if __name__ == "__main__":
    main()
