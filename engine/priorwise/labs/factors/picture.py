"""Likelihood ratios as steps along a ruler of odds, with the ordinary scale of probability beneath.

The ruler keeps its scale while the numbers change, so that a step can be seen to keep its length.
"""

from math import ceil, floor, isfinite

from priorwise.core.distribution import Distribution
from priorwise.core.ratio import magnitude
from priorwise.models.update.maths.evidence import Ratios
from priorwise.models.update.maths.update import update_in_steps
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.ruler import LEFT, PRIOR_Y, RIGHT, Ruler, arrow, drop
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.tiles import number_tile, tile, tiles

_GAPS = 6
"""Between the ruler's marks."""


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
    odds = [problem.prior.odds(0), *(step.posterior.odds(0) for step in updates)]
    ruler = Ruler(_marks([*filter(isfinite, map(magnitude, odds))] or [0.0]), len(ratios.ratios))
    x, y = ruler.x(odds[0]), PRIOR_Y
    lines: list[Child] = [ruler.scale(), svg.dot(x, y, 4.5, "pw-rest")]
    words = [ruler.prior_label(odds[0])]
    titles = names.fitted(problem.outcomes, 270)
    for finding, end in zip(found, map(ruler.x, odds[1:]), strict=True):
        ratio, name = ratios.ratios[finding], titles[finding]
        # A step has the colour of the hypothesis that it favours.
        colour = svg.hue(ratio.numerator < ratio.denominator)
        lines += [drop(x, y, ruler.y(finding), "pw-rest"), arrow(x, end, ruler.y(finding), colour)]
        words.append(ruler.step_label(finding, x, end, f"{name} × {write.number(ratio)}"))
        x, y = end, ruler.y(finding)
    lines += [drop(x, y, ruler.axis, "pw-rest"), svg.dot(x, ruler.axis, 5.5, "pw-ink")]
    words.append(ruler.posterior_label(odds[-1]))
    below = _plain_scale(problem.prior, problem.posterior, ruler.axis + 64)
    return names.figure(ruler.axis + 106, f"Log-odds scale. {headline(problem)}", titles, lines, words, below)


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
        svg.rect(LEFT, y - 7, RIGHT - LEFT, 14, "pw-rule", rx=3, opacity=0.6),
        svg.dot(start, y, 4.5, "pw-rest"),
        arrow(start, end, y, svg.hue(end < start)),
        [svg.label(_between(at / 100), y + 22, f"{at}%", "middle", muted=True) for at in (0, 50, 100)],
    ]


def _between(share: float) -> float:
    return LEFT + (RIGHT - LEFT) * share
