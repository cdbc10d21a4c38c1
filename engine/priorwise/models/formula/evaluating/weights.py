"""A weight for each value of the unknown, exact or rounded, and the belief that rescaling them gives."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from math import log
from operator import mul
from typing import TypeAlias

from priorwise.core.belief import remembered
from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError
from priorwise.core.grid import Grid
from priorwise.core.language import say
from priorwise.core.ratio import Ratio
from priorwise.core.value import WIDE, Approximate, Value, to_decimal
from priorwise.models.formula.evaluating.columns import Column, each, multiply, spread
from priorwise.models.formula.evaluating.decimals import LONG, ZERO, decimal_of, split_exp
from priorwise.models.formula.evaluating.exact import over_common_denominator
from priorwise.models.unknown.maths.logs import LEAST_POWER, log_of, within
from priorwise.notation.quantity_names import FIELD

Weights: TypeAlias = list[Fraction] | Column

_ONE = Fraction(1)
_MOST_BITS = 9_000_000
"""In all the exact weights together, over their common denominator."""
_WHOLE_DIGITS = 140
"""Of a rounded grid's largest whole weight, which is enough for the farthest quantile that can be asked."""
_DRAWN_BITS = 100
"""Of the largest weight in a grid that is only drawn."""
_SURE_DIGITS = 25
"""Of a mean, whose error is a tiny part of the spread."""
_LOG_ERROR = log(1e-11)
"""Of a rounded term, as a share of it. Powers and logarithms come through floats."""
_UNKNOWN_BELOW = LEAST_POWER + 1_000
_UNBOUNDED = WIDE.copy()
_UNBOUNDED.prec = LONG.prec


class RoundedGrid(Grid):
    """A grid whose sums come from decimal weights, which keep their digits however far out a tail is."""

    exact = False

    def __init__(self, values: Sequence[Fraction], weights: Sequence[Decimal]) -> None:
        """The largest weight is near 1."""
        whole = (int(weight.scaleb(_WHOLE_DIGITS, WIDE)) or int(bool(weight)) for weight in weights)
        super().__init__(values, Distribution(whole))
        self._weights = weights
        with localcontext(WIDE):
            self._total = sum(weights, ZERO)

    @remembered
    def mean(self) -> Value:
        """Opposite values are netted first, so that a belief that is symmetric about 0 leaves no rounding behind."""
        (numerators, denominator), net = self._whole_values, dict[int, Decimal]()
        with localcontext(WIDE):
            for value, weight in zip(numerators, self._weights, strict=True):
                net[abs(value)] = net.get(abs(value), ZERO) + (weight if value > 0 else -weight)
            return _rounded(sum(map(mul, net.values(), net), ZERO) / self._total / denominator)

    def variance(self) -> Value:
        numerators, denominator = self._whole_values
        mode = numerators[self.credence.modes()[0]]
        gaps = [numerator - mode for numerator in numerators]
        with localcontext(WIDE):
            moments = list(map(mul, self._weights, gaps))
            first, second = sum(moments, ZERO) / self._total, sum(map(mul, moments, gaps), ZERO) / self._total
            return _rounded((second - first * first) / denominator**2)

    def _share(self, start: int, stop: int) -> Value:
        if (held := self._running[stop] - self._running[start]) in (0, self.credence.total):
            return int(bool(held))
        with localcontext(WIDE):
            share = sum(self._weights[start:stop], ZERO) / self._total
        return _rounded(share) if share.adjusted() < -1 else Approximate.chance(share)


def equal_weights(count: int) -> list[Fraction]:
    """They are all one object, so that lists of them are quick to compare."""
    return [_ONE] * count


