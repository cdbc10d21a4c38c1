"""The difference and the ratio of two independent beliefs."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import asinh, copysign, exp, hypot, inf, log
from operator import add, sub

from priorwise.core.belief import remembered
from priorwise.core.ratio import Exact
from priorwise.core.value import WIDE, Approximate, Bounds, Value, is_finite, to_decimal
from priorwise.models.unknown.maths.calculus import root
from priorwise.models.unknown.maths.curve import INFINITE, SDS, Curve
from priorwise.models.unknown.maths.gamma import Quotient
from priorwise.models.unknown.maths.logs import calculated, log_of, log_subtract
from priorwise.models.unknown.maths.normal import log_cosh, wide_sinh
from priorwise.models.unknown.maths.paths import Line, long_decimal
from priorwise.models.unknown.maths.shapes import Shape, Tails
from priorwise.models.unknown.maths.sketch import Sketch

_ONE, _NONE = Decimal(1), Decimal(0)
_SPIKE_POWER = -1000
"""How near to 0, as a power of ten, a difference that is piled up there is followed."""
_SKETCHED_ODDS = 8
"""The log-odds past which a tail is too thin for the sketch."""
_TAIL_ERROR = 1e-11
"""About how far the log-odds of a tail may be out, besides the rounding of very distant places."""
_VAGUE = 5
"""A group with a shape as wide as this has values too small for the floats of the sketch."""


def difference_of(first: Curve, second: Curve) -> Curve:
    return first.minus(second) or Difference(first, second)


def ratio_of(first: Curve, second: Curve) -> Curve | None:
    return RateRatio(first, second) if first.axis == "log-odds" else first.over(second)


class _PairShape(Shape):
    tolerance, least_gap = 1e-10, 1e-3

    def __init__(self, pair: "Pair", centre: float, width: float, spike: float = 0) -> None:
        """Where the mass is piled up at the place 0, no search goes nearer to it than `spike`."""
        self.pair, self.centre, self.width, self.spike = pair, centre, width, spike
        self._found: dict[float, float] = {}

    def place_with(self, log_odds: float) -> float:
        if self.spike and sub(*self.log_tails(-self.spike)) < log_odds < sub(*self.log_tails(self.spike)):
            return 0.0
        self._found[log_odds] = super().place_with(log_odds)
        return self._found[log_odds]

    def first_guess(self, log_odds: float) -> tuple[float, float]:
        """From a place that is already known, if one is near. Else from the sketch, since each miss is an integral."""
        _, step = super().first_guess(log_odds)
        near = min(self._found, key=lambda known: abs(known - log_odds), default=inf)
        if abs(near - log_odds) < 0.5:
            return self._found[near] + (log_odds - near) * step, step
        return self._sketched(log_odds, 1e-6), step

    def rough_place_with(self, log_odds: float) -> float:
        return self.place_with(log_odds) if self.pair.is_vague else self._sketched(log_odds, 1e-2)

    def _sketched(self, log_odds: float, tolerance: float) -> float:
        place, step = super().first_guess(log_odds)
        if abs(log_odds) > _SKETCHED_ODDS or self.pair.is_vague:
            return place
        pair = self.pair
        return root(lambda at: pair.sketch.log_odds_below(pair.rough_value_at(at)) - log_odds, place, step, tolerance)

    def log_height(self, place: float) -> float:
        return self.pair.log_density_of(self.pair.value_at(place)) + self.pair.log_stretch(place)

    def log_tails(self, place: float) -> Tails:
        return self.pair.tails_of(self.pair.value_at(place))


class _SpikedShape(_PairShape):
    """Of a difference that is piled up at 0. Its `width` is the place of a value of ordinary size."""

    def first_guess(self, log_odds: float) -> tuple[float, float]:
        below, above = self.log_tails(0)
        return copysign(self.width, log_odds - below + above), 2

    def rough_place_with(self, log_odds: float) -> float:
        return self.place_with(log_odds)


class Pair(Curve):
    """A belief whose every tail is an integral over one of two others."""

    accuracy = 1e-10
    first: Curve
    second: Curve
    is_ratio: bool

    @abstractmethod
    def corners(self) -> Sequence[Fraction]:
        """The values inside the support at which the curve may have a kink or a spike."""

    @abstractmethod
    def plain_mode(self) -> Fraction | None:
        """The mode, where the groups' own peaks settle it."""

    @property
    def is_vague(self) -> bool:
        return max(self.first.shape.width, self.second.shape.width) > _VAGUE

    def exact_below(self, value: Fraction) -> Exact | None:
        slope, shift = (value, Fraction(0)) if self.is_ratio else (Fraction(1), value)
        return self.first.exact_below_line(self.second, slope, shift)

    def approximate(self, place: float, doubt: float = 0) -> Approximate:
        """Where the mass is spread thinly, a small error in a tail moves a quantile far."""
        if self.is_vague and (height := self.shape.log_height(place)) > -inf:
            error = _TAIL_ERROR + 2e-15 * (abs(place) + max(self.first.shape.width, self.second.shape.width) ** 2)
            doubt += error * exp(min(sum(self.shape.log_tails(place)) - height, 600))
        return super().approximate(place, doubt)

    def log_tails(self, value: Fraction) -> Tails:
        return self.tails_of(long_decimal(value))

    @remembered
    def tails_of(self, value: Decimal) -> Tails:
        line, side = self._line(value), int(value > self.value_at(self.shape.centre))
        if not line.path:
            return (0.0, -inf) if side else (-inf, 0.0)
        tail = line.log_side(line.path, side)
        if tail > -0.1:
            side = 1 - side
            tail = line.log_side(line.path, side)
        rest = log_subtract(0.0, tail)
        return (rest, tail) if side else (tail, rest)

    def log_density_of(self, value: Decimal) -> float:
        line = self._line(value)
        return line.log_density(line.path, times_y=self.is_ratio) if line.path else -inf

    @remembered
    def modes(self) -> Sequence[Value]:
        """None are claimed where a group's own curve has several peaks, or where the top is too level to place."""
        from priorwise.models.unknown.maths.peaks import peak_of  # Seldom asked for.

        if max(len(self.first.modes()), len(self.second.modes())) > 1:
            return ()
        if (plain := self.plain_mode()) is not None:
            return (plain,)
        if (peak := peak_of(self, self.corners())) is None:
            return ()
        is_symmetric = self.middle is not None and not self.is_ratio and isinstance(peak, Approximate)
        return (self.middle or Fraction(0),) if is_symmetric else (peak,)

    @remembered
    def narrowest(self, mass: Fraction) -> Bounds | None:
        return super().narrowest(mass) if self.modes() else None

    def density(self, value: float) -> float:
        return self.sketch.height(value)

    @cached_property
    def window_places(self) -> tuple[float, float]:
        """From the groups' own windows: each reaches out from its centre, and the reaches add as those of bells do."""
        scale: Callable[[float], float] = (lambda value: log(max(value, 1e-300))) if self.is_ratio else float
        (x_low, x, x_high), (y_low, y, y_high) = (
            [scale(each.rough_value_at(place)) for place in sorted((*each.window_places, each.shape.centre))]
            for each in (self.first, self.second)
        )
        ends = x - y - hypot(x - x_low, y_high - y), x - y + hypot(x_high - x, y - y_low)
        low, high = ends if self.is_ratio else map(self.rough_place_of, ends)
        return low, high

    @cached_property
    def sketch(self) -> Sketch:
        return Sketch(self.first, self.second, is_ratio=self.is_ratio)

    def _line(self, value: Decimal) -> Line:
        return Line(self.first, self.second, *((value, _NONE) if self.is_ratio else (_ONE, value)))


