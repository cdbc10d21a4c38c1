"""Arithmetic that remembers how it was done, so that a figure and its written working cannot disagree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import add, mul, sub, truediv
from typing import TypeAlias

from priorwise.notation import write

Form: TypeAlias = Callable[[Fraction], str]
"""A way to write a number. Working keeps to the form in which the question gave its numbers."""

_OPERATIONS: Mapping[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": add,
    "−": sub,
    "×": mul,
    "÷": truediv,
    "or": max,
}
_BINDING = {"or": 0, "+": 1, "−": 1, "×": 2, "÷": 2, "": 3}
_DIGITS = 6


def as_fraction(value: Fraction) -> str:
    return write.number(value)


def as_decimal(value: Fraction) -> str:
    """The decimal if it ends soon, else the fraction."""
    return write.decimal(value, _DIGITS) if write.significant(value, _DIGITS)[1] else write.number(value)


def as_percent(value: Fraction) -> str:
    """The percentage if it ends soon, else the fraction."""
    return write.percent(value, _DIGITS) if write.significant(value, _DIGITS)[1] else write.number(value)


def as_odds(value: Fraction) -> str:
    return write.odds(value)


def spelt_out(form: Form, *, chance: bool = True) -> Form:
    """The form for a final result, which a student may have typed either way: "8/35 ≈ 22.9%"."""
    return lambda value: write.both(value, as_percent=chance and value <= 1) if "/" in form(value) else form(value)


class Term:
    """A number as given, or a sum, difference, product or quotient of two terms."""

    __slots__ = ("cell", "form", "parts", "sign", "value")

    def __init__(
        self,
        value: Fraction,
        form: Form = as_fraction,
        *,
        cell: str = "",
        sign: str = "",
        parts: Sequence["Term"] = (),
    ) -> None:
        self.value = value
        self.form = form
        self.cell = cell
        """The key of the cell of the working that this number was taken from."""
        self.sign = sign
        self.parts = parts

    def __add__(self, other: "Term") -> "Term":
        return _combined(self, "+", other)

    def __sub__(self, other: "Term") -> "Term":
        return _combined(self, "−", other)

    def __mul__(self, other: "Term") -> "Term":
        return _combined(self, "×", other)

    def __truediv__(self, other: "Term") -> "Term":
        return _combined(self, "÷", other)

    def __str__(self) -> str:
        """The working, such as "1/10 × 4/5", with only the brackets that it needs."""
        if not self.parts:
            return self.form(self.value)
        left, right = self.parts
        if self.sign == "or":
            return f"the larger of {left} and {right}"
        binding = _BINDING[self.sign]
        bracket_right = _BINDING[right.sign] < binding + (self.sign in "−÷") or (not right.parts and right.value < 0)
        return f"{_bracketed(left, _BINDING[left.sign] < binding)} {self.sign} {_bracketed(right, bracket_right)}"

    def worked_out(self, form: Form) -> "Term":
        """The result alone, as a number to go on from."""
        return Term(self.value, form) if self.parts else self

    def equation(self, form: Form) -> str:
        """The working with its result: "1/10 × 4/5 = 2/25"."""
        working, result = str(self), form(self.value)
        if working == result.partition(" ")[0]:
            return result
        return f"{working} {'' if result[0] in '≈>' else 'is ' if self.sign == 'or' else '= '}{result}"

    @property
    def cells(self) -> set[str]:
        """The keys of the cells that this term draws on."""
        return {self.cell} if self.cell else {key for part in self.parts for key in part.cells}

    def following(self, cells: Mapping[str, Fraction]) -> Fraction | None:
        """What the same steps give from other values of the cells. None if they would divide by 0."""
        if not self.parts:
            return cells.get(self.cell, self.value)
        left, right = (part.following(cells) for part in self.parts)
        if left is None or right is None or (self.sign == "÷" and not right):
            return None
        return _OPERATIONS[self.sign](left, right)


ONE = Term(Fraction(1))


def whole(number: int | Fraction) -> Term:
    return Term(Fraction(number), as_decimal)


def share(part: int, out_of: int) -> Term:
    """A fraction that is written unreduced, so that the counts behind it still show."""
    return Term(Fraction(part, out_of), lambda _: f"{part}/{out_of}")


def chance_from(odds: Fraction) -> Term:
    """Odds a:b as the probability a/(a+b)."""
    return whole(odds.numerator) / (whole(odds.numerator) + whole(odds.denominator))


def total(terms: Iterable[Term]) -> Term:
    return reduce(add, terms)


def product(terms: Iterable[Term]) -> Term:
    return reduce(mul, terms)


def weighted(weights: Iterable[Term], values: Iterable[Term]) -> Term:
    return total(weight * value for weight, value in zip(weights, values, strict=True))


def mean(terms: Sequence[Term]) -> Term:
    return total(terms) / whole(len(terms))


def larger(first: Term, second: Term) -> Term:
    return _combined(first, "or", second)


def _combined(left: Term, sign: str, right: Term) -> Term:
    return Term(_OPERATIONS[sign](left.value, right.value), sign=sign, parts=(left, right))


def _bracketed(term: Term, needed: bool) -> str:
    return f"({term})" if needed else str(term)
