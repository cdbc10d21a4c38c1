"""A hundred pairs of values that stand for a belief about two independent unknowns."""

from bisect import bisect
from collections.abc import Sequence
from math import log

from priorwise.core.belief import remembered
from priorwise.models.unknown.maths.curve import Curve
from priorwise.models.unknown.maths.shapes import NormalShape

DOTS = 100
_STRIDE, _START = 39, 19
"""The stride shuffles the second unknown's slices so that the pairs lie evenly, whichever slice it starts from."""
_LOG_ODDS = [log((dot + 0.5) / (DOTS - dot - 0.5)) for dot in range(DOTS)]
_KNOTS = (0, 1, 3, 7, 13, 22, 34, 49, 65, 77, 86, 92, 96, 98, 99)
"""The dots that are placed exactly. The rest are spaced between them as a bell's would be."""
_BELL = [NormalShape().first_guess(odds)[0] for odds in _LOG_ODDS]


def pairs(first: Curve, second: Curve, chance: float) -> list[tuple[float, float]]:
    """Each belief is cut into slices of equal credence, and the middle of each slice is used once.

    `chance` is the probability that the first is the higher. The slices are paired so that the count is nearest.
    """
    one, other = _middles(first), _middles(second)
    wanted, least, best = round(DOTS * chance), DOTS + 1, []
    for start in range(_START, _START + DOTS):
        dots = [(value, other[(_STRIDE * place + start) % DOTS]) for place, value in enumerate(one)]
        if (miss := abs(sum(up > across for up, across in dots) - wanted)) < least:
            least, best = miss, dots
        if not miss:
            break
    return best


@remembered
def _middles(belief: Curve) -> Sequence[float]:
    """Remembered, since a key changes only one of the two groups."""
    known = {dot: belief.shape.place_with(_LOG_ODDS[dot]) for dot in _KNOTS}

    def place(dot: int) -> float:
        if dot in known:
            return known[dot]
        after = bisect(_KNOTS, dot)
        low, high = _KNOTS[after - 1], _KNOTS[after]
        return known[low] + (known[high] - known[low]) * (_BELL[dot] - _BELL[low]) / (_BELL[high] - _BELL[low])

    return [belief.rough_value_at(place(dot)) for dot in range(DOTS)]
