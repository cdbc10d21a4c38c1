"""Likelihood ratios as steps along a ruler of odds, with the ordinary scale of probability beneath.

The ruler keeps its scale while the numbers change, so that a step can be seen to keep its length.
"""

from math import ceil, floor, isfinite

from priorwise.core.distribution import Distribution
from priorwise.core.ratio import magnitude
from priorwise.models.update.maths.evidence import Ratios
from priorwise.models.update.maths.update import update_in_steps
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.odds_scale import arrow, centred, tick
from priorwise.notation import write
from priorwise.ui import svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.tiles import number_tile, tile, tiles

_GAPS = 6
"""Between the ruler's marks."""
_LEFT, _RIGHT, _PITCH = 26, 334, 32


def headline(problem: UpdateProblem) -> str:
    """Short enough for one line of a phone, so that the ruler under it keeps still while a slider moves."""
    chance = write.percent(problem.posterior.probability(0))
    return f"Odds of {write.odds(problem.posterior.odds(0))}, so P({problem.hypotheses[0]}) is {chance}."


def odds_tiles(problem: UpdateProblem, ratios: Ratios) -> Html:
    before, after, factor = problem.prior.odds(0), problem.posterior.odds(0), problem.update.bayes_factor(0)
    product = " × ".join(write.number(ratios.ratios[finding]) for finding in problem.data)
    counted = write.count(len(problem.data), "finding")
    prior = f"from {write.about(problem.prior.probability(0), as_percent=True)}"
    label, chance = f"Posterior of {problem.hypotheses[0]}", problem.posterior.probability(0)
    return tiles(
        number_tile("bayes_factor", "Combined factor", factor, product if len(problem.data) > 1 else counted),
        tile(
            "odds",
            "Posterior odds",
            h("span", write.odds(after), class_="pw-number"),
            f"from {write.odds(before)}",
            exact=after,
        ),
        number_tile("posterior", label, chance, prior, as_percent=True, hue=svg.hue(0)),
    )


def steps(problem: UpdateProblem, ratios: Ratios) -> Html:
    """A row for each finding, on or off, so that switching one moves nothing else up or down."""
    found = sorted(problem.data)
    updates = update_in_steps(problem.prior, ratios, found, range(1, len(found) + 1))
    stages = [problem.prior, *(step.posterior for step in updates)]
    sizes = [magnitude(stage.odds(0)) for stage in stages]
    powers = _marks([size for size in sizes if isfinite(size)] or [0.0])

    def x_of(size: float) -> float:
        return max(6.0, min(svg.WIDTH - 6.0, _between((size - powers[0]) / (powers[-1] - powers[0]))))

    axis, x = 50 + _PITCH * len(ratios.ratios), x_of(sizes[0])
    lines: list[Child] = [
        [tick(x_of(power), axis, power) for power in powers],
        svg.line(4, axis, svg.WIDTH - 4, axis, "pw-rest"),
        svg.dot(x, 20, 4.5, "pw-rest"),
    ]
    words = [centred(x, 11, f"prior {write.odds(problem.prior.odds(0))}")]
    last = 20
    for finding, end in zip(found, map(x_of, sizes[1:]), strict=True):
        y, ratio = 46 + _PITCH * finding, ratios.ratios[finding]
        # A step has the colour of the hypothesis that it favours.
        colour = svg.hue(ratio.numerator < ratio.denominator)
        lines += [svg.line(x, last, x, y, "pw-rest", stroke_dasharray="2 3"), arrow(x, end, y, colour)]
        words.append(centred((x + end) / 2, y - 8, f"{svg.cut(problem.outcomes[finding], 22)} × {write.number(ratio)}"))
        x, last = end, y
    lines += [svg.line(x, last, x, axis, "pw-rest", stroke_dasharray="2 3"), svg.dot(x, axis, 5.5, "pw-ink")]
    now = f"now {write.odds(problem.posterior.odds(0))}" + ("" if isfinite(sizes[-1]) else ", off the scale")
    words.append(centred(x, axis - 11, now, bold=True))
    below = _plain_scale(problem.prior, problem.posterior, axis + 64)
    return svg.figure(axis + 106, f"Log-odds scale. {headline(problem)}", lines, words, below)


def _marks(sizes: list[float]) -> range:
    """Powers of ten round even odds. They slide along to take in every size, and spread out only if that fails."""
    # A logarithm can overshoot a whole number by a hair.
    low, high = floor(min(sizes) + 1e-9), ceil(max(sizes) - 1e-9)
    stride = 1 if high - low <= _GAPS else ceil((high - low) / (_GAPS - 1))
    first = min(low // stride, max(-_GAPS // 2, ceil(high / stride) - _GAPS))
    return range(first * stride, (first + _GAPS) * stride + 1, stride)


def _plain_scale(prior: Distribution, posterior: Distribution, top: float) -> Child:
    before, after = prior.probability(0), posterior.probability(0)
    start, end, y = _between(float(before)), _between(float(after)), top + 15
    words = f"The same move in probability: {write.percent(before)} to {write.percent(after)}"
    return [
        svg.label(svg.WIDTH / 2, top, words, "middle"),
        svg.rect(_LEFT, y - 7, _RIGHT - _LEFT, 14, "pw-rule", rx=3, opacity=0.6),
        svg.dot(start, y, 4.5, "pw-rest"),
        arrow(start, end, y, svg.hue(end < start)),
        [svg.label(_between(at / 100), y + 22, f"{at}%", "middle", muted=True) for at in (0, 50, 100)],
    ]


def _between(share: float) -> float:
    return _LEFT + (_RIGHT - _LEFT) * share
