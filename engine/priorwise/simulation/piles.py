"""Simulated draws or steps, piled up under the exact posterior.

While there are few, each is a block, and the pile grows towards the exact outline. After that, sizes are shares.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from heapq import nlargest
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from priorwise.core.belief import Belief
from priorwise.core.distribution import Distribution
from priorwise.core.language import say, say_count
from priorwise.core.ratio import Ratio
from priorwise.notation import write
from priorwise.ui import lettering, names, svg
from priorwise.ui.curves import chart
from priorwise.ui.curves.axis import LEFT, RIGHT, Axis
from priorwise.ui.curves.chart import Panel
from priorwise.ui.curves.tracing import Point, traced
from priorwise.ui.html import Child, Html, h

BASE = 112
_SLICES, _MOST_COLUMNS, _MOST_ROWS = 20, 40, 6
_BLOCKS = 12
"""That fill the tallest exact column."""
_KEY = -14


class Columns(NamedTuple):
    """Where a number line's draws pile up."""

    axis: Axis
    sides: Sequence[tuple[float, float]]
    """Of each column, in the picture."""
    place: Callable[[float], int | None]
    """The column that holds a value."""
    outline: Sequence[Point]
    """The exact posterior, with heights as shares of the pile."""


class Rows(NamedTuple):
    """Where named hypotheses pile up. The least probable of many share the last row."""

    labels: Sequence[str]
    colours: Sequence[str]
    exact: Sequence[Ratio]
    place: Callable[[int], int]


def columns_of(belief: Belief, axis: Axis) -> Columns:
    if belief.listed:
        return _of_listed(belief, axis)
    width, pitch = (axis.high - axis.low) / _SLICES, (RIGHT - LEFT) / _SLICES
    sides = [(LEFT + pitch * place + 0.5, LEFT + pitch * (place + 1) - 0.5) for place in range(_SLICES)]

    def place(value: float) -> int | None:
        return min(int((value - axis.low) / width), _SLICES - 1) if axis.low <= value <= axis.high else None

    trace = traced(belief, axis)
    return Columns(axis, sides, place, [(x, min(height, 1.3 * trace.peak) * width) for x, height in trace.points])


def rows_of(hypotheses: Sequence[str], posterior: Distribution, focus: int) -> Rows:
    weights, most = posterior.weights, _MOST_ROWS - (len(hypotheses) > _MOST_ROWS)
    shown = sorted(nlargest(most, range(len(weights)), key=lambda place: (place == focus, weights[place])))
    rows = [(hypotheses[place], svg.hue(place), weights[place]) for place in shown]
    if others := len(weights) - len(shown):
        label = say_count("{count} other", "{count} others", others)
        rows.append((label, "pw-rest", posterior.total - sum(weight for _, _, weight in rows)))
    labels, colours, held = zip(*rows, strict=True)
    places = {hypothesis: row for row, hypothesis in enumerate(shown)}
    return Rows(labels, colours, [Ratio(each, posterior.total) for each in held], lambda it: places.get(it, len(shown)))


def column_panel(columns: Columns, counts: Sequence[int], total: int, title: str, simulated: str) -> Panel:
    """`total` includes any that fell beyond the axis, and `simulated` names the pile."""
    peak = max(height for _, height in columns.outline) or 1
    whole = _whole(total, peak)
    scale = BASE / max(1.2 * peak, max(counts) / whole)
    blocks = [
        f"M{left:.1f} {BASE - start:.1f}v{-length:.1f}H{right:.1f}v{length:.1f}z"
        for (left, right), count in zip(columns.sides, counts, strict=True)
        for start, length in _blocks(count, scale / whole)
    ]
    outline = chart.path([(x, BASE - height * scale) for x, height in columns.outline])
    marks = [
        svg.filled("path", svg.hue(0), d="".join(blocks), opacity=0.65),
        svg.stroked("path", "pw-ink", d=outline, stroke_width=1.4, stroke_linejoin="round"),
        _key(_KEY, simulated, svg.hue(0)),
    ]
    said = say("{title}: columns for {pile}, under the outline of the exact posterior.", title=title, pile=simulated)
    return chart.on_axis(marks, columns.axis, title, _KEY - 12, BASE, said)


