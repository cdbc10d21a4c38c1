"""Runs inside Pyodide: compiles the engine, then imports all of it to learn which standard modules it needs."""

# ruff: noqa: E402
import sys

__import__("sitecustomize").started()
AT_START = set(sys.modules)

import ast
import json
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path, PurePosixPath

from .bytecode import write_zip

# CPython reaches for these by itself in mid-use, where no import statement of the engine's shows it.
LATE = (
    "_pylong",  # dividing and printing huge integers
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "heapq",  # Counter.most_common
    "warnings",
)


def module_name(file: str) -> str:
    return ".".join(PurePosixPath(file).with_suffix("").parts).removesuffix(".__init__")


def imported_by(source: str) -> Iterator[str]:
    """The modules that a source names, even inside functions, which merely importing it would miss."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


sources: dict[str, str] = json.loads(Path("/given").read_bytes())
write_zip("/out/engine.zip", sources, optimize=0)
wanted = {*LATE, *map(module_name, sources), *(name for source in sources.values() for name in imported_by(source))}

# What this step imported for itself must not count.
for name in set(sys.modules) - AT_START:
    del sys.modules[name]
library = next(path for path in sys.path if path.endswith(".zip")) + "/"
sys.path.insert(0, "/out/engine.zip")
for name in sorted(wanted):
    import_module(name)

origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in list(sys.modules.values())]
needed = sorted({origin.removeprefix(library) for origin in origins if origin.startswith(library)})
Path("/out/needed.json").write_text(json.dumps(needed))
