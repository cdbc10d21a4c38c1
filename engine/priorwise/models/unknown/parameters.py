"""Reads the numbers that describe a prior, and holds every number to the sizes that the mathematics is good for."""

import re
from collections.abc import Mapping
from fractions import Fraction

from priorwise.core.errors import ProblemError, quoted
from priorwise.notation import cells, limits, write
from priorwise.notation.digits import Comma
from priorwise.notation.numbers import read_number

LEAST_SHAPE = Fraction(1, 10**6)
_LARGEST = 10**30


def named(text: str) -> tuple[str, str]:
    """A prior's first word in lower case, and the rest without its brackets: "Beta(2, 5)" is "beta" and "2, 5"."""
    text = " ".join(text.split())
    word = re.match(r"[^\W\d_]*", text)
    rest = text[word.end() :].strip(" :") if word else text
    inside = re.fullmatch(r"[(\[]((?:[^()]|\([^()]*\))*)[)\]]", rest[: 5 * limits.NUMBER_LENGTH])
    return word[0].lower() if word else "", inside[1].strip() if inside else rest


def two_terms(text: str, words: Mapping[str, str]) -> list[tuple[str, str]]:
    """The entries of "10 scale 0.5", each with the meaning of the word before it, or else "". Two are expected."""
    limits.check_count("prior", len(text), 5 * limits.NUMBER_LENGTH, "characters")
    pattern = "|".join(sorted(map(re.escape, words), key=len, reverse=True))
    pieces = re.split(rf"(?i)(?<![^\W\d])({pattern})(?![^\W\d])\s*[=:]?", text.replace(";", " "))
    runs = [run.strip(" ,") for run in pieces[::2]]
    meanings = ["", *(words.get(word.lower(), "") for word in pieces[1::2])]
    if any(meaning and not run for meaning, run in zip(meanings, runs, strict=True)):
        return []
    wanted = 1 if sum(map(bool, runs)) > 1 else 2
    return [
        ("" if place else meaning, cell)
        for meaning, run in zip(meanings, runs, strict=True)
        for place, cell in enumerate(cells.cells(run, wanted))
    ]


def read_sized(text: str, field: str, comma: Comma = "ask") -> Fraction:
    return sized(read_number(text, field, comma, "4, 2.5 or 1/2"), text, field)


def sized(number: Fraction, text: str, field: str) -> Fraction:
    top, bottom = abs(number.numerator), number.denominator
    if top > bottom * _LARGEST or 0 < top * _LARGEST < bottom:
        raise ProblemError(field, f"{quoted(text)} is beyond the limits of 10⁻³⁰ and 10³⁰ in size. Use other units.")
    if bottom.bit_length() > 4 * limits.NUMBER_LENGTH:
        raise ProblemError(field, f"{quoted(text)} has too many digits. Round it.")
    return number


def in_full(number: Fraction) -> str:
    """For a field: its decimal if that ends soon, and else its fraction."""
    rounded, is_exact = write.significant(number, 25)
    return f"{rounded:f}" if is_exact else write.fraction(number)


def read_positive(text: str, field: str, what: str) -> Fraction:
    """`what` begins a sentence, as in "The sd"."""
    number = read_sized(text, field)
    if number <= 0:
        raise ProblemError(field, f"{what} must be above 0, and {quoted(text)} is not.")
    return number


def read_shape(text: str, what: str) -> Fraction:
    """A parameter of a beta, or the shape of a gamma."""
    number = read_positive(text, "prior", what)
    if not LEAST_SHAPE <= number <= limits.TOTAL:
        raise ProblemError("prior", f"{what} must be within the limits of 0.000001 and {limits.TOTAL:,}.")
    return number


def read_range(low: Fraction, high: Fraction) -> tuple[Fraction, Fraction]:
    """The two ends of a prior's range, the lower first."""
    if abs(high - low) * 10**9 <= max(abs(low), abs(high)):
        raise ProblemError("prior", "The two ends of the range are the same, or nearly. Move them apart.")
    return min(low, high), max(low, high)
