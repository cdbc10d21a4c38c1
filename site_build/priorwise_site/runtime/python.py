"""Packs Python for the browser in three layers, so that a change to one leaves readers' copies of the others valid.

The interpreter changes with Pyodide, the standard library with what the engine imports, and the engine with its code.
Both of the latter are compiled by Pyodide itself, under Node, since bytecode belongs to one version of Python.
"""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import priorwise
from priorwise_site.runtime import parts
from priorwise_site.runtime.cache import cached, digest
from priorwise_site.runtime.node import node_modules, run_node

_PACKING = Path(__file__).parent / "packing"
_ENGINE = Path(priorwise.__file__).parent
_INTERPRETER = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


def python_parts(engine: Path = _ENGINE) -> dict[str, list[Path]]:
    """The pieces of each part that the worker needs, in the order that it needs them."""
    interpreter = cached("interpreter", _recipe(), _pack_interpreter)
    sources = {path.relative_to(engine.parent).as_posix(): path.read_text("utf-8") for path in engine.rglob("*.py")}
    given = json.dumps(sources, sort_keys=True)
    packed = cached("engine", digest(_recipe(), given), lambda folder: _pack_engine(folder, given))
    needed = packed / "needed.json"
    library = cached("library", digest(_recipe(), needed), lambda folder: _pack_library(folder, needed))
    homes = {**dict.fromkeys(_INTERPRETER, interpreter), "library": library, "engine": packed}
    return {name: parts.pieces(folder, name) for name, folder in homes.items()}


def _recipe() -> str:
    """Stands for everything but the engine that decides what is packed."""
    steps = sorted(path for path in _PACKING.rglob("*") if path.suffix in (".py", ".cjs"))
    return digest(node_modules() / "pyodide" / "package.json", Path(__file__), Path(parts.__file__), *steps)


def _pack_interpreter(folder: Path) -> None:
    for name, file in _INTERPRETER.items():
        parts.write_part(folder, name, (node_modules() / "pyodide" / file).read_bytes())


def _pack_engine(folder: Path, sources: str) -> None:
    _in_pyodide("compile_engine", _compiled_library(), folder, sources)
    parts.write_part(folder, "engine", (folder / "engine.zip").read_bytes())


def _pack_library(folder: Path, needed: Path) -> None:
    trimmed = BytesIO()
    with zipfile.ZipFile(_compiled_library()) as whole, zipfile.ZipFile(trimmed, "w") as archive:
        for name in json.loads(needed.read_bytes()):
            archive.writestr(whole.getinfo(name), whole.read(name))
    parts.write_part(folder, "library", trimmed.getvalue())


def _compiled_library() -> Path:
    """All of the standard library as bytecode. Starting from it makes each later packing of the engine quick."""
    stock = node_modules() / "pyodide" / "python_stdlib.zip"
    return cached("bytecode", _recipe(), lambda folder: _in_pyodide("compile_library", stock, folder)) / "library.zip"


def _in_pyodide(step: str, library: Path, out: Path, given: str = "") -> None:
    run_node(_PACKING / "in_pyodide.cjs", step, str(library), str(out), stdin=given)