def pointer(x: float, colour: str, *, hollow: bool = False) -> Html:
    """Stands under the axis, and points up at a value."""
    shape = f"M{x:.1f} {BASE + 2}l6 11h-12z"
    return svg.stroked("path", colour, d=shape, stroke_width=1.5) if hollow else svg.filled("path", colour, d=shape)


def row_picture(rows: Rows, counts: Sequence[int], simulated: str) -> Html:
    titles, total = names.fitted(rows.labels, 104, 2, bold=True), sum(counts)
    left, top, pitch = 10 + lettering.BOLD * max(title.width for title in titles), 26, 36
    peak = max(map(float, rows.exact))
    whole = _whole(total, peak)
    scale = (svg.WIDTH - left - 64) / max(peak, max(counts) / whole)
    marks: list[Child] = []
    for row, (title, colour, exact, count) in enumerate(zip(titles, rows.colours, rows.exact, counts, strict=True)):
        y, reach = top + row * pitch + 4, float(exact) * scale
        blocks = (f"M{left + at:.1f} {y + 2}h{size:.1f}v20h{-size:.1f}z" for at, size in _blocks(count, scale / whole))
        marks += [
            title.label(left - 8, y + 17, "end", bold=True),
            svg.filled("path", colour, d="".join(blocks), opacity=0.75),
            svg.stroked("path", "pw-ink", d=f"M{left:.1f} {y}h{reach:.1f}v24H{left:.1f}z", stroke_width=1.2),
            svg.label(left + max(reach, count * scale / whole) + 6, y + 17, write.whole(count)),
        ]
    each = "; ".join(
        say(
            "{name}: {draws}, against an exact posterior of {posterior}",
            name=label,
            draws=write.whole(count),
            posterior=write.percent(exact),
        )
        for label, count, exact in zip(rows.labels, counts, rows.exact, strict=True)
    )
    said = say("Bars for {pile}. {each}.", pile=simulated, each=each)
    return names.figure(top + pitch * len(counts), said, titles, _key(14, simulated, "pw-rest"), marks)


def _of_listed(belief: Belief, axis: Axis) -> Columns:
    """Where values are many, each column takes a run of them."""
    first = bisect_left(belief.values, axis.low, key=float)
    stop = bisect_right(belief.values, axis.high, key=float)
    values, chances = zip(*belief.bars(range(first, stop)), strict=True)
    run = ceil(len(values) / _MOST_COLUMNS)
    starts, xs = range(0, len(values), run), list(map(axis.x, values))
    half = min(min((after - before for before, after in pairwise(xs)), default=RIGHT) / 2, 36)
    inset = max(min(half * run / 6, 6), 0.3) if half * run > 1 else half - 1
    sides = [(xs[start] - half + inset, xs[start : start + run][-1] + half - inset) for start in starts]
    shares = [sum(chances[start : start + run]) for start in starts]
    corners = [((a, 0.0), (a, share), (b, share), (b, 0.0)) for (a, b), share in zip(sides, shares, strict=True)]
    places = {value: place // run for place, value in enumerate(values)}
    return Columns(axis, sides, places.get, [corner for each in corners for corner in each])


def _whole(total: int, peak: float) -> int:
    """How many draws the whole posterior stands for."""
    return max(total, ceil(_BLOCKS / peak))


def _blocks(count: int, size: float) -> list[tuple[float, float]]:
    """The start and length of each. Blocks too small to count make one bar."""
    if size < 4:
        return [(0, count * size)] if count else []
    return [(place * size, size - 1) for place in range(count)]


def _key(y: float, simulated: str, colour: str) -> Html:
    exact = say("exact")
    start = svg.WIDTH - lettering.width(exact) - 28
    return h(
        "g",
        svg.rect(LEFT, y - 10, 11, 11, colour, opacity=0.65),
        names.fit(simulated, start - LEFT - 36, 2).label(LEFT + 16, y),
        svg.stroked("rect", "pw-ink", x=start - 16, y=y - 10, width=11, height=11, stroke_width=1.4),
        svg.label(start, y, exact),
    )


def share(part: int, whole: int) -> str:
    """A simulated share, in percent."""
    return write.percent(Fraction(part, whole)) if whole else "–"
