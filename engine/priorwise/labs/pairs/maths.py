"""A hundred pairs of values that stand for a belief about two independent unknowns."""

from fractions import Fraction

from priorwise.core.belief import Belief

DOTS = 100
_STRIDE, _START = 39, 19
"""These shuffle the second unknown's slices so that the pairs lie evenly, and like beliefs win 50 each."""


def pairs(first: Belief, second: Belief) -> list[tuple[float, float]]:
    """Each belief is cut into slices of equal credence, and the middle of each slice is used once."""
    one, other = (
        [float(belief.quantile(Fraction(2 * place + 1, 2 * DOTS))) for place in range(DOTS)]
        for belief in (first, second)
    )
    return [(value, other[(_STRIDE * place + _START) % DOTS]) for place, value in enumerate(one)]
