"""Curves over one axis, each with its name beside it, and a shaded range."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from priorwise.core.belief import Belief
from priorwise.core.language import say
from priorwise.notation import write
from priorwise.ui import lettering, svg
from priorwise.ui.curves import axis as axes
from priorwise.ui.curves.axis import LEFT, RIGHT, Axis, Span
from priorwise.ui.curves.name_tags import Tag, tagged
from priorwise.ui.curves.tracing import Point, Trace, height_at, traced
from priorwise.ui.html import Child, Html, h

TALL, SHORT = 148, 84
_BETWEEN = 10
_FLAT = 0.07
"""How high a flat prior without end is drawn. It has no true height."""


class Series(NamedTuple):
    """A belief as a chart draws it."""

    name: str
    """Empty for a lone curve that the axis already names."""
    belief: Belief | None
    """None for a prior that is flat without end."""
    colour: str = svg.hue(0)
    style: Literal["solid", "thin", "dashed"] = "solid"
    """The solid curves are what the chart is about."""
    width: float = 0
    """Of the slice that each listed value stands for, if it does."""


class Shading(NamedTuple):
    """A range under the first curve. An end that is None is open."""

    low: float | None
    high: float | None
    caption: str


class Panel(NamedTuple):
    """One chart of a picture. Its plot runs down from 0 to `base`, and its words from `top` to `bottom`."""

    marks: Child
    top: float
    base: float
    bottom: float
    said: str


def updating(prior: Belief | None, likelihood: Belief | None, posterior: Belief, group: int = 0) -> list[Series]:
    """The three curves of an update. With no likelihood there are no data, and the posterior is still the prior.

    A listed posterior that is given as its own likelihood is drawn only once.
    """
    if likelihood is None:
        return [Series(say("prior"), posterior, svg.hue(group))]
    is_same = likelihood is posterior and posterior.listed
    dashed = [] if is_same else [Series(say("likelihood"), likelihood, svg.hue(3), "dashed")]
    before = Series(say("prior") if prior else say("flat prior"), prior, "pw-rest", "thin")
    return [Series(say("posterior"), posterior, svg.hue(group)), *dashed, before]


def axis_for(curves: Sequence[Series], *, as_percent: bool = False, landmark: float | None = None) -> Axis:
    main = [curve.belief for curve in curves if curve.belief and curve.style == "solid"]
    others = [curve.belief for curve in curves if curve.belief and curve.style != "solid"]
    return axes.zoomed(main, others, as_percent=as_percent, landmark=landmark)


def panel(curves: Sequence[Series], axis: Axis, title: str, shading: Shading | None = None, base: int = TALL) -> Panel:
    """`title` says what the axis measures."""
    traces = [traced(curve.belief, axis, curve.width) if curve.belief else None for curve in curves]
    ceiling = _ceiling(curves, traces)
    lines = [_line(trace, ceiling, base) for trace in traces]
    columns = [trace.column if trace else 0 for trace in traces]
    outlines = [
        _columns(line, column, base) if curve.style == "solid" and column else line
        for curve, line, column in zip(curves, lines, columns, strict=True)
    ]
    names = [(_name(curve, axis), curve.style == "solid") for curve in curves]
    tags = tagged(names, outlines, base) if curves[0].name else []
    top = min([0, *(tag.top for tag in tags)])
    caption = lettering.wrapped(shading.caption, svg.WIDTH / lettering.BOLD) if shading else []
    listed = curves[0].belief and curves[0].belief.listed and not curves[0].width
    marks = [
        h("g", shading and _shaded(shading, axis, lines[0], columns[0], curves[0].colour, base)),
        [_drawn(*each, base) for each in zip(curves, outlines, columns, strict=True)],
        h("g", [_leader(tag, curve) for tag, curve in zip(tags, curves, strict=False)]),
        h("g", [_tag(tag, curve) for tag, curve in zip(tags, curves, strict=False)]),
        h("g", shading and _bracket(shading, caption, axis, curves[0].colour, tags, (top, base))),
    ]
    if listed and traces[0]:
        title = say(
            "{title} (tallest column: {height})", title=title, height=write.percent(Fraction(traces[0].peak), 2)
        )
    drawn = write.listing([curve.name or say("one curve") for curve in curves])
    said = f"{title}: {drawn}." + (f" {shading.caption}." if shading else "")
    return on_axis(marks, axis, title, top - (8 + lettering.LINE * len(caption) if shading else 2), base, said)


def with_truth(chart: Panel, x: float) -> Panel:
    """The chart with a line at the secret value that a game has revealed."""
    name, said = say("truth"), say("A line marks the truth.")
    on_left = x > RIGHT - lettering.width(name) * lettering.BOLD
    mark = [
        svg.line(x, 4, x, chart.base, "pw-ink", stroke_width=2),
        svg.label(x - 5 if on_left else x + 5, 16, name, "end" if on_left else "start", bold=True, halo=True),
    ]
    return chart._replace(marks=[chart.marks, mark], said=f"{chart.said} {said}")


def on_axis(marks: Child, axis: Axis, title: str, top: float, base: float, said: str) -> Panel:
    lines = lettering.wrapped(title, svg.WIDTH)
    bottom = base + 27 + lettering.LINE * len(lines)
    under = h("g", axes.drawn(axis, base), lettering.block(svg.WIDTH / 2, bottom, lines, "middle"))
    return Panel([under, marks], top, base, bottom + 5, said)


def picture(*panels: Panel) -> Html:
    """The panels, one under another."""
    groups, height = [], 0.0
    for each in panels:
        groups.append(h("g", each.marks, transform=f"translate(0 {height - each.top:.1f})"))
        height += each.bottom - each.top + _BETWEEN
    return svg.figure(round(height_of(panels), 1), " ".join(each.said for each in panels), groups)


def height_of(panels: Sequence[Panel]) -> float:
    return sum(each.bottom - each.top for each in panels) + _BETWEEN * (len(panels) - 1)


def framed(drawing: Html, *overlay: Child) -> Html:
    """A picture, in the box that sizes it and its type."""
    return h("div", drawing, overlay, class_="pw-curves")


def path(points: Sequence[Point]) -> str:
    pattern = " ".join(["%.1f %.1f"] * len(points))  # One formatting is twice as quick as hundreds.
    return "M" + pattern % tuple(chain.from_iterable(points))


def _ceiling(curves: Sequence[Series], traces: Sequence[Trace | None]) -> float:
    """A broad curve stays low, so that it can grow. A far taller prior or likelihood runs off the top.

    Where curves are crowded, there is room for a name above the tallest.
    """
    main = [trace for curve, trace in zip(curves, traces, strict=True) if trace and curve.style == "solid"]
    peak = max(trace.peak for trace in main)
    tallest = min(max(trace.peak for trace in traces if trace), 2.2 * peak)
    heights = [min(height_at(main[0].points, x), peak) for x in range(LEFT + 20, RIGHT, 40)]
    headroom = 1.15 if len(curves) > len(main) else 1.04
    return max(headroom * tallest, 2.4 * sum(height for height in heights if height > 0) / len(heights)) or 1


def _line(trace: Trace | None, ceiling: float, base: float) -> list[Point]:
    if trace is None:
        return [(x, base * (1 - _FLAT)) for x in range(LEFT, RIGHT + 1, 18)]
    return [(x, base * (1.0 - height / ceiling) if height < ceiling else 0) for x, height in trace.points]


def _columns(line: Sequence[Point], width: float, base: float) -> list[Point]:
    half = width / 2
    corners = [((x - half, base), (x - half, y), (x + half, y), (x + half, base)) for x, y in line]
    return [corner for column in corners for corner in column]


def _name(curve: Series, axis: Axis) -> str:
    """A curve that lies beyond the axis says which way."""
    first, last = curve.belief.window() if curve.belief else (axis.low, axis.high)
    return f"← {curve.name}" if last < axis.low else f"{curve.name} →" if first > axis.high else curve.name


def _drawn(curve: Series, line: Sequence[Point], column: float, base: float) -> Html:
    outline = path(line)
    area = f"{outline}V{base}H{line[0][0]:.1f}Z"
    if curve.style == "solid" and column:
        return h("g", svg.filled("path", curve.colour, d=area, opacity=0.4))
    if (0, 0) in pairwise([y for _, y in line]):
        outline = "".join(path(pair) for pair in pairwise(line) if pair[0][1] or pair[1][1])
    return h(
        "g",
        curve.style != "dashed" and not column and svg.filled("path", curve.colour, d=area, opacity=0.1),
        svg.stroked(
            "path",
            curve.colour,
            d=outline,
            stroke_width={"solid": 2.2, "dashed": 1.5, "thin": 1.2}[curve.style],
            stroke_dasharray="5 3" if curve.style == "dashed" else None,
            stroke_linejoin="round",
        ),
        column > 8 and [svg.dot(x, y, 2.2, curve.colour) for x, y in line],
    )


def _leader(tag: Tag, curve: Series) -> Child:
    return [svg.line(*tag.foot, *tag.target, curve.colour, stroke_width=0.8), svg.dot(*tag.target, 2, curve.colour)]


def _tag(tag: Tag, curve: Series) -> Child:
    x, bold = tag.right if tag.leftward else tag.left, curve.style == "solid"
    return lettering.block(x, tag.bottom - 4, tag.lines, "end" if tag.leftward else "start", bold=bold)


def _ends(shading: Shading, axis: Axis) -> tuple[float, float]:
    low = LEFT if shading.low is None else min(max(axis.x(shading.low), LEFT), RIGHT)
    high = RIGHT if shading.high is None else min(max(axis.x(shading.high), LEFT), RIGHT)
    return low, high


def _shaded(shading: Shading, axis: Axis, line: Sequence[Point], column: float, colour: str, base: float) -> Child:
    left, right = _ends(shading, axis)
    slack = -1e-6 if shading.low is None or shading.high is None else 1e-6
    inside = [(x, y) for x, y in line if left - slack <= x <= right + slack]
    if column:
        area = _columns(inside, column, base)
    else:
        first, last = max(left, line[0][0]), min(right, line[-1][0])
        edges = (first, height_at(line, first)), (last, height_at(line, last))
        area = [(first, base), edges[0], *inside, edges[1], (last, base)] if first < last else []
    return bool(area) and svg.filled("path", colour, d=path(area), opacity=0.9 if column else 0.3)


def _bracket(shading: Shading, lines: Sequence[str], axis: Axis, colour: str, tags: Sequence[Tag], plot: Span) -> Child:
    """The caption, on a bar over the range, with a line down from each closed end."""
    (left, right), (top, base) = _ends(shading, axis), plot
    closed = [x for x, end in ((left, shading.low), (right, shading.high)) if end is not None and LEFT < x < RIGHT]
    gaps = {x: [(tag.top, tag.bottom) for tag in tags if tag.left - 2 < x < tag.right + 2] for x in closed}
    middle = lettering.within((left + right) / 2, max(lines, key=lettering.width), lettering.BOLD)
    return [
        [svg.upright(x, top - 4, base, gaps[x], "pw-rest", "2 2") for x in closed],
        svg.line(left, top - 4, right, top - 4, colour, stroke_width=2, stroke_linecap="round"),
        lettering.block(middle, top - 10, lines, "middle", bold=True),
    ]
