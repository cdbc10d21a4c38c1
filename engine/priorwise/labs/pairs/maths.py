"""A hundred pairs of values that stand for a belief about two independent unknowns."""

from bisect import bisect
from math import log

from priorwise.models.unknown.maths.curve import Curve

DOTS = 100
_STRIDE, _START = 39, 19
"""These shuffle the second unknown's slices so that the pairs lie evenly, and like beliefs win 50 each."""
_LOG_ODDS = [log((dot + 0.5) / (DOTS - dot - 0.5)) for dot in range(DOTS)]
_KNOTS = (0, 1, 3, 7, 13, 22, 34, 49, 65, 77, 86, 92, 96, 98, 99)
"""The dots that are placed exactly. The rest are spaced between them as a bell's would be."""


def pairs(first: Curve, second: Curve) -> list[tuple[float, float]]:
    """Each belief is cut into slices of equal credence, and the middle of each slice is used once."""
    one, other = _middles(first), _middles(second)
    return [(value, other[(_STRIDE * place + _START) % DOTS]) for place, value in enumerate(one)]


def _middles(belief: Curve) -> list[float]:
    bell = [belief.shape.first_guess(odds)[0] for odds in _LOG_ODDS]
    known = {dot: belief.shape.place_with(_LOG_ODDS[dot]) for dot in _KNOTS}

    def place(dot: int) -> float:
        if dot in known:
            return known[dot]
        after = bisect(_KNOTS, dot)
        low, high = _KNOTS[after - 1], _KNOTS[after]
        return known[low] + (known[high] - known[low]) * (bell[dot] - bell[low]) / (bell[high] - bell[low])

    return [belief.rough_value_at(place(dot)) for dot in range(DOTS)]
