"""Packs exports, and writes them without harming a file that is someone else's.

Every export ends in a seal: a comment with the hash of all that comes before it. A file is ours to replace only while
its seal matches, so one that was edited or saved again by another program is left alone.
"""

import hashlib
import io
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from priorwise_site.errors import UserError

_SEAL = "<!-- Priorwise export 1 {} -->\n"


def sealed_text(text: str) -> bytes:
    """An XML or HTML document as a file."""
    contents = f"{text}\n".encode()
    return contents + _seal(contents)


def sealed_zip(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes. The seal is the archive's comment."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _seal(b"")
        for name, contents in files.items():
            entry = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 12, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix's "a file that anyone may read".
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    contents = packed.getvalue().removesuffix(archive.comment)
    return contents + _seal(contents)


def check_free(paths: Iterable[Path]) -> None:
    """Refuses unless each path is unused, or holds an export as it was written."""
    for path in paths:
        if blocking := next((folder for folder in path.parents if folder.is_file()), None):
            raise UserError(f"{blocking} is a file, not a folder. Choose another place with --out.")
        if path.is_symlink() or (path.exists() and not _is_ours(path)):
            raise UserError(
                f"{path} was not written by Priorwise, or has been changed since. "
                "Nothing was overwritten. Move it away, or choose another name with --out."
            )


def save(folder: Path, files: Mapping[str, bytes]) -> None:
    """No file appears under its name until all are written out whole."""
    check_free(folder / name for name in files)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".priorwise-", dir=folder) as draft:
        for name, contents in files.items():
            Path(draft, name).write_bytes(contents)
        for name in files:
            Path(draft, name).replace(folder / name)


def _seal(contents: bytes) -> bytes:
    return _SEAL.format(hashlib.sha256(contents).hexdigest()[:16]).encode()


def _is_ours(path: Path) -> bool:
    contents = path.read_bytes() if path.is_file() else b""
    return contents.endswith(_seal(contents[: -len(_seal(b""))]))
