"""What a number looks like, as parts for regular expressions. They find a number; `numbers.read_number` reads it.

Each pattern is one unit, with no groups of its own.
"""

import re

CURRENCY = "$€£¥₹₩₽₺₪"
SIGNS = "-+−–—‐‑"
VULGAR = "¼-¾⅐-⅞"
RAISED = "⁰¹²³⁴-⁹"
"""These four are characters, to go between square brackets."""

SIGN = f"[{re.escape(SIGNS)}]"
WHOLE = r"(?:0|[1-9][0-9]{0,14})"
"""A count that `int` can take as it stands."""
DIGITS = r"(?:[.,]?\d(?:[\d.,'’]{0,100}\d)?)"
"""Digits with any marks among them: 5, .5, 0,75 or 1,234.5."""
DECIMAL = r"(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})"
"""One that `Fraction` can take as it stands."""
THREES = r"(?:[1-9]\d{0,2}(?: \d{3}){1,33}(?!\d))"
SPACED = rf"(?:{THREES}(?:[.,]\d++)?)"
"""Thousands that are grouped by spaces: 10 000."""
POWER = rf"(?:[eE]{SIGN}?\d+| ?[x×*·] ?10(?:(?:\^|\*\*){SIGN}?\d+|⁻?[{RAISED}]+))"
"""What may follow digits: e-3, ×10^-3 or × 10⁻³."""
NUMBER = rf"(?:{SIGN}?(?:(?:{SPACED}|{DIGITS})(?:{POWER}|/{DIGITS}| ?[{VULGAR}])?|[{VULGAR}])(?: ?%)?)"
"""One number with no arithmetic, as it may stand in a phrase."""
_MEASURED = r"(?:1/[2-9]|2/[35]|3/[458]|4/5|5/[68]|7/8|\d\d?/(?:10|12|16|32|64))(?!\d)"
MIXED = rf"(?:{SIGN}?[1-9]\d{{0,14}} (?:[{VULGAR}]|{_MEASURED}))"
"""A whole number and one of the fractions that people measure in: 5 1/2."""
DASHED = rf"(?:{DIGITS} ?[-–] ?{DIGITS})"
"""A range or a score such as 18-25, which is also a subtraction."""
SIMPLE = r"(?:-?(?:(?:0|[1-9][0-9]{0,40})(?:/[1-9][0-9]{0,40})?|0?\.[0-9]{1,40}|[1-9][0-9]?\.[0-9]{1,2})%?)"
"""Most of the cells of a large table, which have one reading and need no parser."""
INFINITE = "(?:inf(?:inite|inity)?|∞)"
YEAR = r"(?:(?:19|20)\d\d)"
MONTH = (
    "(?:jan(?:uary?)?|feb(?:ruary?)?|m[aä]r(?:ch|z)?|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(?:ust)?"
    "|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?)"
)


def plain_decimal(mark: str = ".") -> str:
    """A number that needs no parser, with this decimal mark and no other: -12.5."""
    return rf"(?:-?{WHOLE}(?:[{mark}][0-9]{{1,20}})?)"
