"""What one fixed rate says about the data."""

from bisect import bisect_left
from fractions import Fraction
from math import floor
from operator import add

from priorwise.core.value import Approximate, Value
from priorwise.models.unknown.maths.ahead import log_choose
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.maths.logs import calculated, log_of

_TIE = 1e-7
"""Chances whose logarithms are this close count as equal, as in R and SciPy."""


def log_likelihood(rate: Fraction, successes: int, failures: int) -> float:
    """Of one order of the data."""
    return (successes and successes * log_of(rate)) + (failures and failures * log_of(1 - rate))


def p_value(rate: Fraction, successes: int, failures: int) -> Value:
    """The chance, at this rate, of a count that is no likelier than the one seen."""
    trials = successes + failures
    if rate in (0, 1):
        return int(successes == rate * trials)
    if successes > rate * trials:
        rate, successes = 1 - rate, failures

    def log_chance(count: int) -> float:
        return log_choose(trials, count) + log_likelihood(rate, count, trials - count)

    seen, higher = log_chance(successes), range(floor(rate * trials) + 1, trials + 1)
    start = higher.start + bisect_left(higher, True, key=lambda count: log_chance(count) <= seen + _TIE)
    if rate == Fraction(1, 2):
        start = trials - successes
    if start <= successes + 1 or successes == rate * trials:
        return 1
    low = Beta(Fraction(successes + 1), Fraction(trials - successes)).above(rate)
    high = Beta(Fraction(start), Fraction(trials - start + 1)).below(rate) if start <= trials else 0
    if isinstance(low, Approximate) and not low.digits:
        return Approximate.under(low.decimal.adjusted() + 1)
    return calculated(add, low, high)
