"""Beliefs about a positive number: the gamma distribution, and the axis that it shares with ratios."""

from decimal import Decimal
from fractions import Fraction
from math import exp, log

from priorwise.core.value import Value
from priorwise.models.unknown.maths.curve import INFINITE, Curve
from priorwise.models.unknown.maths.logs import exp_of, log_of
from priorwise.models.unknown.maths.shapes import GammaShape


class Positive(Curve):
    """A curve whose place is the logarithm of the value times `per`."""

    support: tuple[Fraction, Fraction | None] = (Fraction(0), None)

    def __init__(self, per: Fraction) -> None:
        self.per, self.log_per = per, log_of(per)

    def place_of(self, value: Fraction) -> float:
        return log_of(value * self.per)

    def value_at(self, place: float) -> Decimal:
        return exp_of(place - self.log_per)

    def rough_place_of(self, value: float) -> float:
        return log(max(value, 1e-300)) + self.log_per

    def rough_value_at(self, place: float) -> float:
        return exp(min(place - self.log_per, 700))

    def log_stretch(self, place: float) -> float:
        return place - self.log_per


class Gamma(Positive):
    """Shape `a` and rate `per`: as if `a` events had been seen in the exposure `per`."""

    def __init__(self, a: Fraction, per: Fraction) -> None:
        super().__init__(per)
        self.a, self.shape = a, GammaShape(float(a))

    def mean(self) -> Fraction:
        return self.a / self.per

    def variance(self) -> Fraction:
        return self.a / self.per**2

    def reciprocal(self) -> tuple[Value, Value]:
        """The mean and the variance of 1 over the number."""
        a, per = self.a, self.per
        return per / (a - 1) if a > 1 else INFINITE, per**2 / ((a - 1) ** 2 * (a - 2)) if a > 2 else INFINITE

    def modes(self) -> list[Fraction]:
        return [max(self.a - 1, Fraction(0)) / self.per]
