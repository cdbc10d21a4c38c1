"""Beliefs about a number that may have either sign: the normal distribution, and Student's t."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import asinh, log, sinh

from priorwise.core.value import WIDE, Value, to_decimal
from priorwise.models.unknown.maths.curve import INFINITE, Curve
from priorwise.models.unknown.maths.logs import exp_of, softplus
from priorwise.models.unknown.maths.shapes import BetaShape, NormalShape

_LOG_TWO = log(2)
_NORMAL, _student_shape = NormalShape(), lru_cache(maxsize=8)(BetaShape)
"""Bells share their shapes, and so the places that have been found in them."""


class Bell(Curve):
    """A hill that is symmetric about `middle`, and whose axis is laid out in units of `unit`."""

    middle: Fraction

    def __init__(self, middle: Fraction, unit_squared: Fraction) -> None:
        self.middle, self.unit = middle, WIDE.sqrt(to_decimal(unit_squared))
        self.rough_middle, self.rough_unit = float(middle), float(self.unit)
        self.log_unit = log(self.rough_unit)

    def modes(self) -> list[Fraction]:
        return [self.middle]

    def units_to(self, value: Fraction) -> float:
        return float(WIDE.divide(to_decimal(value - self.middle), self.unit))

    def value_after(self, units: Decimal) -> Decimal:
        return WIDE.fma(units, self.unit, to_decimal(self.middle))


class Normal(Bell):
    def __init__(self, mean: Fraction, variance: Fraction) -> None:
        super().__init__(mean, variance)
        self.shape, self._variance = _NORMAL, variance

    def mean(self) -> Fraction:
        return self.middle

    def variance(self) -> Fraction:
        return self._variance

    def minus(self, other: Curve) -> Curve | None:
        if not isinstance(other, Normal):
            return None
        return Normal(self.middle - other.middle, self._variance + other.variance())

    def place_of(self, value: Fraction) -> float:
        return self.units_to(value)

    def value_at(self, place: float) -> Decimal:
        return self.value_after(Decimal(place))

    def rough_place_of(self, value: float) -> float:
        return (value - self.rough_middle) / self.rough_unit

    def rough_value_at(self, place: float) -> float:
        return self.rough_middle + place * self.rough_unit

    def log_stretch(self, place: float) -> float:
        return self.log_unit


class Student(Bell):
    """With ν degrees of freedom, t is √ν sinh(u/2), where u is the log-odds of beta(ν/2, ν/2)."""

    axis = "sinh"

    def __init__(self, middle: Fraction, scale_squared: Fraction, freedom: Fraction) -> None:
        super().__init__(middle, scale_squared * freedom)
        self.scale_squared, self.freedom = scale_squared, freedom
        self.shape = _student_shape(float(freedom / 2), float(freedom / 2))

    def mean(self) -> Fraction | None:
        return self.middle if self.freedom > 1 else None

    def variance(self) -> Value | None:
        if self.freedom > 2:
            return self.scale_squared * self.freedom / (self.freedom - 2)
        return INFINITE if self.freedom > 1 else None

    def place_of(self, value: Fraction) -> float:
        return 2 * asinh(self.units_to(value))

    def value_at(self, place: float) -> Decimal:
        return self.value_after(wide_sinh(place / 2))

    def rough_place_of(self, value: float) -> float:
        return 2.0 * asinh((value - self.rough_middle) / self.rough_unit)

    def rough_value_at(self, place: float) -> float:
        return self.rough_middle + self.rough_unit * sinh(place / 2)

    def log_stretch(self, place: float) -> float:
        return self.log_unit + log_cosh(place / 2.0) - _LOG_TWO


def wide_sinh(place: float) -> Decimal:
    return Decimal(sinh(place)) if abs(place) < 700 else exp_of(abs(place) - _LOG_TWO).copy_sign(Decimal(place))


def log_cosh(place: float) -> float:
    return softplus(2.0 * place) - place - _LOG_TWO
