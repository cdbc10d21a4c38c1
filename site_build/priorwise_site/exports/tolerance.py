"""How a platform that takes only decimals is to mark an answer."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import count
from math import ceil
from typing import NamedTuple

from priorwise.core.value import to_fraction
from priorwise.notation import write
from priorwise.study.expected import Number
from priorwise_site.exports.bank import Numerical

_FIGURES = 3
_SPARE_FIGURES = 2


class Window(NamedTuple):
    """The decimals that count as one value."""

    centre: Decimal
    margin: Decimal

    @property
    def low(self) -> Decimal:
        return self.centre - self.margin

    @property
    def high(self) -> Decimal:
        return self.centre + self.margin

    def meets(self, other: "Window") -> bool:
        return self.low <= other.high and other.low <= self.high


class Rule(NamedTuple):
    """The student multiplies their answer by `scale`, and rounds it to `figures` significant figures or more."""

    figures: int
    scale: int
    places: int | None
    """How many decimal places the platform keeps, if it drops any."""

    @property
    def share(self) -> Fraction:
        """The most that a right rounding can be out by, as a share of the value: 1.005 becomes 1.01."""
        return Fraction(5, 10**self.figures)

    def window(self, number: Number) -> Window:
        """All that is within `share` of the value, and no more than it takes to write the ends as short decimals."""
        value = to_fraction(number) * self.scale
        if not value:
            return Window(Decimal(0), Decimal(0))
        power = _last_place(value, self.figures + _SPARE_FIGURES)
        power = power if self.places is None else max(power, -self.places)
        steps = value / Fraction(10) ** power
        margin = ceil(abs(steps) * self.share + abs(steps - round(steps)))
        return Window(Decimal(f"{round(steps)}e{power}"), Decimal(f"{margin}e{power}"))


def rule_for(task: Numerical, places: int | None) -> Rule:
    """The most lenient rule under which no known mistake, however it is rounded, is marked right."""
    wrong = {to_fraction(value) for value, _ in task.slips}
    if task.kind == "probability":
        wrong.add(Fraction(1))
    answer = to_fraction(task.answer)
    wrong.discard(answer)
    # An answer of 0 has no figures to keep, but the nearest mistake must not be rounded to it.
    size = answer or min(map(abs, wrong), default=answer)
    rules = (Rule(figures, _scale(size, figures, places), places) for figures in count(_FIGURES))
    return next(rule for rule in rules if _separates(rule, answer, wrong))


def instruction(task: Numerical, rule: Rule) -> str:
    """What the question tells the student."""
    sentences = ["Type a decimal, with no fraction bar, unit or % sign."]
    if task.kind == "odds":
        sentences.append("For odds of a:b, that is a divided by b.")
    if rule.scale > 1:
        sentences.append(f"Multiply your answer by {rule.scale:,} before you type it.")
    rounding = f"If you round, keep at least {rule.figures} significant figures:"
    return " ".join([*sentences, rounding, f"anything within {write.percent(rule.share)} of the exact value counts."])


def numeral(value: Decimal) -> str:
    """With no exponent and no trailing zeros."""
    text = f"{value:f}"
    return text.rstrip("0").removesuffix(".") if "." in text else text


def _separates(rule: Rule, answer: Fraction, wrong: Iterable[Fraction]) -> bool:
    return not any(rule.window(answer).meets(rule.window(value)) for value in wrong)


def _scale(size: Fraction, figures: int, places: int | None) -> int:
    """Large enough that the platform keeps the last figure asked for. It skips 10, which nobody would expect."""
    lost = 0 if places is None or not size else -_last_place(size, figures) - places
    return int(10 ** max(lost, 2)) if lost > 0 else 1


def _last_place(value: Fraction, figures: int) -> int:
    """The power of ten that the last of so many significant figures stands for."""
    return write.significant(value, 20)[0].adjusted() + 1 - figures
