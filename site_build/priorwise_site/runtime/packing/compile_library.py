"""Runs inside Pyodide: compiles its whole standard library, without docstrings."""

import sys
import zipfile
from pathlib import Path

from .bytecode import write_zip

with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
    sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
sources["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
write_zip("/out/library.zip", sources, optimize=2)
