"""A function of the unknown in a few kinds of term. Over a stretch of the line, each can be sampled and bounded.

Samples alone can miss a needle, and bounds alone are too loose for six digits. So a term also says whether its
bounds leave room for something that its samples do not show. NaN stands for a value that the formula does not have.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from math import exp, inf, isnan, lcm, lgamma, log, log1p, nan, tanh
from operator import mul, sub
from typing import TypeAlias

from priorwise.models.unknown.maths.logs import log_add

Range: TypeAlias = tuple[float, float]
Polynomial: TypeAlias = tuple[Fraction, Fraction, Fraction]
"""The coefficients of 1, of the unknown and of its square."""

NIL, UNIT = Fraction(0), Fraction(1)
_MOST_KEPT = 8_192
_UNSEEN = 30
"""A summand whose logarithm is so far below another's changes no digit."""
_SLACK = 3
"""How far the bound on a logarithm may pass its samples before something may be hiding between them."""


class Stretch:
    """The line from `start` to `end`, with samples at `offsets` from `origin`. It remembers what it works out."""

    def __init__(self, start: Fraction, end: Fraction, origin: Fraction = NIL, offsets: Sequence[float] = ()) -> None:
        self.start, self.end, self.origin = (each.as_integer_ratio() for each in (start, end, origin))
        self.offsets = offsets
        self._values: dict[Term, list[float]] = {}
        self._bounds: dict[Term, Range] = {}

    def values(self, term: "Term") -> list[float]:
        if (found := self._values.get(term)) is None:
            found = self._values[term] = term.values(self)
        return found

    def bounds(self, term: "Term") -> Range:
        if (found := self._bounds.get(term)) is None:
            found = self._bounds[term] = term.bounds(self)
        return found


class Term:
    """Make one with `made`, so that equal terms are one object, which is worked out once."""

    def __init__(self, *parts: "Sum") -> None:
        self.parts: Sequence[Term] = parts

    def values(self, over: Stretch) -> list[float]:
        return list(map(self.at, *map(over.values, self.parts)))

    def bounds(self, over: Stretch) -> Range:
        """Right for a term that rises with each of its parts."""
        lows, highs = zip(*map(over.bounds, self.parts), strict=True)
        return self.at(*lows), self.at(*highs)

    def may_hide(self, over: Stretch) -> bool:
        return False

    at: Callable[..., float]
    """The term as a function of its parts."""
    switch: "Sum | None" = None
    """Where this changes sign, the term has a jump or a kink."""


