"""Gathers the licence notices of all that is in an artefact.

Usage: notices.py TARGET|pyodide FILE
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
LICENCES = HERE / "licences"
NOTICE_FILE = re.compile(r"(licen[sc]e|copying|notice|unlicense)", re.IGNORECASE)
NOT_OF_THE_EDITOR = {"esbuild", "pyodide", "ws", "@types/emscripten"}


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def crates(target: str) -> Iterator[tuple[str, str]]:
    """Each crate that is linked in, with each of its notices."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    for crate in metadata["packages"]:
        if (crate["name"], f"v{crate['version']}") not in linked:
            continue
        name = f"{crate['name']} {crate['version']} ({crate['license']})"
        folder = Path(crate["manifest_path"]).parent
        files = [f for f in sorted(folder.iterdir()) if f.is_file() and NOTICE_FILE.match(f.name)]
        if not files:
            texts = (LICENCES / f"{choice}.txt" for choice in re.split("[ /()]", crate["license"]))
            files = [text for text in texts if text.exists()][:1]
            if not files:
                sys.exit(f"{name} has no licence file; put its text in {LICENCES}")
            name += f", by {', '.join(crate['authors']) or 'its authors'}"
        yield from ((name, file.read_text("utf-8", "replace")) for file in files)


def program(target: str) -> Iterator[tuple[str, str]]:
    yield "The fonts", (HERE.parent / "assets/fonts/OFL.txt").read_text("utf-8")
    mit = (LICENCES / "MIT.txt").read_text("utf-8")
    yield "Rust's standard library, copyright The Rust Project Contributors", mit
    if "windows-gnu" in target:
        yield "The MinGW-w64 runtime", (LICENCES / "MinGW-w64.txt").read_text("utf-8")
    yield from crates(target)


def pyodide() -> Iterator[tuple[str, str]]:
    package = json.loads((HERE / "web/node_modules/pyodide/package.json").read_text("utf-8"))
    source = "whose source is at https://github.com/pyodide/pyodide"
    for name, file in [
        (f"Pyodide {package['version']}, with some modules compiled, {source}", "MPL-2.0.txt"),
        ("CPython and the software that it includes, within Pyodide", "Python.txt"),
        ("bzip2, within Pyodide", "bzip2.txt"),
        ("Zstandard, within Pyodide", "zstd.txt"),
        ("Emscripten, copyright its authors, within Pyodide", "MIT.txt"),
        ("musl, copyright Rich Felker and others, within Pyodide", "MIT.txt"),
    ]:
        yield name, (LICENCES / file).read_text("utf-8")
    yield from editor()


def editor() -> Iterator[tuple[str, str]]:
    """CodeMirror's packages, which go wherever Pyodide does."""
    lock = json.loads((HERE / "web/package-lock.json").read_text("utf-8"))
    for path, package in lock["packages"].items():
        name = path.rpartition("node_modules/")[2]
        is_bundled = name and not package.get("dev") and not package.get("optional")
        if is_bundled and name not in NOT_OF_THE_EDITOR:
            licence = (HERE / "web" / path / "LICENSE").read_text("utf-8")
            yield f"{name} {package['version']}, within the editor", licence


def main(subject: str, output: Path) -> None:
    # Many crates carry the same text, which is then given once.
    users: dict[str, list[str]] = defaultdict(list)
    texts: dict[str, str] = {}
    for name, text in pyodide() if subject == "pyodide" else program(subject):
        words = " ".join(text.split())
        users[words].append(name)
        texts.setdefault(words, text.strip())
    rule = "=" * 80
    notices = "".join(
        "\n".join([rule, *users[words], rule, text, "", ""]) for words, text in texts.items()
    )
    # Writing the same text again would make cargo build again.
    if not output.exists() or output.read_text("utf-8") != notices:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(notices, "utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
