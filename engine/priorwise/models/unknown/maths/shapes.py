"""Distributions over a whole line of places, in floats.

A rate's place is its log-odds and a count's is its logarithm. There every curve is smooth, and a U-shape is a hill,
and a value within 10^-1000 of an end is an ordinary float.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import copysign, erfc, exp, expm1, inf, lgamma, log, log1p, pi, sqrt
from typing import TypeAlias

from priorwise.core.belief import remembered
from priorwise.models.unknown.maths.calculus import Feature, gauss_rule, root
from priorwise.models.unknown.maths.logs import log_add, log_subtract, softplus

Tails: TypeAlias = tuple[float, float]
"""The logarithms of the mass below a place, and of the mass above it."""

_LOG_ROOT_TWO_PI = log(2 * pi) / 2
_NEARLY_NORMAL = 100
"""From here up, a tail is integrated, at a cost that no longer grows with the data."""
_CLOSE = 1e-14
_TERMS = tuple(map(float, range(1, 1000)))
"""Numbers the terms of a continued fraction. Its arithmetic is far quicker with no integers among the floats."""


class Shape(ABC):
    centre: float
    width: float
    ends = (-inf, inf)
    tolerance = 1e-16
    """For `root`."""
    least_gap = 0.05
    """Two tails that are closer than this, as logarithms, lose too many digits when they are subtracted."""

    @abstractmethod
    def log_height(self, place: float) -> float: ...

    @abstractmethod
    def log_tails(self, place: float) -> Tails: ...

    def hills(self) -> list[Feature]:
        """A shape with several humps lists them all, so that no integral passes one by."""
        return [Feature(self.centre, self.width)]

    @remembered
    def place_with(self, log_odds: float) -> float:
        """The place at which the mass below has these log-odds."""

        def miss(place: float) -> float:
            below, above = self.log_tails(place)
            return below - above - log_odds

        return root(miss, *self.first_guess(log_odds), self.tolerance)

    def rough_place_with(self, log_odds: float) -> float:
        """`place_with` for drawing."""
        return self.place_with(log_odds)

    def first_guess(self, log_odds: float) -> tuple[float, float]:
        """Roughly the place with these log-odds, and how far it moves as they rise by 1. By Pólya's approximation."""
        z = copysign(sqrt(max(0, pi / 2 * (softplus(log_odds) + softplus(-log_odds) - log(4)))), log_odds)
        return self.centre + z * self.width, self.width / sqrt(2.55 + 0.85 * z * z)

    def log_mass(self, start: float, length: float, first: Tails, last: Tails) -> float:
        """The mass of a range, given the tails at its ends."""
        larger, smaller = (last[0], first[0]) if last[0] < first[1] else (first[1], last[1])
        if larger - smaller > self.least_gap or not 0 < length < 1:
            return log_subtract(larger, smaller)
        top = self.log_height(start + length / 2)
        heights = (weight * exp(self.log_height(start + node * length) - top) for node, weight in gauss_rule())
        return top + log(length) + log(sum(heights))


class BetaShape(Shape):
    """The log-odds of beta(a, b)."""

    def __init__(self, a: float, b: float) -> None:
        self.a, self.b = a, b
        self.centre, self.width = log(a / b), sqrt(1 / a + 1 / b)
        self._top = _log_top(a, b)
        self._switch = log((a + 1) / (b + 1))
        self._mirrored = (b, a, -1.0) if a > b else (a, b, 1.0)

    def log_height(self, place: float) -> float:
        # Measured from the peak, since a·log(x) and b·log(1 - x) are vast and nearly cancel.
        small, large, side = self._mirrored
        step, both = side * (place - self.centre), small + large
        if step > 600.0:
            return self._top - large * step - both * log(small / both)
        return self._top + small * step - both * log1p(small / both * expm1(step))

    def log_tails(self, place: float) -> Tails:
        a, b = self.a, self.b
        large = a > _NEARLY_NORMAL and b > _NEARLY_NORMAL
        lower = place < (self.centre if large else self._switch)
        odds = exp(-abs(place))
        less, more = odds / (1 + odds), 1 / (1 + odds)
        if large:
            own, both = (a if place < 0 else b), a + b
            side = -1 if lower == (place < 0) else 1
            reach = _reach(
                abs(own - both * less), both * less * more, side, lambda s: own * s - both * log1p(less * expm1(s))
            )
        else:
            x, y = (less, more) if place < 0 else (more, less)
            reach = 1 / (_beta_fraction(a, b, x, y) if lower else _beta_fraction(b, a, y, x))
        return _with_rest(self.log_height(place) + log(reach), lower=lower)


class GammaShape(Shape):
    """The logarithm of gamma(a, 1)."""

    def __init__(self, a: float) -> None:
        self.a = a
        self.centre, self.width = log(a), 1 / sqrt(a)
        self._top = log(a) / 2 - _LOG_ROOT_TWO_PI - _stirling_error(a)

    def log_height(self, place: float) -> float:
        step = place - self.centre
        if step > 600.0:
            step = 600.0
        return self._top + self.a * (step - expm1(step))

    def log_tails(self, place: float) -> Tails:
        a, x = self.a, exp(min(place, 300))
        lower = x < (a if a > _NEARLY_NORMAL else a + 1)
        if a > _NEARLY_NORMAL:
            reach = _reach(abs(a - x), x, -1 if lower else 1, lambda s: a * s - x * expm1(s))
        else:
            reach = _gamma_series(a, x) if lower else 1 / _gamma_fraction(a, x)
        return _with_rest(self.log_height(place) + log(reach), lower=lower)