class Sum(Term):
    """An exact polynomial, plus terms with weights. Being exact, 1 - p keeps its digits however near p is to 1."""

    def __init__(self, polynomial: Polynomial, weights: tuple[tuple[Term, Fraction], ...]) -> None:
        self.polynomial, self.weights = polynomial, weights
        self.parts = [term for term, _ in weights]
        self.is_constant = not (weights or polynomial[1] or polynomial[2])
        self.is_line = not (weights or polynomial[2] or self.is_constant)

    @cached_property
    def factors(self) -> list[float]:
        return [float(weight) for _, weight in self.weights]

    @cached_property
    def _whole(self) -> tuple[int, ...]:
        common = lcm(*(each.denominator for each in self.polynomial))
        return common, *(each.numerator * (common // each.denominator) for each in self.polynomial)

    @cached_property
    def _vertex(self) -> float:
        level, slope, bend = self.polynomial
        return float(level - slope * slope / (4 * bend))

    def _level_and_slope(self, top: int, bottom: int) -> Range:
        common, level, slope, bend = self._whole
        rise, under = slope * bottom + bend * top, common * bottom
        return (level * bottom * bottom + rise * top) / (under * bottom), (rise + bend * top) / under

    def own_values(self, over: Stretch) -> list[float]:
        """Of the polynomial alone."""
        (level, slope), bend = self._level_and_slope(*over.origin), self._whole[3] / self._whole[0]
        return [level + (slope + bend * offset) * offset for offset in over.offsets]

    def values(self, over: Stretch) -> list[float]:
        own, factors = self.own_values(over), self.factors
        if not factors:
            return own
        rows = list(zip(*map(over.values, self.parts), strict=True))
        found = [sum(map(mul, factors, row), level) for level, row in zip(own, rows, strict=True)]
        if isnan(sum(found)):  # A factor of 0, whose logarithm is -inf, rules out whatever is wrong with the others.
            return [-inf if -inf in map(mul, factors, row) else each for each, row in zip(found, rows, strict=True)]
        return found

    def bounds(self, over: Stretch) -> Range:
        (low, first), (high, last) = self._level_and_slope(*over.start), self._level_and_slope(*over.end)
        if low > high:
            low, high = high, low
        if (first < 0) != (last < 0):
            low, high = min(low, self._vertex), max(high, self._vertex)
        for term, factor in zip(self.parts, self.factors, strict=True):
            least, most = over.bounds(term)
            least, most = (factor * least, factor * most) if factor > 0 else (factor * most, factor * least)
            if most == -inf:
                return most, most
            low, high = low + least, high + most
        return -inf if isnan(low) else low, inf if isnan(high) else high


class Log(Term):
    """The logarithm of a number's size."""

    def values(self, over: Stretch) -> list[float]:
        return [log(abs(each)) if each else -inf for each in over.values(self.parts[0])]

    def bounds(self, over: Stretch) -> Range:
        least, most = _sizes(*over.bounds(self.parts[0]))
        return log(least) if least else -inf, log(most) if most else -inf


class CloseLog(Log):
    """A `Log` that keeps its digits near 1. Its second part is the first less 1."""

    def values(self, over: Stretch) -> list[float]:
        both = zip(super().values(over), over.values(self.parts[1]), strict=True)
        return [log1p(gap) if abs(gap) < 0.5 else rough for rough, gap in both]

    def bounds(self, over: Stretch) -> Range:
        low, high = over.bounds(self.parts[1])
        return (log1p(low), log1p(high)) if low > -0.5 else super().bounds(over)


class Exp(Term):
    @staticmethod
    def at(power: float) -> float:
        return inf if power > 709 else exp(power)

    def may_hide(self, over: Stretch) -> bool:
        return over.bounds(self.parts[0])[1] > max(max(over.values(self.parts[0])) + _SLACK, -5 * _UNSEEN)


class Contrast(Term):
    """(a - b) / (a + b), from the logarithm of a / b."""

    @staticmethod
    def at(gap: float) -> float:
        return tanh(gap / 2)


class LogOfSum(Term):
    """The logarithm of the sum of two numbers, from theirs."""

    @staticmethod
    def at(first: float, second: float) -> float:
        return first + log(2) if first == second else nan if isnan(first) else log_add(first, second)

    def may_hide(self, over: Stretch) -> bool:
        for minor, major in (self.parts, self.parts[::-1]):
            most = over.bounds(minor)[1]
            if most <= over.bounds(major)[0] - _UNSEEN:
                continue
            gaps = list(map(sub, over.values(minor), over.values(major)))
            if max(gaps) < -8 and (most > max(over.values(minor)) + _SLACK or crest(gaps) > max(*gaps, -_UNSEEN) + 8):
                return True
        return False


class LogGamma(Term):
    _LOWEST = 1.4616321449683623

    @staticmethod
    def at(number: float) -> float:
        return lgamma(number) if 0 < number < 1e300 else inf if number >= 0 else nan

    def bounds(self, over: Stretch) -> Range:
        low, high = (max(end, 0) for end in over.bounds(self.parts[0]))
        return self.at(min(max(low, self._LOWEST), high)), max(self.at(low), self.at(high))


class Times(Term):
    @staticmethod
    def at(first: float, second: float) -> float:
        return first and second and first * second

    def bounds(self, over: Stretch) -> Range:
        firsts, seconds = map(over.bounds, self.parts)
        corners = [self.at(first, second) for first in firsts for second in seconds]
        return min(corners), max(corners)


class Step(Term):
    """1 where its part is above 0, and else 0."""

    def __init__(self, part: Sum) -> None:
        self.parts, self.switch = [part], part

    @staticmethod
    def at(number: float) -> float:
        return 1.0 if number > 0 else 0.0 if number <= 0 else nan

    def bounds(self, over: Stretch) -> Range:
        low, high = over.bounds(self.parts[0])
        is_zero_at_a_point = low == 0 < high and not self.parts[0].parts
        return float(low > 0 or is_zero_at_a_point), float(high > 0)


class Size(Term):
    def __init__(self, part: Sum) -> None:
        self.parts, self.switch = [part], part

    at = staticmethod(abs)

    def bounds(self, over: Stretch) -> Range:
        return _sizes(*over.bounds(self.parts[0]))


class Larger(Term):
    def __init__(self, first: Sum, second: Sum) -> None:
        self.parts, self.switch = [first, second], combined([(first, UNIT), (second, -UNIT)])

    @staticmethod
    def at(first: float, second: float) -> float:
        return nan if isnan(second) else max(first, second)


class Guard(Term):
    """0 where its part is 0 or more. Elsewhere the formula has no value."""

    @staticmethod
    def at(number: float) -> float:
        return 0.0 if number >= 0 else nan

    def bounds(self, over: Stretch) -> Range:
        return 0.0, 0.0


_SUMS: dict[tuple[object, ...], Sum] = {}
"""The one sum with each key, the latest last. Whole numbers are far quicker to hash than fractions."""


@lru_cache(maxsize=_MOST_KEPT)
def made(kind: Callable[..., Term], *parts: Sum) -> Sum:
    """The sum that is just this term."""
    return Sum((NIL, NIL, NIL), ((kind(*parts), UNIT),))


def summed(polynomial: Polynomial, weights: Iterable[tuple[Term, Fraction]] = ()) -> Sum:
    weights = tuple(weights)
    key = (*map(Fraction.as_integer_ratio, polynomial), *((term, each.as_integer_ratio()) for term, each in weights))
    found = _SUMS[key] = _SUMS.pop(key) if key in _SUMS else Sum(polynomial, weights)
    if len(_SUMS) > 2 * _MOST_KEPT:
        for stale in list(_SUMS)[:_MOST_KEPT]:
            del _SUMS[stale]
    return found


def constant(number: Fraction | float) -> Sum:
    return summed((Fraction(number), NIL, NIL))


def combined(parts: Iterable[tuple[Sum, Fraction]]) -> Sum:
    """The total of these sums with these weights. Like terms merge, so many observations often cost as much as one."""
    polynomial, weights = [NIL, NIL, NIL], dict[Term, Fraction]()
    for part, times in parts:
        is_once = times == 1
        for degree, each in enumerate(part.polynomial):
            if each:
                more = each if is_once else each * times
                polynomial[degree] = polynomial[degree] + more if polynomial[degree] else more
        for term, each in part.weights:
            more = each if is_once else each * times
            weights[term] = weights[term] + more if term in weights else more
    level, slope, bend = polynomial
    return summed((level, slope, bend), ((term, weight) for term, weight in weights.items() if weight))


def terms_in(root: Term) -> Iterator[Term]:
    """Each of them once."""
    seen, waiting = {root}, [root]
    while waiting:
        yield (term := waiting.pop())
        fresh = [part for part in dict.fromkeys(term.parts) if part not in seen]
        seen.update(fresh)
        waiting += fresh


def is_symmetric(root: Sum, middle: Fraction) -> bool:
    """Whether reflecting the unknown about `middle` only reorders the terms."""

    @cache
    def shape(term: Term, way: int, sign: int = 1) -> object:
        if isinstance(term, Sum):
            level, slope, bend = (sign * each for each in term.polynomial)
            own = level + (slope + bend * middle) * middle, way * (slope + 2 * bend * middle), bend
            return own, frozenset(Counter((shape(part, way), sign * weight) for part, weight in term.weights).items())
        if isinstance(term, Log | Size):
            return type(term), frozenset(shape(term.parts[0], way, either) for either in (1, -1))
        return type(term), frozenset(shape(part, way) for part in term.parts)

    return shape(root, 1) == shape(root, -1)


def crest(samples: Sequence[float]) -> float:
    """More than a smooth function reaches between these samples, or just beyond the first and the last."""
    triples = zip(samples, samples[1:], samples[2:], strict=False)
    tops = [here + (2 * here - left - right) for left, here, right in triples if left <= here >= right]
    return max(*samples, 2 * samples[0] - samples[1], 2 * samples[-1] - samples[-2], *tops)


def _sizes(low: float, high: float) -> Range:
    return (low, high) if low >= 0 else (-high, -low) if high <= 0 else (0.0, max(-low, high))
