"""Removes the differences in typed text that nobody can see or means."""

import re
from unicodedata import normalize

_SPACES = "\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_UNSEEN = "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff\ufffe\uffff"
_CONTROLS = "".join(chr(code) for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\t\n")
_PLAIN = str.maketrans(
    dict.fromkeys(_CONTROLS + _UNSEEN, "")
    | dict.fromkeys(_SPACES, " ")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("“”„", '"')
    | dict(zip("，；：％／．＊｜、", ",;:%/.*|,", strict=True))
    | dict(zip("\u060c\u061b\u066a\u066b\u066c", ",;%.'", strict=True))  # Arabic
)
_STRETCH = re.compile(r"(?s).?[^\x00-\x7f]{1,200}")
"""Normalising takes time in the square of a run of combining marks, so it is done a stretch at a time."""


def clean(text: str) -> str:
    """`text` in NFC, with plain spaces, quotes and line ends. Not NFKC, which would turn 1½ into 11/2."""
    if text.isascii() and text.isprintable():
        return text
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # JSON can hold half a character.
    plain = whole.replace("\r\n", "\n").translate(_PLAIN)
    return plain if plain.isascii() else _STRETCH.sub(lambda stretch: normalize("NFC", stretch[0]), plain)
