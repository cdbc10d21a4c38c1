"""A continuous belief: a shape, and the axis that turns its places into values."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property
from math import exp, inf, isfinite, log
from typing import Literal

from priorwise.core.belief import remembered, told_apart
from priorwise.core.ratio import Exact, Ratio, minus
from priorwise.core.value import Approximate, Bounds, Value
from priorwise.models.unknown.maths.calculus import root
from priorwise.models.unknown.maths.logs import chance_of, exp_of, log_add, log_of, softplus, within
from priorwise.models.unknown.maths.shapes import Shape, Tails

INFINITE = Ratio(1, 0)
HALF = Fraction(1, 2)
SDS = 3.29
"""How many standard deviations the middle 90% of a bell spans."""
_WINDOW = 7.6
"""The log-odds that leave 1/2000 in a tail."""


class Curve(ABC):
    """A `Belief`. Its subclasses give the axis, the moments, the modes, and whatever they know exactly."""

    listed = False
    values: Sequence[Fraction] = ()
    shape: Shape
    support: tuple[Fraction | None, Fraction | None] = (None, None)
    axis: Literal["log-odds", "logarithm", "sinh"] | None = None
    """How places stand for values, where it is a way for which `paths` can pair two curves."""
    end_powers: tuple[Fraction | float, Fraction | float] = (inf, inf)
    """Within a small d of the low end, and of the high one, lies a mass of about d to this power, or less."""
    parameters: tuple[object, ...] = ()
    """What tells it from another curve on the same axis."""
    middle: Fraction | None = None
    """The median, where symmetry gives it."""
    accuracy = 1e-14
    """About how far a quantile of size 1 may be out."""

    @abstractmethod
    def mean(self) -> Value | None: ...

    @abstractmethod
    def variance(self) -> Value | None: ...

    @abstractmethod
    def modes(self) -> Sequence[Value]:
        """Every peak, the lower ones too."""

    @abstractmethod
    def place_of(self, value: Fraction) -> float: ...

    @abstractmethod
    def value_at(self, place: float) -> Decimal: ...

    @abstractmethod
    def rough_place_of(self, value: float) -> float:
        """`place_of` for drawing."""

    @abstractmethod
    def rough_value_at(self, place: float) -> float: ...

    @abstractmethod
    def log_stretch(self, place: float) -> float:
        """The logarithm of how fast the value grows with the place."""

    @remembered
    def spread(self) -> Decimal:
        return exp_of(log(SDS * self.shape.width) + self.log_stretch(self.shape.centre))

    def exact_below(self, value: Fraction) -> Exact | None:
        """The mass below a value inside the support, where that is rational and cheap."""
        return None

    def exact_below_line(self, other: "Curve", slope: Fraction, shift: Fraction) -> Exact | None:
        """P(this < slope × other + shift) for a line through both supports, where that is rational and cheap."""
        return None

    def minus(self, other: "Curve") -> "Curve | None":
        """The difference from an independent belief, where there is a formula for it."""
        return None

    def over(self, other: "Curve") -> "Curve | None":
        """Likewise the ratio."""
        return None

    def reciprocal(self) -> tuple[Value, Value]:
        """The mean and the variance of 1 over the number. A curve that can be part of a ratio gives them."""
        raise NotImplementedError

    def same_as(self, other: "Curve") -> bool:
        return bool(self.parameters) and (self.axis, self.parameters) == (other.axis, other.parameters)

    def log_tails(self, value: Fraction) -> Tails:
        return self.shape.log_tails(self.place_of(value))

    def log_density(self, place: float) -> float:
        return self.shape.log_height(place) - self.log_stretch(place)

    def log_level(self, place: float) -> float:
        """`log_density` of a hill, less any constant. A subclass keeps the digits of one that is nearly level."""
        return self.log_density(place)

    def below(self, value: Fraction) -> Value:
        exact = self._known_below(value)
        return chance_of(self.log_tails(value)[0]) if exact is None else exact

    def above(self, value: Fraction) -> Value:
        exact = self._known_below(value)
        return chance_of(self.log_tails(value)[1]) if exact is None else minus(1, exact)

    def between(self, low: Fraction, high: Fraction, *, has_low: bool = True, has_high: bool = True) -> Value:
        if low >= high:
            return 0
        first, last = self._known_below(low), self._known_below(high)
        if first is not None and last is not None:
            return minus(last, first)
        if first == 0 or last == 1:
            return self.below(high) if first == 0 else self.above(low)
        start, end = self.place_of(low), self.place_of(high)
        # Two close places have lost the digits of their distance, which the values still have.
        length = end - start if end - start > 1e-5 else exp(log_of(high - low) - self.log_stretch((start + end) / 2))
        return chance_of(self.shape.log_mass(start, max(length, 1e-300), self.log_tails(low), self.log_tails(high)))

    @remembered
    def quantile(self, level: Fraction) -> Value:
        if level in (0, 1):
            end = self.support[int(level)]
            return Ratio(1 if level else -1, 0) if end is None else end
        if level == HALF and self.middle is not None:
            return self.middle
        found = self.approximate(self.shape.place_with(log_of(level / (1 - level))))
        exact = self._fraction_near(found)
        return exact if exact is not None and self._known_below(exact) == level else found

    def narrowest(self, mass: Fraction) -> Bounds | None:
        """A level curve gives its central interval. None is claimed for one with several peaks."""
        modes, (least, most) = self.modes(), self.support
        if mass == 1 or not modes or list(modes) == [self.middle]:
            return self.interval_after((1 - mass) / 2, mass)
        if len(modes) > 1:
            return None
        if modes[0] in (least, most):
            return self.interval_after(0 if modes[0] == least else 1 - mass, mass)
        return self._level_ends(mass)

    def interval_after(self, before: Fraction | int, mass: Fraction) -> Bounds:
        return told_apart(self.quantile(Fraction(before)), self.quantile(before + mass))

    def density(self, value: float) -> float:
        least, most = self.rough_support
        if not least <= value <= most:
            return 0.0
        height = self.log_density(self.rough_place_of(value))
        return exp(700.0 if height > 700.0 else height)  # A chart asks hundreds of times, and `min` is slow.

    def bars(self, places: range) -> list[tuple[float, float]]:
        return []

    def turns(self) -> Sequence[float]:
        return []

    def rough_quantile(self, level: Fraction) -> float:
        return self.rough_value_at(self.shape.rough_place_with(log(level / (1 - level))))

    @remembered
    def window(self) -> tuple[float, float]:
        low, high = self.window_places
        return self.rough_value_at(low), self.rough_value_at(high)

    @cached_property
    def window_places(self) -> tuple[float, float]:
        return self.shape.place_with(-_WINDOW), self.shape.place_with(_WINDOW)

    @cached_property
    def rough_support(self) -> tuple[float, float]:
        least, most = self.support
        return -inf if least is None else float(least), inf if most is None else float(most)

    def approximate(self, place: float, doubt: float = 0) -> Approximate:
        """The value at a place that was searched for, with only its right digits. The place may be out by `doubt`."""
        error = doubt + self.accuracy * min(self.shape.width, 1) + 4e-16 * abs(place)
        value = self.value_at(place)
        if self.support[1] == 1 and abs(value) >= 1:  # It is short of the end, though rounding has lost the gap.
            value = Approximate.chance(1).decimal.copy_sign(value)
        return within(value, log(error) + self.log_stretch(place))

    def _known_below(self, value: Fraction) -> Exact | None:
        least, most = self.support
        if least is not None and value <= least:
            return 0
        if most is not None and value >= most:
            return 1
        return HALF if value == self.middle else self.exact_below(value)

    def _fraction_near(self, found: Approximate) -> Fraction | None:
        number = float(found)
        if not isfinite(number):
            return None
        near = Fraction(number).limit_denominator(int((0.01 / self.accuracy) ** 0.5))
        return near if abs(float(near) - number) <= self.accuracy * max(1, abs(number)) else None

    def _level_ends(self, mass: Fraction) -> Bounds:
        """The interval of a hill whose ends are equally high, unless it would run past where the hill is cut off."""
        shape, inside, outside = self.shape, log_of(mass), log_of(1 - mass)

        level = cache(self.log_level)

        def places(split: float) -> tuple[float, float]:
            """The ends that share out the rest between the two tails with these log-odds."""
            below, above = outside - softplus(-split), outside - softplus(split)
            return shape.place_with(below - log_add(inside, above)), shape.place_with(log_add(inside, below) - above)

        def tilt(split: float) -> float:
            low, high = places(split)
            return (level(low) - level(high)) / fall

        def doubt(end: float, other: float) -> float:
            """The less the curve slopes at the ends, the less their heights say about where they are."""
            steps = [(each, (shape.centre - each) / 100) for each in (end, other)]
            own, far = (abs((level(each + step) - level(each)) / step) if step else 0 for each, step in steps)
            return self.accuracy / (own + far * exp(min(self.log_stretch(end) - self.log_stretch(other), 600)) + 1e-300)

        first, last = shape.ends
        if first > -inf and level(first) >= level(shape.place_with(inside - outside)):
            return self.interval_after(0, mass)
        if last < inf and level(last) >= level(shape.place_with(outside - inside)):
            return self.interval_after(1 - mass, mass)
        fall = min(1, max(abs(level(shape.centre) - level(end)) for end in places(0))) or 1
        low, high = places(root(tilt, 0, 1, shape.tolerance))
        return told_apart(self.approximate(low, doubt(low, high)), self.approximate(high, doubt(high, low)))
