"""The operators and functions of arithmetic on exact fractions. Each bounds its size before it does the work."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import comb, log2
from operator import add, eq, ge, gt, le, lt, mul, ne, sub, truediv
from typing import Any, NamedTuple, Protocol

from priorwise.core.language import to_say
from priorwise.notation import limits, write


class NoValueError(ArithmeticError):
    """Raised by a function, with a message from `to_say` whose {part} will be the call."""

    def __init__(self, message: str = "", **values: object) -> None:
        super().__init__(message)
        self.message, self.values = message, values


class Function(NamedTuple):
    apply: Callable[..., Any]
    arguments: int | None
    """How many it takes. None for one or more."""


SUM = "sum"
WHOLE_ENDS = to_say("{part} needs whole numbers for its ends, as in sum(k, 0, 10, k^2).")


class Term(Protocol):
    """The formula inside a sum, at one value of its index. `narrowed` is first applied to each other variable."""

    def __call__(self, count: Any, narrowed: Callable[[Any], Any] = ..., /) -> Any: ...


def counts_between(low: Fraction, high: Fraction) -> range:
    """The values of a sum's index. There are none if `high` is below `low`."""
    if low.denominator != 1 or high.denominator != 1:
        raise NoValueError(WHOLE_ENDS)
    return range(low.numerator, high.numerator + 1)


def power(base: Fraction, exponent: Fraction) -> Fraction:
    """0^0 is 1. A root is taken only where it is a fraction."""
    if exponent.denominator != 1:
        base = Fraction(_root(base.numerator, exponent.denominator), _root(base.denominator, exponent.denominator))
    if base.denominator != 1 or abs(base) > 1:
        _check_size(min(abs(exponent.numerator), 2 * limits.ARITHMETIC_BITS) * log2(_longest_term(base)))
    return base**exponent.numerator


def choose(total: Fraction, chosen: Fraction) -> Fraction:
    """The number of ways to choose, which is 0 where there is none."""
    if total.denominator != 1 or chosen.denominator != 1 or total < 0:
        raise NoValueError(to_say("{part} needs whole numbers, the first of them 0 or more."))
    n, k = total.numerator, chosen.numerator
    if not 0 <= k <= n:
        return Fraction(0)
    _check_size(min(n, min(k, n - k) * n.bit_length()))
    return Fraction(comb(n, k))


def _root(whole: int, degree: int) -> int:
    if whole < 0:
        raise NoValueError(to_say("{part} is a root of a negative number."))
    if whole < 2:
        return whole
    if degree < whole.bit_length():
        # Newton's method falls to the whole part of the root, from any start above it.
        size = log2(whole) / degree
        shift = max(0, int(size) - 30)
        root = (int(2 ** (size - shift)) + 2) << shift
        while (closer := ((degree - 1) * root + whole // root ** (degree - 1)) // degree) < root:
            root = closer
        if root**degree == whole:
            return root
    raise NoValueError(to_say("{part} is not an exact fraction. Write it as a decimal."))


def _longest_term(value: Fraction) -> int:
    return max(abs(value.numerator), value.denominator)


def _check_size(bits: float) -> None:
    if bits > limits.ARITHMETIC_BITS:
        message = to_say("{part} is too long to work out exactly: the limit is about {limit} digits.")
        raise NoValueError(message, limit=write.whole(limits.ARITHMETIC_DIGITS))


def _bounded(operation: Callable[[Fraction, Fraction], Fraction]) -> Function:
    """One step at most doubles the length, so it is enough to check each result."""

    def apply(left: Fraction, right: Fraction) -> Fraction:
        result = operation(left, right)
        _check_size(_longest_term(result).bit_length() - 1)
        return result

    return Function(apply, 2)


def _one_or_zero(test: Callable[[Any, Any], object]) -> Function:
    return Function(lambda left, right: Fraction(bool(test(left, right))), 2)


ARITHMETIC: Mapping[str, Function] = {
    "+": _bounded(add),
    "-": _bounded(sub),
    "*": _bounded(mul),
    "/": _bounded(truediv),
    "^": Function(power, 2),
    "abs": Function(abs, 1),
    "min": Function(lambda *values: min(values), None),
    "max": Function(lambda *values: max(values), None),
    "choose": Function(choose, 2),
}
"""What may stand for one number. A comparison may not, or "1/2 = 0.5" would be read as 1."""

COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "!=": ne}

EXACT: Mapping[str, Function] = {
    **ARITHMETIC,
    **{symbol: _one_or_zero(test) for symbol, test in COMPARISONS.items()},
    "and": _one_or_zero(lambda left, right: left and right),
    "or": _one_or_zero(lambda left, right: left or right),
}
