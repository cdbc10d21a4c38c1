"""Numbers held as float logarithms, which reach tails far beyond a float's own range, and their way back to values."""

from collections.abc import Callable
from decimal import Decimal, localcontext
from fractions import Fraction
from math import exp, expm1, floor, inf, log, log1p
from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.value import USUAL_DIGITS, WIDE, Approximate, Value, to_decimal, to_fraction

LEAST_POWER = -400_000_000
"""The least power of ten that a result can have. A Decimal in a browser ends soon after."""
LEAST_LOG = LEAST_POWER * log(10)


def softplus(t: float) -> float:
    """log(1 + e^t). The number whose log-odds are t has the logarithm -softplus(-t)."""
    return t + log1p(exp(-t)) if t > 0.0 else log1p(exp(t))


def log_add(first: float, second: float) -> float:
    if first < second:
        first, second = second, first
    return first if second == -inf else first + log1p(exp(second - first))


def log_subtract(larger: float, smaller: float) -> float:
    if smaller >= larger:
        return -inf
    gap = smaller - larger
    return larger + (log(-expm1(gap)) if gap > -0.7 else log1p(-exp(gap)))


def log_of(value: Value | Decimal) -> float:
    """The logarithm of a finite value that is not negative."""
    number = value if isinstance(value, Decimal) else to_decimal(value)
    if not number:
        return -inf
    power = number.adjusted()
    if power in (-1, 0):
        return log1p(float(WIDE.subtract(number, 1)))
    return log(float(number)) if abs(power) < 300 else log(float(number.scaleb(-power, WIDE))) + power * log(10)


def exp_of(logarithm: float) -> Decimal:
    if abs(logarithm) < 700:
        return Decimal(exp(logarithm))
    return WIDE.exp(Decimal(max(LEAST_LOG, min(logarithm, -LEAST_LOG))))


def chance_of(logarithm: float) -> Approximate:
    """The probability of something uncertain."""
    if logarithm < LEAST_LOG:
        return Approximate.under(LEAST_POWER)
    return Approximate.chance(exp_of(logarithm))


def within(value: Decimal, log_error: float) -> Approximate:
    """The value with as many digits, up to the usual six, as an error with this logarithm leaves right."""
    if value.adjusted() >= -LEAST_POWER - 1:
        raise unknowable()
    if value and value.adjusted() <= LEAST_POWER:
        return Approximate.under(LEAST_POWER + 1)
    power = floor(log_error / log(10))
    known = min(value.adjusted() - power, WIDE.prec - 2) if value else 0
    return Approximate(value, min(known, USUAL_DIGITS), known) if known > 0 else Approximate.under(power + 2)


def unknowable() -> ProblemError:
    return ProblemError("prior", say("With this prior, no digit of a result can be found. Give a less extreme one."))


def calculated(formula: Callable[..., Any], *values: Value) -> Value:
    """The formula of these finite values, which is exact if they all are."""
    if not any(isinstance(value, Approximate) for value in values):
        exact: Fraction = formula(*map(to_fraction, values))
        return exact
    with localcontext(WIDE):
        return Approximate(formula(*map(to_decimal, values)))
