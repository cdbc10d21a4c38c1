"""The credences of an unknown rate, as a column for each point of the grid."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, groupby, islice
from math import ceil
from typing import NamedTuple

from priorwise.core.bayes import update
from priorwise.core.distribution import Distribution
from priorwise.core.language import say, say_count
from priorwise.models.rate.grid import RateGrid, flips, rates
from priorwise.models.unknown.problem import shown_outcome
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.percent_axis import PercentAxis

_COLOUR = svg.hue(0)
_MOST_RECTS = 201
"""Beyond this, columns are too thin to tell apart, and one outline stands for them all."""
_MOST_STAGES = 3
_CEILINGS = [
    Fraction(step, 1000) for step in (4, 6, 10, 20, 30, 40, 60, 80, 100, 120, 160, 200, 300, 400, 600, 800, 1000)
]


class Plot(NamedTuple):
    """Where the columns stand in a picture."""

    left: float
    width: float
    base: float
    height: float
    points: int
    ceiling: Fraction
    """The credence at the top."""

    @property
    def pitch(self) -> float:
        return self.width / self.points

    def x(self, point: float) -> float:
        """The middle of a column."""
        return self.left + (point + 0.5) * self.pitch

    def floor(self) -> Html:
        return svg.line(self.left, self.base, self.left + self.width, self.base, "pw-rest")

    def heights(self, credence: Distribution) -> list[float]:
        """To scale, however short. A cross tells a column that is ruled out from one too short to see."""
        scale = self.height / float(self.ceiling)
        return [weight / credence.total * scale for weight in credence.weights]


def ends(points: int) -> tuple[float, float]:
    """The middles of the first and last columns, as shares of the picture's width."""
    plot = _plot(points, Fraction(1))
    return plot.x(0) / svg.WIDTH, plot.x(points - 1) / svg.WIDTH


def columns(
    grid: RateGrid, below: Fraction | None, mass: Fraction | None, chosen: int | None = None, truth: int | None = None
) -> Html:
    """The posterior in front of the prior, with a line at `below` and a band that holds `mass`.

    The `chosen` column is picked out, and `truth` is flagged.
    """
    plot = _plot(grid.points, _ceiling([grid.update.prior, grid.credence]))
    heights, before = plot.heights(grid.credence), plot.heights(grid.update.prior)
    success = names.fit(shown_outcome(grid.outcomes[0]), 220)
    marks = [
        _scale(plot),
        h("g", mass is not None and _band(plot, grid, mass, is_named=truth is None)),
        h("g", bool(grid.data) and svg.filled("path", "pw-rest", d=_outline(plot, before), opacity=0.2)),
        h("g", _bars(plot, heights)),
        h("g", bool(grid.data) and _prior_edge(plot, before, heights)),
        h("g", chosen is not None and _chosen(plot, chosen, heights[chosen])),
        h("g", below is not None and _threshold(plot, grid, below)),
        h("g", _ruled_out(plot, grid.update.eliminated())),
        h(
            "g",
            truth is not None and _flag(plot, truth, say("The truth: {rate}", rate=write.percent(grid.values[truth]))),
        ),
        _axis(plot),
        svg.label(plot.x((plot.points - 1) / 2), plot.base + 44, say("Rate of {outcome}", outcome=success), "middle"),
    ]
    said = say("A column for each of {points} rates.", points=write.whole(grid.points)) + " " + peak(grid.credence)
    return names.figure(plot.base + 49, said, [success], marks)


def peak(credence: Distribution) -> str:
    """Where the columns are tallest, in a sentence."""
    modes = credence.modes()
    if len(modes) == len(credence):
        return say("All rates are equally probable.")
    tallest = write.listing([write.percent(rates(len(credence))[point]) for point in modes[:3]])
    if len(modes) > 3:
        return say_count(
            "{count} rate ties as the most probable.", "{count} rates tie as the most probable.", len(modes)
        )
    return say_count(
        "The most probable rate is {rates}.", "The most probable rates are {rates}.", len(modes), rates=tallest
    )


def suits_stages(grid: RateGrid) -> bool:
    return 0 < len(list(islice(groupby(grid.data), _MOST_STAGES))) < _MOST_STAGES


def stages(grid: RateGrid) -> Html:
    """Small charts to one scale: the prior, and the credences after each run of like observations."""
    runs = [(outcome, len(list(run))) for outcome, run in groupby(grid.data)]
    likelihoods = [flips(grid.points, times * (1 - outcome), times * outcome) for outcome, times in runs]
    credences = list(
        accumulate(likelihoods, lambda so_far, run: update(so_far, run).posterior, initial=grid.update.prior)
    )
    titles = [say("At first")]
    for outcome, times in runs:
        seen = shown_outcome(grid.outcomes[outcome]) + (f" × {write.whole(times)}" if times > 1 else "")
        titles.append(say("After {data}", data=seen) if len(titles) == 1 else say("Then {data}", data=seen))
    pitch, ceiling = (svg.WIDTH + 16) / len(credences), _ceiling(credences, least=1)
    headings = names.fitted(titles, pitch - 16, 3, bold=True)
    top = names.LINE * max(len(heading.lines) for heading in headings) - 3
    marks: list[Child] = []
    for place, (title, credence) in enumerate(zip(headings, credences, strict=True)):
        plot = Plot(place * pitch, pitch - 16, top + 92, 84, grid.points, ceiling)
        marks += [
            title.label(plot.left + plot.width / 2, top, "middle", rise=1, bold=True),
            svg.filled("path", _COLOUR, d=_outline(plot, plot.heights(credence))),
            plot.floor(),
            svg.label(plot.left, plot.base + 15, "0%", muted=True),
            svg.label(plot.left + plot.width, plot.base + 15, "100%", "end", muted=True),
        ]
    said = " ".join(f"{title}: {peak(credence)}" for title, credence in zip(titles, credences, strict=True))
    return names.figure(top + 111, said, headings, marks)


