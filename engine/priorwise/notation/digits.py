"""Reads a run of digits, with the points and commas of any country. No value ever passes through a float."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypeAlias

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.notation import limits

Comma: TypeAlias = Literal["decimal", "thousands", "ask"]
"""How to take 1,500, where the digits alone do not tell. Where thousands are expected, 1.500 is asked about."""

_WRITTEN_WITH = {
    point: re.compile(
        rf"(?:\d*|(?!0)\d{{1,3}}({group})\d{{3}}(?:\1\d{{3}})*|(?!0)\d\d?(?:,\d\d)+,\d{{3}}(?!,))(?:[{point}]\d*)?"
    )
    for point, group in ((".", "[,' ]"), (",", "[.' ]"))
}


def decimal_marks(digits: str) -> list[str]:
    """Each mark that can be the decimal point of `digits`, given that any other groups thousands.

    >>> decimal_marks("0,75"), decimal_marks("1,500"), decimal_marks("1,2,3")
    ([','], ['.', ','], [])
    """
    digits = _western(digits)
    return [point for point, pattern in _WRITTEN_WITH.items() if pattern.fullmatch(digits)]


def shown_mark(numbers: Iterable[str]) -> str:
    """The decimal mark that these runs of digits plainly use, or "" if they show none or both."""
    shown = {marks[0] for marks in map(decimal_marks, numbers) if len(marks) == 1}
    return shown.pop() if len(shown) == 1 else ""


def read_digits(text: str, field: str, comma: Comma) -> Fraction:
    digits, points = _western(text), decimal_marks(text)
    limits.check_count(field, len(text), limits.NUMBER_LENGTH, "digits in a number")
    if not points:
        raise ProblemError(field, f"{quoted(text)} is not a number. Check its points and commas.")
    if len(digits) > 1 and digits.isdecimal() and digits[0] == "0":
        raise ProblemError(field, f"{quoted(text)} starts with 0. Write thousands with no space, as in 1000.")
    point = points[0]
    if len(points) == 2 and "," in digits:
        if comma == "ask":
            raise _two_readings(text, field, ",")
        point = "," if comma == "decimal" else "."
    elif len(points) == 2 and "." in digits and comma == "thousands":
        raise _two_readings(text, field, ".")
    whole, _, places = digits.partition(point)
    return Fraction(int(re.sub(r"\D", "", whole) + places), 10 ** len(places))


def _western(text: str) -> str:
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def _two_readings(text: str, field: str, mark: str) -> ProblemError:
    whole, _, places = _western(text).partition(mark)
    # Any number of places but three is plainly a decimal.
    decimal = f"{whole}.{places.rstrip('0')}".rstrip(".") if places.endswith("0") else f"{whole}.{places}0"
    repairs = [Repair(f"Read it as {reading}", {field: reading}, text) for reading in (whole + places, decimal)]
    name = "comma" if mark == "," else "point"
    return ProblemError(field, f"The {name} in {quoted(text)} could group thousands or start decimals.", repairs)
