"""Quotients that are left undivided until someone asks to see them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cmp_to_key
from math import inf, lcm, log10
from typing import TypeAlias


class Ratio:
    """A quotient of integers, not reduced. It is finite, infinite (n/0) or undefined (0/0).

    After thousands of observations, reducing a quotient costs far more than computing it did.
    """

    __slots__ = ("denominator", "numerator")

    def __init__(self, numerator: int, denominator: int) -> None:
        if denominator < 0:
            raise ValueError("A ratio keeps its sign in its numerator.")
        self.numerator = numerator
        self.denominator = denominator

    @property
    def finite(self) -> bool:
        return self.denominator != 0

    def reduced(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def __float__(self) -> float:
        """For chart coordinates only."""
        return self.numerator / self.denominator

    def __repr__(self) -> str:
        return f"Ratio({self.numerator}, {self.denominator})"


Exact: TypeAlias = Ratio | Fraction | int


def compare(a: Exact, b: Exact) -> int:
    """-1, 0 or 1, as `a` is below, equal to or above `b`."""
    difference = a.numerator * b.denominator - b.numerator * a.denominator
    return (difference > 0) - (difference < 0)


def highest(values: Iterable[Ratio]) -> Ratio | None:
    return max(values, key=cmp_to_key(compare), default=None)


def minus(a: Exact, b: Exact) -> Ratio:
    return Ratio(a.numerator * b.denominator - b.numerator * a.denominator, a.denominator * b.denominator)


def times(a: Exact, b: Exact) -> Ratio:
    return Ratio(a.numerator * b.numerator, a.denominator * b.denominator)


def over(a: Exact, b: Exact) -> Ratio:
    """`a` divided by `b`, which is not negative."""
    return Ratio(a.numerator * b.denominator, a.denominator * b.numerator)


def common_denominator(values: Iterable[Fraction]) -> tuple[tuple[int, ...], int]:
    """The values' numerators over their least common denominator, and that denominator."""
    pairs = [value.as_integer_ratio() for value in values]
    common = lcm(*{denominator for _, denominator in pairs})
    return tuple(numerator * (common // denominator) for numerator, denominator in pairs), common


def simple(value: Exact, digits: int) -> Fraction | None:
    """The finite `value` in lowest terms, if neither term then has more than `digits` digits."""
    top, bottom, bound = value.numerator, value.denominator, 10**digits
    precision = 3 * bound.bit_length() + 8
    spare = bottom.bit_length() - precision
    if abs(top.bit_length() - bottom.bit_length()) > bound.bit_length() + 1:
        return None if top else Fraction(0)
    if spare <= 2000:
        found = Fraction(top, bottom)
    else:
        # Two fractions with short terms cannot be close, so the leading bits leave only one candidate to check.
        found = Fraction(top >> spare, bottom >> spare).limit_denominator(bound)
        if found.numerator * bottom != top * found.denominator:
            return None
    return found if abs(found.numerator) < bound and found.denominator < bound else None


def magnitude(value: Exact) -> float:
    """The base-10 logarithm of a value that is not negative, infinite at either end. For chart coordinates only."""
    if not value.denominator:
        return inf
    return log10(value.numerator) - log10(value.denominator) if value.numerator else -inf