class Difference(Pair):
    """The value is `origin` + `unit` × sinh(place), so that places reach both a spike at 0 and heavy tails."""

    is_ratio = False

    def __init__(self, first: Curve, second: Curve) -> None:
        self.first, self.second = first, second
        (x_low, x_high), (y_low, y_high) = first.support, second.support
        self.support = _less(x_low, y_high), _less(x_high, y_low)
        self.middle = Fraction(0) if first.same_as(second) else _less(first.middle, second.middle)
        self._origin = _less(first.middle, second.middle) if first.axis == "sinh" else None
        (x, x_spread), (y, y_spread) = _bulk(first), _bulk(second)
        spread = hypot(x_spread, y_spread)
        self._is_spiked = min(map(add, first.end_powers, second.end_powers)) < 1
        self._unit = Decimal(1).scaleb(_SPIKE_POWER, WIDE) if self._is_spiked else Decimal(8 * spread)
        self._log_unit = log_of(self._unit)
        gap = 0.0 if self._origin is not None else x - y
        if self._is_spiked:
            self.shape = _SpikedShape(self, 0.0, self._place_after(Decimal(spread)), spike=20)
        else:
            self.shape = _PairShape(self, asinh(gap / (8 * spread)), spread / hypot(gap, 8 * spread))

    def mean(self) -> Value | None:
        first, second = self.first.mean(), self.second.mean()
        return None if first is None or second is None else calculated(sub, first, second)

    def variance(self) -> Value | None:
        first, second = self.first.variance(), self.second.variance()
        if first is None or second is None:
            return None
        return calculated(add, first, second) if is_finite(first) and is_finite(second) else INFINITE

    @remembered
    def spread(self) -> Decimal:
        return WIDE.sqrt(self.first.spread() ** 2 + self.second.spread() ** 2)

    def corners(self) -> list[Fraction]:
        found = {_less(x, y) for x, y in zip(self.first.support, self.second.support, strict=True)}
        return [corner for corner in found if corner is not None]

    def plain_mode(self) -> Fraction | None:
        first, second = self.first, self.second
        if self._origin is not None:
            return self._origin
        for x, y in zip(first.support, second.support, strict=True):
            if list(first.modes()) == [x] and list(second.modes()) == [y]:
                return _less(x, y)
        powers = map(add, first.end_powers, reversed(second.end_powers))
        return next((end for end, power in zip(self.support, powers, strict=True) if power <= 1), None)

    def place_of(self, value: Fraction) -> float:
        return self._place_after(to_decimal(value - (self._origin or 0)))

    def value_at(self, place: float) -> Decimal:
        return WIDE.fma(wide_sinh(place), self._unit, to_decimal(self._origin or 0))

    def approximate(self, place: float, doubt: float = 0) -> Approximate:
        if self._is_spiked and abs(place) <= 20:
            return Approximate.under(_SPIKE_POWER + 9)
        return super().approximate(place, doubt)

    def rough_place_of(self, value: float) -> float:
        least, most = self.rough_support
        return self._place_after(Decimal(max(least, min(value, most)) - float(self._origin or 0)))

    def rough_value_at(self, place: float) -> float:
        return float(self.value_at(place))

    def log_stretch(self, place: float) -> float:
        return self._log_unit + log_cosh(place)

    def _place_after(self, distance: Decimal) -> float:
        units = WIDE.divide(distance, self._unit)
        if units.adjusted() < 100:
            return asinh(float(units))
        return copysign(log_of(units.copy_abs()) + log(2), -1 if units < 0 else 1)


