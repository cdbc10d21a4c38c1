"""Runs inside Pyodide: writes Python source as a zip of bytecode."""

import marshal
import zipfile
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER

_NO_SOURCE_TO_CHECK = b"\x01\0\0\0" + bytes(8)  # PEP 552: the flags of an unchecked hash, and then the hash


def write_zip(path: str, sources: Mapping[str, str | bytes], optimize: int) -> None:
    """The zip is not compressed, since the whole of it is gzipped later, and carries no dates."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            archive.writestr(zipfile.ZipInfo(name + "c"), MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + marshal.dumps(code))
