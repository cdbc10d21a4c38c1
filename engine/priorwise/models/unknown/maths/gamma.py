"""Beliefs about a positive number: the gamma distribution, and ratios."""

from decimal import Decimal
from fractions import Fraction
from math import exp, inf, log
from operator import mul

from priorwise.core.ratio import Exact
from priorwise.core.value import Value, is_finite
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.maths.curve import INFINITE, Curve
from priorwise.models.unknown.maths.logs import calculated, exp_of, log_of
from priorwise.models.unknown.maths.shapes import BetaShape, GammaShape


class Positive(Curve):
    """A curve whose place is the logarithm of the value times `per`."""

    support: tuple[Fraction, Fraction | None] = (Fraction(0), None)
    axis = "logarithm"

    def __init__(self, per: Fraction) -> None:
        self.per, self.log_per = per, log_of(per)

    def place_of(self, value: Fraction) -> float:
        return log_of(value * self.per)

    def value_at(self, place: float) -> Decimal:
        return exp_of(place - self.log_per)

    def rough_place_of(self, value: float) -> float:
        return log(1e-300 if value < 1e-300 else value) + self.log_per

    def rough_value_at(self, place: float) -> float:
        return exp(min(place - self.log_per, 700))

    def log_stretch(self, place: float) -> float:
        return place - self.log_per


class Gamma(Positive):
    """Shape `a` and rate `per`: as if `a` events had been seen in the exposure `per`."""

    def __init__(self, a: Fraction, per: Fraction) -> None:
        super().__init__(per)
        self.a, self.shape = a, GammaShape(float(a))
        self.parameters, self.end_powers = (a, per), (a, inf)

    def mean(self) -> Fraction:
        return self.a / self.per

    def variance(self) -> Fraction:
        return self.a / self.per**2

    def reciprocal(self) -> tuple[Value, Value]:
        a, per = self.a, self.per
        return per / (a - 1) if a > 1 else INFINITE, per**2 / ((a - 1) ** 2 * (a - 2)) if a > 2 else INFINITE

    def modes(self) -> list[Fraction]:
        return [max(self.a - 1, Fraction(0)) / self.per]

    def log_level(self, place: float) -> float:
        return GammaShape(float(self.a - 1)).log_height(place)

    def over(self, other: Curve) -> Curve | None:
        return CountRatio(self, other) if isinstance(other, Gamma) else None

    def exact_below_line(self, other: Curve, slope: Fraction, shift: Fraction) -> Exact | None:
        ratio = None if shift else self.over(other)
        return ratio.exact_below(slope) if ratio else None


class Quotient(Positive):
    """One belief over another, each of a positive number with a mean and a variance."""

    first: Curve
    second: Curve

    def mean(self) -> Value:
        reciprocal, _ = self.second.reciprocal()
        return calculated(mul, self.first.mean() or 0, reciprocal) if is_finite(reciprocal) else INFINITE

    def variance(self) -> Value:
        mean, variance = self.second.reciprocal()
        if not is_finite(variance):
            return INFINITE
        terms = self.first.mean() or 0, self.first.variance() or 0, mean, variance
        return calculated(lambda x, x_var, w, w_var: x_var * w_var + x_var * w * w + w_var * x * x, *terms)


class CountRatio(Quotient):
    """The odds of a beta, scaled."""

    def __init__(self, first: Gamma, second: Gamma) -> None:
        super().__init__(first.per / second.per)
        self.first, self.second, self._share = first, second, Beta(first.a, second.a)
        self.shape = self._share.shape
        self.middle = 1 / self.per if first.a == second.a else None

    def modes(self) -> list[Fraction]:
        return [max(self._share.a - 1, Fraction(0)) / (self._share.b + 1) / self.per]

    def log_level(self, place: float) -> float:
        return BetaShape(float(self._share.a - 1), float(self._share.b + 1)).log_height(place)

    def exact_below(self, value: Fraction) -> Exact | None:
        return self._share.exact_below(value * self.per / (value * self.per + 1))
