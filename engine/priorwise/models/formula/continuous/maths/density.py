"""The belief whose curve is a formula, rescaled to an area of 1."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import exp, inf, log, log1p
from operator import mul

from priorwise.core.belief import remembered, told_apart
from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.ratio import Ratio
from priorwise.core.value import WIDE, Approximate, Bounds, Value, to_decimal
from priorwise.models.formula.continuous.maths import summits
from priorwise.models.formula.continuous.maths.faults import UndefinedError, UnsettledError
from priorwise.models.formula.continuous.maths.pieces import NEAREST, NODES, WEIGHTS, Patch, Piece, log_total
from priorwise.models.formula.continuous.maths.survey import Survey, measured
from priorwise.models.formula.continuous.maths.terms import is_symmetric
from priorwise.models.unknown.maths.logs import LEAST_LOG, LEAST_POWER, exp_of, log_of, within

_HALF = Fraction(1, 2)
_MOST_ERROR = 2e-8
"""Of the whole area, as a share of it."""
_FINE = 1e-7
"""The last step of a search by Newton's method, whose square is then its error."""
_MOST_TURNS = 16
_MARGIN = 10
"""How many times its error the last digit of a result must be."""


class Density:
    """A `Belief`. The survey must have found some area."""

    listed = False
    values: Sequence[Fraction] = ()

    def __init__(self, survey: Survey) -> None:
        self.survey, self.support, self._patches = survey, survey.ends, survey.patches
        self.area, self.error = measured(self._patches)
        if self.error > _MOST_ERROR:
            raise UnsettledError
        low, self._centre, high = (self._located(self._patches, part / 20, 1, 1e-4) for part in (1, 10, 19))
        self._spread = max(float(high - low), NEAREST)

    def spread(self) -> Decimal:
        return Decimal(self._spread)

    @remembered
    def mean(self) -> Value | None:
        if heavy := self._heavy_sides(1):
            return None if len(heavy) > 1 else Ratio(heavy[0], 0)
        if self._middle is not None:
            return self._middle
        shift, error = self._moment(1, self._centre)
        return _value(self._centre + Fraction(shift * self._spread), error * self._spread)

    @remembered
    def variance(self) -> Value | None:
        if (mean := self.mean()) is None or self._heavy_sides(2):
            return None if mean is None else Ratio(1, 0)
        shift = self._moment(1, self._centre)[0]
        square, error = self._moment(2, self._centre + Fraction(shift * self._spread))
        return _value(Fraction(square) * Fraction(self._spread) ** 2, error * self._spread**2)

    @remembered
    def modes(self) -> Sequence[Value]:
        found = summits.highest(self._marks, self._spread)
        return [self._middle] if len(found) == 1 and self._middle is not None else found

    def below(self, value: Fraction) -> Value:
        return self._share(None, value)

    def above(self, value: Fraction) -> Value:
        return self._share(value, None)

    def between(self, low: Fraction, high: Fraction, *, has_low: bool = True, has_high: bool = True) -> Value:
        return self._share(low, high) if low < high else 0

    @remembered
    def quantile(self, level: Fraction) -> Value:
        way, tail = (1, level) if level <= _HALF else (-1, 1 - level)
        if not tail:
            return self._end(way)
        if tail == _HALF and self._middle is not None and self._is_joined_at(self._middle):
            return self._middle
        with _refusing():
            patches, wanted = self._patches, self.area + log_of(tail)
            while True:  # A far tail is settled again by itself.
                area, error = measured(patches)
                place = self._holder(patches, exp(wanted - area) + 2 * error, way)[0]
                fewer = patches[: place + 1] if way > 0 else patches[place:]
                if wanted - area > -5 or len(fewer) == len(patches):
                    break
                patches = self.survey.settled(fewer)
            share, doubt = exp(wanted - area), 2 * (self.error + error * min(exp(area - wanted), 150))
            first, last = (self._located(patches, share * (1 + off), way, _FINE) for off in (-doubt, doubt))
        rounding = abs(first - patches[place].piece.cut) / 10**14
        return _value((first + last) / 2, abs(last - first) / 2 + rounding)

    @remembered
    def narrowest(self, mass: Fraction) -> Bounds | None:
        """A level curve gives its central interval. None is claimed for one with several peaks."""
        rest = 1 - mass
        if rest and len(summits.peaks(self._marks, -inf)) > 1:
            return None
        if not rest or self._middle is not None:
            return self._interval_after(mass, rest / 2)
        if (modes := self.modes()) and modes[0] in self.support:
            return self._interval_after(mass, Fraction(0) if modes[0] == self.support[0] else rest)
        with _refusing():
            return self._level_ends(mass)

    def _interval_after(self, mass: Fraction, before: Fraction) -> Bounds:
        return told_apart(self.quantile(before), self.quantile(before + mass))

    def _level_ends(self, mass: Fraction) -> Bounds:
        """The interval of a hill whose ends are equally high, unless it would run past a bound."""
        rest = 1 - mass

        def ends(before: float) -> tuple[Fraction, Fraction]:
            low = self._located(self._patches, before, 1, _FINE)
            return low, self._located(self._patches, float(rest) - before, -1, _FINE)

        def balance(allowance: float) -> float:
            """The share to leave below it, at which the low end is higher than the high end by the allowance."""
            low, high = 0.0, float(rest)
            for _ in range(36):
                first, last = map(self._height, ends(middle := (low + high) / 2))
                low, high = (middle, high) if first - last < allowance else (low, middle)
            return low

        least, most = balance(-10 * self.error), balance(10 * self.error)
        if most - least > rest / 100:  # Its top is level, so many are as narrow.
            return self._interval_after(mass, Fraction(least + most) / 2)
        start, stop = self.support
        if not most and start is not None and self._height(start) >= self._height(ends(0)[1]):
            return self._interval_after(mass, Fraction(0))
        if least > rest * (1 - 1e-10) and stop is not None and self._height(stop) >= self._height(ends(float(rest))[0]):
            return self._interval_after(mass, rest)
        slack = self.error + float(rest) * 2**-36
        both = zip(ends(max(least - slack, 0)), ends(min(most + slack, float(rest))), strict=True)
        return told_apart(*(_value((first + last) / 2, abs(last - first) / 2) for first, last in both))

    def density(self, value: float) -> float:
        return exp(min(self._height(value) - self.area, 700))

    def bars(self, places: range) -> list[tuple[float, float]]:
        return []

    @remembered
    def turns(self) -> Sequence[float]:
        peaks = summits.peaks(self._marks, self.area - log(self._spread) - 10)
        cuts = {patch.piece.cut for patch in self._patches} - set(self.support)
        return [float(value) for value in [*peaks * (len(peaks) > 1), *sorted(cuts)][:_MOST_TURNS]]

    @remembered
    def rough_quantile(self, level: Fraction) -> float:
        return float(self._located(self._patches, float(level), 1, 1e-2))

    def window(self) -> tuple[float, float]:
        return self.rough_quantile(Fraction(1, 2_000)), self.rough_quantile(Fraction(1_999, 2_000))

    @cached_property
    def _marks(self) -> list[summits.Mark]:
        return summits.marks(self.survey, self._patches)

    @cached_property
    def _middle(self) -> Fraction | None:
        """The centre of symmetry, if it has one that is a short fraction."""
        low, high = self.support
        if (low is None) != (high is None):
            return None
        first, last = (self._located(self._patches, 0.21, way, _FINE) for way in (1, -1))
        if low is not None and high is not None:
            middle = (low + high) / 2
        elif self.survey.root.polynomial[2]:
            middle = -self.survey.root.polynomial[1] / self.survey.root.polynomial[2] / 2
        else:
            middle = ((first + last) / 2).limit_denominator(10_000)
        is_near = abs(first + last - 2 * middle) < self._spread / 1e6
        return middle if is_near and is_symmetric(self.survey.root, middle) else None

    @cached_property
    def _starts(self) -> list[float]:
        pieces = (patch.piece for patch in self._patches)
        return [float(cut) + (near if side > 0 else -far) for cut, side, near, far in pieces]

    def _height(self, value: float | Fraction) -> float:
        slack = 1e-15 * abs(float(value))
        piece, _, _, fit, *_ = self._patches[max(bisect_right(self._starts, value) - 1, 0)]
        distance = piece.side * float(value - piece.cut)
        if not piece.near - slack <= distance <= piece.far + slack:
            return -inf
        if fit:
            return fit.height(piece.place_of(min(max(distance, piece.near), piece.far)))
        try:
            return self.survey.heights(piece._replace(near=0), [max(distance, NEAREST)])[0]
        except UndefinedError:
            return -inf

    def _is_joined_at(self, value: Fraction) -> bool:
        """Whether there is no gap round it, across which every value would be a median."""
        ends = (patch.piece.ends for patch in self._patches)
        return any((low is None or low <= value) and (high is None or value <= high) for low, high in ends)

    def _end(self, way: int) -> Value:
        patch = self._patches[0 if way > 0 else -1]
        if (end := patch.piece.ends[way < 0]) is None:
            return Ratio(-way, 0)
        if end == patch.piece.cut:
            return end
        if not patch.fit:
            raise _unknowable()
        return _value(end, 1e-13 * patch.piece.far)

    @remembered
    def _share(self, low: Fraction | None, high: Fraction | None) -> Value:
        if self._middle is not None and {low, high} == {None, self._middle}:
            return _HALF
        first, last = self._patches[0].piece.ends[0], self._patches[-1].piece.ends[1]
        if (low is None or (first is not None and low <= first)) and (
            high is None or (last is not None and high >= last)
        ):
            return 1
        with _refusing():
            if not (patches := self.survey.within(low, high)):
                return 0
            if log_total(max(patch.area, patch.error) for patch in patches) < self.area + LEAST_LOG:
                return Approximate.under(LEAST_POWER)
            area, error = measured(patches)
        share = rescaled(area - self.area, error + self.error)
        return Approximate.chance(share.decimal, share.digits) if share.decimal >= 1 else share

    def _holder(self, patches: Sequence[Patch], share: float, way: int) -> tuple[int, float]:
        """Which patch reaches this share of their area, counting from one end, and what share of its own that takes."""
        area = log_total(patch.area for patch in patches)
        places = [place for place in range(len(patches))[::way] if patches[place].area > area - 700]
        shares = [exp(patches[place].area - area) for place in places]
        running = [0, *accumulate(shares)]
        at = min(max(bisect_left(running, share), 1), len(places)) - 1
        return places[at], min(max((share - running[at]) / shares[at], 1e-200), 1)

    def _located(self, patches: Sequence[Patch], share: float, way: int, tolerance: float) -> Fraction:
        place, own = self._holder(patches, share, way)
        patch = patches[place]
        piece, outward = patch.piece, patch.piece.side == way
        if patch.fit:
            beyond = piece.beyond(patch.fit.place_with(own, outward=outward, tolerance=tolerance))
            return piece.value(piece.near) + Fraction(piece.side * beyond)
        farther = log(own if outward != bool(piece.near) else max(1 - own, 1e-300)) / patch.power
        if farther < -400 and tolerance <= _FINE:
            raise UnsettledError
        farther = max(farther, -400)
        return piece.value(piece.near / exp(farther) if piece.near else piece.far * exp(farther))

    def _heavy_sides(self, degree: int) -> list[int]:
        """Those on which the tail is too heavy for this moment."""
        heavy = [patch for patch in self._patches if patch.piece.far == inf and patch.power < degree + 1e-10]
        if any(patch.error > patch.area - 7 for patch in heavy):
            raise UnsettledError
        return [patch.piece.side for patch in heavy]

    @remembered
    def _moment(self, degree: int, about: Fraction) -> tuple[float, float]:
        """The mean of a power of the distance from a value, in spreads, and its error."""

        def weight(piece: Piece) -> float:
            start = float(piece.cut - about)
            gaps = (abs(start + piece.side * each) for each in (piece.near, piece.far) if each < inf)
            return degree * log1p(max(gaps) / self._spread)

        total = error = 0.0
        for patch in self.survey.settled(self._patches, weight):
            piece, fit, start = patch.piece, patch.fit, float(patch.piece.value(patch.piece.near) - about)
            more = patch.power / (patch.power - degree) if piece.far == inf and patch.power < inf else 1
            if fit:
                gaps = [((start + piece.side * piece.beyond(node)) / self._spread) ** degree for node in NODES]
                parts = list(map(mul, map(mul, WEIGHTS, fit.shares), gaps))
                total += exp(fit.peak - self.area) * sum(parts)
                error += exp(fit.peak - self.area + patch.error - patch.area) * sum(map(abs, parts))
                continue
            error += exp(min(patch.error + weight(piece) - self.area, 0)) * more**2
            if patch.area > self.area - 700:
                total += exp(patch.area - self.area) * (start / self._spread) ** degree * more
        error += (1 + abs(total)) * self.error
        if error > 1e-6 * max(abs(total), 1):
            raise UnsettledError
        return total, error


def approximate(number: Decimal, log_error: float) -> Approximate:
    """With the digits that its error leaves right. One that may be 1 must not be written as surely under 1."""
    return within(Decimal(1) if log_of(WIDE.subtract(number, 1).copy_abs()) < log_error else number, log_error)


def rescaled(logarithm: float, error: float) -> Approximate:
    """The number with this logarithm, and with this error as a share of it."""
    return approximate(exp_of(logarithm), logarithm + log(_MARGIN * (error + 4e-16 * abs(logarithm))))


def _value(number: Fraction, error: float | Fraction) -> Approximate:
    return approximate(to_decimal(number), log_of(Fraction(error) * _MARGIN + Fraction(1, 10**320)))


def _unknowable() -> ProblemError:
    return ProblemError("ask", say("This is too far out in a tail, or too near an edge, for its digits to be found."))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (UnsettledError, UndefinedError):
        raise _unknowable() from None
