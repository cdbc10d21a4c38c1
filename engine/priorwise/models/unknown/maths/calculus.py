"""Finding a root and an area. Functions to integrate are given as their logarithms, and so is the area."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from math import asinh, copysign, cos, exp, inf, isfinite, log, nan, pi, sqrt
from typing import NamedTuple, TypeAlias

from priorwise.models.unknown.maths.logs import LEAST_LOG, unknowable

Function: TypeAlias = Callable[[float], float]

# Half of Kronrod's 15-point rule on [-1, 1]: each node, its weight, and its weight in Gauss's 7-point rule.
_HALF_RULE = (
    (0.991455371120812639, 0.022935322010529225, 0.0),
    (0.949107912342758525, 0.063092092629978553, 0.129484966168869693),
    (0.864864423359769073, 0.104790010322250184, 0.0),
    (0.741531185599394440, 0.140653259715525919, 0.279705391489276668),
    (0.586087235467691130, 0.169004726639267903, 0.0),
    (0.405845151377397167, 0.190350578064785410, 0.381830050505118945),
    (0.207784955007898468, 0.204432940075298892, 0.0),
)
_KRONROD = (*_HALF_RULE, (0.0, 0.209482141084727828, 0.417959183673469388), *((-x, *w) for x, *w in _HALF_RULE))
_NEGLIGIBLE = 26.0
_RULES_AGREE = 2e-7
"""Where the two rules agree to this share of the area, the finer one is right to about 1e-11 of it."""
_MOST_PANELS = 150


class Feature(NamedTuple):
    """A place where a function may peak or turn, and the distance over which it does."""

    place: float
    width: float


def root(rising: Function, start: float, step: float, tolerance: float = 1e-16) -> float:
    """Where a rising function is 0, by secants kept inside a bracket. It rises by about 1 over `step`.

    A secant's error is about the product of the last two misses, so that is what `tolerance` bounds.
    A search that never gets to the other side of 0 is refused.
    """
    low, high, here = -inf, inf, start
    before, missed = nan, nan
    strides = [inf, inf]
    for _ in range(200):
        miss = asinh(rising(here))  # So that one vast miss cannot make the next secant stand still.
        low, high = (here, high) if miss < 0 else (low, here)
        slope = (miss - missed) / (here - before)
        guess = here - miss / slope if 0 < slope < inf else nan
        if not miss or (abs(miss) <= abs(missed) and abs(miss * missed) < tolerance):
            return guess if low <= guess <= high else here
        if not isfinite(before):
            guess = here - step * max(-5, min(miss, 5))
        elif not isfinite(high - low):
            guess = guess if abs(guess - here) < 8 * strides[-1] else here - copysign(8 * strides[-1], miss)
        elif not low <= guess <= high or abs(guess - here) > strides[-2] / 2:
            guess = (low + high) / 2
        if abs(guess - here) <= 4e-16 * max(abs(here), step / 1000):
            return guess
        strides.append(abs(guess - here))
        before, missed, here = here, miss, guess
    if not isfinite(high - low):
        raise unknowable()
    return here


@cache
def gauss_rule() -> tuple[tuple[float, float], ...]:
    """The 20 nodes and weights of Gauss and Legendre, for the range from 0 to 1."""
    count, rule = 20, []
    for place in range(count // 2):
        node = cos(pi * (place + 0.75) / (count + 0.5))
        for _ in range(4):
            lower, value = 1.0, node
            for degree in range(2, count + 1):
                lower, value = value, ((2 * degree - 1) * node * value - (degree - 1) * lower) / degree
            slope = count * (node * value - lower) / (node * node - 1)
            node -= value / slope
        weight = 1 / ((1 - node * node) * slope * slope)
        rule += [((1 - node) / 2, weight), ((1 + node) / 2, weight)]
    return tuple(rule)


def log_area(function: Function, hills: Iterable[Feature], turns: Iterable[Feature] = ()) -> float:
    """The integral over the whole line of a smooth function. Each peak is uphill of one of `hills`, or at a turn."""
    function = cache(function)
    peaks = [_peak(function, hill) for hill in hills]
    features = [*peaks, *(turn for turn in turns if not any(_covers(peak, turn) for peak in peaks))]
    top = max(function(feature.place) for feature in features)
    if abs(top) > -10 * LEAST_LOG:  # The area is next to nothing, or has no end.
        return top
    features = [feature for feature in features if function(feature.place) > top - _NEGLIGIBLE]
    cuts = sorted({cut for feature in features for cut in _cuts(function, feature, features, top)})
    top = max(map(function, cuts))
    seen = [ends for ends in pairwise(cuts) if max(map(function, ends)) > top - _NEGLIGIBLE]
    panels = [_panel(function, *ends, top) for ends in seen]
    # A logarithm of many millions is itself right to fewer places than the rules could agree to.
    agreement = max(_RULES_AGREE, abs(top) * 1e-15)
    while (worst := max(panels)).error > agreement * sum(each.area for each in panels):
        if len(panels) > _MOST_PANELS:
            raise unknowable()
        panels.remove(worst)
        middle = (worst.low + worst.high) / 2
        panels += [_panel(function, worst.low, middle, top), _panel(function, middle, worst.high, top)]
    return top + log(sum(panel.area for panel in panels) or 1e-300)


def _covers(peak: Feature, turn: Feature) -> bool:
    return abs(turn.place - peak.place) <= 8 * peak.width and turn.width >= peak.width / 8


class _Panel(NamedTuple):
    error: float
    area: float
    low: float
    high: float


def _panel(function: Function, low: float, high: float, top: float) -> _Panel:
    middle, half = (low + high) / 2, (high - low) / 2
    fine = coarse = 0.0
    for node, fine_weight, coarse_weight in _KRONROD:
        rise = function(middle + half * node) - top
        height = exp(600.0 if rise > 600.0 else rise)
        fine += fine_weight * height
        coarse += coarse_weight * height
    return _Panel(abs(fine - coarse) * half, fine * half, low, high)


def _peak(function: Function, start: Feature) -> Feature:
    """Climbs in strides that double, and then shortens them until they span the top."""
    place, stride = start
    for _ in range(300):
        left, here, right = function(place - stride), function(place), function(place + stride)
        if max(left, right) > here:
            place += stride if right > left else -stride
            stride *= 2
        elif stride > 1 or 2 * here - left - right > 4:
            stride /= 4
        else:
            break
    bend = 2 * here - left - right
    return Feature(place, min(1, stride / sqrt(bend)) if 0 < bend < inf else 1)


def _cuts(function: Function, feature: Feature, features: list[Feature], top: float) -> Iterator[float]:
    """The ends of panels that widen away from a feature, as far as halfway to the next or until nothing is left."""
    yield feature.place
    for side in (-1, 1):
        ahead = [side * (other.place - feature.place) for other in features]
        room = min((each for each in ahead if each > 8 * feature.width), default=inf)
        distance = 3 * feature.width
        while distance < min(room, 1e12):
            yield (cut := feature.place + side * distance)
            if function(cut) + log(distance / feature.width) < top - _NEGLIGIBLE:
                break
            distance *= 2.6
