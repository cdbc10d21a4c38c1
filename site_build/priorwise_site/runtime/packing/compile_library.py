"""Runs inside Pyodide: compiles its whole standard library, without docstrings."""

import sys
import zipfile
from pathlib import Path

from .bytecode import write_zip

with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
    sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
sources |= {name: Path(__file__).with_name(name).read_bytes() for name in ("sitecustomize.py", "engine_parts.py")}
codes = {name: compile(source, name, "exec", dont_inherit=True, optimize=2) for name, source in sources.items()}
write_zip("/out/library.zip", codes)
