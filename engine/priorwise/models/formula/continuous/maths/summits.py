"""Where a surveyed curve is highest."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import inf, log
from typing import NamedTuple

from priorwise.core.value import Value, to_decimal
from priorwise.models.formula.continuous.maths.pieces import NEAREST, NODES, Fit, Patch
from priorwise.models.formula.continuous.maths.survey import Survey
from priorwise.models.unknown.maths.logs import within

_RIPPLE = 1e-4
_TIE = 1e-9
"""Between the logarithms of heights that count as equal."""


class Mark(NamedTuple):
    """A point of the curve."""

    height: float
    patch: Patch
    distance: float
    """From the patch's cut."""
    doubt: float = inf
    """Of the distance, where the curve may peak here: at a cut, at an edge or where it stops rising."""

    @property
    def value(self) -> Fraction:
        return self.patch.piece.value(self.distance)


def marks(survey: Survey, patches: Sequence[Patch]) -> list[Mark]:
    """From left to right."""
    found: list[Mark] = []
    for patch in patches:
        own = _of_fit(patch, patch.fit) if patch.fit else []
        if not patch.piece.near:
            near, nearer = survey.heights(patch.piece, [NEAREST, NEAREST * 1e-8])
            own = [Mark(inf if nearer > near + 1e-6 else nearer, patch, 0, 0), *own[1:]]
        found += own[:: patch.piece.side]
    return found


def highest(found: Sequence[Mark], spread: float) -> list[Value]:
    """There are none if the curve is level at its top."""
    least = max(mark.height for mark in found) - _TIE
    modes: list[Value] = []
    for run in (list(run) for is_top, run in groupby(found, lambda mark: mark.height >= least) if is_top):
        if least == inf:
            modes += dict.fromkeys(mark.value for mark in run)
            continue
        if run[-1].value - run[0].value > spread / 20:
            return []
        best = min(run, key=lambda mark: (mark.doubt, -mark.height))
        turn = min((mark for mark in run if mark.doubt), key=lambda mark: mark.doubt, default=best)
        best = turn if abs(turn.value - best.value) > turn.doubt else best
        doubt = best.doubt
        if doubt == inf:  # It is an edge or a kink that was found in floats.
            doubt = float(run[-1].value - run[0].value) + 1e-12 * best.distance
        modes.append(within(to_decimal(best.value), log(10 * doubt)) if doubt else best.value)
    return modes


def peaks(found: Sequence[Mark], least: float) -> list[Fraction]:
    """Those above the least height, the highest first. A ripple of rounding is not one."""
    tops, best, valley = [], None, -inf
    for mark in found:
        if best and mark.height < best.height - _RIPPLE:
            tops.append(best)
            best, valley = None, mark.height
        elif mark.height > (best.height if best else valley + _RIPPLE):
            best = mark
        valley = min(valley, mark.height)
    ranked = sorted([*tops, best] if best else tops, key=lambda mark: -mark.height)
    return [mark.value for mark in ranked if mark.height > least]


def _of_fit(patch: Patch, fit: Fit) -> list[Mark]:
    """Outward from the cut."""
    piece, heights = patch.piece, [fit.height(0), *fit.heights, fit.height(1)]
    places, best = [0, *NODES, 1], heights.index(max(heights))
    found = [Mark(height, patch, piece.near + piece.beyond(at)) for at, height in zip(places, heights, strict=True)]
    low, high = places[max(best - 1, 0)], places[min(best + 1, len(places) - 1)]
    slack = 1e-6 * (high - low)  # A top may be just where two pieces meet.
    low, high = low - slack, high + slack
    if (rise := fit.slope(low)) > 0 > (fall := fit.slope(high)):
        bend = (rise - fall) / (high - low)
        for _ in range(45):
            middle = (low + high) / 2
            low, high = (middle, high) if fit.slope(middle) > 0 else (low, middle)
        bend = min(bend, abs(fit.slope(low - 1e-4) - fit.slope(low + 1e-4)) / 2e-4) or 1e-300
        doubt = min(100 * (fit.misfit + 1e-15 * (1 + abs(fit.top))) / bend, 1)
        reach = piece.beyond(low + doubt) - piece.beyond(low) + 1e-15 * piece.far
        found.insert(best + (low > places[best]), Mark(fit.height(low), patch, piece.near + piece.beyond(low), reach))
    return found
