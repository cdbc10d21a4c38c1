"""Writes a binary file in the one form that every browser will load from anywhere: classic scripts.

A page on `file://` or in a sandboxed frame may not fetch its neighbours, and some hosts serve `.wasm` with the wrong
type. So a part is gzipped, put in base64 and cut into pieces, each a script that hands its text to its own element.
A script reports no progress while it loads; counting the pieces does.
"""

import base64
import gzip
from pathlib import Path

from priorwise_site.runtime.cache import digest

_PIECE_BYTES = 360_000


def write_part(folder: Path, name: str, data: bytes) -> None:
    """Writes the pieces of `data`, named by their place and their contents."""
    packed = bytearray(gzip.compress(data, mtime=0))
    packed[9] = 255  # The header's note of the operating system would give each machine different file names.
    for number, start in enumerate(range(0, len(packed), _PIECE_BYTES)):
        script = b'document.currentScript.piece="%s";\n' % base64.b64encode(packed[start : start + _PIECE_BYTES])
        (folder / f"{name}-{number:02}.{digest(script)}.js").write_bytes(script)


def pieces(folder: Path, name: str) -> list[Path]:
    """The files of a part, in order."""
    return sorted(folder.glob(f"{name}-*.js"))
