"""The log-odds scale, on which a Bayes factor is a step of fixed length, wherever it starts."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, groupby
from math import ceil, floor, inf, isfinite

from priorwise.core.ratio import Ratio, magnitude
from priorwise.models.update.maths.update import update_in_steps
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import svg
from priorwise.ui.html import Child, Html

_MOST_STEPS = 8
_LEFT, _RIGHT, _PITCH = 26, 334, 32


def has_odds(problem: UpdateProblem) -> bool:
    """Whether the focus starts somewhere on the scale. Certainty is off both its ends."""
    return bool(problem.source) and 0 < problem.prior.weights[problem.focus] < problem.prior.total


def odds_scale(problem: UpdateProblem) -> Html:
    focus, stops = problem.focus, _stops(problem.data)
    updates = list(update_in_steps(problem.prior, problem.source, problem.data, stops)) if problem.source else []
    odds = [problem.prior.odds(focus), *(step.posterior.odds(focus) for step in updates)]
    ticks = _ticks([magnitude(ratio) for ratio in odds])

    def x_of(size: float) -> float:
        return max(6.0, min(svg.WIDTH - 6.0, _LEFT + (_RIGHT - _LEFT) * (size - ticks[0]) / (ticks[-1] - ticks[0])))

    xs = [x_of(magnitude(ratio)) for ratio in odds]
    axis, colour = 50 + _PITCH * len(updates), svg.hue(focus)
    marks: list[Child] = [
        [tick(x_of(power), axis, power) for power in ticks],
        svg.line(4, axis, svg.WIDTH - 4, axis, "pw-rest"),
    ]
    marks += [svg.dot(xs[0], 20, 4.5, colour, opacity=0.6), centred(xs[0], 11, f"prior {write.odds(odds[0])}")]
    for row, (start, stop, step) in enumerate(zip((0, *stops), stops, updates, strict=False)):
        y, words = 46 + _PITCH * row, f"{_stretch(problem, start, stop)}: {_factor(step.bayes_factor(focus))}"
        marks += [
            svg.line(xs[row], y - (26 if not row else _PITCH), xs[row], y, colour, stroke_dasharray="2 3"),
            arrow(xs[row], xs[row + 1], y, colour),
            centred((xs[row] + xs[row + 1]) / 2, y - 8, words),
        ]
    beyond = "" if isfinite(magnitude(odds[-1])) else ", off the scale"
    end = f"{problem.hypotheses[focus]} at {write.odds(odds[-1])}"
    marks += [
        svg.line(xs[-1], axis - (36 if updates else 30), xs[-1], axis, colour, stroke_dasharray="2 3"),
        svg.dot(xs[-1], axis, 5.5, colour),
        centred(xs[-1], axis - 11, f"now {write.odds(odds[-1])}{beyond}", bold=True),
    ]
    said = f"Log-odds scale. From {write.odds(odds[0])}, the data leave {end}."
    return svg.figure(axis + 37, said, marks)


def _stops(data: Sequence[int]) -> list[int]:
    """Where each arrow ends: after each observation, or each run of one outcome, or each eighth of the data."""
    if len(data) <= _MOST_STEPS:
        return list(range(1, len(data) + 1))
    runs = list(accumulate(len(list(run)) for _, run in groupby(data)))
    return runs if len(runs) <= _MOST_STEPS else [len(data) * part // _MOST_STEPS for part in range(1, _MOST_STEPS + 1)]


def _stretch(problem: UpdateProblem, start: int, stop: int) -> str:
    if len(set(problem.data[start:stop])) > 1:
        return f"steps {start + 1:,} to {stop:,}"
    name = svg.cut(problem.outcomes[problem.data[start]], 22)
    return name if stop - start == 1 else f"{name}, {stop - start:,} times"


def _factor(factor: Ratio) -> str:
    return f"× {write.short_fraction(factor) or write.decimal(factor)}" if factor.finite else "infinite factor"


def _ticks(sizes: list[float]) -> range:
    """At most six powers of ten, which reach past every size and even odds."""
    finite = [*filter(isfinite, sizes), -0.5, 0.5]
    # Certainty is off the end of the scale, so leave room for an arrow to run out.
    low, high = min(finite) - (-inf in sizes), max(finite) + (inf in sizes)
    step = max(1, ceil((high - low) / 4))
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def tick(x: float, axis: float, power: int) -> Child:
    size = f"{10 ** abs(power):,}" if abs(power) < 5 else write.power_of_ten(abs(power))
    chance = write.percent(1 / (1 + Fraction(10) ** -power), 2) if abs(power) < 5 else ""
    return [
        svg.line(x, 4, x, axis + 4, "pw-rule" if power else "pw-rest", stroke_width=0.75),
        svg.label(x, axis + 19, f"{size}:1" if power > 0 else f"1:{size}", "middle"),
        svg.label(x, axis + 34, chance, "middle", muted=True),
    ]


def arrow(start: float, end: float, y: float, colour: str) -> Child:
    if abs(end - start) < 1:
        return svg.dot(end, y, 3, colour)
    back = end - max(-8, min(8, end - start))
    head = svg.filled("polygon", colour, points=f"{end:.1f},{y} {back:.1f},{y - 5} {back:.1f},{y + 5}")
    return [svg.line(start, y, back, y, colour, stroke_width=3), head]


def centred(x: float, y: float, words: str, *, bold: bool = False) -> Html:
    half = len(words) * 3.25
    return svg.label(max(half, min(svg.WIDTH - half, x)), y, words, "middle", halo=True, bold=bold)