class RateRatio(Quotient, Pair):
    is_ratio = True

    def __init__(self, first: Curve, second: Curve) -> None:
        super().__init__(Fraction(1))
        self.first, self.second = first, second
        x_low, x_high, y_low, y_high = (end or Fraction(0) for end in (*first.support, *second.support))
        self.support = x_low / y_high, x_high / y_low if y_low else None
        self.middle = Fraction(1) if first.same_as(second) else None
        (x, x_spread), (y, y_spread) = _bulk(first), _bulk(second)
        is_piled_at_1 = first.end_powers[1] + second.end_powers[1] < 1 / 2
        spike = self.accuracy * min(x_spread + y_spread, 1) / 10 if is_piled_at_1 else 0
        self.shape = _PairShape(self, log(x / y), hypot(x_spread / x, y_spread / y), spike)

    def corners(self) -> list[Fraction]:
        return list({x / y for x, y in zip(self.first.support, self.second.support, strict=True) if x and y})

    def plain_mode(self) -> Fraction | None:
        return Fraction(0) if list(self.first.modes()) == [0] else None


def _less(first: Fraction | None, second: Fraction | None) -> Fraction | None:
    return None if first is None or second is None else first - second


def _bulk(curve: Curve) -> tuple[float, float]:
    """Roughly its centre and its standard deviation."""
    return curve.rough_value_at(curve.shape.centre), float(curve.spread()) / SDS