class NormalShape(Shape):
    centre, width = 0.0, 1.0

    def log_height(self, place: float) -> float:
        return -place * place / 2 - _LOG_ROOT_TWO_PI

    def log_tails(self, place: float) -> Tails:
        z = abs(place)
        if z < 30:
            return _with_rest(log(erfc(z / sqrt(2)) / 2), lower=place < 0)
        return _with_rest(self.log_height(z) - log(z + 1 / (z + 2 / (z + 3 / (z + 4 / (z + 5 / z))))), lower=place < 0)


class CutShape(Shape):
    """What lies between two places of another shape, scaled up to 1."""

    def __init__(self, whole: Shape, low: float, high: float) -> None:
        self.whole, self.ends = whole, (low, high)
        self._first = whole.log_tails(low) if low > -inf else (-inf, 0.0)
        self._last = whole.log_tails(high) if high < inf else (0.0, -inf)
        self.log_kept = whole.log_mass(low, high - low, self._first, self._last)
        self.centre = self.place_with(0)
        self.width = (self.place_with(1) - self.place_with(-1)) / 1.2

    def log_height(self, place: float) -> float:
        return self.whole.log_height(place) - self.log_kept

    def log_tails(self, place: float) -> Tails:
        low, high = self.ends
        if not low < place < high:
            return (-inf, 0.0) if place <= low else (0.0, -inf)
        here = self.whole.log_tails(place)
        if place < self.centre:
            return _with_rest(self.whole.log_mass(low, place - low, self._first, here) - self.log_kept, lower=True)
        return _with_rest(self.whole.log_mass(place, high - place, here, self._last) - self.log_kept, lower=False)

    def place_with(self, log_odds: float) -> float:
        below = log_add(self._first[0], self.log_kept - softplus(-log_odds))
        above = log_add(self._last[1], self.log_kept - softplus(log_odds))
        return max(self.ends[0], min(self.whole.place_with(below - above), self.ends[1]))


def log_beta(a: float, b: float) -> float:
    """The logarithm of the beta function, without the vast terms that `lgamma` would cancel."""
    return -a * log1p(b / a) - b * log1p(a / b) - _log_top(a, b)


def _log_top(a: float, b: float) -> float:
    errors = _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b)
    return log(a * b / (a + b)) / 2 - _LOG_ROOT_TWO_PI + errors


def _stirling_error(a: float) -> float:
    """What Stirling's formula leaves out of log Γ(a)."""
    if a < 15:
        return lgamma(a) - (a - 0.5) * log(a) + a - _LOG_ROOT_TWO_PI
    r = 1 / (a * a)
    return (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r * (1 / 1680 - r / 1188)))) / a


def _with_rest(tail: float, *, lower: bool) -> Tails:
    rest = log_subtract(0.0, tail)
    return (tail, rest) if lower else (rest, tail)


def _reach(slope: float, bend: float, side: int, fall: Callable[[float], float]) -> float:
    """A tail's area over the height at its start. `fall` is the logarithm of the height a step on, over that height."""
    length = 68 / (slope + sqrt(slope * slope + 68 * bend))  # Where a parabola would have fallen by 34.
    step = side * length
    return length * sum([weight * exp(fall(node * step)) for node, weight in gauss_rule()])


def _beta_fraction(a: float, b: float, x: float, y: float) -> float:
    """Height over lower tail: the even part of the usual continued fraction, which keeps its digits as x nears 1."""
    gap, both, stride = a * y - b * x + 1, a + b, 1 + y
    value = upper = a * gap / (a + 1)
    lower = 0.0
    for m in _TERMS:
        span = a + (2.0 * m - 1.0)
        shared = m * (b - m) * x / span
        top = (a + (m - 1.0)) * (both + (m - 1.0)) * shared * x / span  # A tiny a would lose its digits in a + 1 - 1.
        bottom = m + shared + (a + m) * (gap + m * stride) / (span + 2.0)
        lower, upper = 1.0 / (bottom + top * lower), bottom + top / upper
        value *= (change := upper * lower)
        if -_CLOSE < change - 1.0 < _CLOSE:
            break
    return value


def _gamma_series(a: float, x: float) -> float:
    """Lower tail over height."""
    total = term = 1 / a
    while term > 1e-16 * total:
        a += 1.0
        term *= x / a
        total += term
    return total


def _gamma_fraction(a: float, x: float) -> float:
    """Height over upper tail, by Legendre's continued fraction."""
    value = upper = bottom = x + 1 - a
    lower = 0.0
    for m in _TERMS:
        top, bottom = m * (a - m), bottom + 2.0
        lower, upper = 1.0 / (bottom + top * lower), bottom + top / upper
        value *= (change := upper * lower)
        if -_CLOSE < change - 1.0 < _CLOSE:
            break
    return value