def _plot(points: int, ceiling: Fraction) -> Plot:
    return Plot(44, svg.WIDTH - 44 - 20, 166, 140, points, ceiling)


def _ceiling(credences: Sequence[Distribution], least: int = 3) -> Fraction:
    """A round credence above every column. A flat prior stays low, `least` times under it, so that it can grow."""
    tallest = max(max(credence.weights) / credence.total for credence in credences)
    wanted = min(1, max(tallest, least / len(credences[0]) if len(credences[0]) > 10 else 0))
    return next(ceiling for ceiling in _CEILINGS if ceiling >= wanted)


def _scale(plot: Plot) -> Child:
    marks: list[Child] = [svg.label(0, 11, say("Credence"))]
    for share in (Fraction(1, 2), Fraction(1)):
        y = plot.base - plot.height * float(share)
        marks += [
            svg.line(plot.left, y, plot.left + plot.width, y, stroke_width=0.7),
            svg.label(plot.left - 4, y + 4, write.percent(plot.ceiling * share), "end", muted=True),
        ]
    return marks


def _axis(plot: Plot) -> Child:
    """Its labels stand low, to leave room for the handle of a slider."""
    axis = PercentAxis(plot.x(0), plot.x(plot.points - 1), 25)
    ticks = [svg.line(x, plot.base, x, plot.base + 4, "pw-rest") for x in axis.ticks]
    return [plot.floor(), ticks, axis.under(plot.base + 9)]


def _bars(plot: Plot, heights: Sequence[float]) -> Child:
    if plot.points > _MOST_RECTS:
        return svg.filled("path", _COLOUR, d=_outline(plot, heights))
    # Written out, not built by `h`: they are most of a reply, and hold nothing that needs escaping.
    width = plot.pitch * 0.78
    rects = "".join(
        f'<rect x="{plot.x(point) - width / 2:.2f}" width="{width:.2f}" height="{height:.1f}"></rect>'
        for point, height in enumerate(heights)
    )
    # Upside down, so that a column moves by its height alone, and the browser has half as much to animate.
    return svg.filled("g", _COLOUR, Html(rects), transform=f"matrix(1 0 0 -1 0 {plot.base:g})")


def _outline(plot: Plot, heights: Sequence[float]) -> str:
    """A path over the tops of the columns, with one step for each run of equal heights."""
    steps, x = [], plot.left
    for height, run in groupby(round(height, 1) for height in heights):
        x += plot.pitch * len(list(run))
        steps.append(f"V{plot.base - height:.1f}H{x:.2f}")
    return f"M{plot.left:g} {plot.base:g}{''.join(steps)}V{plot.base:g}"


def _prior_edge(plot: Plot, before: Sequence[float], after: Sequence[float]) -> Child:
    """A line that shows the prior even where it is hidden, and its name where it stands clearest."""
    inner = range(plot.points // 8, plot.points - plot.points // 8)
    point = max(inner, key=lambda point: before[point] - after[point])
    away = 20 if point > after.index(max(after)) else -20
    x = min(max(plot.x(point) + away, plot.left + 18), svg.WIDTH - 30)
    y = plot.base - max(before[point], after[point]) - 4
    return [
        svg.stroked("path", "pw-rest", d=_outline(plot, before), stroke_width=0.6),
        svg.label(x, y, say("prior"), "middle", muted=True, halo=True),
    ]


def _band(plot: Plot, grid: RateGrid, mass: Fraction, *, is_named: bool) -> Child:
    low, high = (int(end * (plot.points - 1)) for end in grid.ends(mass))
    left, width = plot.x(low - 0.5), (high - low + 1) * plot.pitch
    middle, top = min(max(left + width / 2, 106), svg.WIDTH - 44), plot.base - plot.height - 8
    return [
        svg.rect(left, top, width, plot.base - top, _COLOUR, opacity=0.09),
        svg.rect(left, top, width, 1.5, _COLOUR),
        svg.label(middle, 11, say("{mass} interval", mass=write.percent(mass)) * is_named, "middle", muted=True),
    ]


def _threshold(plot: Plot, grid: RateGrid, below: Fraction) -> Child:
    """A line after the last column that is below the rate asked about, and the credence to its left."""
    x, top = plot.x(ceil(below * (plot.points - 1)) - 0.5), plot.base - plot.height
    share = grid.below(below)
    words = say("P(below {rate}): {chance}", rate=write.percent(below), chance=write.percent(share))
    # The words go on the side with less credence, if they fit there.
    room = 6.2 * len(words)
    leftward = x + room > svg.WIDTH or (x - room > plot.left and float(share) < 0.5)
    return [
        svg.line(x, top, x, plot.base, "pw-ink", stroke_dasharray="4 3"),
        svg.label(x + (-5 if leftward else 5), top + 16, words, "end" if leftward else "start", halo=True),
    ]


def _chosen(plot: Plot, point: int, height: float) -> Child:
    width = min(max(plot.pitch * 0.78, 1.5), 4)
    return svg.rect(plot.x(point) - width / 2, plot.base - height, width, height, "pw-ink")


def _ruled_out(plot: Plot, points: Sequence[int]) -> Child:
    return [
        svg.label(plot.x(point), plot.base - 3, "×", "middle", bold=True, halo=True, font_size=17) for point in points
    ]


def _flag(plot: Plot, point: int, name: str) -> Child:
    x = plot.x(point)
    return [
        svg.line(x, 16, x, plot.base, svg.hue(1), stroke_width=2),
        svg.label(min(max(x, 114), svg.WIDTH - 50), 11, name, "middle", bold=True),
    ]
