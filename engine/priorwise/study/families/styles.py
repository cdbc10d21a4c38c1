"""The ways in which a family can write a number: "as percent", "as words", "as £" and so on."""

import re
from fractions import Fraction
from functools import partial

from priorwise.core.errors import ProblemError
from priorwise.core.value import Approximate
from priorwise.notation import names, write
from priorwise.study.expected import Number
from priorwise.study.terms import Form, Rounded, as_decimal, as_fraction, as_odds, as_percent, as_rounded

CURRENCIES = "£$€¥₹"

_SUFFIX = re.compile(r"(?s)(.*\S)\s+as\s+(\S+)")
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_UNGROUPED = 10_000


def split_style(text: str, field: str) -> tuple[str, str]:
    """The text before any closing "as STYLE", and that style."""
    found = _SUFFIX.fullmatch(text.strip())
    if found and found[2] not in FORMS:
        raise ProblemError(field, names.unknown(found[2], list(FORMS), "ways to write a number"))
    return (found[1], found[2]) if found else (text.strip(), "")


def exactly(value: Number, form: Form) -> str:
    """For a problem's field, where a rounding would change the problem and a comma could part two entries."""
    if isinstance(value, Approximate):
        return write.with_point(write.right_digits(value))
    text = form(value)
    return write.fraction(value) if isinstance(text, Rounded) or re.search("[×a-z]", text) else text.replace(",", "")


def _as_number(value: Number) -> str:
    if isinstance(value, Approximate) or value.denominator > 1:
        return as_decimal(value)
    return (f"{value.numerator:,}" if abs(value) >= _UNGROUPED else str(value)).replace("-", "−")


def _as_words(value: Number) -> str:
    return _WORDS[int(value)] if isinstance(value, Fraction) and value in range(len(_WORDS)) else _as_number(value)


def _as_times(value: Number) -> str:
    return "once" if value == 1 else "twice" if value == 2 else f"{_as_words(value)} times"


def _as_money(sign: str, value: Number) -> str:
    if isinstance(value, Approximate) or (value * 100).denominator > 1:
        return _as_number(value)
    units, rest = divmod(int(abs(value) * 100), 100)
    return f"{'−' * (value < 0)}{sign}{_as_number(Fraction(units))}{f'.{rest:02}' if rest else ''}"


FORMS: dict[str, Form] = {
    "decimal": _as_number,
    "fraction": as_fraction,
    "percent": as_percent,
    "odds": as_odds,
    "rounded": as_rounded,
    "words": _as_words,
    "times": _as_times,
    **{sign: partial(_as_money, sign) for sign in CURRENCIES},
}
