"""The boats that have been sighted, each afloat above its number, and the credence in each size of fleet."""

from collections.abc import Sequence

from priorwise.core.language import say
from priorwise.models.formula.problem import FormulaProblem
from priorwise.ui import lettering, svg
from priorwise.ui.curves import chart, ranges
from priorwise.ui.curves.axis import LEFT, RIGHT, Axis, spanning
from priorwise.ui.curves.chart import Panel, Series
from priorwise.ui.html import Child, h

_WATER, _DEPTH = 46, 12
_BOAT_LENGTH = 19
_BOAT = "M-9 -5H9L6 0H-6zM1 -6.5V-22L9 -6.5zM-1 -6.5V-18L-7 -6.5z"
_SIGHTED = svg.hue(1)


def panels(problem: FormulaProblem, truth: int | None) -> list[Panel]:
    """The axis stays still, so that the credence is seen to gather."""
    most = float(problem.values[-1])
    axis = spanning(0, most, finest=1)._replace(high=most + 0.5)
    shaded = ranges.central_shading(problem.posterior, problem.mass, as_percent=False)
    sizes = chart.panel([Series("", problem.posterior)], axis, say("Size of the fleet"), shaded, chart.SHORT + 20)
    if truth is not None:
        sizes = chart.with_truth(sizes, axis.x(truth))
    return [_sea([number.numerator for number in problem.data.in_order], axis, truth), sizes]


def _sea(seen: Sequence[int], axis: Axis, truth: int | None) -> Panel:
    highest, floor = max(seen, default=0), _WATER + _DEPTH
    known = axis.x(truth or highest)
    afloat = _with_room([highest, *reversed(seen)], axis) if seen else []
    if truth:
        words = say("The fleet ends at {number}", number=truth)
    else:
        words = say("Are there more?") if seen else say("No boats sighted yet")
    middle = lettering.within(known if truth else (known + RIGHT) / 2, words, lettering.BOLD)
    marks = [
        svg.rect(LEFT, _WATER, RIGHT - LEFT, _DEPTH, "pw-rest", opacity=0.15),
        svg.rect(LEFT, _WATER, known - LEFT, _DEPTH, _SIGHTED, opacity=svg.FAINT),
        svg.stroked("path", _SIGHTED, d="".join(f"M{axis.x(each):.1f} {_WATER}V{floor}" for each in sorted(set(seen)))),
        h("g", [_boat(number, axis.x(number), leads=number == highest) for number in afloat]),
        svg.label(middle, floor + 17, words, "middle", muted=not truth, bold=bool(truth)),
        truth and svg.line(known, _WATER - 2, known, floor + 3, "pw-ink", stroke_width=2),
    ]
    said = say("The highest number sighted is {number}.", number=highest) if seen else f"{words}."
    return Panel(marks, 0, _WATER, floor + 24, said)


def _with_room(numbers: Sequence[int], axis: Axis) -> list[int]:
    """Those that can be drawn side by side, the earlier ones first. The rest keep only their mark in the water."""
    kept: dict[int, float] = {}
    for number in dict.fromkeys(numbers):
        x = axis.x(number)
        if all(abs(x - at) >= _BOAT_LENGTH for at in kept.values()) and all(
            abs(x - at) >= lettering.width(f"{number}{other}") / 2 + 2 for other, at in kept.items()
        ):
            kept[number] = x
    return list(kept)


def _boat(number: int, x: float, *, leads: bool) -> Child:
    place = f"translate({x:.1f} {_WATER})"
    hull = svg.filled("path", _SIGHTED, d=_BOAT, transform=place, opacity=1 if leads else 0.6)
    return h("g", hull, svg.label(x, _WATER - 28, str(number), "middle", bold=leads, muted=not leads))
