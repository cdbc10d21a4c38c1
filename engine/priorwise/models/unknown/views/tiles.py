"""The main results for an unknown number, and the working."""

import re
from fractions import Fraction

from priorwise.core.belief import Belief, deviation, interval
from priorwise.core.value import Value, is_finite
from priorwise.models.unknown.problem import Group, UnknownProblem
from priorwise.models.unknown.views.pictures import alone, in_percent
from priorwise.notation import write
from priorwise.ui import svg
from priorwise.ui.curves.ranges import digits_for, interval_words, span
from priorwise.ui.html import Child, Html, classes, h
from priorwise.ui.tiles import number_tile, tile, tiles

_NAMED = re.compile(r"(\w+\([^()]{1,20}\))")
_FRACTION = 7
"""A longer fraction says less than its decimal."""


def headline(problem: UnknownProblem) -> str:
    if problem.difference:
        first, second = (group.name for group in problem.groups)
        return f"P({first} above {second}) is {write.about(problem.difference.above(Fraction(0)), as_percent=True)}."
    posterior, percent = problem.groups[0].posterior, in_percent(problem)
    mean = posterior.mean()
    centre = "" if mean is None else f"Mean {write.about(mean, _digits(posterior, problem), as_percent=percent)}. "
    return f"{centre}{_its_interval(problem.groups[0], problem)}."


def summary(problem: UnknownProblem, view: str) -> Html:
    place = alone(problem, view)
    if place is None:
        return _comparison(problem, view)
    group, percent = problem.groups[place], in_percent(problem)
    spread = deviation(group.posterior)
    return tiles(
        _mean_tile(
            "mean", "Posterior mean" if group.data.size else "Prior mean", group, problem, _mode(group, problem)
        ),
        _interval_tile("interval", group.posterior, problem, "Equal tails", as_percent=percent),
        tile("sd", "Standard deviation", "none" if spread is None else _short(spread, 3), exact=spread),
    )


def working(problem: UnknownProblem) -> Html:
    lines = [
        h("p", group.name and h("strong", svg.swatch(f"{group.name}: ", place)), _unbroken(group.working))
        for place, group in enumerate(problem.groups)
    ]
    return h("div", lines, class_="pw-becomes", data_result="working")


def _unbroken(sentence: str) -> Child:
    """Keeps a name such as beta(19, 9) on one line."""
    pieces = enumerate(_NAMED.split(sentence))
    return [h("span", piece, class_="pw-number") if place % 2 else piece for place, piece in pieces]


def _comparison(problem: UnknownProblem, view: str) -> Html:
    assert problem.difference
    first, second = (group.name for group in problem.groups)
    noun, belief = ("ratio", problem.ratio) if view == "ratio" and problem.ratio else ("difference", problem.difference)
    percent = in_percent(problem) and noun == "difference"
    mean = belief.mean()
    centre = mean is not None and is_finite(mean) and f"Mean {write.about(mean, as_percent=percent)}"
    own = [
        _mean_tile("group_mean", f"Mean of {group.name}", group, problem, _its_interval(group, problem), svg.hue(place))
        for place, group in enumerate(problem.groups)
    ]
    chance = problem.difference.above(Fraction(0))
    compared = [
        number_tile("prob_above", f"P({first} above {second})", chance, as_percent=True),
        _interval_tile(f"interval of the {noun}", belief, problem, centre, as_percent=percent),
    ]
    return h("div", tiles(compared), tiles(own), class_="pw-compared")


def _mean_tile(key: str, label: str, group: Group, problem: UnknownProblem, note: str, hue: str = "") -> Html:
    mean, digits = group.posterior.mean(), _digits(group.posterior, problem)
    if mean is None:
        return tile(key, label, "none", "The tails are too heavy for a mean.", note, hue=hue)
    return tile(key, label, _short(mean, digits, as_percent=in_percent(problem)), note, exact=mean, hue=hue)


def _interval_tile(label: str, belief: Belief, problem: UnknownProblem, note: Child, *, as_percent: bool) -> Html:
    low, _, high = span(interval(belief, problem.mass), as_percent=as_percent).partition(" to ")
    ends = [h("span", low, class_="pw-number"), " to ", h("span", high, class_="pw-number")]
    return tile("interval", f"{write.percent(problem.mass)} {label}", ends, note)


def _its_interval(group: Group, problem: UnknownProblem) -> str:
    return interval_words(interval(group.posterior, problem.mass), problem.mass, as_percent=in_percent(problem))


def _mode(group: Group, problem: UnknownProblem) -> str:
    digits = _digits(group.posterior, problem)
    modes = [write.about(mode, digits, as_percent=in_percent(problem)) for mode in group.posterior.modes()]
    return f"{'Modes' if len(modes) > 1 else 'Mode'} {write.listing(modes)}" if modes else "No mode"


def _digits(belief: Belief, problem: UnknownProblem) -> int:
    return digits_for(interval(belief, problem.mass)) + (not in_percent(problem))


def _short(number: Value, digits: int, *, as_percent: bool = False) -> Child:
    """A short fraction leads, unless it is a measurement or a count that a decimal gives exactly."""
    fraction, rounded = write.short_fraction(number, _FRACTION), write.rounding(number, digits, as_percent=as_percent)
    if not fraction or "/" not in fraction or (rounded.relation == "=" and not as_percent):
        return h("span", str(rounded), class_="pw-number")
    after = h("span", str(rounded), class_=classes("pw-rounded", rounded.relation == "=" and "pw-equal"))
    return [h("span", fraction.replace("-", "−"), class_="pw-number"), " ", after]
