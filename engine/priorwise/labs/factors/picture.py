"""Likelihood ratios as steps along a ruler of odds, with the ordinary scale of probability beneath.

The ruler keeps its scale while the numbers change, so that a step can be seen to keep its length.
"""

from math import ceil, floor, isfinite

from priorwise.core.distribution import Distribution
from priorwise.core.language import say, say_count
from priorwise.core.ratio import magnitude
from priorwise.models.update.maths.evidence import Ratios
from priorwise.models.update.maths.update import update_in_steps
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.ruler import LEFT, RIGHT, Arrow, Ruler, arrow
from priorwise.notation import write
from priorwise.ui import lettering, names, svg
from priorwise.ui.html import Child, Html
from priorwise.ui.percent_axis import PercentAxis
from priorwise.ui.tiles import number_tile, tile, tiles, unbroken

_GAPS = 6
"""Between the ruler's marks."""


def headline(problem: UpdateProblem) -> str:
    """Short enough for one line of a phone, so that the ruler under it keeps still while a slider moves."""
    odds, chance = write.odds(problem.posterior.odds(0)), write.percent(problem.focus_posterior)
    return say("Odds of {odds}, so P({name}) is {chance}.", odds=odds, name=problem.focus_name, chance=chance)


def odds_tiles(problem: UpdateProblem, ratios: Ratios) -> Html:
    before, after, factor = problem.prior.odds(0), problem.posterior.odds(0), problem.update.bayes_factor(0)
    product = " × ".join(write.number(ratios.ratios[finding]) for finding in problem.data)
    counted = say_count("{count} finding", "{count} findings", len(problem.data))
    prior = say("from {before}", before=write.about(problem.prior.probability(0), as_percent=True))
    label, chance = say("Posterior of {name}", name=problem.hypotheses[0]), problem.posterior.probability(0)
    odds = unbroken(write.odds(after))
    return tiles(
        number_tile("bayes_factor", say("Combined factor"), factor, product if len(problem.data) > 1 else counted),
        tile("odds", say("Posterior odds"), odds, say("from {before}", before=write.odds(before)), exact=after),
        number_tile("posterior", label, chance, prior, as_percent=True, hue=svg.hue(0)),
    )


def steps(problem: UpdateProblem, ratios: Ratios) -> Html:
    """A row for each finding, on or off, so that switching one moves nothing else up or down."""
    found = sorted(problem.data)
    updates = update_in_steps(problem.prior, ratios, found, range(1, len(found) + 1))
    odds = [problem.prior.odds(0), *(step.posterior.odds(0) for step in updates)]
    ruler = Ruler(_marks([*filter(isfinite, map(magnitude, odds))] or [0.0]), len(ratios.ratios))
    titles, taken = names.fitted(problem.outcomes, 270), []
    for finding, after in zip(found, odds[1:], strict=True):
        ratio = ratios.ratios[finding]
        # A step has the colour of the hypothesis that it favours.
        colour = svg.hue(ratio.numerator < ratio.denominator)
        taken.append(Arrow(finding, after, f"{titles[finding]} × {write.number(ratio)}", colour))
    walk, below = ruler.walk(odds[0], taken), _plain_scale(problem.prior, problem.posterior, ruler.axis + 64)
    return names.figure(ruler.axis + 106, say("Log-odds scale") + f". {headline(problem)}", titles, walk, below)


def _marks(sizes: list[float]) -> range:
    """Powers of ten round even odds. They slide along to take in every size, and spread out only if that fails."""
    # A logarithm can overshoot a whole number by a hair.
    low, high = floor(min(sizes) + 1e-9), ceil(max(sizes) - 1e-9)
    stride = 1 if high - low <= _GAPS else ceil((high - low) / (_GAPS - 1))
    first = min(low // stride, max(-_GAPS // 2, ceil(high / stride) - _GAPS))
    return range(first * stride, (first + _GAPS) * stride + 1, stride)


def _plain_scale(prior: Distribution, posterior: Distribution, top: float) -> Child:
    before, after, axis = prior.probability(0), posterior.probability(0), PercentAxis(LEFT, RIGHT)
    start, end, y = axis.at(before), axis.at(after), top + 15
    words = say(
        "The same move in probability: {before} to {after}", before=write.percent(before), after=write.percent(after)
    )
    return [
        lettering.block(svg.WIDTH / 2, top, lettering.wrapped(words, svg.WIDTH), "middle"),
        svg.rect(LEFT, y - 7, RIGHT - LEFT, 14, "pw-rule", rx=3, opacity=0.6),
        svg.dot(start, y, 4.5, "pw-rest"),
        arrow(start, end, y, svg.hue(end < start)),
        axis.under(y + 4),
    ]
