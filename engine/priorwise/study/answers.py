"""Reads a student's answer, and knows how finely it was written."""

import re
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.quantity import Kind
from priorwise.notation import limits, write
from priorwise.notation.clean import clean
from priorwise.notation.digits import Comma
from priorwise.notation.numbers import read_number
from priorwise.study.phrases import HEDGE, range_ends

FIGURES = 2
"""The fewest significant figures in a rounding that counts."""

_SMALL = 100
_ODDS = re.compile(r"(.+?)(?::|\bto\b|(?<=\d)to(?=\d))(.+?)(\s+against|\s+on|\s+in favou?r)?", re.IGNORECASE)
_UNIT = re.compile(r"(?:[x×]\s*)?(.+?)(?:\s*(?:pounds?|times|[x×]))?", re.IGNORECASE | re.DOTALL)
_RUNS_ON = re.compile(r"(.*[.,][0-9]+)\s*(?:\.{2,}|…)\s*(%?)")
_DECIMAL = re.compile(
    r"(?i)[^\w.,]*(?P<digits>[.,]?\d[\d.,'’\s]*)(?P<power>e[-+−]?\d+|[x×*]\s*10\s*(?:\^[-+−]?\d+|[⁻⁰¹²³⁴-⁹]+))?"
    r"[^\w]*(?:per ?cent)?"
)
_PLUS_OR_MINUS = re.compile(r"±|\+/?-")


def last_place(value: Fraction, figures: int = FIGURES) -> Fraction:
    """The worth of 1 in the last of so many significant figures."""
    return Fraction(10) ** (write.significant(value, 12)[0].adjusted() + 1 - figures) if value else Fraction(0)


class Reading(NamedTuple):
    """An answer as typed. A fraction claims to be exact; a decimal may be a rounding."""

    value: Fraction
    place: Fraction = Fraction(0)
    """The worth of 1 in a decimal's last digit."""
    inverse: bool = False
    """Whether the decimal that was typed is 1/value, as in the odds 1:3.4."""
    zeros: int = 0
    """How many zeros end a whole number. They may only hold places, as in 380 for 375."""
    from_decimals: bool = False
    """Whether it is arithmetic on decimals, which may themselves have been rounded."""

    @property
    def is_fine(self) -> bool:
        """Whether it has enough figures to count as a rounding."""
        return abs(self._as_typed(self.value)) >= self.place * Fraction(10) ** (FIGURES - 1)

    def rounds(self, truth: Fraction) -> bool:
        roughest = min(self.place * 10**self.zeros, last_place(self._as_typed(truth)))
        return 2 * self._gap(truth) <= max(self.place, roughest)

    def counts_for(self, truth: Fraction, *, as_fraction: bool = True) -> bool:
        """Whether it is `truth`, or a right rounding of it. Nothing short of 1 rounds to certainty.

        Arithmetic counts if it is right to one more figure than a rounding needs, where it cannot be exact:
        it is on decimals, or `truth` cannot be typed `as_fraction`.
        """
        if self.value == truth or truth < self.value == 1:
            return self.value == truth
        if self.from_decimals or not (self.place or as_fraction):
            return 2 * self._gap(truth) <= last_place(self._as_typed(truth), FIGURES + 1)
        return self.is_fine and self.rounds(truth)

    def is_near(self, truth: Fraction) -> bool:
        """Whether it could be `truth`, rounded too far or cut off in the last place."""
        return self._gap(truth) < self.place if self.is_fine else self.rounds(truth) and self.value != 1

    def _gap(self, truth: Fraction) -> Fraction:
        return abs(self._as_typed(self.value) - self._as_typed(truth))

    def _as_typed(self, value: Fraction) -> Fraction:
        return 1 / value if self.inverse and value else value


def read_answer(text: str, kind: Kind, expected: Fraction = Fraction(0)) -> Reading:
    """Refuses, as the field "answer", text that is not one number of this kind.

    The comma of 2,667 starts decimals where a probability is wanted, or the `expected` value is small and not whole.
    """
    text = _unhedged(text)
    if re.search("[=≈]", text):
        raise ProblemError("answer", "Give the result alone, or the arithmetic alone, with no equals sign.")
    if odds := _ODDS.fullmatch(text):
        return _read_odds(text, odds, kind)
    if kind == "number" and (measured := _UNIT.fullmatch(text)):
        text = measured[1]
    small = kind == "probability" or (expected.denominator > 1 and abs(expected) < _SMALL)
    return _read_single(text, "decimal" if small else "thousands")


def read_range(text: str, kind: Kind, expected: Fraction = Fraction(0)) -> tuple[Reading, ...]:
    """The low and high ends of "0.3 to 0.6", "[30%, 60%]", "100 ± 5" and the like. One number is read as one."""
    text = _unhedged(text)
    if len(sides := _PLUS_OR_MINUS.split(text)) == 2:
        middle, reach = (read_answer(side, kind, expected).value for side in sides)
        return Reading(middle - abs(reach), from_decimals=True), Reading(middle + abs(reach), from_decimals=True)
    ends = range_ends(text)
    if not ends or re.fullmatch(r"[-−]?\d+,\d+ ?%?", text):
        return (read_answer(text, kind, expected),)
    return tuple(sorted(read_answer(end, kind, expected) for end in ends))


def _unhedged(text: str) -> str:
    if len(text) > limits.NUMBER_LENGTH:
        raise ProblemError("answer", f"An answer can have at most {limits.NUMBER_LENGTH} characters.")
    text = clean(text).strip().removeprefix("=").lstrip()
    if hedge := HEDGE.match(text):
        text = text[hedge.end() :]
    if not text:
        raise ProblemError("answer", "Type an answer first.")
    return text


def _read_single(text: str, comma: Comma) -> Reading:
    if runs_on := _RUNS_ON.fullmatch(text):
        # 0.66… stands for anything from 0.66 up to 0.67.
        cut = _read_single(runs_on[1] + runs_on[2], "decimal")
        return cut._replace(value=cut.value + cut.place / (2 if cut.value > 0 else -2))
    value = read_number(text.removesuffix(".") if text.endswith("%.") else text, "answer", comma)
    decimal = _DECIMAL.fullmatch(text.strip())
    if not decimal or re.search("[¼-¾⅐-⅞]", text):
        return Reading(value, from_decimals=bool(re.search(r"[.,]\d", text)))
    digits = int(re.sub(r"\D", "", decimal["digits"]))
    if not digits:
        return Reading(value)
    place = abs(value) / digits
    zeros = len(str(digits)) - len(str(digits).rstrip("0"))
    return Reading(value, place, zeros=zeros if place == (Fraction(1, 100) if "%" in text else 1) else 0)


def _read_odds(text: str, odds: re.Match[str], kind: Kind) -> Reading:
    sides = [_read_single(side, "thousands") for side in odds.group(1, 2)]
    if kind == "probability":
        raise ProblemError("answer", f"{quoted(text)} gives odds. Turn them into a probability.")
    first, second = reversed(sides) if "against" in (odds[3] or "").lower() else sides
    if first.value < 0 or second.value <= 0:
        raise ProblemError("answer", f"{quoted(text)} cannot be used as odds here: each side must be above 0.")
    if first.value == 1:
        return second._replace(value=1 / second.value, inverse=True)
    rounded = any(side.from_decimals or 0 < side.place < 1 for side in sides)
    return first if second.value == 1 else Reading(first.value / second.value, from_decimals=rounded)
