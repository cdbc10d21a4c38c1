"""Writes a binary file in the one form that every browser will load from anywhere: classic scripts.

A page on `file://` or in a sandboxed frame may not fetch its neighbours, and some hosts serve `.wasm` with the wrong
type. So a part is compressed, put in base64 and cut into pieces, each a script that hands its text to its own element.
A script reports no progress while it loads; counting the pieces does.
"""

import base64
import lzma
from pathlib import Path

from priorwise_site.runtime.cache import cached, digest

_PIECE_BYTES = 120_000
_SMALLEST_DICTIONARY = 4096


def packed(name: str, data: bytes) -> list[Path]:
    """The pieces of `data`, in order, named by their place and their contents. The same data is packed only once."""
    return sorted(cached("parts", digest(Path(__file__), name, data), lambda to: _write(to, name, data)).iterdir())


def _write(folder: Path, name: str, data: bytes) -> None:
    # The browser sets aside as much memory as the dictionary's size. Code is not aligned, so places do not matter (pb).
    size = max(len(data), _SMALLEST_DICTIONARY)
    method = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": size, "pb": 0}
    xz = lzma.compress(data, check=lzma.CHECK_CRC32, filters=[method])
    for number, start in enumerate(range(0, len(xz), _PIECE_BYTES)):
        script = b'document.currentScript.piece="%s";\n' % base64.b64encode(xz[start : start + _PIECE_BYTES])
        (folder / f"{name}-{number:02}.{digest(script)}.js").write_bytes(script)
