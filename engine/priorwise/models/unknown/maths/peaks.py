"""The mode of a difference or of a ratio, for which there is no formula."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import exp, inf

from priorwise.core.value import Value
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.maths.calculus import root
from priorwise.models.unknown.maths.gamma import Gamma
from priorwise.models.unknown.maths.normal import Bell
from priorwise.models.unknown.maths.pairs import Pair, within

_NOISE = 1e-11
"""About how far the logarithm of a density may be out."""


def modes_of(pair: Pair) -> Sequence[Value]:
    first, second = pair.first, pair.second
    if max(len(first.modes()), len(second.modes())) > 1:
        return ()
    if isinstance(first, Bell) and pair.middle is not None:
        return (pair.middle,)
    if (plain := _at_an_end(pair)) is not None:
        return (plain,)
    shape, height = pair.shape, cache(pair.log_density)
    corners = [pair.place_of(corner) for corner in pair.corners()]
    for corner, place in zip(pair.corners(), corners, strict=True):
        if all(
            height(place + side * shape.width * 1e-6) > height(place + side * shape.width * 2e-6) + _NOISE
            for side in (-1, 1)
        ):
            return (corner,)
    width = min(shape.width, 1)

    def stride(place: float) -> float:
        """Short enough that a slope is not measured across a corner."""
        return max(min(width / 200, *(abs(place - corner) / 50 for corner in corners)), width * 1e-6)

    def fall(place: float) -> float:
        step = stride(place)
        near, far = (height(place - n * step) - height(place + n * step) for n in (1, 2))
        slope = (8 * near - far) / (12 * step) * width
        return slope if abs(slope) < inf else inf if place > shape.centre else -inf

    top = root(fall, shape.centre + width / 100, width, 1e-9)
    bend = (2 * height(top) - height(top - width / 20) - height(top + width / 20)) / (width / 20) ** 2
    if not 1e-4 < bend * width**2 < inf:
        return ()
    if pair.middle is not None and not pair.is_ratio:
        return (pair.middle,)
    return (within(pair.value_at(top), _NOISE / (stride(top) * bend) * exp(pair.log_stretch(top))),)


def _at_an_end(pair: Pair) -> Fraction | None:
    """The mode, where the groups' own peaks at the ends of their ranges settle it."""
    first, second = pair.first, pair.second
    if not isinstance(first, Beta | Gamma) or not isinstance(second, Beta | Gamma):
        return None
    x, y = first.modes(), second.modes()
    if pair.is_ratio:
        return Fraction(0) if x == [0] else None
    for end in (0, 1):
        if x == [first.support[end]] and y == [second.support[end]]:
            return x[0] - y[0]
    if isinstance(first, Beta) and isinstance(second, Beta) and min(first.a + second.b, first.b + second.a) <= 1:
        return Fraction(-1 if first.a + second.b <= 1 else 1)
    return None
