"""A belief as points to draw through."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple, TypeAlias, cast

from priorwise.core.belief import Belief
from priorwise.ui.curves.axis import LEFT, RIGHT, Axis

Point: TypeAlias = tuple[float, float]

_FINE, _COARSE = 64, 10
_MOST_COLUMNS = 110
_MOST_POINTS = 170
_NEAR_POLE = 6.0
"""How far from an endless peak the curve leaves the top of the picture."""


class Trace(NamedTuple):
    points: Sequence[Point]
    """From left to right: a place in the picture, and a density or a probability."""
    peak: float
    """The height that must be on show. The curve may go higher, towards an endless peak."""
    column: float = 0
    """The width of a column, where the points stand for listed values that can be told apart."""


def traced(belief: Belief, axis: Axis, width: float = 0) -> Trace:
    """With a `width`, each listed value stands for a slice that wide, whose area is its probability."""
    if not belief.listed:
        return _continuous(cast(Hashable, belief), axis)
    points, peak, column = _listed(belief, axis)
    if not width:
        return Trace(points, peak, column)
    pitch = axis.x(width) - axis.x(0)
    return Trace([(x, height / width) for x, height in points], peak / width, column and pitch - min(1, pitch / 5))


def height_at(points: Sequence[Point], x: float) -> float:
    """Of the line through the points, which is level beyond its ends."""
    place = bisect_left(points, (x, -inf))
    if not 0 < place < len(points):
        return points[-1 if place else 0][1]
    (left, before), (right, after) = points[place - 1], points[place]
    return before + (after - before) * (x - left) / (right - left)


@lru_cache(maxsize=4)  # A prior, or the other group, stays as it is while the data are typed.
def _continuous(belief: Belief, axis: Axis) -> Trace:
    least, most = (bound if bound is None else float(bound) for bound in belief.support)
    low = axis.low if least is None else max(axis.low, least)
    high = axis.high if most is None else min(axis.high, most)
    if low >= high:
        return Trace([(LEFT, 0), (RIGHT, 0)], 0)
    first, last = belief.window()
    start, end = max(low, first - 0.1 * (last - first)), min(high, last + 0.1 * (last - first))
    values = {value for value in _evenly(low, high, _COARSE) if not start < value < end} | {low, high}
    if start < end:
        # A narrow curve needs fewer points to look smooth.
        values.update(_evenly(start, end, round(_FINE * (0.5 + 0.5 * (end - start) / (axis.high - axis.low)))))
    # A curve can turn sharply beside a bound.
    unit = (axis.high - axis.low) / (RIGHT - LEFT)
    for bound, inward in ((least, unit), (most, -unit)):
        if bound in (start, end):
            values.update(bound + inward * away for away in (0.3, 1, 2, 3.5, _NEAR_POLE, 9))
    turns = belief.turns()
    values.update(turn + unit * away for turn in turns for away in (-6, -3, -1.5, -0.5, -0.01, 0, 0.01, 0.5, 1.5, 3, 6))
    points = [(axis.x(value), belief.density(value)) for value in sorted(values) if low <= value <= high]
    shown = points
    for (pole, height), (near, beside) in (points[:2], points[:-3:-1]):
        if height > 3 * beside > 0 and abs(near - pole) < 1:
            shown = [point for point in shown if abs(point[0] - pole) > _NEAR_POLE - 0.1]
    least_peak = 0.0
    for x in map(axis.x, turns):  # A needle runs off the top too, so that the rest of the curve is not flattened.
        if height_at(points, x) > 3 * max(height_at(points, x - 1.5), height_at(points, x + 1.5)):
            shown = [point for point in shown if abs(point[0] - x) > _NEAR_POLE - 0.1]
            least_peak = 1 / (axis.high - axis.low)
    before = [(points[0][0], 0.0)] if low > axis.low else []
    after = [(points[-1][0], 0.0)] if high < axis.high else []
    return Trace([*before, *points, *after], max([least_peak, *(height for _, height in shown)]))


def _evenly(low: float, high: float, count: int) -> list[float]:
    return [low + (high - low) * place / count for place in range(1, count)] + [low, high]


def _listed(grid: Belief, axis: Axis) -> Trace:
    """Where values are too many to draw, the tallest of each run stands for it."""
    start, stop = bisect_left(grid.values, axis.low, key=float), bisect_right(grid.values, axis.high, key=float)
    run = -(-(stop - start) // _MOST_POINTS) or 1
    points = [(axis.x(value), chance) for value, chance in grid.bars(range(start, stop, run))]
    gap = min((after[0] - before[0] for before, after in pairwise(points)), default=40)
    column = min(max(0.78 * gap, 1.5), 40) if stop - start <= _MOST_COLUMNS else 0
    return Trace(points or [(LEFT, 0), (RIGHT, 0)], max((height for _, height in points), default=0), column)