def possible(weights: Weights, count: int) -> list[bool]:
    found = list(map(bool, weights.coefficients if isinstance(weights, Column) else weights))
    return found * (count // len(found))


def placed(weights: Weights, where: Sequence[bool]) -> Weights:
    """Weights for some of the values, with 0 for the rest."""
    if all(where):
        return weights
    if isinstance(weights, Column):
        return spread(weights, where)
    exact = iter(weights)
    return [next(exact) if there else Fraction(0) for there in where]


def times(first: Weights, second: Weights) -> Weights:
    if isinstance(first, Column) or isinstance(second, Column):
        with localcontext(_UNBOUNDED):
            return multiply(as_column(first), as_column(second))
    return list(map(mul, first, second))


def as_column(weights: Weights) -> Column:
    return weights if isinstance(weights, Column) else Column(list(map(decimal_of, weights)))


def weight_at(weights: Weights, place: int) -> Value:
    if not isinstance(weights, Column):
        return weights[place]
    coefficient, exponent = (side[place % len(side)] for side in weights)
    with localcontext(_UNBOUNDED):
        return _rounded(_shifted(*_scientific(coefficient, exponent)))


def as_floats(column: Column) -> list[float]:
    """For drawing. A column that is the same for every value gives just one."""
    with localcontext(_UNBOUNDED):
        return [float(_shifted(*number)) for number in each(_scientific, *column)]


def rescaled(values: Sequence[Fraction], weights: Weights) -> Grid:
    """The weights must not all be 0."""
    if whole := as_whole(weights):
        return Grid(values, Distribution(whole[0]))
    return RoundedGrid(values, as_scaled(weights, len(values))[0])


def roughly_rescaled(values: Sequence[Fraction], weights: Weights) -> Grid:
    """For drawing, which needs no common denominator."""
    if isinstance(weights, Column):
        return rescaled(values, weights)
    ratios = [weight.as_integer_ratio() for weight in weights]
    largest = max(top.bit_length() - bottom.bit_length() for top, bottom in ratios if top)
    shift = max(0, _DRAWN_BITS - largest)
    return Grid(values, Distribution((top << shift) // bottom for top, bottom in ratios))


def as_whole(weights: Weights) -> tuple[list[int], int] | None:
    """Their numerators over a common denominator, and that denominator, if they are exact and it is not too long."""
    return None if isinstance(weights, Column) else over_common_denominator(weights, _MOST_BITS // len(weights))


def as_scaled(weights: Weights, count: int) -> tuple[list[Decimal], int]:
    """`count` numbers of which the largest is near 1, and the power of ten that they were divided by."""
    with localcontext(_UNBOUNDED):
        numbers = each(_scientific, *as_column(weights))
        top = max((digits.adjusted() + tens for digits, tens in numbers if digits), default=0)
        scaled = [_shifted(digits, tens - top) for digits, tens in numbers]
    return scaled * (count // len(scaled)), top


def average(numbers: Weights, weights: Weights, count: int) -> Value:
    """The weighted mean of `count` numbers. Where their signs differ, it has only the digits that do not cancel."""
    if (tops := as_whole(numbers)) and (shares := as_whole(weights)):
        return Ratio(sum(map(mul, tops[0], shares[0])), tops[1] * sum(shares[0]))
    (terms, tens), (scaled, its_tens) = as_scaled(times(as_column(numbers), weights), count), as_scaled(weights, count)
    with localcontext(_UNBOUNDED):
        total = sum(scaled, ZERO)
        mean, size = (_shifted(sum(parts, ZERO) / total, tens - its_tens) for parts in (terms, map(abs, terms)))
    if size.adjusted() < _UNKNOWN_BELOW or not size:
        return _rounded(size)
    if size.adjusted() > -_UNKNOWN_BELOW:
        raise ProblemError(FIELD, say("This is too large to write. It has hundreds of millions of digits."))
    return within(mean, log_of(size) + _LOG_ERROR)


def chance_at(grid: Grid, place: int) -> Value:
    return grid.between(grid.values[place], grid.values[place])


def odds_at(grid: Grid, place: int) -> Value:
    """One value against all the others."""
    value = grid.values[place]
    own, below, above = chance_at(grid, place), grid.below(value), grid.above(value)
    if not isinstance(own, Approximate):
        return grid.credence.odds(place)
    if not own.digits or not any(not isinstance(it, Approximate) or it.digits for it in (below, above) if it):
        raise ProblemError(FIELD, say("These odds are too extreme to be worked out."))
    return Approximate(WIDE.divide(own.decimal, WIDE.add(to_decimal(below), to_decimal(above))))


def _scientific(coefficient: Decimal, exponent: Decimal) -> tuple[Decimal, int]:
    """Digits, and a power of ten that may be beyond the range of a Decimal."""
    if not (coefficient and exponent):
        return coefficient, 0
    near_one, tens = split_exp(exponent)
    return coefficient * near_one, tens


def _shifted(digits: Decimal, tens: int) -> Decimal:
    """Whatever is possible stays above 0."""
    if not digits:
        return ZERO
    size = digits.adjusted()
    return digits.scaleb(max(LEAST_POWER, min(size + tens, -LEAST_POWER)) - size, WIDE)


def _rounded(number: Decimal) -> Value:
    if not number:
        return 0
    if number.adjusted() < _UNKNOWN_BELOW:
        return Approximate.under(_UNKNOWN_BELOW)
    return Approximate(number, most_digits=_SURE_DIGITS)
