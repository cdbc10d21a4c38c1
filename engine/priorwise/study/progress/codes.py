"""Short names for questions, options and mistakes, which stay the same wherever these stand in a quiz."""

from binascii import crc32
from string import ascii_lowercase, digits

CODE = "[0-9a-z]{3}"
LENGTH = 3

_SIGNS = digits + ascii_lowercase


def code_of(text: str) -> str:
    """Case and spacing make no difference.

    >>> code_of("Which  urn?") == code_of("which urn?")
    True
    """
    number = crc32("".join(text.casefold().split()).encode(errors="replace"))
    return "".join(_SIGNS[number // len(_SIGNS) ** place % len(_SIGNS)] for place in range(LENGTH))
