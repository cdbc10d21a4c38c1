"""A formula in fractions. Each function gives None where the result is no fraction, or would be slow to find."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial, reduce
from itertools import islice, repeat
from math import factorial, lcm
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from priorwise.models.formula.evaluating.cost import Budget, OverBudgetError
from priorwise.models.formula.evaluating.memory import keep, recall
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.tally import OBSERVATION, Tally
from priorwise.notation.arithmetic import Formula, FormulaError, prepare
from priorwise.notation.operations import COMPARISONS, EXACT, SUM, Function, NoValueError, Term, counts_between, power

_Number: TypeAlias = Fraction | int
"""Whole numbers are held as `int`, which is many times quicker."""

_MOST_BITS = 40_000
_MOST_FACTORIAL = 1_000


class _Column(NamedTuple):
    """A formula at each value, for one observation."""

    ratios: Sequence[tuple[int, int]]
    price: int
    """It is paid again at each use, so that being remembered never changes a result."""


def products(formula: Formula, points: Points, tally: Tally, budget: Budget, *, signed: bool) -> list[Fraction] | None:
    """At each point, the formula multiplied over the observations."""
    memory = recall("exact", (formula, points))
    known: dict[Fraction, _Column] = dict(memory.columns)
    try:
        work_out = prepare(formula, (*points.names, OBSERVATION), _functions(budget), _everywhere)
        unknowns = points.columns(_simplest)
        tops, bottoms = [1] * points.size, [1] * points.size
        for seen, times in tally:
            if column := known.get(seen):
                budget.left -= column.price
            else:
                left, numbers = budget.left, work_out(unknowns | {OBSERVATION: [_simplest(seen)] * points.size})
                ratios = [number.as_integer_ratio() for number in islice(numbers, points.size)]
                column = known[seen] = _Column(ratios, left - budget.left)
            for place, (above, below) in enumerate(column.ratios):
                if above < 0 and not signed:
                    return None
                if not above:
                    tops[place] = 0
                elif tops[place]:
                    budget.pay(times * ((above * below).bit_length() - 1))
                    tops[place] *= above**times
                    bottoms[place] *= below**times
        for top, bottom in zip(tops, bottoms, strict=True):
            budget.pay(top.bit_length() + bottom.bit_length())
    except (FormulaError, NoValueError, OverBudgetError, ZeroDivisionError):
        return None
    finally:
        keep("exact", memory._replace(columns=known))
    return list(map(Fraction, tops, bottoms))


def over_common_denominator(fractions: Sequence[Fraction], most_bits: int) -> tuple[list[int], int] | None:
    """Their numerators over it, and the denominator, if that is not too long."""
    common = 1
    for denominator in {fraction.denominator for fraction in fractions}:
        common = lcm(common, denominator)
        if common.bit_length() > min(most_bits, _MOST_BITS):
            return None
    return [each.numerator * (common // each.denominator) for each in fractions], common


def _functions(budget: Budget) -> Mapping[str, Function]:
    """Each maps its arguments at all the points to its results, lazily, so that the work stops with the budget."""
    at_a_point = {key: Function(_paying(budget, apply), arguments) for key, (apply, arguments) in _FUNCTIONS.items()}
    at_a_point["binomial"] = Function(partial(_binomial, at_a_point), 3)
    at_a_point["beta"] = Function(partial(_beta, at_a_point["binomial"].apply), 3)
    functions = {key: Function(partial(map, apply), arguments) for key, (apply, arguments) in at_a_point.items()}
    return functions | {SUM: Function(partial(_sums, at_a_point["+"].apply), 4)}


def _paying(budget: Budget, function: Callable[..., _Number]) -> Callable[..., _Number]:
    def apply(*arguments: _Number) -> _Number:
        top, bottom = (result := function(*arguments)).as_integer_ratio()
        budget.pay(top.bit_length() + bottom.bit_length(), 1)
        return result

    return apply


def _everywhere(number: Fraction) -> Iterator[_Number]:
    return repeat(_simplest(number))


def _simplest(number: Fraction) -> _Number:
    return number.numerator if number.denominator == 1 else number


def _divide(top: _Number, bottom: _Number) -> Fraction:
    """One `int` over another would be a float."""
    return Fraction(top, bottom) if isinstance(top, int) and isinstance(bottom, int) else EXACT["/"].apply(top, bottom)


def _power(base: _Number, exponent: Fraction) -> Fraction:
    """An `int` to a negative power would be a float."""
    return power(Fraction(base) if isinstance(base, int) else base, exponent)


def _one_or_zero(test: Callable[[Any, Any], object]) -> Function:
    return Function(lambda left, right: 1 if test(left, right) else 0, 2)


def _binomial(functions: Mapping[str, Function], successes: _Number, trials: _Number, chance: _Number) -> _Number:
    if not 0 <= chance <= 1:
        raise NoValueError
    raised, times = functions["^"].apply, functions["*"].apply
    orders: Fraction = functions["choose"].apply(trials, successes)
    return orders and times(orders, times(raised(chance, successes), raised(1 - chance, trials - successes)))


def _beta(binomial: Callable[..., _Number], share: _Number, a: _Number, b: _Number) -> _Number:
    if min(a, b) < 1:
        raise NoValueError
    return (a + b - 1) * binomial(a - 1, a + b - 2, share) if 0 <= share <= 1 else 0


def _sums(add: Callable[..., Any], term: Term, lows: Iterable[Any], highs: Iterable[Any]) -> Iterator[_Number]:
    for place, (low, high) in enumerate(zip(lows, highs, strict=False)):
        here = itemgetter(slice(place, place + 1))
        yield reduce(add, (next(iter(term([count], here))) for count in counts_between(low, high)), 0)


def _factorial(number: _Number) -> int:
    if number.denominator != 1 or not 0 <= number <= _MOST_FACTORIAL:
        raise NoValueError
    return factorial(number.numerator)


_FUNCTIONS = {
    **EXACT,
    **{symbol: _one_or_zero(test) for symbol, test in COMPARISONS.items()},
    "/": Function(_divide, 2),
    "^": Function(_power, 2),
    "sqrt": Function(lambda number: _power(number, Fraction(1, 2)), 1),
    "factorial": Function(_factorial, 1),
}
