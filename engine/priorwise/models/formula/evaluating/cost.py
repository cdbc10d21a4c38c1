"""The price of working a formula out, and the limits on it. The unit is one multiplication of decimals.

One estimate prices both ways of doing it. Past the limit in decimals a problem is refused, and within the limit in
fractions it is exact. Decimals all have one length, so their price is known beforehand. The length of a fraction turns
on how far it cancels, and on which values a 0 soon rules out. So that part of the price is paid from a `Budget` as it
falls due: for N = 1..1000, (x <= N) / N is exact for the data 995*100, but not for 5*100.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import inf, prod
from operator import itemgetter
from typing import NamedTuple

from priorwise.models.formula.evaluating.decimals import LISTED_FACTORIALS
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.pooled import extremes, pooled_call
from priorwise.models.formula.evaluating.spans import Span, index_span
from priorwise.models.formula.evaluating.tally import OBSERVATION, Tally
from priorwise.notation.arithmetic import Call, Formula, Node, Number, index_of


class Work(NamedTuple):
    in_decimals: int
    in_fractions: int
    """As an estimate, it takes them all to be short."""


_MOST_FOR_A_LIKELIHOOD, _MOST_FOR_A_PRIOR = Work(1_050_000, 165_000), Work(300_000, 67_500)
_MORE_FOR_TWO = 3
"""Two unknowns may take so many times as much in decimals, since they have so many more points."""

_ON_FRACTIONS = 15
"""Any one operation on short fractions. The prices below are in decimals."""
_COSTS = {
    **{"*": 1, "abs": 1, "exp": 0, "/": 2, "+": 4, "-": 4, "min": 3, "max": 3, "normal": 3, "exponential": 2},
    **{"poisson": 12, "binomial": 28, "choose": 25, "factorial": 15, "sqrt": 50, "ln": 35, "^": 70},
    **{"beta": 85, "gamma": 50},
}
_TEST, _EXP, _CALL, _STIRLING, _NARROWING = 2, 30, 60, 200, 6
_POOLING, _POOLED_MEASUREMENT, _POOLED_COUNT = 80, 120, 700
"""Where the data are pooled: the work for each value, and for each observation that differs."""
_WITH_EXPONENTS = ("exp", "normal", "poisson", "exponential", "beta", "gamma")
_PARAMETERS = {
    "normal": (slice(2, 3), 12),
    "binomial": (slice(2), 25),
    "poisson": (slice(1), 15),
    "beta": (slice(1, 3), 40),
    "gamma": (slice(1, 3), 20),
}
"""The arguments that are usually one number, and the further cost where they are columns."""
_COUNTS = {"choose": slice(2), "factorial": slice(1), "binomial": slice(2), "poisson": slice(1)}
"""The arguments whose factorials are needed."""


class OverBudgetError(Exception):
    """Fractions would be too slow."""


class Budget:
    """The work that fractions may still take."""

    def __init__(self, work: int) -> None:
        self.left = work

    def pay(self, bits: int, operations: int = 0) -> None:
        """For a result of so many bits. The time to reduce a fraction grows with the square of its length."""
        self.left -= _ON_FRACTIONS * (operations + (bits >> 8) + (bits >> 10) ** 2)
        if self.left < 0:
            raise OverBudgetError


class _Estimate(NamedTuple):
    work: int = 0
    by_value: bool = False
    by_observation: bool = False
    has_exponents: bool = False
    whole_size: float = inf
    """A bound on its size if it is surely whole, and else infinite."""


def limit_on(formula: Formula, points: Points) -> Work:
    most = _MOST_FOR_A_LIKELIHOOD if formula.field == "likelihood" else _MOST_FOR_A_PRIOR
    return most._replace(in_decimals=_MORE_FOR_TWO * most.in_decimals) if points.names[1:] else most


def work_of(formula: Formula, points: Points, tally: Tally) -> Work:
    operations = max(1, operations_in(formula)) * points.size * len(tally)
    return Work(_in_decimals(formula, points, tally), _ON_FRACTIONS * operations)


def operations_in(formula: Formula) -> int:
    return sum(isinstance(node, Call) for node in formula.nodes())


def _in_decimals(formula: Formula, points: Points, tally: Tally) -> int:
    """A part that does not use the observation is worked out only once, unless it is in a sum."""
    if call := pooled_call(formula, tally):
        checks = sum(_in_decimals(formula, points, [(seen, 1)]) for seen in extremes(tally))
        each = _POOLED_COUNT if call.function.lower() in _COUNTS else _POOLED_MEASUREMENT
        return checks + _POOLING * points.size + each * len(tally)
    ranges = {**dict(zip(points.names, points.axes, strict=True)), OBSERVATION: [seen for seen, _ in tally]}
    variables = {
        name: _Estimate(0, name != OBSERVATION, name == OBSERVATION, whole_size=_whole_size(values))
        for name, values in ranges.items()
    }
    has_sum = any(isinstance(node, Call) and index_of(node) for node in formula.nodes())
    spans = {name: Span(float(min(values)), float(max(values))) for name, values in ranges.items() if has_sum}

    def summed(call: Call, index: str, *, again: bool) -> _Estimate:
        ends = [estimate(end, again=again) for end in call.arguments[1:3]]
        least, most = spans[index] = index_span(formula, call, spans)
        by_observation = again or OBSERVATION in formula._replace(root=call).variables()
        variables[index] = _Estimate(whole_size=max(-least, most, 1))
        term = estimate(call.arguments[3], again=by_observation)
        by_value = any(part.by_value for part in (*ends, term))
        adding = _cost("+", [term, term]) + _NARROWING * any(end.by_value for end in ends)
        rounds = len(tally) if by_observation else 1
        each = term.work + rounds * (3 * _CALL + adding * (points.size if by_value else 1))
        work = sum(end.work for end in ends) + int(most - least + 1) * each
        return _Estimate(work, by_value, by_observation, term.has_exponents)

    def estimate(node: Node, *, again: bool = False) -> _Estimate:
        """`again` is for a part that is done for each observation, whether it uses it or not."""
        if isinstance(node, Number):
            return _Estimate(whole_size=_whole_size([node.value]))
        if not isinstance(node, Call):
            return variables.get(node.name, _Estimate())
        if index := index_of(node):
            return summed(node, index, again=again)
        parts, function = [estimate(part, again=again) for part in node.arguments], node.function.lower()
        by_value, by_observation = any(part.by_value for part in parts), any(part.by_observation for part in parts)
        once = _cost(function, parts) * (points.size if by_value else 1)
        rounds = len(tally) if by_observation or again else 1
        work = sum(part.work for part in parts) + _CALL * len(tally) + once * rounds
        passed_on = function in ("+", "-", "*", "/") and any(part.has_exponents for part in parts)
        sizes = [part.whole_size for part in parts]
        size = sum(sizes) if function in ("+", "-", "min", "max", "abs") else prod(sizes) if function == "*" else inf
        return _Estimate(work, by_value, by_observation, function in _WITH_EXPONENTS or passed_on, size)

    only_exponents = isinstance(formula.root, Call) and formula.root.function in ("normal", "exp")
    repeats = sum(1 if only_exponents else 2 + times.bit_length() for _, times in tally if times > 1)
    return estimate(formula.root).work + points.size * (2 * len(tally) + repeats) + 2 * _CALL * len(tally)


def _cost(function: str, parts: Sequence[_Estimate]) -> int:
    """For one value and one observation."""
    cost = _COSTS.get(function, _TEST) + len(parts) * (function in ("min", "max"))
    if function == "^" and parts[1].whole_size < inf:
        cost = 5 + 2 * int(parts[1].whole_size).bit_length()
    if function in _PARAMETERS:
        which, further = _PARAMETERS[function]
        cost += further * any(part.by_value for part in parts[which])
    counts = parts[_COUNTS.get(function, slice(0))]
    if any(part.whole_size > LISTED_FACTORIALS for part in counts):
        cost += _STIRLING if any(part.by_value for part in counts) else cost
    return cost + sum(part.has_exponents for part in parts) * (1 if function in ("*", "/") else _EXP)


def _whole_size(numbers: Sequence[Fraction]) -> float:
    ratios = [number.as_integer_ratio() for number in numbers]
    if max(map(itemgetter(1), ratios), default=1) > 1:
        return inf
    return float(min(max([1, *map(abs, map(itemgetter(0), ratios))]), 10**30))
