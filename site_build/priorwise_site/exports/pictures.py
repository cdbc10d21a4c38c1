"""Turns the pictures inside a question's HTML into files, since a platform that cleans HTML drops `data:` addresses."""

import base64
import hashlib
import mimetypes
import re

_INLINE = re.compile(r'(?<=\ssrc=")data:(?P<kind>image/[\w.+-]+);base64,(?P<contents>[^"]*)')


def detached(html: str, folder: str) -> tuple[str, dict[str, bytes]]:
    """The HTML with each picture's address in `folder`, and the pictures, each named by its contents."""
    pictures: dict[str, bytes] = {}

    def address(found: re.Match[str]) -> str:
        contents = base64.b64decode(found["contents"])
        name = hashlib.sha256(contents).hexdigest()[:16] + (mimetypes.guess_extension(found["kind"]) or "")
        pictures[name] = contents
        return f"{folder}/{name}"

    return _INLINE.sub(address, html), pictures
