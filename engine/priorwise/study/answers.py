"""Reads a student's answer, and knows how finely it was written."""

import re
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.quantity import Kind
from priorwise.notation import limits
from priorwise.notation.clean import clean
from priorwise.notation.numbers import Comma, read_number

FIGURES = 2
"""The fewest significant figures in a rounding that counts."""

FORMS: dict[Kind, str] = {
    "probability": "Give a fraction, a decimal or a percentage. If you round, keep at least two significant figures.",
    "odds": "Give the odds as for:against, or as one number. If you round, keep at least two significant figures.",
    "number": "Give a whole number, a fraction or a decimal. If you round, keep at least two significant figures.",
}

_SMALL = 100
_HEDGE = re.compile(r"(?:about|roughly|around|nearly|approximately|approx\.?|[≈~=])\s*", re.IGNORECASE)
_ODDS = re.compile(r"(.+?)(?::|\bto\b|(?<=\d)to(?=\d))(.+?)(\s+against|\s+on|\s+in favou?r)?", re.IGNORECASE)
_UNIT = re.compile(r"(?:[x×]\s*)?(.+?)(?:\s*(?:pounds?|times|[x×]))?", re.IGNORECASE | re.DOTALL)
_MIXED = re.compile(r"([-−]?£?[0-9]+)\s+([0-9]+/[0-9]+|[¼-¾⅐-⅞])")
_RUNS_ON = re.compile(r"(.*[.,][0-9]+)\s*(?:\.{2,}|…)\s*(%?)")
_NOT_DECIMAL = re.compile(r"[/⁄∕÷¼-¾⅐-⅞]|in|out", re.IGNORECASE)


class Reading(NamedTuple):
    """An answer as typed. A fraction claims to be exact; a decimal may be a rounding."""

    value: Fraction
    place: Fraction = Fraction(0)
    """The worth of 1 in a decimal's last digit."""
    inverse: bool = False
    """Whether the decimal that was typed is 1/value, as in the odds 1:3.4."""

    @property
    def is_fine(self) -> bool:
        """Whether it has enough figures to count as a rounding."""
        return abs(self._as_typed(self.value)) >= self.place * Fraction(10) ** (FIGURES - 1)

    def rounds(self, exact: Fraction) -> bool:
        return 2 * self._gap(exact) <= self.place

    def counts_for(self, exact: Fraction) -> bool:
        """Whether it is `exact`, or a right rounding of it. Nothing short of 1 rounds to certainty."""
        return self.value == exact or (self.is_fine and self.rounds(exact) and not exact < self.value == 1)

    def is_near(self, exact: Fraction) -> bool:
        """Whether it could be `exact`, rounded too far or cut off in the last place."""
        return self._gap(exact) < self.place if self.is_fine else self.rounds(exact) and self.value != 1

    def _gap(self, exact: Fraction) -> Fraction:
        return abs(self._as_typed(self.value) - self._as_typed(exact))

    def _as_typed(self, value: Fraction) -> Fraction:
        return 1 / value if self.inverse and value else value


def read_answer(text: str, kind: Kind, expected: Fraction = Fraction(0)) -> Reading:
    """Refuses, as the field "answer", text that is not one number of this kind.

    The comma of 2,667 starts decimals where a probability is wanted, or the `expected` value is small and not whole.
    """
    if len(text) > limits.NUMBER_LENGTH:
        raise ProblemError("answer", f"An answer can have at most {limits.NUMBER_LENGTH} characters.")
    text = clean(text).strip()
    if hedge := _HEDGE.match(text):
        text = text[hedge.end() :]
    if not text:
        raise ProblemError("answer", "Type an answer first.")
    if re.search("[=≈]", text):
        raise ProblemError("answer", "Give the result alone, as one number, with no working.")
    if odds := _ODDS.fullmatch(text):
        return _read_odds(text, odds, kind)
    if kind == "number" and (measured := _UNIT.fullmatch(text)):
        text = measured[1]
    small = kind == "probability" or (expected.denominator > 1 and abs(expected) < _SMALL)
    return _read_single(text, "decimal" if small else "thousands")


def _read_single(text: str, comma: Comma) -> Reading:
    if mixed := _MIXED.fullmatch(text):
        whole, part = (read_number(each, "answer") for each in mixed.groups())
        return Reading(whole - part if text[0] in "-−" else whole + part)
    if runs_on := _RUNS_ON.fullmatch(text):
        # 0.66… stands for anything from 0.66 up to 0.67.
        cut = _read_single(runs_on[1] + runs_on[2], "decimal")
        return cut._replace(value=cut.value + cut.place / (2 if cut.value > 0 else -2))
    value = read_number(text.removesuffix(".") if text.endswith("%.") else text, "answer", comma)
    digits = int("0" + re.sub(r"\D", "", re.split(r"(?<=\d)\s*[eEx×*]", text)[0]))
    return Reading(value, abs(value) / digits) if digits and not _NOT_DECIMAL.search(text) else Reading(value)


def _read_odds(text: str, odds: re.Match[str], kind: Kind) -> Reading:
    sides = [_read_single(side, "thousands") for side in odds.group(1, 2)]
    if kind == "probability":
        raise ProblemError("answer", f"{quoted(text)} gives odds. Turn them into a probability.")
    first, second = reversed(sides) if "against" in (odds[3] or "").lower() else sides
    if first.value < 0 or second.value <= 0:
        raise ProblemError("answer", f"{quoted(text)} cannot be used as odds here: each side must be above 0.")
    if first.value == 1:
        return Reading(1 / second.value, second.place, inverse=True)
    return first if second.value == 1 else Reading(first.value / second.value)
