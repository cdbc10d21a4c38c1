"""Arithmetic on all the values of the unknown at once, in decimals, as a table of functions for `prepare`.

A number is held as coefficient × e^exponent. A product of normal or Poisson terms then only adds exponents, which is
quick and cannot underflow.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import partial, reduce
from itertools import compress, repeat
from typing import Any, NamedTuple

from priorwise.core.language import to_say
from priorwise.models.formula.evaluating import decimals
from priorwise.models.formula.evaluating.decimals import LONG, MOST_POWER, ONE, PI, SURE, ZERO
from priorwise.notation.operations import COMPARISONS, SUM, WHOLE_ENDS, Function, NoValueError, Term

_NOISE, _CANCELLED = Decimal("1e-38"), Decimal("1e-4")
_ROOT_TWO_PI = LONG.sqrt(LONG.multiply(2, PI))


class Column(NamedTuple):
    """A number for each value of the unknown. A list of one entry serves them all."""

    coefficients: Sequence[Decimal]
    exponents: Sequence[Decimal] = (ZERO,)

    @property
    def is_plain(self) -> bool:
        return len(self.exponents) == 1 and not self.exponents[0]


def each(function: Callable[..., Any], *lists: Sequence[Any]) -> list[Any]:
    if all(len(entries) == 1 for entries in lists):
        return list(map(function, *lists))
    return list(map(function, *(repeat(entries[0]) if len(entries) == 1 else entries for entries in lists)))


def multiply(left: Column, right: Column) -> Column:
    return Column(each(operator.mul, left.coefficients, right.coefficients), _exponents(operator.add, left, right))


def repeated(column: Column, times: int) -> Column:
    """The column to a whole power above 0."""
    if times == 1:
        return column
    count = [Decimal(times)]
    return Column(each(operator.pow, column.coefficients, count), each(operator.mul, column.exponents, count))


def _divide(left: Column, right: Column) -> Column:
    if not all(right.coefficients):
        raise ZeroDivisionError
    return Column(each(operator.truediv, left.coefficients, right.coefficients), _exponents(operator.sub, left, right))


def _exponents(operation: Callable[..., Decimal], left: Column, right: Column) -> Sequence[Decimal]:
    return left.exponents if right.is_plain else each(operation, left.exponents, right.exponents)


def _sum(operation: Callable[..., Decimal], left: Column, right: Column) -> Column:
    if not (left.is_plain and right.is_plain):
        exponents = each(_leading, *left, *right)
        return Column(each(partial(_rescaled_sum, operation), *left, *right, exponents), exponents)
    first, second = left.coefficients, right.coefficients
    sums, sizes = each(operation, first, second), each(lambda term: abs(term) * _NOISE, min(first, second, key=len))
    return Column(each(lambda total, noise: total if abs(total) > noise else ZERO, sums, sizes))


def _rescaled_sum(
    operation: Callable[..., Decimal], left: Decimal, own: Decimal, right: Decimal, other: Decimal, leading: Decimal
) -> Decimal:
    """The quick exponential has only a float's digits. Where the terms cancel, as in 1 - poisson(0, m), it won't do."""
    first = _rescaled(left, own, leading)
    total = operation(first, _rescaled(right, other, leading))
    if abs(total) >= abs(first) * _CANCELLED:
        return total
    total = operation(left * (own - leading).exp(), right * (other - leading).exp())
    return total if abs(total) > abs(first) * _NOISE else ZERO


def _leading(first: Decimal, exponent: Decimal, second: Decimal, other: Decimal) -> Decimal:
    return exponent if not second or (first and exponent > other) else other


def _rescaled(coefficient: Decimal, exponent: Decimal, leading: Decimal) -> Decimal:
    if exponent == leading or not coefficient:
        return coefficient
    return coefficient * decimals.exp(exponent - leading) if leading - exponent < MOST_POWER else ZERO


def plain(column: Column) -> Sequence[Decimal]:
    if column.is_plain:
        return column.coefficients
    return each(operator.mul, column.coefficients, each(decimals.exp, column.exponents))


def _of_numbers(function: Callable[..., Decimal], arguments: int | None) -> Function:
    return Function(lambda *columns: Column(each(function, *map(plain, columns))), arguments)


def _test(test: Callable[[Any, Any], object]) -> Function:
    def apply(*sides: Column) -> Column:
        verdicts = each(test, *(each(SURE.plus, plain(side)) for side in sides))
        return Column([ONE if verdict else ZERO for verdict in verdicts])

    return Function(apply, 2)


def _wholes(column: Column, complaint: str, least: int | None = None) -> list[int]:
    numbers = each(partial(decimals.whole, complaint=complaint), plain(column))
    if least is not None and min(numbers) < least:
        raise NoValueError(complaint)
    return numbers


def _choose(total: Column, chosen: Column) -> Column:
    complaint = to_say("{part} needs whole numbers, the first of them 0 or more.")
    return Column(each(decimals.choose, _wholes(total, complaint, 0), _wholes(chosen, complaint)))


def _factorial(number: Column) -> Column:
    return Column(each(decimals.factorial, _wholes(number, to_say("{part} needs a whole number, 0 or more."), 0)))


def _binomial(successes: Column, trials: Column, chance: Column) -> Column:
    complaint = to_say("{part} needs whole numbers of successes and of trials, as in binomial(k, n, p).")
    hits, tries, chances = _wholes(successes, complaint), _wholes(trials, complaint, 0), plain(chance)
    chances = each(SURE.plus, chances)
    if min(chances) < 0 or max(chances) > 1:
        raise NoValueError(to_say("{part} needs a chance from 0 to 1 in its third place, as in binomial(k, n, p)."))
    factors = (
        each(decimals.choose, tries, hits),
        each(whole_power, chances, hits),
        each(whole_power, each(operator.sub, [ONE], chances), each(operator.sub, tries, hits)),
    )
    return reduce(multiply, map(Column, factors))


def whole_power(base: Decimal, count: int) -> Decimal:
    """A negative count is ruled out by another factor."""
    return base**count if count > 0 else ONE


def _poisson(events: Column, mean: Column) -> Column:
    counts = _wholes(events, to_say("{part} needs a whole number of events first, as in poisson(k, mean)."))
    means = plain(mean)
    if min(means) < 0:
        raise NoValueError(to_say("{part} needs a mean of 0 or more, as in poisson(k, mean)."))
    scales = each(lambda count: 1 / decimals.factorial(count) if count >= 0 else ZERO, counts)
    return Column(each(operator.mul, each(whole_power, means, counts), scales), each(operator.neg, means))


def _normal(seen: Column, mean: Column, deviation: Column) -> Column:
    spreads = plain(deviation)
    if min(spreads) <= 0:
        raise NoValueError(to_say("{part} needs an sd above 0, as in normal(x, mean, sd)."))
    gaps, divisors = each(operator.sub, plain(seen), plain(mean)), each(lambda sd: -1 / (2 * sd * sd), spreads)
    exponents = each(operator.mul, each(operator.mul, gaps, gaps), divisors)
    return Column(each(lambda sd: 1 / (sd * _ROOT_TWO_PI), spreads), exponents)


def _exponential(seen: Column, rate: Column) -> Column:
    waits, rates = plain(seen), plain(rate)
    if min(rates) < 0:
        raise NoValueError(to_say("{part} needs a rate of 0 or more, as in exponential(x, rate)."))
    possible = [ONE if wait >= 0 else ZERO for wait in waits]
    return Column(each(operator.mul, rates, possible), each(operator.mul, rates, each(operator.neg, waits)))


def _beta(share: Column, first: Column, second: Column) -> Column:
    shares, a, b = each(SURE.plus, plain(share)), plain(first), plain(second)
    if min(*a, *b) <= 0:
        raise NoValueError(to_say("{part} needs a and b above 0, as in beta(p, a, b)."))
    areas = each(operator.add, each(decimals.ln_gamma, a), each(decimals.ln_gamma, b))
    scales = each(operator.sub, each(decimals.ln_gamma, each(operator.add, a, b)), areas)
    sides = multiply(_one_power_less(shares, a), _one_power_less(each(operator.sub, [ONE], shares), b))
    return multiply(sides, Column([ONE], scales))


def _gamma(amount: Column, shape: Column, rate: Column) -> Column:
    amounts, shapes, rates = plain(amount), plain(shape), plain(rate)
    if min(*shapes, *rates) <= 0:
        raise NoValueError(to_say("{part} needs a shape and a rate above 0, as in gamma(t, shape, rate)."))
    scales = each(operator.sub, each(operator.mul, shapes, each(decimals.ln, rates)), each(decimals.ln_gamma, shapes))
    falls = Column([ONE], each(operator.sub, scales, each(operator.mul, rates, amounts)))
    return multiply(_one_power_less(amounts, shapes), falls)


def _one_power_less(bases: Sequence[Decimal], shapes: Sequence[Decimal]) -> Column:
    """base^(shape - 1), and 0 where the base is negative."""

    def coefficient(base: Decimal, power: Decimal) -> Decimal:
        if not base and power < 0:
            raise NoValueError(to_say("{part} is infinite. Leave out the value at that end."))
        return ONE if base > 0 or not (base or power) else ZERO

    powers, logarithms = each(operator.sub, shapes, [ONE]), [decimals.ln(it) if it > 0 else ZERO for it in bases]
    return Column(each(coefficient, bases, powers), each(operator.mul, powers, logarithms))


def _sum_of_terms(term: Term, low: Column, high: Column) -> Column:
    """A term is worked out only for the values whose sum has it."""
    lows, highs = _wholes(low, WHOLE_ENDS), _wholes(high, WHOLE_ENDS)
    total = Column([ZERO])
    for count in range(min(lows), max(highs) + 1):
        has_it = each(lambda first, at, last: first <= at <= last, lows, [count], highs)
        if any(has_it):
            found = term(Column([Decimal(count)]), partial(_kept, where=has_it))
            total = _sum(operator.add, total, spread(found, has_it))
    return total


def _kept(column: Column, where: Sequence[bool]) -> Column:
    return column if all(where) else Column(*(list(compress(it, where)) if it[1:] else it for it in column))


def spread(column: Column, where: Sequence[bool]) -> Column:
    """A column for some of the values, with 0 for the rest."""
    if all(where):
        return column
    sides = (iter(side) if len(side) > 1 else repeat(side[0]) for side in column)
    coefficients, exponents = ([next(side) if there else ZERO for there in where] for side in sides)
    return Column(coefficients) if column.is_plain else Column(coefficients, exponents)


FUNCTIONS: Mapping[str, Function] = {
    "+": Function(partial(_sum, operator.add), 2),
    "-": Function(partial(_sum, operator.sub), 2),
    "*": Function(multiply, 2),
    "/": Function(_divide, 2),
    "^": _of_numbers(decimals.power, 2),
    **{symbol: _test(test) for symbol, test in COMPARISONS.items()},
    "and": _test(lambda left, right: left and right),
    "or": _test(lambda left, right: left or right),
    "binomial": Function(_binomial, 3),
    "poisson": Function(_poisson, 2),
    "normal": Function(_normal, 3),
    "exponential": Function(_exponential, 2),
    "beta": Function(_beta, 3),
    "gamma": Function(_gamma, 3),
    SUM: Function(_sum_of_terms, 4),
    "choose": Function(_choose, 2),
    "factorial": Function(_factorial, 1),
    "min": _of_numbers(lambda *numbers: min(numbers), None),
    "max": _of_numbers(lambda *numbers: max(numbers), None),
    "abs": _of_numbers(abs, 1),
    "sqrt": _of_numbers(decimals.square_root, 1),
    "exp": Function(lambda exponent: Column([ONE], plain(exponent)), 1),
    "ln": _of_numbers(decimals.ln, 1),
}
