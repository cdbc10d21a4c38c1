"""Beliefs about a rate: the beta distribution, whole or cut down to a range."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise
from math import exp, factorial, inf, lcm, log

from priorwise.core.belief import remembered
from priorwise.core.ratio import Exact, Ratio, minus, over, times
from priorwise.core.value import WIDE, Approximate, Bounds, Value, to_decimal, to_fraction
from priorwise.models.unknown.maths import exact_pairs
from priorwise.models.unknown.maths.calculus import gauss_rule
from priorwise.models.unknown.maths.curve import HALF, INFINITE, SDS, Curve
from priorwise.models.unknown.maths.exact_pairs import CHEAP_BITS, rising
from priorwise.models.unknown.maths.logs import exp_of, log_of, softplus
from priorwise.models.unknown.maths.shapes import BetaShape, CutShape, log_beta

_CHEAP_WORK = 4_000_000
_PANELS = (-160, -80, -40, -20, -10, -4, 0, 4, 10, 20, 40)


class Beta(Curve):
    support: tuple[Fraction, Fraction] = (Fraction(0), Fraction(1))
    axis = "log-odds"
    is_cut = False

    def __init__(self, a: Fraction, b: Fraction) -> None:
        self.a, self.b = self.end_powers = self.parameters = a, b
        self.shape = BetaShape(float(a), float(b))
        self.middle = HALF if a == b else None

    def after(self, successes: Fraction | int, failures: Fraction | int) -> "Beta":
        return Beta(self.a + successes, self.b + failures)

    @remembered
    def mean(self) -> Value:
        return self.a / (self.a + self.b)

    @remembered
    def variance(self) -> Value:
        both = self.a + self.b
        return self.a * self.b / (both**2 * (both + 1))

    def reciprocal(self) -> tuple[Value, Value]:
        a, b = self.a, self.b
        mean = (a + b - 1) / (a - 1) if a > 1 else INFINITE
        return mean, b * (a + b - 1) / ((a - 1) ** 2 * (a - 2)) if a > 2 else INFINITE

    @remembered
    def spread(self) -> Decimal:
        return Decimal(SDS) * to_decimal(self.variance()).sqrt(WIDE)

    def modes(self) -> list[Fraction]:
        a, b, (least, most) = self.a, self.b, self.support
        if a > 1 and b > 1:
            return [max(least, min((a - 1) / (a + b - 2), most))]
        if a < 1 and b < 1:
            return [least, most]
        return [] if a == b else [least if a < b else most]

    def narrowest(self, mass: Fraction) -> Bounds | None:
        """A U-shape gives the shorter of the two intervals that reach an end, which is at its taller side."""
        if mass == 1 or max(self.a, self.b) >= 1:
            return super().narrowest(mass)
        return self.interval_after(0 if self.a <= self.b else 1 - mass, mass)

    def log_level(self, place: float) -> float:
        return BetaShape(float(self.a - 1), float(self.b - 1)).log_height(place)

    def exact_below(self, value: Fraction) -> Exact | None:
        return _exact_tail(self.a, self.b, value)

    def exact_below_line(self, other: Curve, slope: Fraction, shift: Fraction) -> Exact | None:
        return exact_pairs.below_line(self, other, slope, shift) if isinstance(other, Beta) else None

    def exact_evidence(self, successes: int, failures: int) -> Exact | None:
        """The chance of one sequence of so many successes and failures, where that is cheap."""
        scale = lcm(self.a.denominator, self.b.denominator)
        a, b, trials = int(self.a * scale), int(self.b * scale), successes + failures
        if trials * (a + b + trials * scale).bit_length() > CHEAP_BITS:
            return None
        return Ratio(rising(a, successes, scale) * rising(b, failures, scale), rising(a + b, trials, scale))

    def log_evidence(self, successes: int, failures: int) -> float:
        return self.after(successes, failures).log_weight() - self.log_weight()

    def log_weight(self) -> float:
        """The logarithm of the area under x^(a-1) (1-x)^(b-1), over the support."""
        return log_beta(float(self.a), float(self.b))

    def place_of(self, value: Fraction) -> float:
        return inf if value == 1 else log_of(value / (1 - value))

    def value_at(self, place: float) -> Decimal:
        return exp_of(-softplus(-place)) if place < 0 else WIDE.subtract(1, exp_of(-softplus(place)))

    def rough_place_of(self, value: float) -> float:
        rest = 1.0 - value
        return log(1e-300 if value < 1e-300 else value) - log(1e-300 if rest < 1e-300 else rest)

    def rough_value_at(self, place: float) -> float:
        return exp(-softplus(-place))

    def log_stretch(self, place: float) -> float:
        return place - 2.0 * softplus(place)


class CutBeta(Beta):
    """What a prior that is flat over part of the range becomes. Its parameters are whole."""

    shape: CutShape
    is_cut = True

    def __init__(self, a: Fraction, b: Fraction, low: Fraction, high: Fraction) -> None:
        self.a, self.b, self.support, self.parameters = a, b, (low, high), (a, b, low, high)
        self.end_powers = a if low == 0 else 1, b if high == 1 else 1
        self.shape = CutShape(BetaShape(float(a), float(b)), self.place_of(low), self.place_of(high))
        self.middle = (low + high) / 2 if a == b and (a == 1 or low + high == 1) else None

    def after(self, successes: Fraction | int, failures: Fraction | int) -> Beta:
        return CutBeta(self.a + successes, self.b + failures, *self.support)

    @remembered
    def mean(self) -> Value:
        exact = self.exact_evidence(1, 0)
        return Approximate.chance(self._summed(float)[0]) if exact is None else to_fraction(exact)

    @remembered
    def variance(self) -> Value:
        first, second = self.exact_evidence(1, 0), self.exact_evidence(2, 0)
        if first is None or second is None:
            return Approximate(self._summed(float)[1])
        return to_fraction(second) - to_fraction(first) ** 2

    def reciprocal(self) -> tuple[Value, Value]:
        mean, variance = map(Approximate, self._summed(lambda rate: 1 / rate))
        if self.support[0]:
            return mean, variance
        return mean if self.a > 1 else INFINITE, variance if self.a > 2 else INFINITE

    def exact_below(self, value: Fraction) -> Exact | None:
        part, kept = self._exact_mass(0, 0, value), self._exact_mass(0, 0, self.support[1])
        return None if part is None or kept is None else over(part, kept)

    def exact_evidence(self, successes: int, failures: int) -> Exact | None:
        whole, high = super().exact_evidence(successes, failures), self.support[1]
        before, after = self._exact_mass(0, 0, high), self._exact_mass(successes, failures, high)
        return None if whole is None or before is None or after is None else times(whole, over(after, before))

    def log_weight(self) -> float:
        return super().log_weight() + self.shape.log_kept

    def _exact_mass(self, successes: int, failures: int, high: Fraction) -> Ratio | None:
        first, last = (_exact_tail(self.a + successes, self.b + failures, end) for end in (self.support[0], high))
        return None if first is None or last is None else minus(last, first)

    def _summed(self, function: Callable[[float], float]) -> tuple[float, float]:
        """The mean and the variance of a function of the rate."""
        terms = [(function(rate), weight) for rate, weight in self._nodes]
        total = sum(weight for _, weight in terms)
        mean = sum(term * weight for term, weight in terms) / total
        return mean, sum((term - mean) ** 2 * weight for term, weight in terms) / total

    @cached_property
    def _nodes(self) -> list[tuple[float, float]]:
        spans = [(low, high - low) for low, high in pairwise(map(self.shape.place_with, _PANELS))]
        places = [(low + node * length, weight * length) for low, length in spans for node, weight in gauss_rule()]
        return [(self.rough_value_at(place), weight * exp(self.shape.log_height(place))) for place, weight in places]


@lru_cache(maxsize=32)
def _exact_tail(a: Fraction, b: Fraction, rate: Fraction) -> Exact | None:
    """The mass of beta(a, b) below a rate is the chance of at least a successes in a + b - 1 trials at that rate."""
    if rate in (0, 1):
        return rate
    trials, terms = int(a + b - 1), int(min(a, b))
    bits = trials * rate.denominator.bit_length()
    if a.denominator != 1 or b.denominator != 1 or bits > CHEAP_BITS or terms * bits > _CHEAP_WORK:
        return None
    rare, common = rate.numerator, rate.denominator - rate.numerator
    if a > b:
        rare, common = common, rare
    top = bottom = 1  # The sum over its first term, by Horner's rule, which leaves all the division to the end.
    for count in range(terms - 1, 0, -1):
        bottom *= count * common
        top = bottom + top * ((trials - count + 1) * rare)
    total = top // factorial(terms - 1) * common ** (trials - terms + 1)
    whole = rate.denominator**trials
    return Ratio(total if a > b else whole - total, whole)
