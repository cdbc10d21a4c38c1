"""A belief about one unknown number. One chart and one set of questions serve every kind."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Protocol, TypeVar, cast

from priorwise.core.scale import Scale
from priorwise.core.value import Approximate, Bounds, Value, is_finite, square_root, to_decimal

Method = TypeVar("Method", bound=Callable[..., Any])

_MOST_REMEMBERED = 1_000


class Belief(Protocol):
    """Results are exact where they can be. Those that are floats are for drawing."""

    listed: bool
    """Whether it is over listed values, so that a single value can have a probability."""
    values: Sequence[Fraction]
    """Those values, in rising order. A curve has none."""

    @property
    def support(self) -> tuple[Fraction | None, Fraction | None]:
        """The least and the greatest value that it allows. None where there is no bound."""

    def mean(self) -> Value | None:
        """None where the tails are too heavy for one. It may also be infinite."""

    def variance(self) -> Value | None: ...

    def spread(self) -> Decimal:
        """Roughly the width of its middle 90%, found quickly. Its values are right to a tiny part of this."""

    def modes(self) -> Sequence[Value]:
        """Where it peaks. A curve that is level at its top has none."""

    def below(self, value: Fraction) -> Value:
        """The probability of being strictly below `value`."""

    def above(self, value: Fraction) -> Value:
        """The probability of being strictly above `value`."""

    def between(self, low: Fraction, high: Fraction, *, has_low: bool = True, has_high: bool = True) -> Value:
        """The probability of being from `low` to `high`, with or without each end."""

    def quantile(self, level: Fraction) -> Value:
        """The least value with at least `level` at or below it. Infinite at the end of an unbounded belief."""

    def narrowest(self, mass: Fraction) -> Bounds | None:
        """The shortest interval that holds `mass`. None where it cannot be found."""

    def density(self, value: float) -> float:
        """The height of its curve, which may be `inf` at an end."""

    def bars(self, places: range) -> list[tuple[float, float]]:
        """The likeliest of `values` in each step of `places`, with its probability."""

    def turns(self) -> Sequence[float]:
        """Where a curve that is more than one smooth hill has a peak, a jump or a kink."""

    def rough_quantile(self, level: Fraction) -> float:
        """`quantile`, for a level between 0 and 1."""

    def window(self) -> tuple[float, float]:
        """Roughly where all but a thousandth of it lies."""


def remembered(method: Method) -> Method:
    """For a costly function of a belief, which never changes, and which one reply asks the same many times."""

    def recall(belief: object, *arguments: object) -> object:
        results = vars(belief).setdefault(method.__qualname__, {})
        if arguments not in results:
            if len(results) > _MOST_REMEMBERED:
                results.clear()
            results[arguments] = method(belief, *arguments)
        return results[arguments]

    return cast(Method, recall)


@remembered
def deviation(belief: Belief) -> Value | None:
    """The standard deviation."""
    variance = belief.variance()
    return square_root(variance) if variance is not None and is_finite(variance) else variance


@remembered
def interval(belief: Belief, mass: Fraction) -> Bounds:
    """The interval that leaves equal tails."""
    return told_apart(belief.quantile((1 - mass) / 2), belief.quantile((1 + mass) / 2))


def told_apart(low: Value, high: Value) -> Bounds:
    """The ends of an interval, with more than the usual digits where its width needs them."""
    if not isinstance(low, Approximate) and not isinstance(high, Approximate):
        return Bounds(low, high)
    return Bounds(*(end.value for end in Scale().ends(Bounds(low, high))))


def scale_of(belief: Belief, mass: Fraction, *, is_chance: bool) -> Scale:
    """How its values are shown, beside an interval that holds `mass`."""
    return Scale(_spread_of(belief, mass), is_chance)


@remembered
def _spread_of(belief: Belief, mass: Fraction) -> Decimal:
    return belief.spread() * to_decimal(min(mass / Fraction(9, 10), Fraction(1)))
