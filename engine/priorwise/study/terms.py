"""Arithmetic that remembers how it was done, so that a figure and its written working cannot disagree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import add, mul, sub, truediv
from typing import NamedTuple, TypeAlias

from priorwise.core.language import localised, say
from priorwise.core.ratio import simple
from priorwise.core.value import Approximate, Value, is_below, square_root, to_decimal, to_fraction
from priorwise.notation import write
from priorwise.study.expected import Number, Range, number_from

Form: TypeAlias = Callable[[Number], str]
"""A way to write a number. Working keeps to the form in which the question gave its numbers."""

_OPERATIONS: Mapping[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": add,
    "−": sub,
    "×": mul,
    "÷": truediv,
    "larger": max,
    "smaller": min,
}
_BINDING = {"larger": 0, "smaller": 0, "+": 1, "−": 1, "×": 2, "÷": 2, "√": 3, "²": 3, "": 3}
_DIGITS = 6
_ROUNDED_DIGITS = 4


class Rounded(str):
    """What a form gives where digits were lost. It opens with its own sign, such as ≈."""

    __slots__ = ("unmarked",)
    unmarked: str


def _text(rounding: write.Rounding) -> str:
    if rounding.relation == "=":
        return rounding.figure
    text = Rounded(rounding)
    text.unmarked = rounding.unmarked
    return text


def as_rounded(value: Number) -> str:
    """A decimal of about four figures, even where there is a short fraction."""
    return _text(write.rounding(value, _ROUNDED_DIGITS))


def as_fraction(value: Number) -> str:
    """The fraction if there is a short one, else a rounding."""
    return write.number(value) if write.short_fraction(value) else as_rounded(value)


def as_decimal(value: Number) -> str:
    """The decimal if it ends soon, else the fraction."""
    return write.decimal(value, _DIGITS) if write.significant(value, _DIGITS)[1] else as_fraction(value)


def as_percent(value: Number) -> str:
    """The percentage if it ends soon, else the fraction, else a rounded percentage."""
    if write.significant(value, _DIGITS)[1]:
        return write.percent(value, _DIGITS)
    return write.number(value) if write.short_fraction(value) else _text(write.rounding(value, as_percent=True))


def as_odds(value: Number) -> str:
    if isinstance(value, Fraction) and simple(value, _DIGITS) is not None:
        return write.odds(value)
    above = not is_below(value, 1)
    figure = write.decimal(value if above else (ONE / Term(value)).value)
    return _text(write.Rounding("≈", f"{figure}:1" if above else f"1:{figure}"))


def spelt_out(form: Form, *, chance: bool = True) -> Form:
    """The form for a final result, which a student may have typed either way: "8/35 ≈ 22.9%"."""
    return lambda value: (
        write.both(value, as_percent=chance and is_below(value, 1), is_result=False)
        if "/" in form(value)
        else form(value)
    )


CHANCE, NUMBER = spelt_out(as_fraction), spelt_out(as_fraction, chance=False)
AMOUNT = spelt_out(as_decimal, chance=False)
"""The usual forms of a final result. An amount leads with its decimal, and the others with their fraction."""


class Term:
    """A number as given, exact or approximate, or what arithmetic makes of other terms.

    >>> root(Term(Fraction(2))).equation(as_decimal)
    '√2 ≈\\xa01.414'
    """

    __slots__ = ("cell", "form", "parts", "sign", "value")

    def __init__(
        self,
        value: Value,
        form: Form = as_fraction,
        *,
        cell: str = "",
        sign: str = "",
        parts: Sequence["Term"] = (),
    ) -> None:
        self.value: Number = value if isinstance(value, Fraction) else number_from(value)
        self.form = form
        self.cell = cell
        """The key of the cell of the working that this number was taken from."""
        self.sign = sign
        self.parts = parts

    @property
    def exact(self) -> Fraction:
        """The value of a term that is known to hold no approximation."""
        if isinstance(self.value, Approximate):
            raise TypeError(f"{self} is approximate.")
        return self.value

    def __add__(self, other: "Term") -> "Term":
        return _combined("+", self, other)

    def __sub__(self, other: "Term") -> "Term":
        return _combined("−", self, other)

    def __mul__(self, other: "Term") -> "Term":
        return _combined("×", self, other)

    def __truediv__(self, other: "Term") -> "Term":
        return _combined("÷", self, other)

    def __str__(self) -> str:
        """The working, such as "1/10 × 4/5", with only the brackets that it needs."""
        if not self.parts:
            text = self.form(self.value)
            return text.unmarked if isinstance(text, Rounded) else text
        if len(self.parts) == 1:
            (inside,) = self.parts
            text = _bracketed(inside, not set(str(inside)) <= set(localised("0123456789,.")))
            return f"√{text}" if self.sign == "√" else f"{text}²"
        left, right = self.parts
        binding = _BINDING[self.sign]
        if not binding:
            if self.sign == "larger":
                return say("the larger of {one} and {other}", one=left, other=right)
            return say("the smaller of {one} and {other}", one=left, other=right)
        negative = not right.parts and is_below(right.value, 0)
        bracket_right = _BINDING[right.sign] < binding + (self.sign in "−÷") or negative
        return f"{_bracketed(left, _BINDING[left.sign] < binding)} {self.sign} {_bracketed(right, bracket_right)}"

    def worked_out(self, form: Form) -> "Term":
        """The result alone, as a number to go on from."""
        return Term(self.value, form) if self.parts else self

    def result(self, form: Form) -> str:
        return form(self.value)

    def equation(self, form: Form) -> str:
        """The working with its result: "1/10 × 4/5 = 2/25". It has ≈ if a figure on either side is rounded."""
        working, result = str(self), form(self.value)
        if working == (result.unmarked if isinstance(result, Rounded) else result.partition(" ")[0]):
            return result
        if isinstance(result, Rounded):
            return f"{working} {result}"
        if self._shows_rounding:
            return f"{working} ≈ {result}"
        if _BINDING[self.sign]:
            return f"{working} = {result}"
        # Translators: as in "the larger of 0 and 0.3 is 0.3".
        return say("{working} is {result}", working=working, result=result)

    @property
    def _shows_rounding(self) -> bool:
        if self.parts:
            return any(part._shows_rounding for part in self.parts)
        return isinstance(self.form(self.value), Rounded)

    @property
    def cells(self) -> set[str]:
        """The keys of the cells that this term draws on."""
        return {self.cell} if self.cell else {key for part in self.parts for key in part.cells}

    def following(self, cells: Mapping[str, Number]) -> Number | None:
        """What the same steps give from other values of the cells. None if they cannot be taken."""
        if not self.parts:
            return cells.get(self.cell, self.value)
        values = [value for part in self.parts if (value := part.following(cells)) is not None]
        try:
            return _calculated(self.sign, values) if len(values) == len(self.parts) else None
        except ArithmeticError:
            return None


class Span(NamedTuple):
    """The working of a range's two ends."""

    low: Term
    high: Term

    @property
    def value(self) -> Range:
        return Range(self.low.value, self.high.value)

    def result(self, form: Form) -> str:
        return write.from_to(self.low.result(form), self.high.result(form))

    def equation(self, form: Form) -> str:
        return say("from {low} to {high}", low=self.low.equation(form), high=self.high.equation(form))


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
    return _combined("larger", first, second)


