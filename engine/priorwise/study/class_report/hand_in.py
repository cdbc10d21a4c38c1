"""A student's name and progress, as text that survives being pasted into a course platform."""

import json
import re
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.notation.clean import clean
from priorwise.study.progress.entries import VERSION, Entries, sound_entries
from priorwise.study.progress.file import entries_of, read_progress

FORMAT = "priorwise hand-in"
LONGEST_NAME = 80

_START, _END = "PRIORWISE:", ":END"
_LINE = 60
_ADDED = re.compile(r"<[^<>]*>|&#?\w+;|\\[nr]|[^A-Za-z0-9+/=.]")
"""What an editor or a mail program may have put into the code."""
_ESCAPED = {"&#43;": "+", "&#x2B;": "+", "&#47;": "/", "&#x2F;": "/", "&#61;": "=", "&#x3D;": "="}


class HandIn(NamedTuple):
    name: str
    entries: Mapping[str, str]
    made: int = 0
    """In seconds since 1970, by the student's clock. 0 for a progress file, whose name is then the file's."""


def read_name(text: str) -> str:
    name = " ".join(clean(text[: 4 * LONGEST_NAME]).split())
    if not name:
        raise ProblemError("name", "Type your name first.")
    if len(name) > LONGEST_NAME or len(text) > 4 * LONGEST_NAME:
        raise ProblemError("name", f"A name can have at most {LONGEST_NAME} characters.")
    return name


def write_hand_in(name: str, entries: Entries, made: int) -> str:
    record = {"format": FORMAT, "version": VERSION, "name": name, "made": made, "entries": sound_entries(entries)}
    packed = json.dumps(record, separators=(",", ":")).encode()
    code = f"{b2a_base64(packed, newline=False).decode()}.{crc32(packed):08x}"
    lines = [code[start : start + _LINE] for start in range(0, len(code), _LINE)]
    return "\n".join([f"Work handed in by {name.replace(_START, '')}", _START, *lines, _END, ""])


def read_hand_ins(text: str, file: str) -> Iterator[HandIn | ProblemError]:
    """Each hand-in that the text holds, or why it cannot be read. A progress file counts as one."""
    text = text.replace("\0", "")  # UTF-16 that was read as UTF-8.
    pieces = text.split(_START)[1:]
    for piece in pieces or [text]:
        try:
            yield _unpacked(piece) if pieces else _progress_file(piece, file)
        except ProblemError as error:
            yield error


def _unpacked(piece: str) -> HandIn:
    code, end, _ = piece.partition(_END)
    body, _, check = _ADDED.sub(lambda added: _ESCAPED.get(added[0], ""), code).partition(".")
    damaged = ProblemError("hand-in", "Part of it is missing or changed. Ask the student to hand in again.")
    try:
        packed = a2b_base64(body)
        record = json.loads(packed) if end and check == f"{crc32(packed):08x}" else None
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise damaged
    entries, name, made = entries_of(record), record.get("name"), record.get("made")
    if not isinstance(name, str) or not isinstance(made, int):
        raise damaged
    return HandIn(read_name(name), entries, max(1, made))


def _progress_file(text: str, file: str) -> HandIn:
    if text.startswith("PK"):
        raise ProblemError("hand-in", "It is a zip or an office document. Unpack it, or paste the text that it holds.")
    if not text.strip():
        raise ProblemError("hand-in", "It is empty, far too large, or could not be opened.")
    if "{" not in text[:9]:
        raise ProblemError("hand-in", "It is neither a hand-in nor saved progress.")
    name = " ".join(clean(file.removesuffix(".json")[:LONGEST_NAME]).split()) or "No name"
    return HandIn(name, read_progress(text[text.index("{") :]))
