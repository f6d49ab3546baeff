"""Compiles the modules of the standard library that Python imports as it starts.

Pyodide ships them as source, and compiling them is most of its start. `build.js` runs this in
Pyodide itself, since only that Python can make its own bytecode.
"""

from __future__ import annotations

import importlib.util
import marshal
import sys
import zipfile

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# A compiled file begins with Python's version, and then with flags, a date and a size.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def compiled(name: str, source: bytes) -> bytes:
    # Docstrings are left out to save room, except in Pyodide's own modules, which read theirs.
    level = 0 if "pyodide" in name else 2
    code = compile(source, f"{LIBRARY}/{name}", "exec", dont_inherit=True, optimize=level)
    return HEADER + marshal.dumps(code)


def write_library(deflated_path: str, stored_path: str) -> None:
    """Writes it twice. The zip whose files are only stored is the smaller once it is gzipped."""
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    sources = {}
    bytecode = {}
    with zipfile.ZipFile(LIBRARY) as library:
        for name in library.namelist():
            if f"{LIBRARY}/{name}" in imported:
                bytecode[f"{name}c"] = compiled(name, library.read(name))
            else:
                sources[name] = library.read(name)
    for path, method in [(deflated_path, zipfile.ZIP_DEFLATED), (stored_path, zipfile.ZIP_STORED)]:
        with zipfile.ZipFile(path, "w") as output:
            for name, contents in {**sources, **bytecode}.items():
                output.writestr(zipfile.ZipInfo(name), contents, method, 9)