def smaller(first: Term, second: Term) -> Term:
    return _combined("smaller", first, second)


def root(term: Term) -> Term:
    """The square root, which is exact where it can be."""
    return _combined("√", term)


def square(term: Term) -> Term:
    return _combined("²", term)


def _combined(sign: str, *parts: Term) -> Term:
    return Term(_calculated(sign, [part.value for part in parts]), sign=sign, parts=parts)


def _calculated(sign: str, values: Sequence[Number]) -> Number:
    """Approximate if any of the values is. A difference has lost the digits that cancel."""
    if sign == "√":
        if is_below(values[0], 0):
            raise ArithmeticError("A negative number has no square root.")
        return number_from(square_root(values[0]))
    if sign == "²":
        return _calculated("×", [values[0], values[0]])
    first, second = values
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return _OPERATIONS[sign](first, second)
    result = _OPERATIONS[sign](to_fraction(first), to_fraction(second))
    if not _BINDING[sign]:
        return first if result == to_fraction(first) else second
    if not result:
        return result
    decimal = to_decimal(result)
    digits = min(
        each.digits - (max(0, each.decimal.adjusted() - decimal.adjusted()) if sign in "+−" else 0)
        for each in values
        if isinstance(each, Approximate)
    )
    return Approximate(decimal, max(digits, 1))


def _bracketed(term: Term, needed: bool) -> str:
    return f"({term})" if needed else str(term)
