"""Runs inside Pyodide: writes compiled modules as a zip of bytecode."""

import marshal
import zipfile
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from types import CodeType

_NO_SOURCE_TO_CHECK = b"\x01\0\0\0" + bytes(8)  # PEP 552: the flags of an unchecked hash, and then the hash


def write_zip(path: str, codes: Mapping[str, CodeType]) -> None:
    """`codes` are by the names of their sources. The zip carries no dates, and is left to be compressed as a whole."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, code in sorted(codes.items()):
            archive.writestr(zipfile.ZipInfo(name + "c"), MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + marshal.dumps(code))
