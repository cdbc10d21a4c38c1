"""The curve of a difference or a ratio, to the two or three digits that a chart or a first guess needs."""

from functools import cached_property
from math import ceil, cos, exp, log, pi, sin

from priorwise.core.belief import remembered
from priorwise.models.unknown.maths.curve import Curve

_REACH = 10
"""The log-odds of the tails that are left out."""
_TAILS_REACH = 15
_MOST_NODES = 30
_CROWDED = [((1 - cos(angle)) / 2, sin(angle) * pi / 32) for angle in (pi * (n + 0.5) / 16 for n in range(16))]
"""Nodes and weights from 0 to 1 that crowd towards the ends, where a curve may jump or spike."""


class Sketch:
    """Each height is a short sum over the narrower belief."""

    def __init__(self, first: Curve, second: Curve, *, is_ratio: bool) -> None:
        def breadth(curve: Curve) -> float:
            centre = curve.shape.centre
            relative = log(curve.rough_value_at(centre)) if is_ratio else 0
            return log(curve.shape.width) + curve.log_stretch(centre) - relative

        self.own, self.other = own, other = sorted((second, first), key=breadth)
        self.is_ratio, self.is_swapped = is_ratio, own is not second
        self.start, self.end = own.shape.place_with(-_REACH), own.shape.place_with(_REACH)
        self.is_cut = any(abs(end) < 1e300 for end in own.shape.ends)
        self.reach = [other.rough_value_at(other.shape.place_with(odds)) for odds in (-_REACH, _REACH)]
        self.nodes = self._nodes_across(self.start, self.end)
        self.values = own.rough_value_at(self.start), own.rough_value_at(self.end)

    def height(self, value: float) -> float:
        if self.is_ratio and value <= 0:
            return 0.0
        slope, shift = self._line(value)
        nodes, density = self._nodes_for(slope, shift), self.other.density
        if not self.is_ratio:
            return sum([weight * density(own + shift) for own, weight in nodes])
        total = sum([weight * own * density(slope * own) for own, weight in nodes])
        return total * slope * slope if self.is_swapped else total

    @remembered
    def log_odds_below(self, value: float) -> float:
        slope, shift = self._line(max(value, 1e-300) if self.is_ratio else value)
        tails, place_of = self.other.shape.log_tails, self.other.rough_place_of
        below = above = 1e-300
        for own, weight in self._far_nodes:
            lower, upper = tails(place_of(slope * own + shift))
            below, above = below + weight * exp(lower), above + weight * exp(upper)
        return log(above) - log(below) if self.is_swapped else log(below) - log(above)

    def _line(self, value: float) -> tuple[float, float]:
        """The slope and the shift that lead from the narrower belief's value to the other's."""
        slope, shift = (value, 0.0) if self.is_ratio else (1.0, value)
        return (1 / slope, -shift / slope) if self.is_swapped else (slope, shift)

    @cached_property
    def _far_nodes(self) -> list[tuple[float, float]]:
        return self._nodes_across(*map(self.own.shape.place_with, (-_TAILS_REACH, _TAILS_REACH)))

    def _nodes_across(self, start: float, end: float) -> list[tuple[float, float]]:
        count = min(_MOST_NODES, 1 + ceil((end - start) / (0.85 * min(self.own.shape.width, 0.6))))
        even = [((n + 0.5) / count, 1 / count) for n in range(count)]
        return self._nodes(start, end, _CROWDED if self.is_cut else even)

    def _nodes_for(self, slope: float, shift: float) -> list[tuple[float, float]]:
        """The usual ones, unless the other belief ends among them with its curve still high."""
        (least, most), (first, last), (lowest, highest) = self.other.rough_support, self.reach, self.values
        margin = (last - first) / 30
        low = (least - shift) / slope if first - least < margin else lowest
        high = (most - shift) / slope if most - last < margin else highest
        if low <= lowest and high >= highest:
            return self.nodes
        low = max(low, lowest, (first - margin - shift) / slope)
        high = min(high, highest, (last + margin - shift) / slope)
        if low >= high:
            return []
        start, end = self.own.rough_place_of(low), self.own.rough_place_of(high)
        return self._nodes(self.start if low == lowest else start, self.end if high == highest else end, _CROWDED)

    def _nodes(self, start: float, end: float, rule: list[tuple[float, float]]) -> list[tuple[float, float]]:
        own, length = self.own, end - start
        places = [(start + node * length, weight * length) for node, weight in rule]
        return [(own.rough_value_at(place), weight * exp(own.shape.log_height(place))) for place, weight in places]
