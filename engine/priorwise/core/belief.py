"""A belief about one unknown number. One chart and one set of questions serve every kind."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Protocol

from priorwise.core.value import WIDE, Approximate, Bounds, Value, is_finite, square_root, to_decimal

MOST_DIGITS = 14
"""The most digits that an interval's ends are given in order to tell them apart."""


class Belief(Protocol):
    """Results are exact where they can be. Those that are floats are for drawing."""

    @property
    def support(self) -> tuple[Fraction | None, Fraction | None]:
        """The least and the greatest value that it allows. None where there is no bound."""

    def mean(self) -> Value | None:
        """None where the tails are too heavy for one. It may also be infinite."""

    def variance(self) -> Value | None: ...

    def modes(self) -> Sequence[Value]:
        """Where it peaks. A curve that is level at its top has none."""

    def below(self, value: Fraction) -> Value:
        """The probability of being strictly below `value`."""

    def above(self, value: Fraction) -> Value:
        """The probability of being strictly above `value`."""

    def between(self, low: Fraction, high: Fraction) -> Value:
        """The probability of being from `low` to `high`, both included."""

    def quantile(self, level: Fraction) -> Value:
        """The least value with at least `level` at or below it. Infinite at the end of an unbounded belief."""

    def narrowest(self, mass: Fraction) -> Bounds | None:
        """The shortest interval that holds `mass`. None where it cannot be found."""

    def density(self, value: float) -> float:
        """The height of its curve, which may be `inf` at an end."""

    def rough_quantile(self, level: Fraction) -> float:
        """`quantile`, for a level between 0 and 1."""

    def window(self) -> tuple[float, float]:
        """Roughly where all but a thousandth of it lies."""


def deviation(belief: Belief) -> Value | None:
    """The standard deviation."""
    variance = belief.variance()
    return square_root(variance) if variance is not None and is_finite(variance) else variance


def interval(belief: Belief, mass: Fraction) -> Bounds:
    """The interval that leaves equal tails."""
    return told_apart(belief.quantile((1 - mass) / 2), belief.quantile((1 + mass) / 2))


def told_apart(low: Value, high: Value) -> Bounds:
    """The ends of an interval, with more digits where the usual six would leave fewer than two for its width."""
    if not (is_finite(low) and is_finite(high)):
        return Bounds(low, high)
    ends = to_decimal(low), to_decimal(high)
    width = WIDE.subtract(ends[1], ends[0])
    needed = min(max(end.adjusted() for end in ends) - width.adjusted() + 2, MOST_DIGITS) if width else 0
    return Bounds(*(_with_digits(end, needed) for end in (low, high)))


def _with_digits(value: Value, digits: int) -> Value:
    return (
        Approximate(value.decimal, digits) if isinstance(value, Approximate) and 6 <= value.digits < digits else value
    )
