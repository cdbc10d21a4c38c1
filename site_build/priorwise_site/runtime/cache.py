"""Folders that are made once from their inputs and kept in the user's cache."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_KEPT_FOR_SECONDS = 30 * 24 * 60 * 60


def cache_folder() -> Path:
    """Where downloads and packed files are kept. Deleting it loses nothing but time."""
    chosen = os.environ.get("PRIORWISE_CACHE")
    return Path(chosen).resolve() if chosen else user_cache_path("priorwise", appauthor=False)


def digest(*inputs: bytes | str | Path) -> str:
    """A short name for some contents. A path stands for the bytes of its file."""
    whole = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item.encode() if isinstance(item, str) else item
        whole.update(hashlib.sha256(data).digest())
    return whole.hexdigest()[:12]


def cached(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes for `key`.

    It gets its name only when it is whole, so an interrupted build leaves nothing that a later one would trust.
    Builds that run at once take turns, and the second finds the work done.
    """
    shelf = cache_folder() / "priorwise-parts" / kind
    folder = shelf / key
    shelf.mkdir(parents=True, exist_ok=True)
    with FileLock(shelf.with_suffix(".lock")):
        if not folder.is_dir():
            _forget_unused(shelf)
            draft = shelf / "draft"
            if draft.exists():
                shutil.rmtree(draft)
            draft.mkdir()
            fill(draft)
            draft.rename(folder)
        os.utime(folder)
    return folder


def _forget_unused(shelf: Path) -> None:
    for folder in list(shelf.iterdir()):
        if folder.is_dir() and folder.stat().st_mtime < time.time() - _KEPT_FOR_SECONDS:
            # Renamed first, so that a deletion which is cut short leaves no half of a folder under a trusted name.
            shutil.rmtree(folder.rename(folder.with_name(f"old-{time.time_ns()}")), ignore_errors=True)
