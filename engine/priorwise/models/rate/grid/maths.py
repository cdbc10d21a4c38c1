"""An unknown rate, as hypotheses evenly spaced from 0 to 1. Point i of n stands for the rate i/(n-1)."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import ceil
from operator import mul
from typing import NamedTuple

from priorwise.core.distribution import Distribution
from priorwise.core.ratio import Ratio
from priorwise.core.value import Value, square_root
from priorwise.models.update.maths.evidence import Likelihoods
from priorwise.models.update.maths.update import Update


class Interval(NamedTuple):
    """From point `low` to point `high`, both included."""

    low: int
    high: int
    mass: Ratio
    """What it really covers: on a grid, at least what was asked for."""


def rate_at(point: int, points: int) -> Fraction:
    return Fraction(point, points - 1)


def flips(points: int, successes: int, failures: int) -> Likelihoods:
    last = points - 1
    numerators = tuple(point**successes * (last - point) ** failures for point in range(points))
    return Likelihoods(numerators, last ** (successes + failures))


def uniform(points: int) -> Distribution:
    return Distribution([1] * points)


def triangle(points: int) -> Distribution:
    return Distribution(min(point, points - 1 - point) for point in range(points))


def beta(points: int, a: int, b: int) -> Distribution:
    """The shape that a-1 successes and b-1 failures would give a uniform prior."""
    return Distribution(flips(points, a - 1, b - 1).numerators)


def mean(credence: Distribution) -> Ratio:
    """The mean rate, which is also the chance of a success next."""
    return Ratio(_moment(credence, 1), credence.total * (len(credence) - 1))


def standard_deviation(credence: Distribution) -> Value:
    spread = _moment(credence, 2) * credence.total - _moment(credence, 1) ** 2
    return square_root(Ratio(spread, (credence.total * (len(credence) - 1)) ** 2))


def quantile(credence: Distribution, level: Fraction) -> int:
    """The first point at which the running total reaches `level`."""
    needed = -(-credence.total * level.numerator // level.denominator)
    return bisect_left(list(accumulate(credence.weights)), needed)


def median(credence: Distribution) -> int:
    return quantile(credence, Fraction(1, 2))


def interval(credence: Distribution, mass: Fraction) -> Interval:
    """The equal-tailed interval."""
    low, high = quantile(credence, (1 - mass) / 2), quantile(credence, (1 + mass) / 2)
    return Interval(low, high, Ratio(sum(credence.weights[low : high + 1]), credence.total))


def probability_below(credence: Distribution, rate: Fraction) -> Ratio:
    """The probability that the rate is strictly below `rate`."""
    return Ratio(sum(credence.weights[: ceil(rate * (len(credence) - 1))]), credence.total)


def fair_factor(result: Update) -> Ratio | None:
    """The Bayes factor for the rate 1/2 against all the others. None where 1/2 is not on the grid."""
    middle, odd = divmod(len(result.prior), 2)
    return result.bayes_factor(middle) if odd else None


def _moment(credence: Distribution, power: int) -> int:
    total: int = sum(map(mul, credence.weights, (point**power for point in range(len(credence)))))
    return total
