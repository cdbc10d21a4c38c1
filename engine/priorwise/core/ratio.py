"""Quotients that are left undivided until someone asks to see them."""

from collections.abc import Iterable
from fractions import Fraction
from math import inf, lcm, log10
from typing import TypeAlias


class Ratio:
    """A quotient of integers, not reduced. It is finite, infinite (n/0) or undefined (0/0).

    It compares and tests for truth as a number does, and an undefined one as NaN does.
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

    def __bool__(self) -> bool:
        return bool(self.numerator or not self.denominator)

    def __eq__(self, other: object) -> bool:
        return self._order(other) == 0 if isinstance(other, Ratio | Fraction | int) else NotImplemented

    def __lt__(self, other: "Exact") -> bool:
        return self._order(other) == -1

    def __le__(self, other: "Exact") -> bool:
        return self._order(other) in (-1, 0)

    def __gt__(self, other: "Exact") -> bool:
        return self._order(other) == 1

    def __ge__(self, other: "Exact") -> bool:
        return self._order(other) in (0, 1)

    def __hash__(self) -> int:
        return hash(self.reduced()) if self.finite else hash(inf)

    def _order(self, other: "Exact") -> int | None:
        defined = (self.numerator or self.denominator) and (other.numerator or other.denominator)
        return compare(self, other) if defined else None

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
