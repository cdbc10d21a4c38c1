"""Events as dots along the hours, with the prior as hours already watched, and the curves that they lead to."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from priorwise.core.belief import interval
from priorwise.core.language import say, say_count
from priorwise.models.unknown.maths.gamma import Gamma
from priorwise.notation import write
from priorwise.ui import lettering, svg
from priorwise.ui.curves import axis as axes
from priorwise.ui.curves import chart
from priorwise.ui.curves.axis import LEFT, RIGHT
from priorwise.ui.html import Child, h

HOURS_IN_VIEW = 8
_HOUR = (RIGHT - LEFT) / HOURS_IN_VIEW
_STRIP = 34
_MOST_DOTS = 60
_SECOND_LINE = 66
_IN_VIEW = Fraction(199, 200)
"""The share of each curve that the axis takes in."""


class Watch(NamedTuple):
    prior: Gamma
    counts: Sequence[int]
    """For each hour."""
    posterior: Gamma


def time_lines(watch: Watch) -> chart.Panel:
    events, hours, counts = int(watch.prior.a), int(watch.prior.per), watch.counts
    skipped = max(0, len(counts) - HOURS_IN_VIEW)
    imagined = [events * (hour + 1) // hours - events * hour // hours for hour in range(hours)]
    as_if = say_count(
        "Prior: as if {events} in {count} hour", "Prior: as if {events} in {count} hours", hours, events=events
    )
    total = write.whole(sum(counts))
    seen = say_count("Seen: {events} in {count} hour", "Seen: {events} in {count} hours", len(counts), events=total)
    seen = seen if counts else say("Nothing watched yet")
    under = _SECOND_LINE + _STRIP + lettering.LINE
    marks = [
        svg.label(LEFT, -7, as_if, muted=True),
        h("g", [_hour(place, count, place, 0, "pw-rest") for place, count in enumerate(imagined)]),
        svg.label(LEFT, _SECOND_LINE - 7, seen, bold=True),
        svg.line(LEFT, _SECOND_LINE + _STRIP, RIGHT, _SECOND_LINE + _STRIP, "pw-rest", stroke_dasharray="2 3"),
        [
            h("g", _hour(place, count, hours + skipped + place, _SECOND_LINE, svg.hue(0)), _count(place, count, under))
            for place, count in enumerate(counts[skipped:])
        ],
        skipped > 0
        and svg.label(
            RIGHT, under + lettering.LINE, say("the last {hours} hours", hours=HOURS_IN_VIEW), "end", muted=True
        ),
    ]
    latest = " " + say("The latest hours had {counts}.", counts=", ".join(map(str, counts[skipped:]))) if counts else ""
    return chart.Panel(marks, -24, under, under + lettering.LINE + 5, f"{as_if}. {seen}.{latest}")


def curves(watch: Watch, mass: Fraction, truth: float | None) -> chart.Panel:
    """The axis is the prior's, so that the posterior can be seen to narrow."""
    prior, posterior = watch.prior, watch.posterior
    highest = max(prior.rough_quantile(_IN_VIEW), posterior.rough_quantile(_IN_VIEW), truth or 0)
    axis, (low, high) = axes.spanning(0, 1.05 * highest), interval(posterior, mass)
    drawn = [chart.Series(say("posterior"), posterior), chart.Series(say("prior"), prior, "pw-rest", "thin")]
    shading = chart.Shading(float(low), float(high), say("{mass} interval", mass=write.percent(mass)))
    title = say("Events an hour") if truth is None else say("Events an hour (▲ the true rate)")
    panel = chart.panel(drawn if watch.counts else [chart.Series(say("prior"), prior)], axis, title, shading, 100)
    if truth is None:
        return panel
    x, base = axis.x(truth), panel.base
    marker = [
        svg.line(x, 0, x, base, svg.hue(1), stroke_width=2),
        svg.filled("path", svg.hue(1), d=f"M{x:.1f} {base}l5 9h-10z"),
    ]
    return panel._replace(marks=[panel.marks, marker])


def _hour(place: int, count: int, seed: int, top: float, colour: str) -> Child:
    """Only an hour's count is kept, so `seed` scatters its dots. A crowded hour is a solid block."""
    left, source, crowded = LEFT + place * _HOUR, Random(seed), count > _MOST_DOTS
    radius, dots = 2.6 if count <= 15 else 1.6, 0 if crowded else count
    start = source.random()
    # Each dot is a golden section above the last, so that none hides its neighbour.
    spots = [((dot + source.random()) / dots, (start + 0.618 * dot) % 1) for dot in range(dots)]
    return [
        svg.rect(left + 0.75, top, _HOUR - 1.5, _STRIP, colour, opacity=0.8 if crowded else 0.12),
        svg.line(left, top + _STRIP, left + _HOUR, top + _STRIP, "pw-rest"),
        [svg.dot(left + 4 + (_HOUR - 8) * x, top + 4 + (_STRIP - 8) * y, radius, colour) for x, y in spots],
    ]


def _count(place: int, count: int, y: float) -> Child:
    return svg.label(LEFT + (place + 0.5) * _HOUR, y, str(count), "middle")
