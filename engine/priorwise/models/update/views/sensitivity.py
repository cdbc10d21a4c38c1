"""Posterior against prior: what the same data would do to someone who started elsewhere."""

from math import log10

from priorwise.core.language import say
from priorwise.core.ratio import magnitude
from priorwise.models.update.maths.decision import BestActRange
from priorwise.models.update.maths.update import prior_needed
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.decision import focus_ranges
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.percent_axis import PercentAxis

_LEFT, _TOP, _SIDE = 60, 28, 190
_ACROSS, _UP = PercentAxis(_LEFT, _LEFT + _SIDE), PercentAxis(_TOP + _SIDE, _TOP)
# Closest together at the two ends, where a strong factor bends the curve.
_PRIORS = [1 / (1 + 10 ** (-step / 10)) for step in range(-35, 36)]


def with_curve(problem: UpdateProblem) -> UpdateProblem | None:
    factor = problem.focus_factor
    return problem if problem.source and (factor.numerator or factor.denominator) else None


def sensitivity(problem: UpdateProblem) -> Html:
    colour = svg.hue(problem.focus)
    strength = max(-30.0, min(30.0, magnitude(problem.focus_factor)))
    points = [_place(prior, 1 / (1 + 10 ** (log10(1 / prior - 1) - strength))) for prior in _PRIORS]
    before, after = problem.prior.probability(problem.focus), problem.focus_posterior
    x, y = _place(float(before), float(after))
    start, end = write.percent(before), write.percent(after)
    ranges = focus_ranges(problem)[:8]
    best = [say("best: {act}", act=problem.act_names(span.best)) for span in ranges]
    titles = names.fitted(best, svg.WIDTH - _LEFT - _SIDE - 8, 3 if len(ranges) <= 4 else 1)
    marks = [
        _axes(),
        _flips(problem, ranges, titles),
        svg.curve([_place(0, 0), *points, _place(1, 1)], colour, stroke_width=2.5),
        svg.dot(x, y, 5, colour),
        svg.line(x, y, x, _TOP - 8, colour, stroke_dasharray="2 3"),
        svg.label(x, _TOP - 13, f"{start} → {end}", "middle", bold=True),
    ]
    # With no acts to name on its right, the plot moves to the middle.
    shift = 0 if ranges else (svg.WIDTH - _SIDE) / 2 - _LEFT
    plot = h("g", marks, transform=f"translate({shift:g})")
    name = problem.focus_name
    said = say("Posterior against prior for {name}. {start} becomes {end}.", name=name, start=start, end=end)
    return names.figure(_TOP + _SIDE + 40, said, titles, plot)


def reading(problem: UpdateProblem) -> str:
    factor, name = problem.focus_factor, problem.focus_name
    if len(problem.hypotheses) > 2:
        opening = say(
            "The curve shows where these data would take each prior for {name}, with its rivals kept in proportion."
        )
    else:
        opening = say("The curve shows where these data would take each prior for {name}.")
    flip = say("The best act flips to {act} at a posterior of {posterior}, which takes a prior of {prior}.")
    sentences = [opening.format(name=name)]
    for span in focus_ranges(problem)[1:] if factor.numerator and factor.denominator else ():
        prior = write.both(prior_needed(span.start, factor), as_percent=True)
        posterior, act = write.both(span.start, as_percent=True), problem.act_names(span.best)
        sentences.append(flip.format(act=act, posterior=posterior, prior=prior))
    return " ".join(sentences)


def _place(prior: float, posterior: float) -> tuple[float, float]:
    return _ACROSS.at(prior), _UP.at(posterior)


def _axes() -> Child:
    return [
        svg.stroked("rect", "pw-rule", x=_LEFT, y=_TOP, width=_SIDE, height=_SIDE),
        svg.curve([_place(0, 0), _place(1, 1)], "pw-rest", stroke_dasharray="2 4"),
        _ACROSS.under(_UP.zero, say("prior")),
        _UP.beside(_LEFT),
        svg.label(0, 0, say("posterior"), "middle", transform=f"translate(11 {_UP.at(0.5):g}) rotate(-90)"),
    ]


def _flips(problem: UpdateProblem, ranges: list[BestActRange], titles: list[names.Name]) -> Child:
    """A band of posteriors for each best act, and a ring where the curve passes from one to the next."""
    factor = problem.focus_factor
    right = _LEFT + _SIDE
    gap = names.LINE * max((len(title.lines) for title in titles), default=1)
    middles = [_UP.at((span.start + span.end) / 2) + 4 for span in ranges]
    rows = svg.spread(middles, gap + 2, _TOP + gap / 2, _TOP + _SIDE + 4 - gap / 2)
    marks: list[Child] = []
    for span, title, row in zip(ranges, titles, rows, strict=True):
        marks.append(title.label(right + 8, row))
        if span.start:
            x, y = _place(float(prior_needed(span.start, factor)), float(span.start))
            marks.append(svg.line(_LEFT, y, right + 5, y, "pw-rest", stroke_dasharray="5 3"))
            marks.append(svg.stroked("circle", "pw-ink", cx=x, cy=y, r=4.5, stroke_width=1.5))
    return marks
